//! Cuts a file's long lists into parts that can be parsed one at a time.
//!
//! The parser takes up to a hundred times the size of what it is given. Only a top-level list,
//! such as `moves = [...]` or a run of `[[games]]`, makes a real file long.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::FileError;
use super::tokens::{Kind, Token, tokens};
use crate::rules::MAX_MOVES;

/// A list is cut at the first item that starts after this many tokens.
const TOKENS_A_PART: usize = 1000;
/// For all of a file's lists together, of which only the moves may be long.
const MOST_ITEMS: usize = MAX_MOVES + 1000;
/// Each part repeats its list's key, so a list with a longer one is not cut.
const LONGEST_KEY: usize = 64;

/// Stretches of a file that make a TOML document when they are joined.
pub(super) type Stretches = Vec<Range<usize>>;

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// All of the file, but only the first items of each long list.
    pub head: Stretches,
    /// The other items, by their list's key. Each part holds that key alone.
    pub tails: BTreeMap<&'a str, Vec<Stretches>>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Result<Self, FileError> {
        let tokens = tokens(text).filter(|token| token.kind != Kind::Space);
        let mut cutter = Cutter { text, tokens, outline: Self::default(), rest: 0, items: 0 };
        cutter.cut_inline_lists()?;
        cutter.cut_lists_of_tables();
        cutter.outline.head.push(cutter.rest..text.len());
        Ok(cutter.outline)
    }
}

struct Cutter<'a, Tokens> {
    text: &'a str,
    tokens: Tokens,
    outline: Outline<'a>,
    /// Where the text starts that is not in the outline yet.
    rest: usize,
    items: usize,
}

impl<'a, Tokens: Iterator<Item = Token<'a>> + Clone> Cutter<'a, Tokens> {
    /// Reads as far as the first table's header.
    fn cut_inline_lists(&mut self) -> Result<(), FileError> {
        while let Some(first) = self.peek().filter(|first| first.kind != Kind::Mark(b'[')) {
            let mut ahead = self.tokens.clone().skip(1);
            if let Some(key) = first.key().filter(|key| key.len() <= LONGEST_KEY)
                && let Some(equals) = ahead.next().filter(|token| token.kind == Kind::Mark(b'='))
                && let Some(open) = ahead.next().filter(|token| token.kind == Kind::Mark(b'['))
            {
                self.tokens.nth(2);
                self.cut_inline_list(key, [first, equals, open])?;
            }
            self.skip_line();
        }
        Ok(())
    }

    /// Reads from after `opening`, which is `key = [`, to the bracket that closes it.
    fn cut_inline_list(&mut self, key: &'a str, opening: [Token; 3]) -> Result<(), FileError> {
        let (mut cuts, mut since_cut, mut depth) = (Vec::new(), 0, 0);
        let mut closing = self.text.len()..self.text.len();
        for token in self.tokens.by_ref() {
            since_cut += 1;
            depth += nesting(token);
            if depth < 0 {
                closing = token.range();
                break;
            }
            if depth == 0 && token.kind == Kind::Mark(b',') {
                self.items += 1;
                if since_cut > TOKENS_A_PART {
                    cuts.push(token.end());
                    since_cut = 0;
                }
            }
            if self.items > MOST_ITEMS {
                let items = if key == "moves" { "moves" } else { "items in its lists" };
                let cause = format!("the file is over the limit of 1,000,000 {items}");
                return Err(FileError::at(self.text, opening[0].start, cause));
            }
        }
        // With no closing bracket, the last items stay in the head, which then fails at their end.
        let end = cuts.pop_if(|_| closing.is_empty()).unwrap_or(closing.start);
        let document =
            |items| opening.iter().map(Token::range).chain([items, closing.clone()]).collect();
        self.cut(key, cuts, end, document);
        Ok(())
    }

    fn cut_lists_of_tables(&mut self) {
        while self.peek().is_some() {
            match self.header() {
                Some(Header { key, adds_item: true }) => self.cut_list_of_tables(key),
                _ => _ = self.skip_line(),
            }
        }
    }

    /// Reads from a `[[key]]` to the next header that is not about `key`.
    fn cut_list_of_tables(&mut self, key: &'a str) {
        // A list that goes on after another table must keep its order.
        let mut since_cut = if self.outline.tails.contains_key(key) { TOKENS_A_PART } else { 0 };
        let mut cuts = Vec::new();
        while let Some(first) = self.peek() {
            if first.kind == Kind::Mark(b'[') {
                let Some(header) = self.header().filter(|header| header.key == key) else { break };
                if header.adds_item && since_cut >= TOKENS_A_PART {
                    cuts.push(first.start);
                    since_cut = 0;
                }
            }
            since_cut += self.skip_line();
        }
        let end = self.peek().map_or(self.text.len(), |token| token.start);
        self.cut(key, cuts, end, |tables| vec![tables]);
    }

    /// Moves the text from the first of `cuts` to `end` out of the head.
    fn cut(
        &mut self,
        key: &'a str,
        mut cuts: Vec<usize>,
        end: usize,
        document: impl Fn(Range<usize>) -> Stretches,
    ) {
        let Some(&first) = cuts.first() else { return };
        self.outline.head.push(self.rest..first);
        self.rest = end;
        cuts.push(end);
        let parts = cuts.windows(2).map(|pair| document(pair[0]..pair[1]));
        self.outline.tails.entry(key).or_default().extend(parts);
    }

    fn peek(&self) -> Option<Token<'a>> {
        self.tokens.clone().next()
    }

    /// The table header that comes next.
    fn header(&self) -> Option<Header<'a>> {
        let mut ahead = self.tokens.clone().peekable();
        let opens = |token: &Token| token.kind == Kind::Mark(b'[');
        ahead.next_if(opens)?;
        let doubled = ahead.next_if(opens).is_some();
        let key = ahead.next()?.key()?;
        Some(Header { key, adds_item: doubled && ahead.next()?.kind == Kind::Mark(b']') })
    }

    /// Skips to the next line that is outside all brackets, and counts the tokens on the way.
    fn skip_line(&mut self) -> usize {
        let mut depth = 0;
        let in_line = |token: &Token| {
            depth += nesting(*token);
            depth > 0 || token.kind != Kind::Break
        };
        self.tokens.by_ref().take_while(in_line).count() + 1
    }
}

struct Header<'a> {
    /// The first key, where it has several with dots between them.
    key: &'a str,
    /// Whether it is `[[key]]`.
    adds_item: bool,
}

fn nesting(token: Token) -> i32 {
    match token.kind {
        Kind::Mark(b'[' | b'{') => 1,
        Kind::Mark(b']' | b'}') => -1,
        _ => 0,
    }
}

//! Where each key of a game file goes, and what it needs, in a player's words.

use super::error::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// With its range.
    Number(&'static str),
    Switch,
    Text,
    /// A list or a table, with an example.
    Group(&'static str),
}

const COUNT: Need = Need::Number("from 0 to 65,535");

pub(super) const TOP_LEVEL: [(&str, Need); 25] = [
    ("format", Need::Number("such as 1")),
    ("mode", Need::Text),
    ("level", Need::Number("from 1 to 96")),
    ("puzzle", Need::Number("from 1 to 100")),
    ("name", Need::Text),
    ("lesson", Need::Text),
    ("seed", Need::Number("from 0 to 2^63 - 1")),
    ("colors", Need::Number("from 4 to 7")),
    ("move_limit", Need::Number("from 1 to 200")),
    ("par", Need::Number("from 1 to 32")),
    ("stars", Need::Group("a list of two whole numbers such as [3500, 5500]")),
    ("finale", Need::Text),
    ("guide", Need::Text),
    ("fuse_length", Need::Number("from 1 to 30")),
    ("guardian_hits", Need::Number("from 1 to 200")),
    ("guardian_every", Need::Number("from 1 to 9")),
    ("guardian_targets", Need::Number("from 1 to 8")),
    ("guardian_weapon", Need::Text),
    ("beat", Need::Number("from 0 to 2^63 - 1")),
    ("board", Need::Text),
    ("refill", Need::Group(r#"a list of eight columns in quotes such as ["RG", "", …]"#)),
    ("moves", Need::Group(r#"a list of moves in quotes such as ["c3-d3", "a1-a2"]"#)),
    ("picks", Need::Group(r#"a list of charms in quotes such as ["compass", "keg"]"#)),
    ("finished", Need::Switch),
    ("goals", Need::Group("a table that starts with the line `[goals]`")),
];

pub(super) const GOALS: [(&str, Need); 9] = [
    ("score", Need::Number("from 0 to 4,294,967,295")),
    ("frost", Need::Switch),
    ("stones", Need::Switch),
    ("chains", Need::Switch),
    ("keys", COUNT),
    ("moss", Need::Switch),
    ("fuses", COUNT),
    ("guardian", Need::Switch),
    ("collect", Need::Group("a table of colours such as { R = 15 }")),
];

fn find(keys: &[(&'static str, Need)], name: &str) -> Option<(&'static str, Need)> {
    keys.iter().copied().find(|&(key, _)| key == name)
}

impl Need {
    /// What the key at the end of `path` needs, in whichever table it stands.
    pub fn of(path: &[&str]) -> Option<Self> {
        match path {
            [.., "collect", _] => Some(COUNT),
            [.., key] => find(&TOP_LEVEL, key).or(find(&GOALS, key)).map(|(_, need)| need),
            [] => None,
        }
    }

    /// Says that the key at `path` has `typed` instead.
    pub fn unmet(self, path: &[&str], typed: &str) -> String {
        let needed = match self {
            Self::Number(range) => &format!("a whole number {range}"),
            Self::Switch => "`true` or `false`",
            Self::Text => "text in quotes",
            Self::Group(example) => example,
        };
        let key = quoted(&path.join("."));
        if typed.is_empty() {
            return format!("{key} has no value; it needs {needed}");
        }
        let date = typed.get(..10).and_then(|start| start.parse::<jiff::civil::Date>().ok());
        let (found, advice) = match date.filter(|_| typed.contains('-')) {
            Some(date) if path == ["seed"] => {
                ("the date ", format!("; that day's Daily has seed {}", date.strftime("%Y%m%d")))
            }
            Some(_) => ("the date ", String::new()),
            None if self.is_met_without_quotes(typed) => ("", "; remove the quotes".into()),
            None => ("", String::new()),
        };
        format!("{key} needs {needed}, not {found}{}{advice}", quoted(typed))
    }

    fn is_met_without_quotes(self, typed: &str) -> bool {
        let inside = typed.trim_matches(['"', '\'']);
        inside != typed
            && match self {
                Self::Number(_) | Self::Group(_) => inside.parse::<u64>().is_ok(),
                Self::Switch => inside.parse::<bool>().is_ok(),
                Self::Text => false,
            }
    }
}

/// The key at the end of `path` and where to move it, if it belongs in another table.
pub(super) fn misplaced(path: &[&str]) -> Option<(&'static str, String)> {
    let (name, table) = path.split_last()?;
    let under = quoted(&format!("[{}]", table.join(".")));
    if let Some((key, _)) = find(&TOP_LEVEL, name).filter(|_| !table.is_empty()) {
        let cause = format!("`{key}` is under {under}, so it counts as part of that table");
        return Some((key, format!("{cause}; move it above the file's first table")));
    }
    let (key, _) = find(&GOALS, name).filter(|_| !table.ends_with(&["goals"]))?;
    Some((key, format!("`{key}` is a goal; move it directly under a `[goals]` line")))
}

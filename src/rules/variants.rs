//! Lists of an enum's variants that cannot go out of date, and finding one by its name.

/// An array of the named variants of `Self`. It fails to compile while one is missing.
macro_rules! every_variant {
    ($($variant:ident),+) => {{
        let all = [$(Self::$variant),+];
        match all[0] {
            $(Self::$variant)|+ => all,
        }
    }};
}

/// The one of `all` that `name` names, in either case, or else a message that lists them.
pub(super) fn named<T: Copy + std::fmt::Debug>(
    kind: &str,
    all: &[T],
    name: &str,
) -> Result<T, String> {
    let name_of = |variant: &T| format!("{variant:?}").to_ascii_lowercase();
    all.iter().copied().find(|it| name_of(it).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(name_of)).join(", ");
        format!("unknown {kind} `{}`; the {kind}s are {names}", super::excerpt(name))
    })
}

pub(crate) use every_variant;

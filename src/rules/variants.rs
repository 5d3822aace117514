//! Lists of an enum's variants that cannot go out of date.

/// An array of the named variants of `Self`. It fails to compile while one is missing.
macro_rules! every_variant {
    ($($variant:ident),+) => {{
        let all = [$(Self::$variant),+];
        match all[0] {
            $(Self::$variant)|+ => all,
        }
    }};
}

pub(crate) use every_variant;

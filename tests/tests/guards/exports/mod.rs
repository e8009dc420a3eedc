//! Uses each item that was released, with the signature that it had. It is a test by compiling.
//!
//! The files under this one never change. A release adds files for what it has added.

#![expect(dead_code, reason = "nothing here needs to run")]

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn require<T: $($bounds)+>() {}
        require::<$type>();
    }};
}

/// For a struct that may gain fields.
macro_rules! has_fields {
    ($type:ty { $($field:ident: $field_type:ty),* }) => {
        let _ = |it: $type| { $(let _: $field_type = it.$field;)* };
    };
}

/// For a struct or a variant that programs may build, and that therefore gains none.
macro_rules! made_of {
    ($type:ty = $($path:ident)::+ { $($field:ident: $field_type:ty),* }) => {
        let _: fn($($field_type),*) -> $type = |$($field),*| $($path)::+ { $($field),* };
    };
}

/// For an enum that programs may cast to a number.
macro_rules! numbered {
    ($type:ident: $($variant:ident),*) => {
        const {
            let (numbers, mut expected) = ([$($type::$variant as usize),*], 0);
            while expected < numbers.len() {
                assert!(numbers[expected] == expected, "a variant has another number than it was released with");
                expected += 1;
            }
        }
    };
}

mod link;
mod protocol;
mod server;

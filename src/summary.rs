//! Short `Debug` and `defmt` output for types whose fields are storage, borrows or closures.

/// Implements both traits to show the type's name and one value that sums it up.
macro_rules! summarise {
    ([$($generics:tt)*] $name:ident$(<$($argument:tt),+>)?, |$this:ident| $field:ident: $value:expr) => {
        impl<$($generics)*> core::fmt::Debug for $name$(<$($argument),+>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $this = self;
                f.debug_struct(stringify!($name))
                    .field(stringify!($field), &$value)
                    .finish_non_exhaustive()
            }
        }

        #[cfg(feature = "defmt")]
        impl<$($generics)*> defmt::Format for $name$(<$($argument),+>)? {
            fn format(&self, f: defmt::Formatter<'_>) {
                let $this = self;
                let (name, field) = (stringify!($name), stringify!($field));
                defmt::write!(f, "{=str} {{ {=str}: {}, .. }}", name, field, $value);
            }
        }
    };
}

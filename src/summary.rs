//! Short `Debug` and `defmt` output for types whose fields are storage, borrows or closures.

/// Implements both traits to show the type's name and one value that sums it up. With
/// `picture`, `{:#?}` also shows what that draws.
macro_rules! summarise {
    ([$($generics:tt)*] $name:ident$(<$($argument:tt),+>)?, |$this:ident| $field:ident: $value:expr $(, picture: $draw:expr)?) => {
        impl<$($generics)*> core::fmt::Debug for $name$(<$($argument),+>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $this = self;
                let _is_pretty = f.alternate();
                let mut fields = f.debug_struct(stringify!($name));
                fields.field(stringify!($field), &$value);
                $(if _is_pretty {
                    fields.field("picture", &Drawn($draw));
                })?
                fields.finish_non_exhaustive()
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

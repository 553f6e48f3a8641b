//! What the errors of all the crates have in common.

use core::fmt;

/// The message of an error, without its offset.
#[allow(missing_debug_implementations, reason = "users see only `impl Display`")]
pub struct Reason<E>(pub E, pub fn(&E, &mut fmt::Formatter<'_>) -> fmt::Result);

impl<E> fmt::Display for Reason<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.1)(&self.0, f)
    }
}

/// Gives a crate's `Error` its constructors, its getters and its message.
///
/// The struct has the fields `kind` and `at`, which is of the type given, and then any that are
/// listed with their first values. `at` is the offset, or the size that will do for
/// `ErrorKind::BufferTooSmall`, or its type's greatest value where no byte is at fault. The closure
/// writes the cause.
#[macro_export]
#[doc(hidden)]
macro_rules! error_body {
    ($at:ty $(, $field:ident: $value:expr)*; $cause:expr) => {
        impl Error {
            #[inline]
            pub(crate) const fn new(kind: ErrorKind, offset: usize) -> Self {
                let at = if offset > <$at>::MAX as usize { <$at>::MAX } else { offset as $at };
                Self { kind, at $(, $field: $value)* }
            }

            /// An error that no one byte is the cause of.
            #[allow(dead_code)]
            pub(crate) const fn nowhere(kind: ErrorKind) -> Self {
                Self::new(kind, usize::MAX)
            }

            /// The cause.
            pub const fn kind(&self) -> ErrorKind {
                self.kind
            }

            /// The offset in the input of the byte at fault, or 0 where no one byte is.
            pub const fn offset(&self) -> usize {
                if self.has_place() { self.at as usize } else { 0 }
            }

            /// For [`ErrorKind::BufferTooSmall`], a size of buffer with which the call will fit.
            pub const fn needed(&self) -> Option<usize> {
                match self.kind {
                    ErrorKind::BufferTooSmall => Some(self.at as usize),
                    _ => None,
                }
            }

            /// The message without its offset, for a caller that points at the place itself.
            pub fn reason(&self) -> impl core::fmt::Display + use<> {
                $crate::parts::Reason(*self, |error, f| match error.needed() {
                    Some(needed) => write!(f, "{}: {needed} bytes will do", error.kind),
                    None => core::fmt::Display::fmt(&$crate::parts::Reason(*error, $cause), f),
                })
            }

            const fn has_place(&self) -> bool {
                self.needed().is_none() && self.at != <$at>::MAX
            }
        }

        impl From<$crate::parts::TooSmall> for Error {
            #[inline]
            fn from(small: $crate::parts::TooSmall) -> Self {
                Self::new(ErrorKind::BufferTooSmall, small.needed)
            }
        }

        impl core::fmt::Display for Error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}", self.reason())?;
                if self.has_place() { write!(f, " at byte {}", self.at) } else { Ok(()) }
            }
        }

        impl core::error::Error for Error {}
    };
}

/// Gives an error `Debug` and `defmt::Format`. They show `kind`, the fields that are listed, and then
/// the offset, the size that will do or neither, which the error keeps in one field.
#[macro_export]
#[doc(hidden)]
macro_rules! error_debug {
    ($error:ident $(, $field:ident)*) => {
        impl core::fmt::Debug for $error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut fields = f.debug_struct(stringify!($error));
                fields.field("kind", &self.kind);
                $(fields.field(stringify!($field), &self.$field);)*
                if let Some(needed) = self.needed() {
                    fields.field("needed", &needed);
                } else if self.has_place() {
                    fields.field("offset", &self.offset());
                }
                fields.finish()
            }
        }

        #[cfg(feature = "defmt")]
        impl defmt::Format for $error {
            fn format(&self, f: defmt::Formatter<'_>) {
                defmt::write!(f, "{=str} {{ kind: {}", stringify!($error), self.kind);
                $(defmt::write!(f, ", {=str}: {}", stringify!($field), self.$field);)*
                match self.needed() {
                    Some(needed) => defmt::write!(f, ", needed: {=usize} }}", needed),
                    None if self.has_place() => defmt::write!(f, ", offset: {=usize} }}", self.offset()),
                    None => defmt::write!(f, " }}"),
                }
            }
        }
    };
}

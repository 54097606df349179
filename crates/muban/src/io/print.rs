//! The types that a writer can print, and how it lays them out.

use super::Writer;

/// A value that a [`Writer`] can print, in O(1) a byte. Tuples, slices, arrays and vectors print
/// their parts with a space between them.
pub trait Print {
    /// Prints the value, with nothing before or after it.
    fn print(&self, out: &mut Writer);
}

impl Writer<'_> {
    /// Prints `value` and nothing else.
    #[inline(always)]
    pub fn put(&mut self, value: impl Print) -> &mut Self {
        value.print(self);
        self
    }

    /// Prints `value` and ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Print) -> &mut Self {
        self.put(value).put("\n")
    }

    /// Prints `values` on one line, with a space between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Print>) -> &mut Self {
        self.join(values, " ").put("\n")
    }

    /// Prints each of `values` on a line of its own.
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Print>) -> &mut Self {
        values.into_iter().fold(self, |out, value| out.line(value))
    }

    /// Prints `values` with `separator` between them, and does not end the line.
    #[inline]
    pub fn join(
        &mut self,
        values: impl IntoIterator<Item = impl Print>,
        separator: &str,
    ) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.put(separator);
            }
            self.put(value);
        }
        self
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.put(std::fmt::format(text));
    }
}

/// A float and how many digits to print after its point. A value that rounds to zero prints
/// without a minus sign, since judges that compare text reject `-0.00`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Print for Fixed {
    fn print(&self, out: &mut Writer) {
        let text = format!("{:.*}", self.1, self.0);
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        out.put(if is_zero { text.trim_start_matches('-') } else { &text });
    }
}

#[cfg(not(feature = "lean"))]
impl Print for str {
    #[inline]
    fn print(&self, out: &mut Writer) {
        out.bytes(self.as_bytes());
    }
}

#[cfg(not(feature = "lean"))]
impl Print for String {
    fn print(&self, out: &mut Writer) {
        out.bytes(self.as_bytes());
    }
}

#[cfg(not(feature = "lean"))]
impl Print for char {
    #[inline]
    fn print(&self, out: &mut Writer) {
        out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

/// The shortest digits that read back as the same float, never with an exponent.
impl Print for f64 {
    fn print(&self, out: &mut Writer) {
        out.put(self.to_string());
    }
}

/// As for `f64`.
impl Print for f32 {
    fn print(&self, out: &mut Writer) {
        out.put(self.to_string());
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print(&self, out: &mut Writer) {
        T::print(self, out);
    }
}

impl<T: Print> Print for [T] {
    fn print(&self, out: &mut Writer) {
        out.join(self, " ");
    }
}

impl<T: Print> Print for Vec<T> {
    fn print(&self, out: &mut Writer) {
        out.join(self, " ");
    }
}

impl<T: Print, const N: usize> Print for [T; N] {
    fn print(&self, out: &mut Writer) {
        out.join(self, " ");
    }
}

#[cfg(not(feature = "lean"))]
macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn print(&self, out: &mut Writer) {
                out.integer(*self);
            }
        }
    )*};
}

#[cfg(not(feature = "lean"))]
print_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

#[cfg(feature = "lean")]
macro_rules! print_as_text {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            fn print(&self, out: &mut Writer) {
                out.bytes(self.to_string().as_bytes());
            }
        }
    )*};
}

#[cfg(feature = "lean")]
print_as_text!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize char str String);

macro_rules! print_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        impl<A: Print, $($part: Print),*> Print for (A, $($part),*) {
            #[inline(always)]
            fn print(&self, out: &mut Writer) {
                out.put(&self.0)$(.put(" ").put(&self.$index))*;
            }
        }
    )*};
}

print_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));

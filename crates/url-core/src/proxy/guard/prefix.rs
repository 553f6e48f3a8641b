//! Prefixes, compared exactly.

use super::normal::NormalPath;
use super::policy;
use crate::scan::bytes::after;
use crate::write::Writer;
use crate::{Error, ErrorKind, GuardedPath, Path};

impl<'a> GuardedPath<'a> {
    /// Whether the path is `prefix` or lies beneath it, as [`GuardedPath::strip_prefix`] compares
    /// them. This is the check that **allows**. To deny, use [`GuardedPath::may_be_within`].
    ///
    /// ```
    /// let path = url_core::Path::new("/wiki/Dator").guard(&mut [])?;
    /// assert!(path.starts_with("/wiki") && !path.starts_with("/wik"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    #[inline]
    pub fn starts_with(&self, prefix: &str) -> bool {
        after_prefix(self.as_bytes(), prefix.as_bytes()).is_some()
    }

    /// The rest of the path after the segments of `prefix`, which is `/` if nothing is left.
    ///
    /// Whole segments are compared, both sides decoded, and letter case matters. Slashes around
    /// `prefix` make no difference.
    ///
    /// ```
    /// let path = url_core::Path::new("/api/v1/users").guard(&mut [])?;
    /// assert_eq!(path.strip_prefix("/api/v1").unwrap(), "/users");
    /// assert!(path.strip_prefix("/api/v").is_none());
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn strip_prefix(&self, prefix: &str) -> Option<Self> {
        Some(Self::new(match after_prefix(self.as_bytes(), prefix.as_bytes())? {
            [] => b"/",
            rest => rest,
        }))
    }

    /// The path with `replacement` in place of `prefix`, or `None` if it does not start with that.
    ///
    /// This is Gateway API's `ReplacePrefixMatch`: a final slash on either argument makes no
    /// difference, and the path keeps its own. `replacement` is empty or a path from the root, and
    /// is put in normal form.
    ///
    /// The result can lie within a prefix that you deny, so [guard](Path::guard) and check it too.
    ///
    /// # Errors
    ///
    /// Those of [`Path::normalize`] for `replacement`, and [`ErrorKind::LeadingSlashes`] if the
    /// result would start with `//`.
    ///
    /// ```
    /// let (path, buf) = (url_core::Path::new("/foo").guard(&mut [])?, &mut [0; 64]);
    /// assert_eq!(path.replace_prefix("/foo", "/xyz/", buf)?.unwrap(), "/xyz");
    /// assert_eq!(path.replace_prefix("/foo", "", buf)?.unwrap(), "/");
    /// assert!(path.replace_prefix("/fo", "/xyz", buf)?.is_none());
    ///
    /// let sent = url_core::Path::new("/api/admin").guard(&mut [])?.replace_prefix("/api", "/", buf)?;
    /// assert!(sent.unwrap().guard(&mut [])?.may_be_within("/admin"));
    /// # Ok::<(), url_core::Error>(())
    /// ```
    pub fn replace_prefix<'b>(
        &self,
        prefix: &str,
        replacement: &str,
        buf: &'b mut [u8],
    ) -> Result<Option<NormalPath<'b>>, Error> {
        let Some(rest) = after_prefix(self.as_bytes(), prefix.as_bytes()) else { return Ok(None) };
        let mut out = Writer::new(buf);
        write_beneath(replacement.as_bytes(), rest, &mut out)?;
        match out.finish()? {
            [b'/', b'/', ..] => Err(Error::nowhere(ErrorKind::LeadingSlashes)),
            path => Ok(Some(NormalPath(Path(path)))),
        }
    }
}

/// What follows the segments of `prefix` in `path`, which is empty or starts with a slash.
pub(crate) fn after_prefix<'a>(path: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    let (mut segments, mut len) = (Path(path).segments(), 0);
    // Empty segments within the prefix match those of a path that has kept them.
    let mut may_be_empty = 0;
    for wanted in Path(prefix).segments() {
        if wanted.as_bytes().is_empty() {
            may_be_empty += usize::from(len > 0);
            continue;
        }
        let mut segment = segments.next()?;
        while may_be_empty > 0 && segment.as_bytes().is_empty() {
            (segment, len, may_be_empty) = (segments.next()?, len + 1, may_be_empty - 1);
        }
        if segment != wanted {
            return None;
        }
        (len, may_be_empty) = (len + 1 + segment.as_bytes().len(), 0);
    }
    Some(after(path, len))
}

/// Writes `prefix` in normal form with no final slash, and then `rest`. Two that are empty give `/`.
pub(crate) fn write_beneath(prefix: &[u8], rest: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
    let start = out.position();
    if !prefix.is_empty() {
        policy::write_normal(prefix, out)?;
        if let Some([.., b'/']) = out.written() {
            out.truncate(out.position() - 1);
        }
    }
    out.write(rest);
    if out.position() == start {
        out.push(b'/');
    }
    Ok(())
}

use alloc::format;
use alloc::string::String;

use super::{FileError, FileErrorKind, HOST_OFFSET, Name, names_in, url_of};
use crate::url::NAME;
use crate::{Url, percent};

const SEPARATORS: [char; 2] = ['\\', '/'];

impl Url {
    /// The URL of a Windows path that starts at a drive or a share, on any system.
    ///
    /// The `\\?\` forms of both are taken, and devices (`\\.\`) are not. Repeated and final
    /// separators are dropped, and `..` is resolved as Windows does it.
    ///
    /// ```
    /// # use url_owned::Url;
    /// assert_eq!(Url::from_windows_path(r"C:\fw\app.bin")?.as_str(), "file:///C:/fw/app.bin");
    /// assert_eq!(Url::from_windows_path(r"\\nas\pub\a b")?.as_str(), "file://nas/pub/a%20b");
    /// # Ok::<(), url_owned::FileError>(())
    /// ```
    pub fn from_windows_path(path: &str) -> Result<Self, FileError> {
        let plain = path.strip_prefix(r"\\?\").unwrap_or(path);
        let (root, rest) = match path.as_bytes() {
            _ if matches!(plain.as_bytes(), [letter, b':', b'\\' | b'/', ..]
                if letter.is_ascii_alphabetic()) =>
            {
                (format!("file:///{}", &plain[..2]), &plain[3..])
            }
            [b'\\', b'\\', b'?', b'\\', unc @ ..] if starts_with_word(unc, br"UNC\") => {
                share(path, 8)?
            }
            [b'\\' | b'/', b'\\' | b'/', ..] => share(path, 2)?,
            _ => return Err(FileErrorKind::NotAbsolute.at(0)),
        };
        url_of(&root, rest.replace('\\', "/").as_bytes(), path.len() - rest.len())
    }

    /// The Windows path of a `file:` URL, on any system. A host gives a path on a share.
    ///
    /// A segment that decodes to a separator or NUL is refused, so `a%5C..%5Cb` cannot climb.
    /// Opening a share sends the user's credentials to its server: check the host of a URL that
    /// comes from outside. A device such as `NUL`, or a stream, is named like any file: only
    /// `file_under` refuses those.
    ///
    /// ```
    /// let url = url_owned::Url::parse("file:///e%3A/fw/app.bin")?;
    /// assert_eq!(url.to_windows_path().unwrap(), r"e:\fw\app.bin");
    /// # Ok::<(), url_owned::Error>(())
    /// ```
    pub fn to_windows_path(&self) -> Result<String, FileError> {
        let mut names = names_in(self)?;
        let first = names.next().ok_or(FileErrorKind::NotAbsolute.at(0))??;
        let mut path = match (self.host_str().unwrap_or_default(), text_of(&first)?) {
            (".", _) => return Err(FileErrorKind::InvalidHost.at(HOST_OFFSET)),
            ("", drive) if matches!(drive.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':']) => {
                drive.into()
            }
            ("", _) | (_, "") => return Err(FileErrorKind::NotAbsolute.at(first.offset)),
            (server, share) => format!(r"\\{server}\{share}"),
        };
        for name in names {
            path.push('\\');
            path += text_of(&name?)?;
        }
        // A bare `C:` would be the current directory of that drive.
        if path.len() == 2 {
            path.push('\\');
        }
        Ok(path)
    }
}

fn starts_with_word(text: &[u8], word: &[u8]) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// The URL of the `server\share` that starts `start` bytes into `path`, and what follows it.
fn share(path: &str, start: usize) -> Result<(String, &str), FileError> {
    let mut pieces = path[start..].splitn(3, SEPARATORS);
    let [server, share, rest] = core::array::from_fn(|_| pieces.next().unwrap_or_default());
    // A URL drops the host `localhost`, and the share would pass for a local folder.
    let url = Url::parse(&format!("file://{}/", percent::encode(server, &pct::UNRESERVED))).ok();
    let host =
        url.as_ref().and_then(|url| url.host_str()).filter(|host| !matches!(*host, "" | "."));
    let host = host.ok_or(FileErrorKind::InvalidHost.at(start))?;
    if matches!(share, "" | "." | "..") || share.contains(['\0', ':', '|']) {
        return Err(FileErrorKind::NotAbsolute.at(start + server.len()));
    }
    Ok((format!("file://{host}/{}", percent::encode(share, &NAME)), rest))
}

/// A name as text that stays one step down a Windows path.
fn text_of<'a>(name: &'a Name<'_>) -> Result<&'a str, FileError> {
    let text =
        str::from_utf8(&name.bytes).map_err(|_| FileErrorKind::NotUnicode.at(name.offset))?;
    if text.contains('\\') {
        return Err(FileErrorKind::Separator.at(name.offset));
    }
    // Windows trims final spaces and dots, which can leave `..`.
    if !text.is_empty() && text.trim_end_matches([' ', '.']).is_empty() {
        return Err(FileErrorKind::ReservedName.at(name.offset));
    }
    Ok(text)
}

/// A name as text, if Windows takes it for the ordinary file of that name and for nothing else.
#[cfg(any(test, all(feature = "std", windows)))]
pub(super) fn plain_file<'a>(name: &'a Name<'_>) -> Result<&'a str, FileError> {
    let text = text_of(name)?;
    let stem = text.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT")).is_some_and(|number| {
        matches!(number.as_bytes(), [b'0'..=b'9']) || matches!(number, "¹" | "²" | "³")
    });
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem);
    // `:` opens a stream or names a drive, and the others are wildcards or forbidden.
    let has_syntax = text.contains(|c| c < ' ' || ":*?\"<>|".contains(c));
    if is_device || has_syntax || text.ends_with([' ', '.']) {
        return Err(FileErrorKind::ReservedName.at(name.offset));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::super::names;
    use super::*;

    fn check(path: &str) -> Result<(), FileErrorKind> {
        let all = names(path, 0).try_for_each(|name| plain_file(&name?).map(drop));
        all.map_err(|error| error.kind())
    }

    #[test]
    fn ordinary_names_are_served() {
        for path in ["/a/b.txt", "/.well-known/x", "/console", "/com10", "/a.nul", "/%C3%B6%20b/"] {
            assert_eq!(check(path), Ok(()), "{path}");
        }
    }

    #[test]
    fn drives_devices_streams_and_trimmed_names_are_refused() {
        let paths = "/C:/Windows /a/c:b /a.txt::$DATA /a%3Ab /NUL /a/con.txt /Aux%20.tar.gz /COM1 \
                     /lpt%C2%B9 /conin$ /secret. /secret%20 /..%20/a /... /a* /a%3F /%3C /a%01";
        for path in paths.split(' ') {
            assert_eq!(check(path), Err(FileErrorKind::ReservedName), "{path}");
        }
        assert_eq!(check("/a%5C..%5Cb"), Err(FileErrorKind::Separator));
        assert_eq!(check("/%F6"), Err(FileErrorKind::NotUnicode));
    }
}

//! The edits of `parse`, in the order in which they were given.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};
use url_owned::web::Attribute;
use url_owned::{Error, Url, UrlRef};

use crate::refusal::Refusal;

/// Each option, with what `--help` calls its value and says of it.
const OPTIONS: [(&str, Option<&str>, &str); 7] = [
    ("set", Some("PART=VALUE"), "Set a part, such as hostname or query"),
    ("push", Some("SEGMENT"), "Add plain text to the path, as one segment"),
    ("add", Some("NAME=VALUE"), "Add a parameter, from plain text"),
    ("replace", Some("NAME=VALUE"), "Give a parameter this one value, or else add it"),
    ("drop", Some("NAME|PREFIX*"), "Remove the parameters with this name, or this start"),
    ("sort", None, "Sort the parameters by name"),
    ("normalize", None, "Write each escape in one way, so that duplicates are equal"),
];

/// The names that `split` has for the attributes. `scheme` has a setter of its own.
const OTHER_NAMES: [(&str, Attribute); 3] =
    [("path", Attribute::Pathname), ("query", Attribute::Search), ("fragment", Attribute::Hash)];

/// The options as they were typed. clap's derive would lose the order among different ones.
pub(super) struct EditOptions(Vec<(&'static str, String)>);

pub(super) enum Edit {
    Set(Attribute, String),
    /// Unlike a browser's `protocol`, it can turn `https` into `sftp`.
    SetScheme(String),
    /// Unlike a browser's `pathname`, it can set the path of `mailto:`.
    SetPath(String),
    Push(String),
    Add(String, String),
    Replace(String, String),
    Drop {
        name: String,
        is_prefix: bool,
    },
    Sort,
    Normalize,
}

impl EditOptions {
    /// It is not left to clap, which would quote a value that may be a password.
    pub(super) fn edits(&self) -> Result<Vec<Edit>, String> {
        self.0.iter().map(|(option, value)| Edit::parse(option, value)).collect()
    }
}

impl Edit {
    fn parse(option: &str, text: &str) -> Result<Self, String> {
        let pair = || match text.split_once('=') {
            Some((name, value)) => Ok((name.to_owned(), value.to_owned())),
            None => Err(format!("--{option} takes NAME=VALUE")),
        };
        Ok(match option {
            "set" => pair().ok().and_then(Self::set).ok_or_else(|| {
                let names = Attribute::ALL.map(Attribute::name).join(", ");
                format!("--set takes PART=VALUE, where PART is one of {names}, scheme, path, query, fragment")
            })?.used_in_full()?,
            "push" => Self::Push(text.into()),
            "add" => pair().map(|(name, value)| Self::Add(name, value))?,
            "replace" => pair().map(|(name, value)| Self::Replace(name, value))?,
            "drop" => {
                let prefix = text.strip_suffix('*');
                Self::Drop { name: prefix.unwrap_or(text).into(), is_prefix: prefix.is_some() }
            }
            "sort" => Self::Sort,
            _ => Self::Normalize,
        })
    }

    fn set((name, value): (String, String)) -> Option<Self> {
        if name.eq_ignore_ascii_case("scheme") {
            return Some(Self::SetScheme(value.trim_end_matches([':', '/']).into()));
        }
        let mut names =
            Attribute::ALL.map(|each| (each.name(), each)).into_iter().chain(OTHER_NAMES);
        let (_, attribute) = names.find(|(each, _)| each.eq_ignore_ascii_case(&name))?;
        Some(Self::Set(attribute, value))
    }

    /// A browser's setter takes the valid start of a value, and drops the rest in silence.
    fn used_in_full(self) -> Result<Self, String> {
        let Self::Set(attribute, value) = &self else { return Ok(self) };
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_port = |text: &str| is_digits(text) && text.parse::<u16>().is_ok();
        let after_address = value.rsplit(']').next().unwrap_or_default();
        let wanted = match attribute {
            Attribute::Protocol if value.trim_end_matches([':', '/']).contains(':') => {
                "a scheme alone"
            }
            Attribute::Host | Attribute::Hostname if value.contains(['/', '\\', '?', '#']) => {
                "a host with no scheme, path, query or fragment"
            }
            Attribute::Host
                if after_address.split_once(':').is_some_and(|(_, port)| !is_port(port)) =>
            {
                "a port from 0 to 65535 after its colon, and IPv6 in brackets"
            }
            Attribute::Port if !is_digits(value) => "digits alone",
            _ => return Ok(self),
        };
        Err(format!("--set {} takes {wanted}", attribute.name()))
    }

    /// A URL that is built from parts may have any kind of path.
    pub(super) fn allow_opaque_path(&mut self) {
        if let Self::Set(Attribute::Pathname, path) = self {
            *self = Self::SetPath(std::mem::take(path));
        }
    }

    /// A URL that no edit may change is not copied.
    #[inline]
    pub(super) fn may_change(&self, url: UrlRef<'_>) -> bool {
        !matches!(self, Self::Drop { .. } | Self::Sort) || url.query().is_some()
    }

    #[inline]
    pub(super) fn apply(&self, url: &mut Url) -> Result<(), Refusal> {
        match self {
            Self::Set(attribute, value) => attribute.set(url, value),
            Self::SetScheme(scheme) => url.convert_scheme(scheme),
            Self::SetPath(path) => {
                url.set_path(path);
                Ok(())
            }
            Self::Push(segment) => url.push_segments(&[segment]),
            Self::Add(name, value) => url.append_query_pair(name, value),
            Self::Replace(name, value) => url.set_query_pair(name, value),
            Self::Drop { name, is_prefix } => {
                url.retain_query_pairs(|each, _| {
                    if *is_prefix { !each.starts_with(name) } else { each != **name }
                });
                Ok(())
            }
            Self::Sort => {
                url.sort_query_pairs();
                Ok(())
            }
            Self::Normalize => {
                url.normalize();
                Ok(())
            }
        }
        .map_err(|error| self.refusal(error))
    }

    #[cold]
    fn refusal(&self, error: Error) -> Refusal {
        let action = match self {
            Self::Set(attribute, _) => &format!("set {}", attribute.name()),
            Self::SetScheme(_) => "set scheme",
            Self::SetPath(_) => "set pathname",
            Self::Push(_) => "push the segment",
            _ => "edit the query",
        };
        Refusal::whole(format!("cannot {action}: {}", error.reason()))
    }
}

/// A URL for `edits` to start from, if they are meant to make one of their own.
pub(super) fn seed(edits: &[Edit], default_scheme: Option<&str>) -> Option<String> {
    let (mut scheme, mut has_host, mut path) = (None, false, None);
    for edit in edits {
        match edit {
            Edit::Set(Attribute::Href, _) => return Some("about:blank".into()),
            Edit::Set(Attribute::Host | Attribute::Hostname, _) => has_host = true,
            Edit::Set(Attribute::Pathname, value) => path = Some(value),
            Edit::Set(Attribute::Protocol, name) | Edit::SetScheme(name) => {
                scheme = name.split(':').next();
            }
            _ => {}
        }
    }
    // The edits replace the host, and with no scheme the error says that one is needed.
    match (scheme.or(default_scheme), has_host) {
        (Some(scheme), true) => Some(format!("{scheme}://host")),
        (None, true) => Some("//host".into()),
        (Some(scheme), false) if scheme.eq_ignore_ascii_case("file") => Some("file:///".into()),
        // Where the scheme needs a host, the error says so.
        (_, false) => {
            Some(format!("{}:{}", scheme?, if path?.starts_with('/') { "/" } else { "" }))
        }
    }
}

impl Args for EditOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(OPTIONS.map(|(name, value, help)| {
            let option = Arg::new(name).long(name).help(help).action(ArgAction::Append);
            let option = option.help_heading("Edits, applied in the order given");
            match value {
                Some(value) => option.value_name(value),
                // clap keeps the place of each value, and of no flag.
                None => option.num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for EditOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::from_iter(OPTIONS.into_iter().flat_map(|(name, ..)| {
            let values = matches.get_many::<String>(name).into_iter().flatten();
            let places = matches.indices_of(name).into_iter().flatten();
            places.zip(values).map(move |(place, value)| (place, name, value))
        }));
        given.sort_unstable();
        Ok(Self(given.into_iter().map(|(_, name, value)| (name, value.clone())).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

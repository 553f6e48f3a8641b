//! Files and standard input, as lines or as a table, in flat memory.

mod dialect;
mod lines;
mod quotes;
mod table;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) use self::dialect::Choice;
pub(crate) use self::lines::{Batch, Batches};
pub(crate) use self::quotes::quoted;
pub(crate) use self::table::{Row, Table};

/// The most bytes that a line or a row may hold, with its ending.
pub(crate) const LINE_LIMIT: usize = 16 << 20;

/// A smaller file is done before a bar could be read.
const LONG_FILE: u64 = 8 << 20;

/// A file that is being read. It gives bytes, or UTF-8 where a byte order mark says UTF-16.
pub(crate) struct Opened {
    pub(crate) text: Box<dyn Read>,
    pub(crate) progress: Option<ProgressBar>,
}

/// Opens a file, or for `-` standard input.
pub(crate) fn open(path: &Path) -> io::Result<Opened> {
    let (bytes, progress): (Box<dyn Read>, _) = if path == Path::new("-") {
        (Box::new(io::stdin().lock()), None)
    } else {
        let file = File::open(path)?;
        match progress_bar(file.metadata()?.len()) {
            Some(bar) => (Box::new(bar.wrap_read(file)), Some(bar)),
            None => (Box::new(file), None),
        }
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    Ok(Opened { text: Box::new(text), progress })
}

/// There is none where results go to the screen too, since they would tear it.
fn progress_bar(len: u64) -> Option<ProgressBar> {
    let is_wanted = len >= LONG_FILE && io::stderr().is_terminal() && !io::stdout().is_terminal();
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left");
    let style = style.ok().filter(|_| is_wanted)?;
    Some(ProgressBar::new(len).with_style(style).with_finish(ProgressFinish::AndClear))
}

//! The loop that every command shares.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use url_owned::url_whatwg::parts::is_typed_blank;

use crate::command::{Command, Spaces};
use crate::input::{self, Batch, Batches, Choice, LINE_LIMIT, Row, Table};
use crate::output::{Item, Output};
use crate::people::Masked;
use crate::refusal::{Place, Refusal, Stop};

const HOW_TO_READ_A_FILE: &str = "to read a file use --file PATH, and for standard input --file -";

pub(crate) struct Runner<C: Command> {
    command: C,
    output: Output<C::Part>,
    buf: Vec<u8>,
}

/// What cuts a file short. Only after a fault in reading is it worth going on to the next.
enum Fault {
    Reading(io::Error),
    Writing(io::Error),
}

impl<C: Command> Runner<C> {
    pub(crate) fn new(command: C, output: Output<C::Part>) -> Self {
        Self { command, output, buf: vec![0; 4096] }
    }

    pub(crate) fn finish(self, result: io::Result<()>) -> ExitCode {
        self.output.finish(result)
    }

    pub(crate) fn arguments(&mut self, arguments: &[OsString]) -> io::Result<()> {
        for (number, argument) in (1..).zip(arguments) {
            let place = Place { file: None, unit: "argument", number };
            let mut text = argument.as_encoded_bytes();
            // Plain spaces in an argument were put there on purpose, and are for the command to judge.
            if self.command.spaces() == Spaces::Padding && trim(text) != text.trim_ascii() {
                text = trim(text);
            }
            let item = Item { text, place, row: None };
            let path = Path::new(argument);
            let is_file = || path == Path::new("-") || path.is_file();
            match self.read(&item)? {
                Some(mut refusal) => {
                    if is_file() || is_named_as_a_list(path) {
                        refusal.reason += &format!("; {HOW_TO_READ_A_FILE}");
                    }
                    self.output.refuse(&item, &refusal)?;
                }
                // A file's name is also a valid host, reference and text.
                None if is_named_as_a_list(path) && is_file() => {
                    self.output.note(&format!("{place} is read as text; {HOW_TO_READ_A_FILE}"));
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Reads the lines of standard input. Where there are none, the options may make an item.
    pub(crate) fn standard_input(&mut self) -> io::Result<()> {
        let is_terminal = io::stdin().is_terminal();
        if !(is_terminal && self.command.can_build()) {
            self.files(&["-".into()], None)?;
        }
        if self.output.count() == 0 && self.command.can_build() {
            self.command.build();
            let place = Place { file: None, unit: "item", number: 1 };
            self.item(&Item { text: b"", place, row: None })?;
        }
        Ok(())
    }

    pub(crate) fn files(
        &mut self,
        paths: &[PathBuf],
        table: Option<&Choice<'_>>,
    ) -> io::Result<()> {
        for path in paths {
            let name = Masked::secrets(path.as_os_str().as_encoded_bytes()).whole();
            let file = Some(&*name).filter(|&name| name != "-");
            let fed = input::open(path).map_err(Fault::Reading).and_then(|opened| {
                self.output.progress = opened.progress;
                match table {
                    Some(choice) => self.rows(file, opened.text, choice),
                    None => self.lines(file, opened.text),
                }
            });
            self.output.progress = None;
            match fed {
                Ok(()) => {}
                Err(Fault::Reading(error)) => {
                    self.output.refuse_file(file.unwrap_or("standard input"), &error)?;
                }
                Err(Fault::Writing(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn rows(
        &mut self,
        file: Option<&str>,
        text: Box<dyn Read>,
        choice: &Choice<'_>,
    ) -> Result<(), Fault> {
        let Some(mut table) = Table::open(text, choice).map_err(Fault::Reading)? else {
            return Ok(());
        };
        if let count @ 1.. = table.rows_above() {
            self.output.note(&format!("rows above the headings are left out: {count}"));
        }
        table.header().and_then(|header| self.output.header(header)).map_err(Fault::Reading)?;
        while let Some(row) = table.next().map_err(Fault::Reading)? {
            self.row(file, row).map_err(Fault::Writing)?;
        }
        Ok(())
    }

    fn row(&mut self, file: Option<&str>, row: Row<'_>) -> io::Result<()> {
        let text =
            if self.command.spaces() == Spaces::Data { row.item() } else { trim(row.item()) };
        let place = Place { file, unit: "row", number: row.number() };
        let item = Item { text, place, row: Some(row) };
        let refusal = if row.surplus().next().is_some() {
            Refusal::whole(
                "row has more cells than the table; put a cell with a separator in quotes",
            )
        } else if self.command.spaces() == Spaces::Data {
            return self.item(&item);
        } else if text.is_empty() {
            Refusal::whole("cell is empty")
        } else if let Some(at) = memchr::memchr3(b'\t', b'\r', b'\n', text) {
            Refusal::at(at, "cell holds a tab or a line break")
        } else {
            return self.item(&item);
        };
        self.output.refuse(&item, &refusal)
    }

    fn lines(&mut self, file: Option<&str>, text: impl Read) -> Result<(), Fault> {
        let mut batches = Batches::new(text);
        let mut place = Place { file, unit: "line", number: 0 };
        while let Some(batch) = batches.next().map_err(Fault::Reading)? {
            self.batch(&mut place, batch).map_err(Fault::Writing)?;
        }
        Ok(())
    }

    fn batch(&mut self, place: &mut Place<'_>, batch: Batch<'_>) -> io::Result<()> {
        if let Batch::Lines(lines) = batch {
            let is_tidy = memchr::memchr2(b'\r', b'\t', lines).is_none();
            let mut start = 0;
            for end in memchr::memchr_iter(b'\n', lines).chain([lines.len()]) {
                place.number += 1;
                self.line(*place, &lines[start..end], is_tidy)?;
                start = end + 1;
            }
        } else {
            place.number += 1;
            let reason = format!("line is over the limit of {} MiB", LINE_LIMIT >> 20);
            let item = Item { text: b"", place: *place, row: None };
            self.output.refuse(&item, &Refusal::at(LINE_LIMIT, reason))?;
        }
        // The next read may wait, as behind `tail -f`.
        self.output.flush()
    }

    /// A line that `is_tidy` holds no carriage return and no tab.
    #[inline]
    fn line(&mut self, place: Place<'_>, mut text: &[u8], is_tidy: bool) -> io::Result<()> {
        // On any line, since `cat` leaves the mark of each file that it joins.
        text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
        if self.command.spaces() == Spaces::Padding {
            text = trim(text);
        }
        while let [rest @ .., b'\r'] = text {
            text = rest;
        }
        if text.is_empty()
            || self.command.spaces() == Spaces::Syntax && text.trim_ascii_start().is_empty()
        {
            return Ok(());
        }
        let item = Item { text, place, row: None };
        match if is_tidy { None } else { stray_separator(text, self.command.spaces()) } {
            Some(refusal) => self.output.refuse(&item, &refusal),
            None => self.item(&item),
        }
    }

    #[inline]
    fn item(&mut self, item: &Item<'_>) -> io::Result<()> {
        self.read(item)?.map_or(Ok(()), |refusal| self.output.refuse(item, &refusal))
    }

    /// Prints the item's record, or says why it has none.
    #[inline]
    fn read(&mut self, item: &Item<'_>) -> io::Result<Option<Refusal>> {
        loop {
            let size = match self.command.read(item.text, &mut self.buf) {
                Ok(ref record) => return self.output.print(item, record).map(|()| None),
                Err(Stop::Refused(refusal)) => return Ok(Some(refusal)),
                Err(Stop::NeedsRoom(size)) => size,
            };
            self.buf.resize(size.max(self.buf.len() * 2), 0);
        }
    }
}

/// Drops the blanks at both ends, with the no-break spaces that come along with pasted text.
#[inline]
fn trim(text: &[u8]) -> &[u8] {
    #[cold]
    fn trim_unicode(text: &[u8]) -> &[u8] {
        str::from_utf8(text).map_or(text, |text| text.trim_matches(is_typed_blank).as_bytes())
    }
    match text.trim_ascii() {
        text @ ([0x80..=0xFF, ..] | [.., 0x80..=0xFF]) => trim_unicode(text),
        text => text,
    }
}

/// The URL Standard drops a carriage return and a tab, which would run lines or columns together.
fn stray_separator(line: &[u8], spaces: Spaces) -> Option<Refusal> {
    if let Some(at) = memchr::memchr(b'\r', line) {
        return Some(Refusal::at(at, url_core::ErrorKind::BareCarriageReturn));
    }
    let at = memchr::memchr(b'\t', line).filter(|_| spaces != Spaces::Data)?;
    Some(Refusal::at(at, "line holds a tab; to read one column, add --tsv --column NAME|NUMBER"))
}

/// Whether `path` is `-`, or has the ending of a file of items and is no URL.
fn is_named_as_a_list(path: &Path) -> bool {
    const ENDINGS: [&str; 5] = ["txt", "log", "csv", "tsv", "jsonl"];
    let ending = path.extension().unwrap_or_default();
    let is_url = path.as_os_str().as_encoded_bytes().windows(3).any(|three| three == b"://");
    path == Path::new("-")
        || !is_url && ENDINGS.iter().any(|each| ending.eq_ignore_ascii_case(each))
}

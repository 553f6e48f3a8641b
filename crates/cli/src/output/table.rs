//! A table's rows, written back with cells added.

use std::io::{self, Write};

use clap::ValueEnum;

use super::text::{Medium, write_format};
use crate::column::Format;
use crate::input::{Row, quoted};
use crate::people;
use crate::record::Record;

pub(crate) struct TableWriter<P> {
    writer: csv::Writer<Box<dyn Write>>,
    is_terminal: bool,
    /// Without it, cells are read and written with the quotes that they have.
    has_quoting: bool,
    /// The heading and the content of each added column, but for the last, which is `error`.
    added: Vec<(String, Format<P>)>,
    /// What the first table's header was, as [`Table::header`](crate::input::Table::header) gave it.
    header: Option<Result<Vec<Vec<u8>>, usize>>,
    cell: Vec<u8>,
}

impl<P: ValueEnum + Copy> TableWriter<P> {
    pub(crate) fn new(separator: u8, has_quoting: bool, added: Vec<(String, Format<P>)>) -> Self {
        let is_terminal = io::IsTerminal::is_terminal(&io::stdout());
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(separator).flexible(true).buffer_capacity(super::BUFFER);
        if !has_quoting {
            builder.quote_style(csv::QuoteStyle::Never);
        }
        let writer = builder.from_writer(Box::new(io::stdout()) as _);
        Self { writer, is_terminal, has_quoting, added, header: None, cell: Vec::new() }
    }

    /// Writes the first table's header. The tables that follow it must have the same.
    pub(super) fn header(&mut self, header: Result<Vec<Vec<u8>>, usize>) -> io::Result<()> {
        if let Some(first) = &self.header {
            let folded = |header: &Result<Vec<Vec<u8>>, usize>| {
                header.clone().map(|headings| headings.join(&b'\n').to_ascii_lowercase())
            };
            let fault = || io::Error::other("its columns are not those of the first file");
            return if folded(first) == folded(&header) { Ok(()) } else { Err(fault()) };
        }
        if let Ok(headings) = &header {
            headings.iter().try_for_each(|heading| self.copy(heading))?;
            for heading in Vec::from_iter(self.added.iter().map(|(heading, _)| heading.clone())) {
                self.add(heading.as_bytes())?;
            }
            self.writer.write_record(["error"]).map_err(into_io)?;
        }
        self.header = Some(header);
        Ok(())
    }

    pub(super) fn row(&mut self, row: Row<'_>, result: (&[u8], &impl Record<P>)) -> io::Result<()> {
        row.cells().try_for_each(|cell| self.copy(cell))?;
        let mut cell = std::mem::take(&mut self.cell);
        for index in 0..self.added.len() {
            cell.clear();
            write_format(&mut cell, &self.added[index].1, result, Medium::Cell)?;
            self.add(&cell)?;
        }
        self.cell = cell;
        self.writer.write_record([""]).map_err(into_io)
    }

    /// Cells that had no column go last, so that nothing is lost and the others line up.
    pub(super) fn failed_row(&mut self, row: Row<'_>, reason: &str) -> io::Result<()> {
        row.cells().try_for_each(|cell| self.copy(cell))?;
        (0..self.added.len()).try_for_each(|_| self.add(b""))?;
        self.add(reason.as_bytes())?;
        row.surplus().try_for_each(|cell| self.copy(cell))?;
        self.writer.write_record(None::<&[u8]>).map_err(into_io)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    /// Writes a cell of ours. An apostrophe keeps a spreadsheet from running it as a formula.
    fn add(&mut self, cell: &[u8]) -> io::Result<()> {
        match cell.trim_ascii_start() {
            [b'=' | b'+' | b'-' | b'@', ..] => self.escape(&[b"'", cell].concat()),
            _ => self.escape(cell),
        }
    }

    /// Keeps a cell of ours in its place where the writer does not.
    fn escape(&mut self, cell: &[u8]) -> io::Result<()> {
        if self.has_quoting {
            return self.copy(cell);
        }
        let cell = Vec::from_iter(
            cell.iter()
                .flat_map(|byte| match byte {
                    b'\t' => b"%09",
                    b'\n' => b"%0A",
                    b'\r' => b"%0D",
                    _ => std::slice::from_ref(byte),
                })
                .copied(),
        );
        // A spreadsheet would drop the quotes at its start, and could find a formula within them.
        self.copy(&if cell.starts_with(b"\"") { quoted(&cell) } else { cell })
    }

    fn copy(&mut self, cell: &[u8]) -> io::Result<()> {
        let written = if self.is_terminal {
            self.writer.write_field(people::inert(cell).to_string())
        } else {
            self.writer.write_field(cell)
        };
        written.map_err(into_io)
    }
}

/// Keeps the kind, by which a closed pipe is known.
fn into_io(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

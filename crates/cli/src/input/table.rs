//! The rows of a CSV or TSV file.

use std::io::{self, Cursor, Read};

use csv::ByteRecord;

use super::LINE_LIMIT;
use super::dialect::{Choice, Dialect, filled};
use super::quotes::{Quotes, unquoted};

/// How much is read to find the dialect.
const SAMPLE: u64 = 64 << 10;

pub(crate) struct Table {
    reader: csv::Reader<Feed>,
    has_quoting: bool,
    dialect: Dialect,
    cells: ByteRecord,
}

/// A row that holds something.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    cells: &'a ByteRecord,
    width: usize,
    column: usize,
    has_quoting: bool,
}

impl Table {
    /// Reads up to the first row of the table. It is `None` for a file with no rows.
    pub(crate) fn open(mut text: Box<dyn Read>, choice: &Choice<'_>) -> io::Result<Option<Self>> {
        let mut sample = Vec::new();
        text.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
        // A full sample ends within a row.
        let end = memchr::memrchr(b'\n', &sample).filter(|_| sample.len() as u64 == SAMPLE);
        let dialect = choice.dialect(&sample[..end.unwrap_or(sample.len())]);
        let dialect =
            dialect.map_err(|fault| io::Error::new(io::ErrorKind::InvalidInput, fault))?;
        let Some(dialect) = dialect else { return Ok(None) };
        let mut text: Box<dyn Read> = Box::new(Cursor::new(sample).chain(text));
        let has_quoting = choice.has_quoting;
        if has_quoting {
            text = Box::new(Quotes::new(text, dialect.separator, dialect.is_spaced));
        }
        let reader = choice.reader(dialect.separator, Feed { text, since_row: 0 });
        let mut table = Self { reader, has_quoting, dialect, cells: ByteRecord::new() };
        for _ in 0..table.rows_above() {
            table.next()?;
        }
        Ok(Some(table))
    }

    /// How many rows before the header were passed over.
    pub(crate) fn rows_above(&self) -> usize {
        self.dialect.rows_above
    }

    /// The headings, or for a table with none, only their number. Call it before [`Table::next`].
    pub(crate) fn header(&mut self) -> io::Result<Result<Vec<Vec<u8>>, usize>> {
        let width = self.dialect.width;
        let row = if self.dialect.has_header { self.next()? } else { None };
        let headings = |row: Row<'_>| row.cells().map(|cell| cell.trim_ascii().into()).collect();
        Ok(row.map(headings).ok_or(width))
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<Row<'_>>> {
        while self.read_row()? {
            if filled(&self.cells) > 0 {
                let Dialect { width, column, .. } = self.dialect;
                return Ok(Some(Row {
                    cells: &self.cells,
                    width,
                    column,
                    has_quoting: self.has_quoting,
                }));
            }
        }
        Ok(None)
    }

    fn read_row(&mut self) -> io::Result<bool> {
        self.reader.get_mut().since_row = 0;
        let number = self.reader.position().record() + 1;
        let read = self.reader.read_byte_record(&mut self.cells);
        read.map_err(|error| io::Error::other(format!("row {number}: {error}")))
    }
}

impl<'a> Row<'a> {
    /// Its number, from 1. Lines with nothing on them do not count.
    pub(crate) fn number(self) -> u64 {
        self.cells.position().map_or(0, |position| position.record() + 1)
    }

    /// The cell of the chosen column.
    pub(crate) fn item(self) -> &'a [u8] {
        let cell = self.cells.get(self.column).unwrap_or_default();
        // Some programs put all text in quotes, even between tabs.
        if self.has_quoting { cell } else { unquoted(cell) }
    }

    /// One cell for each column of the table.
    pub(crate) fn cells(self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.width).map(move |at| self.cells.get(at).unwrap_or_default())
    }

    /// The cells past the last column, which a separator outside quotes leaves.
    pub(crate) fn surplus(self) -> impl Iterator<Item = &'a [u8]> {
        self.cells.iter().take(filled(self.cells)).skip(self.width)
    }
}

/// What the CSV reader is fed. It holds a row to the limit.
struct Feed {
    text: Box<dyn Read>,
    since_row: usize,
}

impl Read for Feed {
    fn read(&mut self, buf: &mut [u8]) -> io::Result<usize> {
        if self.since_row >= LINE_LIMIT {
            return Err(row_too_long());
        }
        let count = self.text.read(buf)?;
        self.since_row += count;
        Ok(count)
    }
}

pub(super) fn row_too_long() -> io::Error {
    let limit = LINE_LIMIT >> 20;
    io::Error::other(format!("it is over the limit of {limit} MiB; is a quote left open?"))
}

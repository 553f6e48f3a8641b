//! Quotes in a CSV file. The `csv` crate takes any text: it lets an open quote swallow the rows after
//! it, and drops the quotes of `"Best" pizza`. What it reads goes through here first.

use std::io::{self, BufRead, BufReader, Read};

use super::LINE_LIMIT;

pub(super) struct Quotes<R> {
    text: BufReader<R>,
    cells: Cells,
    /// How much of `cells.ready` has been read.
    taken: usize,
}

struct Cells {
    separator: u8,
    /// Whether to remove the spaces before a cell, behind which the CSV reader would not see a quote.
    is_spaced: bool,
    state: State,
    /// The cell that starts with a quote, until it is known how it ends.
    held: Vec<u8>,
    ready: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    Plain,
    InQuotes,
    /// After a quote that closes the cell, unless another follows.
    AfterQuote,
    /// In spaces after the closing quote.
    Closed,
    LeftOpen,
}

impl<R: Read> Quotes<R> {
    pub(super) fn new(text: R, separator: u8, is_spaced: bool) -> Self {
        let (held, ready) = (Vec::new(), Vec::new());
        let cells = Cells { separator, is_spaced, state: State::Start, held, ready };
        Self { text: BufReader::new(text), cells, taken: 0 }
    }
}

impl<R: Read> Read for Quotes<R> {
    fn read(&mut self, buf: &mut [u8]) -> io::Result<usize> {
        let cells = &mut self.cells;
        while self.taken == cells.ready.len() {
            cells.ready.clear();
            self.taken = 0;
            if cells.state == State::LeftOpen {
                return Err(io::Error::other("a quote is left open, so the rest is not read"));
            }
            if cells.held.len() >= LINE_LIMIT {
                return Err(super::table::row_too_long());
            }
            let fresh = self.text.fill_buf()?;
            fresh.iter().for_each(|&byte| cells.push(byte));
            match (fresh.len(), cells.state) {
                (0, State::InQuotes) => cells.state = State::LeftOpen,
                (0, _) if cells.held.is_empty() => return Ok(0),
                (0, _) => cells.ready.append(&mut cells.held),
                (count, _) => self.text.consume(count),
            }
        }
        let count = (&cells.ready[self.taken..]).read(buf)?;
        self.taken += count;
        Ok(count)
    }
}

impl Cells {
    fn push(&mut self, byte: u8) {
        use State::*;
        let ends_cell = byte == self.separator || matches!(byte, b'\r' | b'\n');
        self.state = match (self.state, byte) {
            (LeftOpen, _) => return,
            (Start, b' ') if self.is_spaced => return,
            (InQuotes, b'"') => AfterQuote,
            (Start | AfterQuote, b'"') | (InQuotes, _) => InQuotes,
            _ if ends_cell => {
                self.ready.append(&mut self.held);
                Start
            }
            (Start | Plain, _) => Plain,
            (AfterQuote | Closed, b' ' | b'\t') => Closed,
            // What seemed to close the quote opens a cell of a later row.
            _ if memchr::memchr2(b'\r', b'\n', &self.held).is_some() => LeftOpen,
            // The quotes are part of the text. The reader takes the rest of the cell as it stands.
            _ => {
                self.ready.extend(quoted(&self.held));
                self.held.clear();
                Plain
            }
        };
        match self.state {
            Start | Plain => self.ready.push(byte),
            _ => self.held.push(byte),
        }
    }
}

/// The cell that is read as `text`.
pub(crate) fn quoted(text: &[u8]) -> Vec<u8> {
    let pieces = Vec::from_iter(text.split(|&byte| byte == b'"'));
    [b"\"", &pieces.join(&b"\"\""[..])[..], b"\""].concat()
}

/// What a cell in quotes holds, if it holds no other quote. Any other cell is given as it is.
pub(super) fn unquoted(cell: &[u8]) -> &[u8] {
    match cell {
        [b'"', text @ .., b'"'] if !text.contains(&b'"') => text,
        _ => cell,
    }
}

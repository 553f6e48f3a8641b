//! How a table was saved, as its first rows show.

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::quotes::unquoted;
use crate::people::Masked;

/// What the user has said of a table.
pub(crate) struct Choice<'a> {
    /// Those that it may use, of which the first wins a tie.
    pub(crate) separators: &'a [u8],
    /// Whether quotes can hold separators and line breaks. If not, they are part of their cell.
    pub(crate) has_quoting: bool,
    /// A heading, or a number from 1.
    pub(crate) column: Option<&'a str>,
    pub(crate) has_no_header: bool,
}

pub(super) struct Dialect {
    pub(super) separator: u8,
    /// Whether a space follows each separator, as in a table that was typed.
    pub(super) is_spaced: bool,
    /// How many rows that hold something come before the table, such as a title.
    pub(super) rows_above: usize,
    pub(super) has_header: bool,
    /// How many columns there are, less empty ones at the end.
    pub(super) width: usize,
    pub(super) column: usize,
}

/// How many cells `row` has, less empty ones at its end.
pub(super) fn filled(row: &ByteRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| cell.trim_ascii().is_empty()).count()
}

/// The first rows of a table, cut at one separator.
struct Sample {
    separator: u8,
    /// Those from the header on.
    rows: Vec<ByteRecord>,
    rows_above: usize,
    /// Whether the first of them holds the chosen heading.
    has_heading: bool,
}

impl Choice<'_> {
    pub(super) fn reader<R: std::io::Read>(&self, separator: u8, text: R) -> Reader<R> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).quoting(self.has_quoting);
        builder.has_headers(false).flexible(true).from_reader(text)
    }

    /// The dialect of the table that starts with `text`, or `None` if it has no rows.
    pub(super) fn dialect(&self, text: &[u8]) -> Result<Option<Dialect>, String> {
        let sample = if let [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] = *text
            && self.separators.contains(&separator)
        {
            // Excel's way to name the separator.
            Some(self.sample(separator, text, 1))
        } else {
            let samples = self.separators.iter().rev().map(|&each| self.sample(each, text, 0));
            samples.max_by_key(|sample| self.fit(sample))
        };
        let Some(Sample { separator, rows, rows_above, has_heading }) = sample else {
            return Ok(None);
        };
        let Some(first) = rows.first() else { return Ok(None) };
        let width = rows.iter().map(filled).max().unwrap_or(0).min(first.len());
        let column = match self.column {
            Some(heading) if has_heading => column_named(first, heading)?,
            _ => self.column_numbered(first, width)?,
        };
        let has_header = has_heading || self.may_be_header(first);
        let is_spaced = first.len() > 1 && first.iter().skip(1).all(|cell| cell.starts_with(b" "));
        let width = width.max(column + 1);
        Ok(Some(Dialect { separator, is_spaced, rows_above, has_header, width, column }))
    }

    fn sample(&self, separator: u8, text: &[u8], skipped: usize) -> Sample {
        let rows = self.reader(separator, text).into_byte_records().map_while(Result::ok);
        let mut rows = Vec::from_iter(rows.filter(|row| filled(row) > 0).skip(skipped).take(100));
        // A number can be a heading too, but further down it is only data.
        let searched = if self.number().is_some() { 1 } else { rows.len() };
        let header = self.column.filter(|_| !self.has_no_header).and_then(|heading| {
            let is_chosen = |cell: &[u8]| is_like(cell, heading);
            let holds_it = |row: &ByteRecord| {
                row.iter().any(is_chosen) && self.number().is_none_or(|number| number > row.len())
            };
            rows.iter().take(searched).position(holds_it)
        });
        let titles = header.or_else(|| self.header_below_titles(&rows)).unwrap_or(0);
        rows.drain(..titles);
        Sample { separator, rows, rows_above: skipped + titles, has_heading: header.is_some() }
    }

    /// With no heading to look for, the header is the first of the widest rows above the first link.
    fn header_below_titles(&self, rows: &[ByteRecord]) -> Option<usize> {
        let first_link = rows.iter().position(|row| is_link(self.numbered_cell(row)))?;
        let widest = (0..first_link).rev().max_by_key(|&at| filled(&rows[at]))?;
        self.may_be_header(&rows[widest]).then_some(widest)
    }

    fn may_be_header(&self, row: &ByteRecord) -> bool {
        let cell = self.numbered_cell(row);
        !(self.has_no_header || cell.is_empty() || cell.contains(&b'/') || is_link(cell))
    }

    /// The cell of the column with the chosen number, or else of the first.
    fn numbered_cell<'r>(&self, row: &'r ByteRecord) -> &'r [u8] {
        let cell = row.get(self.number().unwrap_or(1).saturating_sub(1));
        unquoted(cell.unwrap_or_default().trim_ascii())
    }

    /// The right separator finds the heading, makes columns, and makes as many in each row.
    fn fit(&self, sample: &Sample) -> (bool, bool, usize, usize) {
        let Sample { separator, rows, has_heading, .. } = sample;
        let width = rows.first().map_or(0, ByteRecord::len);
        let alike = rows.iter().filter(|row| row.len() == width).count();
        // In a list with one link a line, a `;` or a `|` in some of them makes no columns.
        let may_be_a_list = matches!(separator, b';' | b'|')
            && !has_heading
            && self.number().is_none_or(|number| number == 1)
            && rows.iter().any(|row| row.len() == 1)
            && !self.may_be_header(&rows[0]);
        // Under a title, the rows must not pass for whole links.
        let is_titled = matches!(separator, b',' | b'\t')
            && rows.len() > 1
            && self.may_be_header(&rows[0])
            && rows[1..].iter().all(|row| row.len() > 1);
        (*has_heading, width > 1 && !may_be_a_list || is_titled, alike, width)
    }

    fn number(&self) -> Option<usize> {
        self.column?.trim().parse().ok()
    }

    fn column_numbered(&self, first: &ByteRecord, width: usize) -> Result<usize, String> {
        let fault = match (self.column, self.number()) {
            (_, Some(number)) if (1..=first.len()).contains(&number) => return Ok(number - 1),
            (None, _) if width == 1 => return Ok(0),
            (None, _) => "choose a column with --column NAME or --column NUMBER".into(),
            (Some(column), _) => format!("there is no column '{}'", shown(column.as_bytes())),
        };
        let headings = first.iter().take(width).zip(1..);
        let headings = headings.map(|(cell, number)| format!("{number} '{}'", shown(cell)));
        Err(format!("{fault}; the columns are {}", Vec::from_iter(headings).join(", ")))
    }
}

/// Whether `cell` looks like a URL, a host or a path, and not like a heading or a title.
fn is_link(cell: &[u8]) -> bool {
    let first_word = cell.split(|&byte| byte == b' ').next().unwrap_or_default();
    // A mark at the end of a word is only punctuation, as in `No.` and `Link:`.
    first_word.iter().rev().skip(1).any(|byte| b"./:".contains(byte))
}

/// The one column with that heading. Letter case counts only where it tells two apart.
fn column_named(header: &ByteRecord, heading: &str) -> Result<usize, String> {
    let mut found = Vec::from_iter((0..header.len()).filter(|&at| is_like(&header[at], heading)));
    if found.len() > 1 {
        found.retain(|&at| header[at].trim_ascii() == heading.as_bytes());
    }
    match found[..] {
        [column] => Ok(column),
        _ => Err(format!(
            "several columns are headed '{}'; give a number",
            shown(heading.as_bytes())
        )),
    }
}

fn is_like(cell: &[u8], heading: &str) -> bool {
    // Quotes are still there between tabs, and where a space follows the separator.
    let cell = String::from_utf8_lossy(cell);
    cell.trim().trim_matches('"').to_lowercase() == heading.trim().to_lowercase()
}

/// What looks like a header can be a row of links.
fn shown(cell: &[u8]) -> String {
    Masked::secrets(cell.trim_ascii()).whole()
}

//! The options that all commands take.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgGroup, Args};

use crate::column::{Column, Format, Names};
use crate::command::Command;
use crate::input::Choice;
use crate::output::{Layout, Output, Report, TableWriter};
use crate::run::Runner;

// A command with its items. It has no doc comment, which would replace the command's in `--help`.
#[derive(Args)]
#[command(group = ArgGroup::new("table"))]
pub(crate) struct Call<C: Command> {
    #[command(flatten)]
    command: C,

    /// What to read; with none, the lines of standard input
    #[arg(value_name = C::ITEM)]
    items: Vec<OsString>,

    /// Read this file, or for - standard input; may be repeated
    #[arg(short, long, value_name = "PATH", conflicts_with = "items", help_heading = "Input")]
    file: Vec<PathBuf>,

    /// Read a table with commas or semicolons, and write each row back with the parts added
    #[arg(long, group = "table", help_heading = "Input")]
    csv: bool,

    /// The same for a table with tabs
    #[arg(long, group = "table", help_heading = "Input")]
    tsv: bool,

    /// The table's column that holds the items, by its heading or its number from 1
    #[arg(short, long, value_name = "NAME|NUMBER", requires = "table", help_heading = "Input")]
    column: Option<String>,

    /// Read the table's first row as data, whatever it holds
    #[arg(long, requires = "table", help_heading = "Input")]
    no_header: bool,

    /// Print only these parts, with tabs between them, for scripts
    #[arg(short, long, value_name = "PART,...", value_delimiter = ',', help_heading = "Output")]
    #[arg(value_parser = Names::<C::Part>::new(C::MEMBERS))]
    print: Vec<Column<C::Part>>,

    /// Print this text for each item, with its parts in place of each {PART}
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["print", "json"])]
    #[arg(allow_hyphen_values = true, help_heading = "Output")]
    format: Option<String>,

    /// Print one JSON object a line
    #[arg(short, long, help_heading = "Output")]
    json: bool,

    /// Count the failures at the end, in place of reporting each
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
}

impl<C: Command> Call<C> {
    pub(crate) fn run(mut self) -> ExitCode {
        let layout = self.prepare().unwrap_or_else(|reason| {
            clap::Error::raw(clap::error::ErrorKind::ValueValidation, reason + "\n").exit()
        });
        let report = match (self.quiet, C::QUOTES_ITEMS) {
            (true, _) => Report::Count,
            (false, true) => Report::ReasonAndItem,
            (false, false) => Report::Reason,
        };
        let table = self.separators().map(|separators| Choice {
            separators,
            has_quoting: self.csv,
            column: self.column.as_deref(),
            has_no_header: self.no_header,
        });
        let mut runner = Runner::new(self.command, Output::new(layout, report));
        let fed = match (&self.items[..], &self.file[..], table) {
            ([_, ..], _, _) => runner.arguments(&self.items),
            ([], [], None) => runner.standard_input(),
            ([], [], table) => runner.files(&["-".into()], table.as_ref()),
            ([], files, table) => runner.files(files, table.as_ref()),
        };
        runner.finish(fed)
    }

    /// Those that the table may use, if there is one. The first is used to write it.
    fn separators(&self) -> Option<&'static [u8]> {
        self.csv.then_some(&b",;\t|"[..]).or(self.tsv.then_some(b"\t"))
    }

    /// Checks the options, and works out the layout that they ask for.
    fn prepare(&mut self) -> Result<Layout<C::Part>, String> {
        if self.separators().is_some() && !self.items.is_empty() {
            return Err("give the table as --file PATH, or on standard input".into());
        }
        self.refuse_tables_read_as_lines()?;
        let format = self.format.as_deref().map(|text| Names::new(C::MEMBERS).format(text));
        let format = format.transpose().map_err(|fault| format!("--format: {fault}"))?;
        let in_format = format.iter().flat_map(|format| &format.columns).map(|(_, column)| column);
        let chosen = Vec::from_iter(self.print.iter().chain(in_format).filter_map(Column::part));
        self.command.prepare(&chosen, self.json)?;

        let separator = self.separators().map(|separators| separators[0]);
        let columns = match self.print[..] {
            [] if self.json || separator.is_some() => self.command.parts(),
            [] => C::PLAIN.into(),
            _ => Vec::new(),
        };
        let columns =
            Vec::from_iter(columns.into_iter().map(Column::of).chain(self.print.drain(..)));
        Ok(match (separator, format) {
            _ if self.json => Layout::Json(columns),
            (Some(separator), format) => {
                let alone = |column: Column<_>| (column.name.clone(), Format::tabbed(vec![column]));
                let added = match self.format.take().zip(format) {
                    Some(headed) => vec![headed],
                    None => columns.into_iter().map(alone).collect(),
                };
                Layout::Table(Box::new(TableWriter::new(separator, self.csv, added)))
            }
            (None, Some(format)) => Layout::Lines(format),
            (None, None) if columns.is_empty() => Layout::People,
            (None, None) => Layout::Lines(Format::tabbed(columns)),
        })
    }

    /// A row is often a valid URL, with the other columns at the end of its path.
    fn refuse_tables_read_as_lines(&self) -> Result<(), String> {
        let is_csv =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        if self.separators().is_none() && self.file.iter().any(is_csv) {
            let advice = "add --csv --column NAME, or for whole lines give it on standard input";
            return Err(format!("--file names a table; {advice}"));
        }
        Ok(())
    }
}

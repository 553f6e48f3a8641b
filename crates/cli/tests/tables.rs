//! `--csv` and `--tsv`.

mod support;

use support::{Run, file, piped, urlspan};

const CLEAN: &str = "id,url,note\n1,http://a.example/?q=1,\"x, y\"\n2,\"http://b.example/c,d\",z\n";
const RESULT: &str = "id,url,note,hostname,param:q,error\n\
                      1,http://a.example/?q=1,\"x, y\",a.example,1,\n\
                      2,\"http://b.example/c,d\",z,b.example,,\n";

fn csv(column: &str, table: &str) -> Run {
    piped(&["parse", "--csv", "--column", column, "-p", "hostname,param:q"], table.as_bytes())
}

#[test]
fn a_table_as_people_save_it_gives_the_result_of_a_clean_one() {
    for table in [
        CLEAN,
        CLEAN.trim_end(),
        &format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        &CLEAN.replace('\n', "\r"),
        &CLEAN.replace('\n', "\n\n,,\n  \n"),
        &CLEAN.replace('\n', ",\n"),
        "id;url;note\n1;http://a.example/?q=1;x, y\n2;http://b.example/c,d;z\n",
        "id\turl\tnote\n1\thttp://a.example/?q=1\tx, y\n2\thttp://b.example/c,d\tz\n",
        "id, url, note\n1, http://a.example/?q=1, \"x, y\"\n2, \"http://b.example/c,d\", z\n",
        &CLEAN.replace("id,url,note", "\"id\",\"url \",\"note\""),
    ] {
        for column in ["url", "URL", "2"] {
            let run = csv(column, table);
            assert_eq!((run.text(), &*run.errors, run.status), (RESULT, "", 0), "{table:?}");
        }
    }
    let utf16 = format!("\u{FEFF}{CLEAN}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        piped(&["parse", "--csv", "-c", "url", "-p", "hostname,param:q"], &utf16).text(),
        RESULT
    );
}

#[test]
fn rows_above_the_headings_are_left_out_with_a_note() {
    for above in ["Visits in May\n\n", "sep=,\n", "Exported,today,\n", "Visits; 1/5/2025,,\n"] {
        for column in ["url", "2"] {
            let run = csv(column, &format!("{above}{CLEAN}"));
            assert_eq!((run.text(), run.status), (RESULT, 0), "{above}");
            assert_eq!(run.errors, "note: rows above the headings are left out: 1\n");
        }
    }
    assert_eq!(csv("1", "sep=;\r\nhttp://h/a,b;1\r\n").text(), "\"http://h/a,b\",1,h,,\n");
    assert_eq!(
        csv("1", "May\nurl,n\nhttp://h/,1").text(),
        "url,n,hostname,param:q,error\nhttp://h/,1,h,,\n"
    );
}

#[test]
fn a_failed_item_keeps_its_row() {
    let run = csv("url", "url,n\nhttp://[/,1\n,2\nhttp://h/a,b,3\n\"http://h/\na\",4\nhttp://h/\n");
    let rows = Vec::from_iter(run.text().split_inclusive('\n'));
    assert!(rows[1].starts_with("http://[/,1,,,") && rows[1].contains("IPv6"), "{rows:?}");
    assert_eq!(rows[2], ",2,,,cell is empty\n");
    assert!(rows[3].starts_with("http://h/a,b,,,row has more cells") && rows[3].ends_with(",3\n"));
    assert_eq!(
        rows[4..],
        ["\"http://h/\n", "a\",4,,,cell holds a tab or a line break\n", "http://h/,,h,,\n"]
    );
    assert!(run.errors.starts_with("error: row 2, byte ") && run.status == 1, "{}", run.errors);
}

#[test]
fn a_column_that_is_not_there_names_those_that_are() {
    for column in ["link", "4", "0"] {
        let run = csv(column, CLEAN);
        let fault =
            format!("there is no column '{column}'; the columns are 1 'id', 2 'url', 3 'note'\n");
        assert!(run.errors.ends_with(&fault), "{}", run.errors);
        assert_eq!((run.text(), run.status), ("", 2));
    }
    assert!(piped(&["parse", "--csv"], CLEAN.as_bytes()).errors.contains("choose a column"));
    assert!(csv("url", "url,url\n").errors.contains("several columns"));
    assert!(csv("URL", "url,URL\n,http://h\n").text().ends_with(",h,,\n"));
}

#[test]
fn a_table_with_no_header_loses_no_row() {
    let run = piped(
        &["parse", "--tsv", "-c", "1", "-p", "hostname"],
        b"http://a/\t200\nhttp://b/\t404\n",
    );
    assert_eq!(run.text(), "http://a/\t200\ta\t\nhttp://b/\t404\tb\t\n");
    assert_eq!(piped(&["encode", "--csv", "--no-header"], b"a b\n").text(), "a b,a%20b,\n");
}

#[test]
fn an_added_cell_is_never_a_formula() {
    for (value, cell) in
        [("%3D1%2B1", "'=1+1"), ("%2Ba", "'+a"), ("-a", "'-a"), ("@a", "'@a"), ("%09=a", "'\t=a")]
    {
        let run = csv("url", &format!("url,n\nhttp://h/?q={value},=own\n"));
        assert!(run.text().ends_with(&format!(",=own,h,{cell},\n")), "{}", run.text());
    }
}

#[test]
fn json_and_a_format_take_their_items_from_the_column_too() {
    let with = |options: &[&str]| {
        piped(&[&["parse", "--csv", "-c", "url"], options].concat(), CLEAN.as_bytes())
    };
    assert_eq!(with(&["-j", "-p", "path"]).text(), "{\"path\":\"/\"}\n{\"path\":\"/c,d\"}\n");
    assert!(with(&["--format", "{scheme} {path}"]).text().ends_with(",z,\"http /c,d\",\n"));
}

#[test]
fn several_files_make_one_table_if_their_columns_agree() {
    let (first, other) = (file("first.csv", CLEAN), file("other.csv", "url,id\nhttp://h/,1\n"));
    let call = ["parse", "--csv", "-c", "url", "-p", "hostname,param:q", "-f", &first, "-f"];
    let rows = RESULT.split_once('\n').unwrap().1;
    assert_eq!(urlspan(&[&call[..], &[&first]].concat()).text(), format!("{RESULT}{rows}"));
    let run = urlspan(&[&call[..], &[&other]].concat());
    assert!(
        run.text() == RESULT && run.errors.contains("not those of the first"),
        "{}",
        run.errors
    );
    assert!(urlspan(&["parse", "--csv", &first]).errors.contains("as --file PATH"));
    let run = urlspan(&["parse", "--file", &first]);
    assert!(run.errors.contains("add --csv") && run.status == 2, "{}", run.errors);
}

#[test]
fn an_open_quote_does_not_fill_the_memory() {
    let table = file("open.csv", &format!("url\n\"{}", "http://h/\n".repeat(1 << 21)));
    let run = urlspan(&["parse", "--csv", "--file", &table]);
    assert!(run.errors.contains("is a quote left open?") && run.status == 1, "{}", run.errors);
}

#[test]
fn an_open_quote_fails_at_its_row() {
    for rest in ["", "\nhttp://c/,x\n", "\nhttp://c/,\"x\"\nhttp://d/,y\n"] {
        let run = csv("url", &format!("url,n\nhttp://a/,1\nhttp://b/,\"Open{rest}"));
        assert_eq!(
            (run.text(), run.status),
            ("url,n,hostname,param:q,error\nhttp://a/,1,a,,\n", 1)
        );
        assert!(run.errors.contains("row 3: a quote is left open"), "{}", run.errors);
    }
}

#[test]
fn quotes_within_a_cell_are_kept() {
    for (cell, written) in [
        (r#""Best" pizza"#, r#""""Best"" pizza""#),
        (r#""a" or "b""#, r#""""a"" or ""b""""#),
        (r#"5" disk"#, r#""5"" disk""#),
        ("\"a\"\"\nb\"", "\"a\"\"\nb\""),
    ] {
        let run = csv("1", &format!("\"http://a/\" ,{cell}\nhttp://b/,{cell}"));
        assert_eq!(run.text(), format!("http://a/ ,{written},a,,\nhttp://b/,{written},b,,\n"));
    }
}

#[test]
fn cells_between_tabs_come_back_byte_for_byte() {
    let tsv =
        |table: &str| piped(&["parse", "--tsv", "-c", "1", "-p", "param:q"], table.as_bytes());
    for cell in ["\"Best\" pizza", "\"Open", "\"a\"", "5\" disk", " a"] {
        let run = tsv(&format!("http://h/?q=1\t{cell}\n\"http://h/?q=2\"\t{cell}\n"));
        assert_eq!(
            run.text(),
            format!("http://h/?q=1\t{cell}\t1\t\n\"http://h/?q=2\"\t{cell}\t2\t\n")
        );
    }
    for (value, cell) in [("a%09b%0A", "a%09b%0A"), ("%22=1%22", r#""""=1""""#)] {
        assert_eq!(
            tsv(&format!("http://h/?q={value}")).text(),
            format!("http://h/?q={value}\t{cell}\t\n")
        );
    }
}

#[test]
fn a_separator_in_some_links_of_a_list_makes_no_columns() {
    for list in ["http://a/;x\nhttp://b/\n", "http://a/|x\nhttp://b/|y\nhttp://c/\n"] {
        let run = piped(&["parse", "--csv", "-c", "1", "-p", "input"], list.as_bytes());
        assert_eq!(
            run.text(),
            String::from_iter(list.lines().map(|link| [link, ",", link, ",\n"].concat()))
        );
    }
    assert!(
        csv("1", "url;n\nhttp://a/;1\nhttp://b/\n")
            .text()
            .ends_with("http://a/,1,a,,\nhttp://b/,,b,,\n")
    );
}

#[test]
fn a_first_row_with_a_link_or_an_empty_cell_is_no_header() {
    for first in ["localhost:8080", "mailto:kim", "", "example.com", "[::1]"] {
        let run = piped(
            &["parse", "--csv", "-c", "1", "-j"],
            format!("{first},1\nhttp://h/,2\n").as_bytes(),
        );
        assert_eq!(run.text().lines().count(), 2, "{first}");
    }
}

#[test]
fn rows_under_a_title_alone_are_not_read_as_whole_links() {
    let run = csv("1", "Visits in May\nhttp://a/,1\nhttp://b/,2\n");
    assert!(run.errors.contains("row has more cells") && run.status == 1, "{}", run.text());
}

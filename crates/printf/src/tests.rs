use super::*;
use hipparcos_mutation::{Grain, fuzz};

fn record(stream: u64, arguments: &[u64], texts: &[&str]) -> Vec<u8> {
    let mut body: Vec<u8> = arguments.iter().flat_map(|a| a.to_le_bytes()).collect();
    for text in texts {
        body.extend(text.bytes().chain([0]));
    }
    body.resize(body.len().next_multiple_of(8), 0xaa);
    let header = (body.len() as u64 + 8) | (arguments.len() as u64) << 32 | stream << 48;
    [&header.to_le_bytes()[..], &body].concat()
}

fn lines(records: &[u8]) -> Vec<(Stream, String)> {
    let mut lines = Vec::new();
    drain(records, &mut |stream, text| {
        lines.push((stream, String::from_utf8_lossy(text).into_owned()));
    });
    lines
}

fn printed(arguments: &[u64], texts: &[&str]) -> String {
    lines(&record(0, arguments, texts)).remove(0).1
}

#[test]
fn integers_have_the_size_that_the_format_says() {
    let format = "%d %u %hd %hhu %lld %zx %#o %+05d %c";
    let arguments = [0xffff_ffff, !0, 0x1_8000, 0x1ff, !0, 1 << 40, 8, 7, 65];
    let expected = "-1 4294967295 -32768 255 -1 10000000000 010 +0007 A";
    assert_eq!(printed(&arguments, &[format]), expected);
}

#[test]
fn reals_texts_and_stars() {
    let x = 1250f64.to_bits();
    let arguments = [x, x, -9i64 as u64, 1, x, x];
    assert_eq!(
        printed(&arguments, &["%.f %lE [%*.*f] %a"]),
        "1250 1.250000E+03 [1250.0   ] 0x1.388p+10"
    );
    let texts = ["[%5s] %s %.2s %p 100%%", "ab", "xyz"];
    assert_eq!(
        printed(&[1, 0, 1, 255], &texts),
        "[   ab] (null) xy 0xff 100%"
    );
    assert_eq!(printed(&[5], &["%300d"]).len(), 300);
}

#[test]
fn what_cannot_be_converted_is_shown_as_written() {
    assert_eq!(printed(&[8, 9], &["%n %d %d %"]), "%n 9 %d %");
}

#[test]
fn records_keep_their_order_and_stream_up_to_an_empty_header() {
    let all = [
        record(0, &[], &["a"]),
        record(1, &[], &["b"]),
        vec![0; 8],
        record(0, &[], &["stale"]),
    ];
    let expected = [(Stream::Out, "a".into()), (Stream::Error, "b".into())];
    assert_eq!(lines(&all.concat()), expected);
}

#[test]
fn a_damaged_record_leaves_earlier_ones_intact() {
    let first = record(0, &[], &["first"]);
    let second = record(0, &[3, 1, 2], &["%*s %f", "text"]);
    for at in 0..second.len() {
        assert_eq!(lines(&[&first, &second[..at]].concat()).len(), 1);
        for byte in [0, 1, b'%', b'*', b's', b'n', 0x7f, 0xff] {
            let mut damaged = second.clone();
            damaged[at] = byte;
            assert_eq!(lines(&[&first[..], &damaged].concat())[0].1, "first");
        }
    }
}

#[test]
fn fuzz_formats() {
    let formats = [
        "%d %5u %-hd %hhx %+05lld %zx %#o %c %% done\n",
        "%.f %lE [%*.*f] %a % 12.3Lg",
        "[%5s] %.2s %-*s %p %n",
    ];
    let arguments = [7, 0, 3, 1 << 40, 1250f64.to_bits(), !0, 9, 65];
    fuzz(Grain::Text, &formats, 2000, |format| {
        let sources = pieces(format).map(|(source, _)| source);
        assert_eq!(sources.collect::<Vec<_>>().concat(), format);
        let format = String::from_utf8_lossy(format);
        let text = printed(&arguments, &[&format, "ab", "xyz"]);
        assert!(text.len() <= format.len() + arguments.len() * (2 << 20));
        text != format
    });
}

#[test]
fn fuzz_records() {
    let two = [
        record(0, &[3, 1, 2], &["%*s %f", "text"]),
        record(1, &[9], &["%d\n"]),
    ];
    fuzz(Grain::Words, &[two.concat()], 2000, |records| {
        let count = lines(records).len();
        assert!(count <= records.len() / 8);
        count > 0
    });
}

use std::io::{Cursor, Write};

use crate::support::{complaint, document, documents, fixture, gzip, outline, read};

fn report() -> String {
    format!(
        "Flood at Harlow Bridge|2024-03-25|{}",
        String::from_utf8(fixture("report.txt")).unwrap().trim()
    )
}

#[test]
fn a_docx_gives_the_text_that_was_typed() {
    assert_eq!(outline(&documents("a.docx", fixture("report.docx"))), [report()]);
}

/// The PDF has two justified and hyphenated columns, a running head, page numbers and a footnote.
#[test]
fn a_pdf_gives_the_text_that_was_typed() {
    let expected =
        report().replace("Schools will", "The embankment was built in 1931.\n\nSchools will");
    assert_eq!(outline(&documents("download", gzip(fixture("report.pdf")))), [expected]);
}

#[test]
fn what_cannot_be_read_is_named_for_what_it_is() {
    assert!(complaint(&read("a.pdf", fixture("scan.pdf"))).contains("a.pdf: a scan"));
    assert!(complaint(&read("a.pdf", "<html>Please log in.")).contains("not valid PDF"));
    assert!(complaint(&read("a.pdf", fixture("locked.pdf"))).contains("password"));
    assert!(complaint(&read("a.pdf", &fixture("report.pdf")[..300])).contains("not valid PDF"));
    assert!(complaint(&read("a.docx", &fixture("report.docx")[..3000])).contains("not valid DOCX"));
}

fn stream(dictionary: &str, data: &[u8]) -> Vec<u8> {
    let start = format!("<< {dictionary} /Length {} >>\nstream\n", data.len());
    [start.as_bytes(), data, b"\nendstream"].concat()
}

/// A page whose content is the first stream. Object 5 and those after it are the others.
fn pdf(streams: &[Vec<u8>]) -> Vec<u8> {
    let page = "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << \
        /XObject << /X 5 0 R >> /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>";
    let fixed =
        ["<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Kids [3 0 R] /Count 1 >>", page];
    let mut pdf = b"%PDF-1.4\n".to_vec();
    for (number, object) in (1..).zip(fixed.map(Vec::from).iter().chain(streams)) {
        pdf.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    [&pdf[..], b"trailer\n<< /Root 1 0 R >>\n%%EOF"].concat()
}

#[test]
fn columns_that_were_drawn_row_by_row_are_read_one_by_one() {
    let left = [
        "The river rose in the night and by",
        "dawn had reached the square, so",
        "that the market could not be held",
    ];
    let right = [
        "until the pumps had done all their",
        "work, which took the better part of",
        "a long and very wet week.",
    ];
    let rows = (0..3).map(|row| {
        format!(
            "BT /F 10 Tf 50 {} Td ({}) Tj 180 0 Td ({}) Tj ET\n",
            600 - 12 * row,
            left[row],
            right[row]
        )
    });
    let text = document("a.pdf", pdf(&[stream("", rows.collect::<String>().as_bytes())])).text;
    assert_eq!(text, [left, right].concat().join(" "));
}

#[test]
fn what_a_browser_prints_at_the_edges_is_left_out_but_gives_the_address() {
    let content = "BT /F 8 Tf 25 780 Td (3/25/24, 9:00 AM) Tj 250 0 Td (Bulletin) Tj ET \
        BT /F 12 Tf 35 762 Td (The river rose in the night, and by dawn it had reached the market square.) Tj ET \
        BT /F 8 Tf 25 16 Td (https://bulletin.example/flood) Tj 530 0 Td (1/1) Tj ET";
    let printed = document("a.pdf", pdf(&[stream("", content.as_bytes())]));
    assert_eq!(printed.url.as_deref(), Some("https://bulletin.example/flood"));
    let text = "||The river rose in the night, and by dawn it had reached the market square.";
    assert_eq!(outline(&[printed]), [text]);
}

#[test]
fn a_pdf_that_would_take_for_ever_or_fill_memory_is_refused() {
    let forms = (5..45).map(|number| {
        let resources = format!("/Resources << /XObject << /X {} 0 R >> >>", number + 1);
        let content = "0 0 1 1 re f ".repeat(100) + "/X Do /X Do";
        stream(&format!("/Subtype /Form /BBox [0 0 9 9] {resources}"), content.as_bytes())
    });
    let streams: Vec<_> = [stream("", b"/X Do")].into_iter().chain(forms).collect();
    assert!(complaint(&read("a.pdf", pdf(&streams))).contains("more steps to draw than the limit"));

    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    (0..513).for_each(|_| packer.write_all(&[b' '; 1 << 20]).unwrap());
    let bomb = stream("/Filter /FlateDecode", &packer.finish().unwrap());
    assert!(complaint(&read("a.pdf", pdf(&[bomb]))).contains("the unpacked size is over"));
}

#[test]
fn a_docx_reads_as_with_its_changes_accepted() {
    let body = "<w:p><w:r><w:t>Twelve </w:t></w:r><w:del><w:r><w:delText>cars </w:delText></w:r></w:del>\
        <w:ins><w:r><w:t>ho</w:t></w:r></w:ins><w:r><w:t>mes</w:t><w:tab/><w:instrText>PAGE</w:instrText></w:r>\
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>secretly </w:t></w:r>\
        <w:moveFrom><w:r><w:t>then </w:t></w:r></w:moveFrom><w:r><w:t>flooded &amp; fell.</w:t></w:r></w:p>";
    let mut package = zip::ZipWriter::new(Cursor::new(Vec::new()));
    package.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    package.write_all(body.as_bytes()).unwrap();
    let docx = package.finish().unwrap().into_inner();
    assert_eq!(document("a.docx", docx).text, "Twelve homes flooded & fell.");
}

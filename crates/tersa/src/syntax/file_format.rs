//! Telling a file of annotations from a text.

/// A format in which another annotator saves its work.
///
/// A reader hands such a file on untouched, as the text of one document, and the `tersa-syntax`
/// crate unpacks it into documents and their annotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// CoNLL-U, the format of Universal Dependencies.
    Conllu,
    /// The XML that Stanford CoreNLP writes.
    CoreNlp,
}

impl FileFormat {
    /// The format that `text` is in, judging by how it starts.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim_start();
        if text.starts_with('<') {
            let start = &text[..text.floor_char_boundary(1024)];
            let inside = start.split_once("<root>")?.1.trim_start().strip_prefix("<document>")?;
            let is_annotated = inside.contains("<sentences") || inside.starts_with("</document>");
            return is_annotated.then_some(Self::CoreNlp);
        }
        // A title may stand above the first word, so a few lines are tried.
        let lines = text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
        lines.take(6).any(is_word_line).then_some(Self::Conllu)
    }
}

/// Ten columns, of which the first and the seventh number a word and its head.
fn is_word_line(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<u32>().is_ok();
    if !line.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let fields: Vec<&str> = if line.contains('\t') {
        line.split('\t').take(11).collect()
    } else {
        line.split_whitespace().take(11).collect()
    };
    let [id, _, _, pos, _, _, head, _, enhanced, _] = fields[..] else { return false };
    let has_tag = pos == "_" || pos.starts_with(char::is_uppercase);
    let is_graph = |(head, _): (&str, &str)| head.parse::<f32>().is_ok();
    let has_graph = enhanced == "_" || enhanced.split_once(':').is_some_and(is_graph);
    is_number(id) && has_tag && (head == "_" || is_number(head)) && has_graph
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_annotations_from_tables_and_other_xml() {
        let words = "# text = Go\n1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n";
        assert_eq!(FileFormat::of(words), Some(FileFormat::Conllu));
        let xml = "<?xml version=\"1.0\"?>\n<root>\n <document>\n  <sentences>";
        assert_eq!(FileFormat::of(xml), Some(FileFormat::CoreNlp));
        assert_eq!(FileFormat::of("1\tAda\tOslo\tNO\t3\t4\t5\t6\t7\t8\n"), None);
        assert_eq!(FileFormat::of("1 man and Ann had about 20 boats at sea"), None);
        assert_eq!(FileFormat::of("<root><document>Some text.</document></root>"), None);
    }
}

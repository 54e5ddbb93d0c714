use tempfile::TempDir;
use tersa::Task;
use tersa_read::tac::Corpus;

use crate::support::{gzip, write};

const AQUAINT: &str = "<DOC>\n<DOCNO> APW19990312.0007 </DOCNO>\n<DOCTYPE> NEWS STORY </DOCTYPE>
<DATE_TIME> 1999-03-12 08:15 </DATE_TIME>\n<BODY>\n<SLUG> BC-Ferry </SLUG>
<HEADLINE>\nFerry runs\naground\n</HEADLINE>\n<TEXT>\n<P>
A ferry of Holt & Sons ran aground in <3 feet\nof water, R&D staff said.\n</P>
<ANNOTATION> (STORY CAN END HERE) </ANNOTATION>
<P>\nFares <rose as costs> fell &AMP; wages held &MD; for now. &QL;\n</P>\n</TEXT>\n</BODY>
<TRAILER> AP-NY-03-12-99 </TRAILER>\n</DOC>\n";

const GIGAWORD: &str = "<DOC id=\"AFP_ENG_20050301.0001\" type=\"story\" >
<TEXT>\n<P>\nNobody asked for this one.\n</P>\n</TEXT>\n</DOC>
<DOC id=\"AFP_ENG_20050314.0002\" type=\"other\" >\n<HEADLINE>\nFerry freed\n</HEADLINE>
<DATELINE>\nPORT ELLIS, March 14\n</DATELINE>\n<TEXT>\n\tTugs freed the\nferry.\n\tIt sailed on.\n</TEXT>\n</DOC>";

const KBP: &str = "<DOC>\n<DOCID> XIN_ENG_20070402.0031.LDC2009T13 </DOCID>
<DATETIME> 2007-04-02 </DATETIME>\n<BODY>\n<HEADLINE>Inquiry opens</HEADLINE>
<TEXT>\n<P>An inquiry opened.</P>\n</TEXT>\n</BODY>\n</DOC>";

const TOPICS: &[u8] = b"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<TACtaskdata>
<topic id = \"D0901A\" category = \"1\">\n<title> The caf\xe9 ferry </title>
<narrative>\nDescribe the grounding\n& the rescue.\n</narrative>
<docsetA id = \"D0901A-A\">\n<doc id = \"APW19990312.0007\" />\n<doc id = \"AFP_ENG_20050314.0002\" />
</docsetA>\n<docsetB id = \"D0901A-B\">\n<doc id = \"XIN_ENG_20070402.0031.LDC2009T13\" />\n</docsetB>
</topic>\n</TACtaskdata>";

fn corpus(folder: &TempDir, topics: impl AsRef<[u8]>) -> Corpus {
    write(folder, "docs/D0901A/APW19990312.0007", AQUAINT);
    write(folder, "docs/afp_eng_200503.gz", gzip(GIGAWORD));
    write(folder, "docs/unhelpful-name.sgm", KBP);
    let documents = vec![folder.path().join("docs")];
    Corpus { topics: write(folder, "topics.xml", topics), documents, ..Corpus::default() }
}

fn load(corpus: &Corpus) -> Vec<Task> {
    let (tasks, errors) = corpus.load().unwrap();
    assert!(errors.is_empty(), "{errors:?}");
    tasks
}

#[test]
fn a_tac_topic_gives_set_a_and_set_b_with_a_known() {
    let folder = TempDir::new().unwrap();
    for name in ["D0901-A.M.100.A.C", "D0901-A.M.100.A.D", "D0901-B.M.100.A.C", "D0901-A.M.100.A.7"]
    {
        write(&folder, &format!("models/{name}"), name);
    }
    let references = vec![folder.path().join("models")];
    let [a, b] = load(&Corpus { references, ..corpus(&folder, TOPICS) }).try_into().unwrap();
    assert_eq!((a.name(), b.name()), ("D0901A-A".into(), "D0901A-B".into()));
    assert_eq!(a.query.unwrap(), "The café ferry. Describe the grounding & the rescue.");
    assert_eq!((a.words, a.guide.as_deref()), (Some(100), Some("accident")));
    assert_eq!(a.references, ["D0901-A.M.100.A.C", "D0901-A.M.100.A.D"]);
    assert_eq!(b.references, ["D0901-B.M.100.A.C"]);
    assert!(a.known.is_empty());
    assert_eq!(b.known, a.documents);

    let read: Vec<_> = (a.documents.iter().chain(&b.documents))
        .map(|d| format!("{}|{}|{}", d.date.unwrap().day(), d.title.as_ref().unwrap(), d.text))
        .collect();
    let first = "1999-03-12|Ferry runs aground|A ferry of Holt & Sons ran aground in <3 feet of water, \
        R&D staff said.\n\nFares <rose as costs> fell & wages held -- for now.";
    let second = "2005-03-14|Ferry freed|Tugs freed the ferry.\n\nIt sailed on.";
    assert_eq!(read, [first, second, "2007-04-02|Inquiry opens|An inquiry opened."]);
}

fn duc_topic(id: &str, documents: &str) -> String {
    format!(
        "<topic>\n<num> {id} </num>\n<title> Ferries </title>\n<narr>\nWhat happened?\n</narr>\n\
        <docs>\n{documents}\n</docs>\n</topic>\n"
    )
}

#[test]
fn duc_topics_have_250_words_and_its_update_sets_accumulate() {
    let folder = TempDir::new().unwrap();
    let topics = ["D0703A-A", "D0703A-B", "D0703A-C", "d301i"]
        .map(|id| duc_topic(id, "APW19990312.0007\nAFP_ENG_20050314.0002"));
    write(&folder, "D301.M.250.I.A", "A reference.");
    let with_references =
        Corpus { references: vec![folder.path().into()], ..corpus(&folder, topics.concat()) };
    let (tasks, errors) = with_references.load().unwrap();
    let shape = |task: &Task| (task.words.unwrap(), task.known.len(), task.references.len());
    let shapes: Vec<_> = tasks.iter().map(shape).collect();
    assert_eq!(shapes, [(100, 0, 0), (100, 2, 0), (100, 4, 0), (250, 0, 1)]);
    assert!(errors[0].to_string().ends_with("D0703A-A: could not find reference summaries"));
}

#[test]
fn clean_data_uses_the_sentences_whose_flag_is_1_or_absent() {
    let folder = TempDir::new().unwrap();
    let clean = "<DOC id=\"C1\"><HEADLINE><s stype=\"0\">Head</s></HEADLINE><TEXT><P>\
        <s stype=\"0\" use=1>PORT ELLIS (AP)</s>\n<s stype=\"1\" use=0>Dr. Ames\nspoke.</s>\n\
        <s>All left</s></P></TEXT></DOC>";
    write(&folder, "docs/C1", clean);
    let mut corpus = corpus(&folder, duc_topic("D0601A", "C1"));
    let document = load(&corpus).remove(0).documents.remove(0);
    assert_eq!(document.title.as_deref(), Some("Head"));
    assert_eq!(document.text, "Dr. Ames spoke.\nAll left\n");
    assert_eq!(document.spans, Some(vec![0..15, 16..24]));
    corpus.sentence_flag = Some("USE".into());
    assert_eq!(load(&corpus)[0].documents[0].text, "PORT ELLIS (AP)\nAll left\n");
}

#[test]
fn a_missing_document_is_named_and_the_rest_count() {
    let folder = TempDir::new().unwrap();
    let (tasks, errors) =
        corpus(&folder, duc_topic("D0601A", "APW19990312.0007 NYT1")).load().unwrap();
    assert_eq!(tasks[0].documents.len(), 1);
    assert!(
        errors[0].to_string().ends_with("topics.xml: D0601A: could not find the document NYT1")
    );
    let error = corpus(&folder, AQUAINT).load().unwrap_err().to_string();
    assert!(error.ends_with("it has no <topic>"), "{error}");
}

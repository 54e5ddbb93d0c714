use std::path::PathBuf;

use tersa_eval::script::{Configuration, Format};

const XML: &str = r#"<?xml version="1.0"?>
<ROUGE_EVAL version="1.5.5">
<eval id="q&amp;a">
  <models><m ID="A"> a&#46;txt </m><!-- <m ID="B">b.txt</m> --></models>
  <input-format TYPE="see"></input-format>
  <peer-root>
    runs
  </peer-root>
  <MODEL-ROOT><![CDATA[r&d]]></MODEL-ROOT>
  <PEERS><P ID="7">seven</P></PEERS>
</eval>
<EVAL ID="q&amp;a"><PEERS><P ID="10">ten</P></PEERS></EVAL>
</ROUGE_EVAL>"#;

#[test]
fn reads_xml_in_any_order_and_case_and_merges_evaluations() {
    let configuration = Configuration::from_xml(XML).unwrap();
    let [evaluation] = &configuration.evaluations[..] else { panic!("{configuration:?}") };
    assert_eq!((&*evaluation.id, evaluation.format), ("q&a", Format::See));
    assert_eq!(evaluation.models, [PathBuf::from("r&d/a.txt")]);
    assert_eq!(evaluation.peers["7"], PathBuf::from("runs/seven"));
    assert_eq!(Vec::from_iter(configuration.peers()), ["10", "7"]);
}

#[test]
fn says_what_is_wrong_with_a_configuration() {
    let error = |xml: &str| Configuration::from_xml(xml).unwrap_err().to_string();
    assert!(error(&XML.replace("</ROUGE_EVAL>", "")).contains("ends inside an element"));
    assert_eq!(error(&XML.replace("<P ID=\"7\">", "<P>")), "line 10: P has no ID");
    assert!(error(&XML.replace("input-format", "x")).contains("q&a has no INPUT-FORMAT"));
    assert!(error(&XML.replace("see", "SIMPLE")).contains("SIMPLE"));
    assert!(error("peer.txt model.txt").contains("-z"));
    let list = Configuration::from_list("# runs\na b\n\nc\n", Format::Spl, "X");
    assert!(list.unwrap_err().to_string().starts_with("line 4: "));
}

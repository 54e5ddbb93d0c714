<?xml version="1.0" encoding="UTF-8"?>
<!-- Written for these tests, in the layout of CoreNLP. -->
<root>
 <document>
  <sentences>
   <sentence id="1">
    <tokens>
     <token id="1"><word>Ann</word><lemma>Ann</lemma><CharacterOffsetBegin>0</CharacterOffsetBegin><CharacterOffsetEnd>3</CharacterOffsetEnd><POS>NNP</POS><NER>PERSON</NER></token>
     <token id="2"><word>Roy</word><lemma>Roy</lemma><CharacterOffsetBegin>4</CharacterOffsetBegin><CharacterOffsetEnd>7</CharacterOffsetEnd><POS>NNP</POS><NER>PERSON</NER></token>
     <token id="3"><word>left</word><lemma>leave</lemma><CharacterOffsetBegin>8</CharacterOffsetBegin><CharacterOffsetEnd>12</CharacterOffsetEnd><POS>VBD</POS><NER>O</NER></token>
     <token id="4"><word>-LRB-</word><lemma>-lrb-</lemma><CharacterOffsetBegin>13</CharacterOffsetBegin><CharacterOffsetEnd>14</CharacterOffsetEnd><POS>-LRB-</POS><NER>O</NER></token>
     <token id="5"><word>A&amp;B</word><lemma>A&amp;B</lemma><CharacterOffsetBegin>14</CharacterOffsetBegin><CharacterOffsetEnd>17</CharacterOffsetEnd><POS>NNP</POS><NER>ORGANIZATION</NER></token>
     <token id="6"><word>-RRB-</word><lemma>-rrb-</lemma><CharacterOffsetBegin>17</CharacterOffsetBegin><CharacterOffsetEnd>18</CharacterOffsetEnd><POS>-RRB-</POS><NER>O</NER></token>
     <token id="7"><word>.</word><lemma>.</lemma><CharacterOffsetBegin>18</CharacterOffsetBegin><CharacterOffsetEnd>19</CharacterOffsetEnd><POS>.</POS><NER>O</NER></token>
    </tokens>
    <dependencies type="basic-dependencies">
     <dep type="root"><governor idx="0">ROOT</governor><dependent idx="3">left</dependent></dep>
     <dep type="nn"><governor idx="2">Roy</governor><dependent idx="1">Ann</dependent></dep>
     <dep type="nsubj"><governor idx="3">left</governor><dependent idx="2">Roy</dependent></dep>
     <dep type="dobj"><governor idx="3">left</governor><dependent idx="5">A&amp;B</dependent></dep>
    </dependencies>
   </sentence>
   <sentence id="2">
    <tokens>
     <token id="1"><word>She</word><lemma>she</lemma><CharacterOffsetBegin>20</CharacterOffsetBegin><CharacterOffsetEnd>23</CharacterOffsetEnd><POS>PRP</POS><NER>O</NER></token>
     <token id="2"><word>was</word><lemma>be</lemma><CharacterOffsetBegin>24</CharacterOffsetBegin><CharacterOffsetEnd>27</CharacterOffsetEnd><POS>VBD</POS><NER>O</NER></token>
     <token id="3"><word>paid</word><lemma>pay</lemma><CharacterOffsetBegin>28</CharacterOffsetBegin><CharacterOffsetEnd>32</CharacterOffsetEnd><POS>VBN</POS><NER>O</NER></token>
    </tokens>
    <dependencies type="basic-dependencies">
     <dep type="root"><governor idx="0">ROOT</governor><dependent idx="3">paid</dependent></dep>
     <dep type="nsubjpass"><governor idx="3">paid</governor><dependent idx="1">She</dependent></dep>
     <dep type="auxpass"><governor idx="3">paid</governor><dependent idx="2">was</dependent></dep>
    </dependencies>
   </sentence>
  </sentences>
  <coreference>
   <coreference>
    <mention representative="true"><sentence>1</sentence><start>1</start><end>3</end><head>2</head></mention>
    <mention><sentence>2</sentence><start>1</start><end>2</end><head>1</head></mention>
   </coreference>
  </coreference>
 </document>
</root>

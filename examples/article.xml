<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS (Z39.96) Journal Publishing DTD v1.3 20210610//EN" "JATS-journalpublishing1-3.dtd">
<article>
  <front>
    <article-meta>
      <title-group><article-title>Early feeding after stroke: an invented trial</article-title></title-group>
      <contrib-group>
        <contrib contrib-type="author"><name><surname>Quill</surname><given-names>Ada</given-names></name></contrib>
        <contrib contrib-type="author"><collab>for the TAMARIN Study Group</collab></contrib>
      </contrib-group>
      <abstract><p>Patients who were fed early went home sooner.</p></abstract>
    </article-meta>
  </front>
  <back>
    <ack>
      <p>We thank Susan Whitaker for checking the tables.</p>
      <p>Members of the TAMARIN Study Group: Maria Kowalski (Gda&nacute;sk); Peter K. Andersson, MD (Malmö);
        Prof. Anne-Laure Duvernois (Lyon).</p>
    </ack>
    <ref-list>
      <ref><mixed-citation>Okabe HT, de Lisle M. Feeding tubes. Clin Nutr Pract. 2019;4:11-8.</mixed-citation></ref>
    </ref-list>
  </back>
</article>

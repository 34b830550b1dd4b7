<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/thirteenffiler" xmlns:com="http://www.sec.gov/edgar/common">
  <schemaVersion>X0202</schemaVersion>
  <headerData>
    <submissionType>13F-NT</submissionType>
    <filerInfo>
      <liveTestFlag>LIVE</liveTestFlag>
      <filer><credentials><cik>0009100001</cik><ccc>XXXXXXXX</ccc></credentials></filer>
      <periodOfReport>03-31-2025</periodOfReport>
    </filerInfo>
  </headerData>
  <formData>
    <coverPage>
      <reportCalendarOrQuarter>03-31-2025</reportCalendarOrQuarter>
      <filingManager>
        <name>Quillfeather Capital LLC</name>
        <address><com:street1>12 Wharf Street</com:street1><com:city>Portland</com:city><com:stateOrCountry>ME</com:stateOrCountry><com:zipCode>04101</com:zipCode></address>
      </filingManager>
      <reportType>13F NOTICE</reportType>
      <form13FFileNumber>028-99001</form13FFileNumber>
      <crdNumber>000990001</crdNumber>
      <otherManagersInfo>
        <otherManager><cik>0009100002</cik><form13FFileNumber>028-99002</form13FFileNumber><name>Sedgemoor Advisers LP</name></otherManager>
      </otherManagersInfo>
      <provideInfoForInstruction5>N</provideInfoForInstruction5>
    </coverPage>
    <signatureBlock>
      <name>Odile Marrowby</name><title>Chief Compliance Officer</title><phone>207-555-0142</phone>
      <signature>/s/ Odile Marrowby</signature><city>Portland</city><stateOrCountry>ME</stateOrCountry><signatureDate>05-14-2025</signatureDate>
    </signatureBlock>
  </formData>
</edgarSubmission>

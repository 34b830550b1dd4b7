<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/formc" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>C-W</submissionType>
    <filerInfo>
      <filer>
        <filerCredentials><filerCik>0009100001</filerCik></filerCredentials>
        <fileNumber>020-99001</fileNumber>
      </filer>
    </filerInfo>
  </headerData>
  <formData>
    <issuerInformation><issuerInfo><nameOfIssuer>Kelp &amp; Kettle, Inc.</nameOfIssuer></issuerInfo></issuerInformation>
    <signatureInfo>
      <issuerSignature>
        <issuer>Kelp &amp; Kettle, Inc.</issuer>
        <issuerSignature>Odile Marchbanks</issuerSignature>
        <issuerTitle>CEO</issuerTitle>
      </issuerSignature>
    </signatureInfo>
  </formData>
</edgarSubmission>

<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/rega/onezfiler" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>1-Z</submissionType>
    <filerInfo><filer><issuerCredentials><cik>0009100030</cik></issuerCredentials></filer></filerInfo>
  </headerData>
  <formData>
    <item1>
      <issuerName>Loamworks Farms, Inc.</issuerName>
      <street1>77 Furrow Rd</street1>
      <city>Ames</city>
      <stateOrCountry>IA</stateOrCountry>
      <zipCode>50010</zipCode>
      <phone>515-555-0188</phone>
      <commissionFileNumber>024-99030</commissionFileNumber>
    </item1>
    <summaryInfoOffering>
      <offeringQualificationDate>03-04-2024</offeringQualificationDate>
      <offeringSecuritiesQualifiedSold>1100000</offeringSecuritiesQualifiedSold>
      <offeringSecuritiesSold>420000</offeringSecuritiesSold>
      <portionSecuritiesSoldIssuer>4100000.00</portionSecuritiesSoldIssuer>
      <portionSecuritiesSoldSecurityholders>100000.00</portionSecuritiesSoldSecurityholders>
    </summaryInfoOffering>
    <certificationSuspension>
      <securitiesClassTitle>Common Stock</securitiesClassTitle>
      <certificationFileNumber>024-99030</certificationFileNumber>
      <approxRecordHolders>212</approxRecordHolders>
    </certificationSuspension>
    <signatureTab>
      <cik>0009100030</cik>
      <regulationIssuerName1>Loamworks Farms, Inc.</regulationIssuerName1>
      <regulationIssuerName2>Loamworks Farms, Inc.</regulationIssuerName2>
      <signatureBy>/s/ Greta Lindqvist</signatureBy>
      <date>06-02-2025</date>
      <title>President</title>
    </signatureTab>
  </formData>
</edgarSubmission>

<?xml version="1.0" encoding="UTF-8"?>
<ownershipDocument>
  <schemaVersion>X0101</schemaVersion>
  <documentType>4</documentType>
  <periodOfReport>2003-06-09</periodOfReport>
  <issuer>
    <issuerCik>0009100020</issuerCik>
    <issuerName>Halyard Robotics, Inc.</issuerName>
    <issuerTradingSymbol>HLYD</issuerTradingSymbol>
  </issuer>
  <reportingOwner>
    <reportingOwnerId>
      <rptOwnerCik>0009100021</rptOwnerCik>
      <rptOwnerName>Okonkwo Beatrix</rptOwnerName>
    </reportingOwnerId>
    <reportingOwnerAddress>
      <rptOwnerStreet1>8 GANTRY WAY</rptOwnerStreet1>
      <rptOwnerCity>DULUTH</rptOwnerCity>
      <rptOwnerState>MN</rptOwnerState>
      <rptOwnerZipCode>55802</rptOwnerZipCode>
    </reportingOwnerAddress>
    <reportingOwnerRelationship>
      <isDirector>1</isDirector>
      <isOfficer>true</isOfficer>
      <officerTitle>Chief Executive Officer</officerTitle>
    </reportingOwnerRelationship>
  </reportingOwner>
  <nonDerivativeSecurity>
    <securityTitle><value>Common Stock</value></securityTitle>
    <transactionDate><value>2003-06-09</value></transactionDate>
    <transactionCoding>
      <transactionFormType>4</transactionFormType>
      <transactionCode>S</transactionCode>
    </transactionCoding>
    <transactionAmounts>
      <transactionShares><value>2500</value></transactionShares>
      <transactionValue><value>3.45</value><footnoteId id="F1"/></transactionValue>
      <transactionAcquiredDisposedCode><value>D</value></transactionAcquiredDisposedCode>
    </transactionAmounts>
    <postTransactionAmounts><sharesOwnedFollowingTransaction><value>9500</value></sharesOwnedFollowingTransaction></postTransactionAmounts>
    <ownershipNature><directOrIndirectOwnership><value>D</value></directOrIndirectOwnership></ownershipNature>
  </nonDerivativeSecurity>
  <nonDerivativeSecurity>
    <securityTitle><value>Preferred Stock</value></securityTitle>
    <postTransactionAmounts><sharesOwnedFollowingTransaction><value>100</value></sharesOwnedFollowingTransaction></postTransactionAmounts>
    <ownershipNature><directOrIndirectOwnership><value>D</value></directOrIndirectOwnership></ownershipNature>
  </nonDerivativeSecurity>
  <footnotes>
    <footnote id="F1">An average.</footnote>
  </footnotes>
  <ownerSignature>
    <signatureName>/s/ Lev Tarrant, attorney-in-fact</signatureName>
    <signatureDate>2003-06-09</signatureDate>
  </ownerSignature>
</ownershipDocument>

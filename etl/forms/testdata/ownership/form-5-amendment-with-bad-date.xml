<?xml version="1.0" encoding="UTF-8"?>
<ownershipDocument>
  <schemaVersion>X0508</schemaVersion>
  <documentType>5/A</documentType>
  <periodOfReport>2024-12-31</periodOfReport>
  <dateOfOriginalSubmission>2025-02-10</dateOfOriginalSubmission>
  <form4TransactionsReported>1</form4TransactionsReported>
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
  <nonDerivativeTable>
    <nonDerivativeTransaction>
      <securityTitle><value>Common Stock</value></securityTitle>
      <transactionDate><value>2024-02-30</value></transactionDate>
      <transactionCoding>
        <transactionFormType>4</transactionFormType>
        <transactionCode>G</transactionCode>
      </transactionCoding>
      <transactionTimeliness><value>L</value></transactionTimeliness>
      <transactionAmounts>
        <transactionShares><value>300</value></transactionShares>
        <transactionAcquiredDisposedCode><value>D</value></transactionAcquiredDisposedCode>
      </transactionAmounts>
      <postTransactionAmounts><sharesOwnedFollowingTransaction><value>96000</value></sharesOwnedFollowingTransaction></postTransactionAmounts>
      <ownershipNature><directOrIndirectOwnership><value>D</value></directOrIndirectOwnership></ownershipNature>
    </nonDerivativeTransaction>
  </nonDerivativeTable>
  <ownerSignature>
    <signatureName>/s/ Lev Tarrant, attorney-in-fact</signatureName>
    <signatureDate>2024-12-31</signatureDate>
  </ownerSignature>
</ownershipDocument>

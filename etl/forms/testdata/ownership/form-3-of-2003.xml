<?xml version="1.0" encoding="UTF-8"?>
<ownershipDocument>
  <schemaVersion>X0101</schemaVersion>
  <documentType>3</documentType>
  <periodOfReport>2003-06-02</periodOfReport>
  <noSecuritiesOwned>0</noSecuritiesOwned>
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
    <securityTitle><value>Common Stock</value><footnoteId id="F1"/></securityTitle>
    <postTransactionAmounts><sharesOwnedFollowingTransaction><value>12000</value></sharesOwnedFollowingTransaction></postTransactionAmounts>
    <ownershipNature><directOrIndirectOwnership><value>D</value></directOrIndirectOwnership></ownershipNature>
  </nonDerivativeSecurity>
  <derivativeSecurity>
    <securityTitle><value>Stock Option</value></securityTitle>
    <conversionOrExercisePrice><value>2.10</value></conversionOrExercisePrice>
    <underlyingSecurity><underlyingSecurityShares><value>4000</value></underlyingSecurityShares></underlyingSecurity>
  </derivativeSecurity>
  <footnotes>
    <footnote id="F1">Restricted.</footnote>
  </footnotes>
  <ownerSignature>
    <signatureName>/s/ Lev Tarrant, attorney-in-fact</signatureName>
    <signatureDate>2003-06-02</signatureDate>
  </ownerSignature>
</ownershipDocument>

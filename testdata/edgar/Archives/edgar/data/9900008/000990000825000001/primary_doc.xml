<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/nport" xmlns:ncom="http://www.sec.gov/edgar/nportcommon">
  <headerData>
    <submissionType>NPORT-P</submissionType>
    <isConfidential>false</isConfidential>
    <filerInfo>
      <filer><issuerCredentials><cik>0009900008</cik><ccc>XXXXXXXX</ccc></issuerCredentials></filer>
      <seriesClassInfo><seriesId>S000990001</seriesId><classId>C000990001</classId><classId>C000990002</classId></seriesClassInfo>
    </filerInfo>
  </headerData>
  <formData>
    <genInfo>
      <regName>Marram Funds Trust</regName><regFileNumber>811-99001</regFileNumber><regCik>0009900008</regCik><regLei>9999FICTIONTRUST0113</regLei>
      <regStreet1>3 Heron Quay</regStreet1><regCity>Boston</regCity><regStateConditional regCountry="US" regState="US-MA"/><regZipOrPostalCode>02110</regZipOrPostalCode><regPhone>617-555-0109</regPhone>
      <seriesName>Marram Small Cap Fund</seriesName><seriesId>S000990001</seriesId><seriesLei>9999FICTIONSERIES148</seriesLei>
      <repPdEnd>2025-12-31</repPdEnd><repPdDate>2025-03-31</repPdDate><isFinalFiling>N</isFinalFiling>
    </genInfo>
    <fundInfo>
      <totAssets>10100000.00</totAssets><totLiabs>100000.00</totLiabs><netAssets>10000000.00</netAssets>
    </fundInfo>
    <invstOrSecs>
      <invstOrSec>
        <name>Larkspur Robotics Inc</name><lei>9999FICTIONLARK00159</lei><title>Common stock</title><cusip>99001L104</cusip>
        <identifiers><ticker value="LRKS"/></identifiers>
        <balance>120000</balance><units>NS</units><curCd>USD</curCd><valUSD>3120000</valUSD><pctVal>31.2</pctVal>
        <payoffProfile>Long</payoffProfile><assetCat>EC</assetCat><issuerCat>CORP</issuerCat><invCountry>US</invCountry>
        <isRestrictedSec>N</isRestrictedSec><fairValLevel>1</fairValLevel>
      </invstOrSec>
      <invstOrSec>
        <name>Tarn &amp; Fell Inc</name><lei>N/A</lei><title>Common stock</title><cusip>99002T106</cusip>
        <identifiers><ticker value="TRNF"/></identifiers>
        <balance>100000</balance><units>NS</units><curCd>USD</curCd><valUSD>4200000</valUSD><pctVal>42.0</pctVal>
        <payoffProfile>Long</payoffProfile><assetCat>EC</assetCat><issuerCat>CORP</issuerCat><invCountry>US</invCountry>
        <isRestrictedSec>N</isRestrictedSec><fairValLevel>1</fairValLevel>
      </invstOrSec>
      <invstOrSec>
        <name>Glimmerwick Corp</name><lei>N/A</lei><title>Common stock</title><cusip>99003G103</cusip>
        <identifiers><ticker value="GLMW"/></identifiers>
        <balance>22000</balance><units>NS</units><curCd>USD</curCd><valUSD>2596000</valUSD><pctVal>25.96</pctVal>
        <payoffProfile>Long</payoffProfile><assetCat>EC</assetCat><issuerCat>CORP</issuerCat><invCountry>US</invCountry>
        <isRestrictedSec>N</isRestrictedSec><fairValLevel>1</fairValLevel>
      </invstOrSec>
    </invstOrSecs>
    <signature>
      <ncom:dateSigned>2025-05-14</ncom:dateSigned><ncom:nameOfApplicant>Marram Funds Trust</ncom:nameOfApplicant>
      <ncom:signature>/s/ Thaddeus Orlopp</ncom:signature><ncom:signerName>Thaddeus Orlopp</ncom:signerName><ncom:title>Treasurer</ncom:title>
    </signature>
  </formData>
</edgarSubmission>
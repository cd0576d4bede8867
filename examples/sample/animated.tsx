<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="animated" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <image source="animated.png" width="256" height="256"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="9" duration="140"/>
   <frame tileid="10" duration="140"/>
   <frame tileid="11" duration="140"/>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="26" duration="140"/>
   <frame tileid="27" duration="140"/>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="140"/>
   <frame tileid="30" duration="140"/>
   <frame tileid="31" duration="140"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="140"/>
   <frame tileid="33" duration="140"/>
   <frame tileid="34" duration="140"/>
   <frame tileid="35" duration="140"/>
   <frame tileid="36" duration="140"/>
   <frame tileid="37" duration="140"/>
   <frame tileid="38" duration="140"/>
   <frame tileid="39" duration="140"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="43" duration="140"/>
   <frame tileid="44" duration="140"/>
   <frame tileid="45" duration="140"/>
   <frame tileid="46" duration="140"/>
   <frame tileid="47" duration="140"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="60"/>
   <frame tileid="49" duration="60"/>
   <frame tileid="50" duration="60"/>
   <frame tileid="51" duration="60"/>
   <frame tileid="52" duration="60"/>
   <frame tileid="53" duration="60"/>
   <frame tileid="54" duration="60"/>
   <frame tileid="55" duration="60"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="60"/>
   <frame tileid="57" duration="60"/>
   <frame tileid="58" duration="60"/>
   <frame tileid="59" duration="60"/>
   <frame tileid="60" duration="60"/>
   <frame tileid="61" duration="60"/>
   <frame tileid="62" duration="60"/>
   <frame tileid="63" duration="60"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="60"/>
   <frame tileid="65" duration="60"/>
   <frame tileid="66" duration="60"/>
   <frame tileid="67" duration="60"/>
   <frame tileid="68" duration="60"/>
   <frame tileid="69" duration="60"/>
   <frame tileid="70" duration="60"/>
   <frame tileid="71" duration="60"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="60"/>
   <frame tileid="73" duration="60"/>
   <frame tileid="74" duration="60"/>
   <frame tileid="75" duration="60"/>
   <frame tileid="76" duration="60"/>
   <frame tileid="77" duration="60"/>
   <frame tileid="78" duration="60"/>
   <frame tileid="79" duration="60"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="60"/>
   <frame tileid="81" duration="60"/>
   <frame tileid="82" duration="60"/>
   <frame tileid="83" duration="60"/>
   <frame tileid="84" duration="60"/>
   <frame tileid="85" duration="60"/>
   <frame tileid="86" duration="60"/>
   <frame tileid="87" duration="60"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="60"/>
   <frame tileid="89" duration="60"/>
   <frame tileid="90" duration="60"/>
   <frame tileid="91" duration="60"/>
   <frame tileid="92" duration="60"/>
   <frame tileid="93" duration="60"/>
   <frame tileid="94" duration="60"/>
   <frame tileid="95" duration="60"/>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="60"/>
   <frame tileid="97" duration="60"/>
   <frame tileid="98" duration="60"/>
   <frame tileid="99" duration="60"/>
   <frame tileid="100" duration="60"/>
   <frame tileid="101" duration="60"/>
   <frame tileid="102" duration="60"/>
   <frame tileid="103" duration="60"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="60"/>
   <frame tileid="105" duration="60"/>
   <frame tileid="106" duration="60"/>
   <frame tileid="107" duration="60"/>
   <frame tileid="108" duration="60"/>
   <frame tileid="109" duration="60"/>
   <frame tileid="110" duration="60"/>
   <frame tileid="111" duration="60"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="60"/>
   <frame tileid="113" duration="60"/>
   <frame tileid="114" duration="60"/>
   <frame tileid="115" duration="60"/>
   <frame tileid="116" duration="60"/>
   <frame tileid="117" duration="60"/>
   <frame tileid="118" duration="60"/>
   <frame tileid="119" duration="60"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="90"/>
   <frame tileid="121" duration="90"/>
   <frame tileid="122" duration="90"/>
   <frame tileid="123" duration="90"/>
   <frame tileid="124" duration="90"/>
   <frame tileid="125" duration="90"/>
   <frame tileid="126" duration="90"/>
   <frame tileid="127" duration="90"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="90"/>
   <frame tileid="129" duration="90"/>
   <frame tileid="130" duration="90"/>
   <frame tileid="131" duration="90"/>
   <frame tileid="132" duration="90"/>
   <frame tileid="133" duration="90"/>
   <frame tileid="134" duration="90"/>
   <frame tileid="135" duration="90"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="90"/>
   <frame tileid="137" duration="90"/>
   <frame tileid="138" duration="90"/>
   <frame tileid="139" duration="90"/>
   <frame tileid="140" duration="90"/>
   <frame tileid="141" duration="90"/>
   <frame tileid="142" duration="90"/>
   <frame tileid="143" duration="90"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="90"/>
   <frame tileid="145" duration="90"/>
   <frame tileid="146" duration="90"/>
   <frame tileid="147" duration="90"/>
   <frame tileid="148" duration="90"/>
   <frame tileid="149" duration="90"/>
   <frame tileid="150" duration="90"/>
   <frame tileid="151" duration="90"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="90"/>
   <frame tileid="153" duration="90"/>
   <frame tileid="154" duration="90"/>
   <frame tileid="155" duration="90"/>
   <frame tileid="156" duration="90"/>
   <frame tileid="157" duration="90"/>
   <frame tileid="158" duration="90"/>
   <frame tileid="159" duration="90"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="90"/>
   <frame tileid="161" duration="90"/>
   <frame tileid="162" duration="90"/>
   <frame tileid="163" duration="90"/>
   <frame tileid="164" duration="90"/>
   <frame tileid="165" duration="90"/>
   <frame tileid="166" duration="90"/>
   <frame tileid="167" duration="90"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="90"/>
   <frame tileid="169" duration="90"/>
   <frame tileid="170" duration="90"/>
   <frame tileid="171" duration="90"/>
   <frame tileid="172" duration="90"/>
   <frame tileid="173" duration="90"/>
   <frame tileid="174" duration="90"/>
   <frame tileid="175" duration="90"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="90"/>
   <frame tileid="177" duration="90"/>
   <frame tileid="178" duration="90"/>
   <frame tileid="179" duration="90"/>
   <frame tileid="180" duration="90"/>
   <frame tileid="181" duration="90"/>
   <frame tileid="182" duration="90"/>
   <frame tileid="183" duration="90"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="90"/>
   <frame tileid="185" duration="90"/>
   <frame tileid="186" duration="90"/>
   <frame tileid="187" duration="90"/>
   <frame tileid="188" duration="90"/>
   <frame tileid="189" duration="90"/>
   <frame tileid="190" duration="90"/>
   <frame tileid="191" duration="90"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="90"/>
   <frame tileid="193" duration="90"/>
   <frame tileid="194" duration="90"/>
   <frame tileid="195" duration="90"/>
   <frame tileid="196" duration="90"/>
   <frame tileid="197" duration="90"/>
   <frame tileid="198" duration="90"/>
   <frame tileid="199" duration="90"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="90"/>
   <frame tileid="201" duration="90"/>
   <frame tileid="202" duration="90"/>
   <frame tileid="203" duration="90"/>
   <frame tileid="204" duration="90"/>
   <frame tileid="205" duration="90"/>
   <frame tileid="206" duration="90"/>
   <frame tileid="207" duration="90"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="90"/>
   <frame tileid="209" duration="90"/>
   <frame tileid="210" duration="90"/>
   <frame tileid="211" duration="90"/>
   <frame tileid="212" duration="90"/>
   <frame tileid="213" duration="90"/>
   <frame tileid="214" duration="90"/>
   <frame tileid="215" duration="90"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="120"/>
   <frame tileid="217" duration="120"/>
   <frame tileid="218" duration="120"/>
   <frame tileid="219" duration="120"/>
   <frame tileid="220" duration="120"/>
   <frame tileid="221" duration="120"/>
   <frame tileid="222" duration="120"/>
   <frame tileid="223" duration="120"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="170"/>
   <frame tileid="225" duration="170"/>
   <frame tileid="226" duration="170"/>
   <frame tileid="227" duration="170"/>
   <frame tileid="228" duration="170"/>
   <frame tileid="229" duration="170"/>
   <frame tileid="230" duration="170"/>
   <frame tileid="231" duration="170"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="90"/>
   <frame tileid="233" duration="90"/>
   <frame tileid="234" duration="90"/>
   <frame tileid="235" duration="90"/>
   <frame tileid="236" duration="90"/>
   <frame tileid="237" duration="90"/>
   <frame tileid="238" duration="90"/>
   <frame tileid="239" duration="90"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="90"/>
   <frame tileid="241" duration="90"/>
   <frame tileid="242" duration="90"/>
   <frame tileid="243" duration="90"/>
   <frame tileid="244" duration="90"/>
   <frame tileid="245" duration="90"/>
   <frame tileid="246" duration="90"/>
   <frame tileid="247" duration="90"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="grotto_props" tilewidth="345" tileheight="310" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="310" source="grotto_props/house.png"/>
 </tile>
 <tile id="1">
  <image width="256" height="256" source="grotto_props/glow.png"/>
 </tile>
 <tile id="2">
  <image width="345" height="287" source="grotto_props/tall 1.png"/>
 </tile>
 <tile id="3">
  <image width="294" height="292" source="grotto_props/tall 2.png"/>
 </tile>
 <tile id="4">
  <image width="255" height="212" source="grotto_props/tall 3.png"/>
 </tile>
 <tile id="5">
  <image width="126" height="105" source="grotto_props/low 1.png"/>
 </tile>
 <tile id="6">
  <image width="105" height="87" source="grotto_props/low 2.png"/>
 </tile>
 <tile id="7">
  <image width="190" height="110" source="grotto_props/low 3.png"/>
 </tile>
 <tile id="8">
  <image width="150" height="84" source="grotto_props/low 4.png"/>
 </tile>
 <tile id="9">
  <image width="120" height="100" source="grotto_props/small 1.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="100" source="grotto_props/small 2.png"/>
 </tile>
 <tile id="11">
  <image width="100" height="40" source="grotto_props/small 3.png"/>
 </tile>
 <tile id="12">
  <image width="120" height="100" source="grotto_props/small 4.png"/>
 </tile>
 <tile id="13">
  <image width="69" height="59" source="grotto_props/small 5.png"/>
 </tile>
 <tile id="14">
  <image width="110" height="150" source="grotto_props/hanging 1.png"/>
 </tile>
 <tile id="15">
  <image width="110" height="150" source="grotto_props/hanging 2.png"/>
 </tile>
 <tile id="16">
  <image width="114" height="95" source="grotto_props/hanging 3.png"/>
 </tile>
 <tile id="17">
  <image width="220" height="170" source="grotto_props/buried 1.png"/>
 </tile>
 <tile id="18">
  <image width="220" height="170" source="grotto_props/buried 2.png"/>
 </tile>
</tileset>

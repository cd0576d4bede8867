<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fell_props" tilewidth="320" tileheight="420" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="310" source="fell_props/house.png"/>
 </tile>
 <tile id="1">
  <image width="256" height="256" source="fell_props/glow.png"/>
 </tile>
 <tile id="2">
  <image width="260" height="420" source="fell_props/tall 1.png"/>
 </tile>
 <tile id="3">
  <image width="204" height="330" source="fell_props/tall 2.png"/>
 </tile>
 <tile id="4">
  <image width="155" height="250" source="fell_props/tall 3.png"/>
 </tile>
 <tile id="5">
  <image width="190" height="96" source="fell_props/low 1.png"/>
 </tile>
 <tile id="6">
  <image width="80" height="130" source="fell_props/low 2.png"/>
 </tile>
 <tile id="7">
  <image width="120" height="140" source="fell_props/low 3.png"/>
 </tile>
 <tile id="8">
  <image width="170" height="72" source="fell_props/low 4.png"/>
 </tile>
 <tile id="9">
  <image width="150" height="84" source="fell_props/low 5.png"/>
 </tile>
 <tile id="10">
  <image width="60" height="50" source="fell_props/small 1.png"/>
 </tile>
 <tile id="11">
  <image width="100" height="40" source="fell_props/small 2.png"/>
 </tile>
 <tile id="12">
  <image width="120" height="100" source="fell_props/small 3.png"/>
 </tile>
 <tile id="13">
  <image width="120" height="100" source="fell_props/hanging 1.png"/>
 </tile>
 <tile id="14">
  <image width="84" height="70" source="fell_props/hanging 2.png"/>
 </tile>
 <tile id="15">
  <image width="220" height="170" source="fell_props/buried 1.png"/>
 </tile>
 <tile id="16">
  <image width="220" height="170" source="fell_props/buried 2.png"/>
 </tile>
</tileset>

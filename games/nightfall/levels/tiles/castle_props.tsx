<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="castle_props" tilewidth="460" tileheight="480" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="310" source="castle_props/house.png"/>
 </tile>
 <tile id="1">
  <image width="256" height="256" source="castle_props/glow.png"/>
 </tile>
 <tile id="2">
  <image width="220" height="480" source="castle_props/tall 1.png"/>
 </tile>
 <tile id="3">
  <image width="280" height="330" source="castle_props/tall 2.png"/>
 </tile>
 <tile id="4">
  <image width="460" height="450" source="castle_props/tall 3.png"/>
 </tile>
 <tile id="5">
  <image width="190" height="96" source="castle_props/low 1.png"/>
 </tile>
 <tile id="6">
  <image width="190" height="96" source="castle_props/low 2.png"/>
 </tile>
 <tile id="7">
  <image width="120" height="100" source="castle_props/small 1.png"/>
 </tile>
 <tile id="8">
  <image width="120" height="100" source="castle_props/small 2.png"/>
 </tile>
 <tile id="9">
  <image width="110" height="150" source="castle_props/hanging 1.png"/>
 </tile>
 <tile id="10">
  <image width="110" height="150" source="castle_props/hanging 2.png"/>
 </tile>
 <tile id="11">
  <image width="84" height="150" source="castle_props/hanging 3.png"/>
 </tile>
 <tile id="12">
  <image width="84" height="150" source="castle_props/buried 1.png"/>
 </tile>
</tileset>

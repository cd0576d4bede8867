<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="woods_props" tilewidth="460" tileheight="450" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="310" source="woods_props/house.png"/>
 </tile>
 <tile id="1">
  <image width="256" height="256" source="woods_props/glow.png"/>
 </tile>
 <tile id="2">
  <image width="415" height="418" source="woods_props/tall 1.png"/>
 </tile>
 <tile id="3">
  <image width="460" height="450" source="woods_props/tall 2.png"/>
 </tile>
 <tile id="4">
  <image width="321" height="320" source="woods_props/tall 3.png"/>
 </tile>
 <tile id="5">
  <image width="190" height="96" source="woods_props/low 1.png"/>
 </tile>
 <tile id="6">
  <image width="190" height="96" source="woods_props/low 2.png"/>
 </tile>
 <tile id="7">
  <image width="190" height="110" source="woods_props/low 3.png"/>
 </tile>
 <tile id="8">
  <image width="150" height="84" source="woods_props/low 4.png"/>
 </tile>
 <tile id="9">
  <image width="137" height="129" source="woods_props/low 5.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="100" source="woods_props/small 1.png"/>
 </tile>
 <tile id="11">
  <image width="120" height="100" source="woods_props/small 2.png"/>
 </tile>
 <tile id="12">
  <image width="100" height="40" source="woods_props/small 3.png"/>
 </tile>
 <tile id="13">
  <image width="120" height="100" source="woods_props/small 4.png"/>
 </tile>
 <tile id="14">
  <image width="69" height="59" source="woods_props/small 5.png"/>
 </tile>
 <tile id="15">
  <image width="110" height="150" source="woods_props/hanging 1.png"/>
 </tile>
 <tile id="16">
  <image width="110" height="150" source="woods_props/hanging 2.png"/>
 </tile>
 <tile id="17">
  <image width="220" height="170" source="woods_props/buried 1.png"/>
 </tile>
 <tile id="18">
  <image width="220" height="170" source="woods_props/buried 2.png"/>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="176" tileheight="216" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="176" height="216" source="things/tree.png"/>
 </tile>
 <tile id="1">
  <image width="176" height="216" source="things/blossom.png"/>
 </tile>
 <tile id="2">
  <image width="112" height="56" source="things/bush.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="40" source="things/flowers.png"/>
 </tile>
 <tile id="4" type="player">
  <properties>
   <property name="clip" value="idle"/>
   <property name="gravity" type="int" value="2000"/>
   <property name="image" type="file" value="../sprites/player.json"/>
   <property name="jump_height" type="int" value="130"/>
   <property name="max_fall_speed" type="int" value="900"/>
   <property name="slope_limit" type="int" value="60"/>
   <property name="speed" type="int" value="230"/>
   <property name="step_height" type="int" value="14"/>
  </properties>
  <image width="54" height="63" source="things/player.png"/>
 </tile>
 <tile id="5" type="gem">
  <properties>
   <property name="clip" value="shine"/>
   <property name="image" type="file" value="../sprites/gem.json"/>
  </properties>
  <image width="36" height="45" source="things/gem.png"/>
 </tile>
</tileset>

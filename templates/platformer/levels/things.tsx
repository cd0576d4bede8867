<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="176" tileheight="216" tilecount="9" columns="0">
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
 <tile id="4">
  <image width="72" height="48" source="things/rock.png"/>
 </tile>
 <tile id="5" type="player">
  <properties>
   <property name="clip" value="idle"/>
   <property name="gravity" type="int" value="2400"/>
   <property name="image" type="file" value="../sprites/player.json"/>
   <property name="jump_height" type="int" value="165"/>
   <property name="max_fall_speed" type="int" value="1100"/>
   <property name="speed" type="int" value="340"/>
  </properties>
  <image width="48" height="69" source="things/player.png"/>
 </tile>
 <tile id="6" type="coin">
  <properties>
   <property name="clip" value="spin"/>
   <property name="image" type="file" value="../sprites/coin.json"/>
  </properties>
  <image width="34" height="39" source="things/coin.png"/>
 </tile>
 <tile id="7" type="slime">
  <properties>
   <property name="clip" value="idle"/>
   <property name="image" type="file" value="../sprites/slime.json"/>
   <property name="speed" type="int" value="70"/>
  </properties>
  <image width="56" height="42" source="things/slime.png"/>
 </tile>
 <tile id="8" type="flag">
  <properties>
   <property name="clip" value="wave"/>
   <property name="image" type="file" value="../sprites/flag.json"/>
  </properties>
  <image width="124" height="179" source="things/flag.png"/>
 </tile>
</tileset>

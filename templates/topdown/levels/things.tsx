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
 <tile id="5">
  <image width="140" height="60" source="things/shadow.png"/>
 </tile>
 <tile id="6" type="player">
  <properties>
   <property name="clip" value="idle"/>
   <property name="image" type="file" value="../sprites/player.json"/>
   <property name="point" type="bool" value="true"/>
   <property name="speed" type="int" value="280"/>
  </properties>
  <image width="50" height="68" source="things/player.png"/>
 </tile>
 <tile id="7" type="gem">
  <properties>
   <property name="clip" value="shine"/>
   <property name="image" type="file" value="../sprites/gem.json"/>
  </properties>
  <image width="36" height="45" source="things/gem.png"/>
 </tile>
 <tile id="8" type="slime">
  <properties>
   <property name="clip" value="idle"/>
   <property name="image" type="file" value="../sprites/slime.json"/>
   <property name="speed" type="int" value="130"/>
  </properties>
  <image width="56" height="42" source="things/slime.png"/>
 </tile>
</tileset>

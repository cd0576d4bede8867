<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="272" tileheight="166" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="ship">
  <properties>
   <property name="clip" value="fly"/>
   <property name="image" type="file" value="../sprites/ship.json"/>
  </properties>
  <image width="80" height="50" source="things/ship.png"/>
 </tile>
 <tile id="1" type="drone">
  <properties>
   <property name="clip" value="fly"/>
   <property name="image" type="file" value="../sprites/drone.json"/>
  </properties>
  <image width="52" height="58" source="things/drone.png"/>
 </tile>
 <tile id="2" type="saucer">
  <properties>
   <property name="clip" value="fly"/>
   <property name="image" type="file" value="../sprites/saucer.json"/>
  </properties>
  <image width="92" height="56" source="things/saucer.png"/>
 </tile>
 <tile id="3" type="mothership">
  <properties>
   <property name="clip" value="fly"/>
   <property name="image" type="file" value="../sprites/mothership.json"/>
  </properties>
  <image width="272" height="166" source="things/mothership.png"/>
 </tile>
</tileset>

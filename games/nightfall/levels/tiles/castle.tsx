<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="castle" tilewidth="80" tileheight="80" tilecount="16" columns="4">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="castle.png" width="320" height="320"/>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="40,24 80,24 80,80 40,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 80,24 80,80 0,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 40,24 40,0 80,0 80,80 0,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="40,0 80,0 80,80 40,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="40,0 80,0 80,24 40,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 80,0 80,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 80,0 80,80 40,80 40,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="24,80 80,24 80,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 24,0 80,0 80,80 0,80"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="40,24 80,24 80,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,24 80,24 80,40 0,40"/>
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="5">
   <wangcolor name="ground" color="#a098bc" tile="5" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="8" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0"/>
  </wangset>
 </wangsets>
</tileset>

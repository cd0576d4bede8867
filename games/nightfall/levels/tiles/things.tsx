<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="260" tileheight="270" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="player">
  <properties>
   <property name="size" value="34, 62"/>
  </properties>
  <image width="132" height="120" source="things/player.png"/>
 </tile>
 <tile id="1" type="coin">
  <image width="48" height="48" source="things/coin.png"/>
 </tile>
 <tile id="2" type="moonstone">
  <image width="96" height="96" source="things/moonstone.png"/>
 </tile>
 <tile id="3" type="heart">
  <image width="64" height="64" source="things/heart.png"/>
 </tile>
 <tile id="4" type="lantern">
  <properties>
   <property name="size" value="80, 250"/>
  </properties>
  <image width="200" height="232" source="things/lantern.png"/>
 </tile>
 <tile id="5" type="gate">
  <properties>
   <property name="size" value="30, 220"/>
  </properties>
  <image width="260" height="270" source="things/gate.png"/>
 </tile>
 <tile id="6" type="sign">
  <properties>
   <property name="size" value="340, 200"/>
  </properties>
  <image width="76" height="84" source="things/sign.png"/>
 </tile>
 <tile id="7" type="spring">
  <properties>
   <property name="size" value="60, 40"/>
  </properties>
  <image width="112" height="76" source="things/spring.png"/>
 </tile>
 <tile id="8" type="cloud">
  <properties>
   <property name="size" value="168, 48"/>
  </properties>
  <image width="184" height="64" source="things/cloud.png"/>
 </tile>
 <tile id="9" type="thorns">
  <properties>
   <property name="size" value="56, 30"/>
  </properties>
  <image width="104" height="68" source="things/thorns.png"/>
 </tile>
 <tile id="10" type="snail">
  <properties>
   <property name="size" value="62, 48"/>
  </properties>
  <image width="96" height="68" source="things/snail.png"/>
 </tile>
 <tile id="11" type="caterpillar">
  <properties>
   <property name="size" value="124, 46"/>
  </properties>
  <image width="160" height="84" source="things/caterpillar.png"/>
 </tile>
 <tile id="12" type="bat">
  <properties>
   <property name="size" value="52, 52"/>
  </properties>
  <image width="116" height="84" source="things/bat.png"/>
 </tile>
</tileset>

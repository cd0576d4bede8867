<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fell_cave" tilewidth="80" tileheight="80" tilecount="16" columns="4">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="fell_cave.png" width="320" height="320"/>
 <wangsets>
  <wangset name="ground" type="corner" tile="5">
   <wangcolor name="ground" color="#b8d0f0" tile="5" probability="1"/>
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

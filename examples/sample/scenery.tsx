<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="16" tileheight="16" tilecount="352" columns="32">
 <image source="scenery.png" width="512" height="176"/>
</tileset>

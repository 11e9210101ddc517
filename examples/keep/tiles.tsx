<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <image source="tiles.png" width="192" height="16"/>
 <tile id="1" type="Wall"/>
 <tile id="3" type="Belt"/>
 <tile id="4" type="Water"/>
</tileset>

<tileset name="set" tilewidth="8" tileheight="8" columns="2" margin="1" spacing="1" objectalignment="top">
<tileoffset x="1" y="2"/><grid orientation="isometric" height="8"/><image source="set.png" width="16" trans="ff00ff"/>
<tile id="0" type="Door"><properties><property name="mazelint" value="exit_to=left"/></properties>
<objectgroup><object x="1" y="1" rotation="45"><polygon points="0,0 6,0 6,6"/></object></objectgroup></tile>
<tile id="1"><properties><property name="ge_collide_up" type="bool" value="true"/></properties></tile></tileset>

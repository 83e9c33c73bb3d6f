<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context><name>MapAssay</name>
<message><source>% of all error</source>
  <translation>% del error total</translation></message>
<message><source>% of the area</source>
  <translation>% del área</translation></message>
<message><source>% of the sample</source>
  <translation>% de la muestra</translation></message>
<message><source>% of the total</source>
  <translation>% del total</translation></message>
<message><source>'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to say which name is which code.</source>
  <translation>'{coded}' contiene códigos de clase y '{named}', nombres de clase. Indique LEGEND o MAP para saber qué nombre corresponde a cada código.</translation></message>
<message><source>'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.</source>
  <translation>'{field}' no sirve como nombre de campo. Use hasta 50 letras, dígitos y _, y empiece por una letra.</translation></message>
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>'{key}' también está en la fila {row}. Conserve una de las dos.</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>'{label}' ({count:,})</translation></message>
<message><source>'{map}' is '{reference}'</source>
  <translation>'{map}' es '{reference}'</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>'{name}' ({share:.3g}% del área)</translation></message>
<message><source>'{name}' agrees too little with the map, so it has a weight of 0.</source>
  <translation>«{name}» concuerda muy poco con el mapa, por lo que su peso es 0.</translation></message>
<message><source>'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the stratum is not that of the unit with the same id. Leave it out, or merge it with its own sample.</source>
  <translation>'{name}' pertenece a otra muestra: en {differing:,} de sus {rows:,} filas, la semilla o el estrato no son los de la unidad con el mismo identificador. Exclúyalo o combínelo con su propia muestra.</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>'{name}' pertenece a otra muestra: {far:,} de sus {rows:,} puntos están a más de {limit:,.0f} m de la unidad con el mismo id, como {ids}. {remedy}</translation></message>
<message><source>'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple random sample. If it was drawn by these classes, set DESIGN to stratified.</source>
  <translation>'{name}' cubre el {area:.1%} del área pero tiene el {share:.1%} de las unidades, así que no es una muestra aleatoria simple. Si se extrajo por estas clases, ponga DESIGN en stratified.</translation></message>
<message><source>'{name}' does not say which classes there are. Give MAP or LEGEND.</source>
  <translation>'{name}' no indica qué clases hay. Indique MAP o LEGEND.</translation></message>
<message><source>'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.</source>
  <translation>'{name}' tiene otra cuadrícula u otro SRC. Se leyó en la cuadrícula del mapa por vecino más cercano.</translation></message>
<message><source>'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a column that groups its polygons.</source>
  <translation>'{name}' tiene más de {limit:,} regiones, que es el límite. En REGION_FIELD, elija una columna que agrupe sus polígonos.</translation></message>
<message><source>'{name}' has more than {limit:,} rows, which is the limit.</source>
  <translation>'{name}' tiene más de {limit:,} filas, que es el límite.</translation></message>
<message><source>'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.</source>
  <translation>'{name}' no tiene SRC, por lo que los parches tienen píxeles, pero no hectáreas. Asígnele su SRC.</translation></message>
<message><source>'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING and MIN_AREA_HA to 0.</source>
  <translation>'{name}' no tiene SRC, por lo que no hay metros ni hectáreas. Asígnele su SRC, o establezca SPACING y MIN_AREA_HA en 0.</translation></message>
<message><source>'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.</source>
  <translation>'{name}' no tiene ubicaciones. Indique una capa de puntos, o X_FIELD e Y_FIELD.</translation></message>
<message><source>'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata value and MASK.</source>
  <translation>'{name}' no tiene píxeles con probabilidad: todos valen 0, están sin datos o se excluyeron. Revise su valor sin datos y MASK.</translation></message>
<message><source>'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. Check its nodata value and MASK.</source>
  <translation>'{name}' no tiene píxeles con probabilidades: todos están sin datos, valen 0 en todas las bandas o quedan fuera de la máscara. Revise su valor sin datos y MASK.</translation></message>
<message><source>'{name}' has no polygons. Give a layer of polygons.</source>
  <translation>'{name}' no tiene polígonos. Indique una capa de polígonos.</translation></message>
<message><source>'{name}' has no units. Give a sample, as from Draw sample.</source>
  <translation>'{name}' no tiene unidades. Indique una muestra, como las de «Extraer muestra».</translation></message>
<message><source>'{name}' has several bands. LAYERS takes rasters of one band: give this one as PROBABILITIES.</source>
  <translation>'{name}' tiene varias bandas. LAYERS admite rásteres de una banda: indique este en PROBABILITIES.</translation></message>
<message><source>'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands are {bands}.</source>
  <translation>'{name}' tiene varias bandas. ¿Cuál debe leerse? Indique su número en {parameter}. Las bandas son {bands}.</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>'{name}' tiene {count:,} objetos, pero solo se pudieron leer {rows:,}. Copie el archivo de nuevo o restáurelo. Si los demás se eliminaron a propósito, expórtelo a un archivo nuevo.</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>'{name}' tiene {width} × {height} píxeles y '{label}' tiene {label_width} × {label_height}. Si no están ambos georreferenciados, deben tener el mismo tamaño.</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>'{name}' contiene varios rásteres. Elija uno: {parts}.</translation></message>
<message><source>'{name}' holds strata, and not the quantity. As {parameter}, give the map of the quantity itself.</source>
  <translation>'{name}' contiene estratos, y no la cantidad. Como {parameter}, indique el mapa de la cantidad misma.</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>'{name}' contiene el valor {value:.6g}, que no es una probabilidad en una escala de 0 a {certain:g}. Si es un valor de relleno, declárelo como valor sin datos; si está en una banda de etiquetas, exclúyala de BANDS; si los valores son logits, aplique antes softmax. Si no, revise SCALE.</translation></message>
<message><source>'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.</source>
  <translation>'{name}' es un archivo ZIP. Descomprímalo e indique el ráster que contiene.</translation></message>
<message><source>'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, run Rasterize (vector to raster) with a field of class codes, and give the result.</source>
  <translation>'{name}' es una capa vectorial o una tabla, pero se necesita un ráster. Para un mapa de polígonos, ejecute Rasterizar (vectorial a ráster) con un campo de códigos de clase e indique el resultado.</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>'{name}' es una capa web o virtual, cuyos valores de píxel no se pueden contar. Exporte antes las clases como GeoTIFF.</translation></message>
<message><source>'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge labels on it, with the form as “Sample” (SAMPLE), and give the result here.</source>
  <translation>'{name}' es la copia ciega de un intérprete y no contiene el diseño de la muestra. Ejecute Combinar etiquetas con ella, con el formulario como «Muestra» (SAMPLE), e indique aquí el resultado.</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>'{name}' está vacío. Verifique que sean el archivo y la hoja correctos.</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>'{name}' se indicó dos veces, por lo que concordaría consigo mismo. Indique cada archivo una sola vez, en LABELS o en ADJUDICATED.</translation></message>
<message><source>'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its own program, and save the table as CSV UTF-8 or XLSX.</source>
  <translation>'{name}' no es un archivo de texto. Si es un ZIP, descomprímalo. Si no, ábralo en su propio programa y guarde la tabla como CSV UTF-8 o XLSX.</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>'{name}' no es texto {encoding}. Guárdelo como CSV UTF-8 o indique su codificación en ENCODING, como en {name}:cp1252. Otras son cp1251, gbk y utf-16.</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>'{name}' es la salida de una combinación anterior y tiene un voto. Si también se indican los archivos que la originaron, sus etiquetas cuentan doble: indíquelo mejor en SAMPLE.</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>'{name}' parece una imagen en color, no un mapa de clases. Indique el ráster de códigos de clase del que proviene; al exportar desde QGIS, elija datos crudos y no imagen renderizada. Si la banda {band} sí contiene códigos de clase, guárdela sola con «Reordenar bandas» o gdal_translate -b {band}.</translation></message>
<message><source>'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, its nodata, IGNORE and MASK, or give BREAKS.</source>
  <translation>'{name}' muestra menos de dos valores distintos, así que no se pueden elegir cortes. Revise su banda, su valor sin datos, IGNORE y MASK, o indique BREAKS.</translation></message>
<message><source>'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).</source>
  <translation>'{name}' abarca x de {west:.9g} a {east:.9g} e y de {south:.9g} a {north:.9g} ({crs}).</translation></message>
<message><source>'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.</source>
  <translation>'{name}' se leyó con sus cambios sin guardar. Guárdelos, o no se podrá repetir la ejecución.</translation></message>
<message><source>'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or delete that one yourself.</source>
  <translation>No se puede leer '{path}', así que puede contener etiquetas que se perderían. Elija otro archivo o elimine ese usted mismo.</translation></message>
<message><source>'{path}' cannot be written. Check that the folder can be written to, that the disk has room and that no other program has the file open. ({cause})</source>
  <translation>No se puede escribir '{path}'. Verifique que se pueda escribir en la carpeta, que haya espacio en el disco y que ningún otro programa tenga abierto el archivo. ({cause})</translation></message>
<message><source>'{path}' has no known layer format. End it in .gpkg or .csv.</source>
  <translation>'{path}' no tiene un formato de capa conocido. Use la extensión .gpkg o .csv.</translation></message>
<message><source>'{path}' has several sheets or layers, which would all be lost. Choose another file.</source>
  <translation>'{path}' tiene varias hojas o capas, y todas se perderían. Elija otro archivo.</translation></message>
<message><source>'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose another file, or delete that one yourself.</source>
  <translation>'{path}' contiene etiquetas ({count:,}) que se perderían al sobrescribirlo. Elija otro archivo o elimine ese usted mismo.</translation></message>
<message><source>'{path}' holds the layer '{layer}', which may have labels and has no place in a blind copy. Choose another folder.</source>
  <translation>'{path}' contiene la capa '{layer}', que puede tener etiquetas y no debe estar en una copia ciega. Elija otra carpeta.</translation></message>
<message><source>'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS project and close it in other programs, or choose another name.</source>
  <translation>'{path}' está abierto o protegido, por lo que no se puede reemplazar. Quite su capa del proyecto de QGIS y ciérrelo en otros programas, o elija otro nombre.</translation></message>
<message><source>'{path}' is to be a workbook, so end it in .xlsx.</source>
  <translation>'{path}' será un libro de cálculo, así que debe terminar en .xlsx.</translation></message>
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>'{path}' se modificó mientras se escribía la salida, y ese cambio se perdería. Vuelva a ejecutar el algoritmo.</translation></message>
<message><source>'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the column of pixel counts in STRATA_SIZE_FIELD.</source>
  <translation>'{table}' da áreas, y STRATA_PIXEL_SIZE es para recuentos de píxeles. Déjelo vacío o indique la columna de recuentos en STRATA_SIZE_FIELD.</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>'{table}' no da el tamaño de ningún estrato. Complete pixels o area_ha.</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>'{table}' no tiene la columna '{name}'. Sus columnas son: {found}. {remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>'{table}' no tiene etiquetas y sus números no forman un cuadrado (filas: {rows:,}; columnas: {columns:,}). Nombre las clases en la primera fila y en la primera columna.</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on both axes.</source>
  <translation>'{table}' no tiene etiquetas, así que sus clases se numeraron de {first} a {last}, en el mismo orden en ambos ejes.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>'{table}' no tiene ubicaciones, y MAP las necesita. Indique una capa de puntos, o una tabla con las columnas lon y lat, o x e y.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' no tiene ubicaciones, y MAP las necesita. Si la muestra se extrajo de este mapa, omita MAP: la muestra contiene sus clases y sus tamaños. Si no, indique la capa de puntos o nombre las columnas de coordenadas en X_FIELD e Y_FIELD.</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' no tiene ubicaciones, y {parameter} las necesita. Indique una capa de puntos, o las columnas de coordenadas en X_FIELD e Y_FIELD.</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>'{table}' no tiene unidades en estos estratos: {strata}. Etiquete unidades en ellos, sume el tamaño de cada uno a un estrato similar, o elimínelo de STRATA_TABLE para excluir su área.</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>'{table}' no tiene unidades. Revise su filtro y su selección.</translation></message>
<message><source>'{table}' has one row and no column that names the strata. If each column is a stratum, turn the table round: give each stratum a row, with the columns stratum and pixels or area_ha.</source>
  <translation>'{table}' tiene una sola fila y ninguna columna que nombre los estratos. Si cada columna es un estrato, transponga la tabla: dé a cada estrato una fila, con las columnas stratum y pixels o area_ha.</translation></message>
<message><source>'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If several people labelled the same units, use Merge labels first.</source>
  <translation>'{table}' tiene filas que repiten una unidad o que no se extrajeron: {count:,}. Deje una fila por unidad. Si varias personas etiquetaron las mismas unidades, use antes Combinar etiquetas.</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>'{table}' tiene varias columnas llamadas '{name}'. Cambie el nombre de todas menos una.</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>'{table}' no contiene una matriz de error. Ponga las clases en la primera fila y en la primera columna, y separe las celdas con comas, punto y coma o tabulaciones.</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>'{table}' contiene proporciones, porcentajes o áreas, no conteos enteros. Las áreas y sus intervalos requieren el número de unidades de muestreo de cada celda. Indique los conteos u omita STRATA_TABLE.</translation></message>
<message><source>'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}</source>
  <translation>A '{table}' le faltan estas columnas: {names}. Sus columnas son: {found}. {remedy}</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>'{table}' contiene más de {limit:,} clases, que es el límite.</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>'{table}' contiene más de {limit:,} estratos, que es el límite.</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>'{table}' no contiene ninguna clase. Agregue una fila por clase.</translation></message>
<message><source>'{table}' was read as a list of pairs with their counts.</source>
  <translation>'{table}' se leyó como una lista de pares con sus recuentos.</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>'{table}', fila {row}, columna '{column}': {problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>'{table}', fila {row}: tiene {found} campos, pero el encabezado tiene {width}. Ponga entre comillas todo texto o número que contenga el separador.</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>'{table}', fila {row}: {problem}</translation></message>
<message><source>'{text}' cannot be a count or an area.</source>
  <translation>'{text}' no puede ser un conteo ni un área.</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>'{text}' podría ser {point:g} o {comma:g}. Escríbalo sin separador de miles o agregue un decimal.</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>'{text}' tiene coma decimal, pero otras filas tienen punto. Use un solo separador.</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>'{text}' tiene letras que no se pudieron leer. Establezca la codificación en las propiedades de la capa o guarde el archivo como UTF-8.</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>'{text}' no tiene signo de porcentaje, pero otras celdas sí. Use una sola unidad y elimine las filas y columnas que no sean clases.</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>'{text}' no es un color. Escríbalo como #1b7837 o 27,120,55.</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>'{text}' no es un número. Indique solo el número.</translation></message>
<message><source>'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round would swap user's and producer's accuracy. Correct ROWS or that cell.</source>
  <translation>'{text}' indica que las filas corresponden a «{stated}», pero ROWS es {given}. Invertir la orientación intercambiaría la exactitud del usuario y la del productor. Corrija ROWS o esa celda.</translation></message>
<message><source>0 gives no intervals.</source>
  <translation>Con 0 no hay intervalos.</translation></message>
<message><source>0 or a fill value in every band</source>
  <translation>0 o un valor de relleno en todas las bandas</translation></message>
<message><source>0 where one class is certain, and 1 where all are equally probable.</source>
  <translation>0 donde hay certeza sobre una clase y 1 donde todas son igual de probables.</translation></message>
<message><source>1 is ambiguous, 2 is in between and 3 is confident.</source>
  <translation>1 es ambiguo, 2 intermedio y 3 seguro.</translation></message>
<message><source>A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>Un archivo CSV, TSV, TXT, XLSX, XLS, ODS o DBF con las clases arriba y a un lado. De un libro se lee la primera hoja. Los intervalos y las áreas necesitan conteos enteros.</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>Un GeoPackage con todas las unidades y su diseño oculto. Guárdelo en una carpeta que vaya a conservar.</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>Un GeoTIFF con un nombre y un color para cada estrato.</translation></message>
<message><source>A GeoTIFF. Keep it if you may want to add units later.</source>
  <translation>Un GeoTIFF. Consérvelo por si quiere añadir unidades más tarde.</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>Un GeoTIFF: 1 concuerdan, 2 difieren, 3 válido solo en el mapa, 4 solo en la referencia.</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>El bootstrap solo reutiliza las unidades disponibles, así que no puede ver errores que la muestra no detectó, y sus intervalos pueden ser demasiado estrechos para las clases raras. Reporte las cifras de las otras secciones.</translation></message>
<message><source>A check is not listed if the inputs do not allow it.</source>
  <translation>Una comprobación no aparece si los datos de entrada no permiten hacerla.</translation></message>
<message><source>A class</source>
  <translation>Una clase</translation></message>
<message><source>A class at neither date</source>
  <translation>Sin clase en ambas fechas</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>Con clase solo en la fecha anterior</translation></message>
<message><source>A class at the later date only</source>
  <translation>Con clase solo en la fecha posterior</translation></message>
<message><source>A class's areas in the subregions do not add up to its area in the whole. For the whole, report the whole's own estimate.</source>
  <translation>Las superficies de una clase en las subregiones no suman su superficie en el conjunto. Para el conjunto, informe su propia estimación.</translation></message>
<message><source>A class, or a number such as tree cover or height. With auto, it is a number if the map is continuous or holds the strata of a quantity.</source>
  <translation>Una clase, o un número como la cobertura arbórea o la altura. Con auto, es un número si el mapa es continuo o contiene los estratos de una cantidad.</translation></message>
<message><source>A confidence level of {level:g}% is not possible. Give at least 50 and under 100, such as 95.</source>
  <translation>No es posible un nivel de confianza de {level:g}%. Indique al menos 50 y menos de 100, como 95.</translation></message>
<message><source>A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns it off.</source>
  <translation>Una comprobación de los errores estándar por remuestreo dentro de los estratos. Lo habitual es 1000; 0 la desactiva.</translation></message>
<message><source>A dash is a score that is undefined, as nothing is in its denominator.</source>
  <translation>Un guion es una métrica indefinida, pues su denominador es cero.</translation></message>
<message><source>A dash means that the reference does not have the class.</source>
  <translation>Un guion significa que la referencia no tiene la clase.</translation></message>
<message><source>A dash means that the sample shows no variance for the area.</source>
  <translation>Un guion significa que la muestra no revela varianza para esa área.</translation></message>
<message><source>A dash means undefined, because the map or the reference does not have the class.</source>
  <translation>Un guion significa indefinido, porque el mapa o la referencia no tiene la clase.</translation></message>
<message><source>A dash means undefined: neither the map nor the reference has the class.</source>
  <translation>Un guion significa indefinido: ni el mapa ni la referencia tienen la clase.</translation></message>
<message><source>A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy needs a unit that has it as reference.</source>
  <translation>Un guion significa indefinido: la exactitud del usuario requiere una unidad mapeada como esa clase, y la del productor, una unidad que la tenga como referencia.</translation></message>
<message><source>A dash stands for a percentage of an estimate of 0, which is undefined.</source>
  <translation>Un guion representa un porcentaje de una estimación de 0, que es indefinido.</translation></message>
<message><source>A failed check stops the run, because the figures would probably be wrong. If you are sure that they are right, list the check's name here, such as uneven_cover. The report then opens by saying so.</source>
  <translation>Una comprobación fallida detiene la ejecución, porque las cifras probablemente serían erróneas. Si sabe que no es así, escriba aquí su nombre, como uneven_cover. El informe lo dirá al comienzo.</translation></message>
<message><source>A file for each date, or a stack with dated bands. The form and the blind copies get small pictures (chips) and the values of each unit on each date.</source>
  <translation>Un archivo por fecha, o una pila con bandas fechadas. El formulario y las copias ciegas reciben pequeñas imágenes (recortes) y los valores de cada unidad en cada fecha.</translation></message>
<message><source>A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were analysed as one sample.</source>
  <translation>Una primera extracción (n = {first:,}) se amplió con más unidades (n = {added:,}), y todas se analizaron como una sola muestra.</translation></message>
<message><source>A first sample from MapAssay, with its labels. No stratum gets fewer units than it has.</source>
  <translation>Una primera muestra de MapAssay, con sus etiquetas. Ningún estrato recibe menos unidades de las que ya tiene.</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>Un mapa perfecto llegaría al anillo exterior en todos los ejes.</translation></message>
<message><source>A folder with each chart of the report as an SVG file, for Word or Inkscape.</source>
  <translation>Una carpeta con cada gráfico del informe como archivo SVG, para Word o Inkscape.</translation></message>
<message><source>A form asks for a class at each date, or for one class and its year. Clear DATES or EVENT_YEARS.</source>
  <translation>Un formulario pide una clase en cada fecha, o una clase y su año. Vacíe DATES o EVENT_YEARS.</translation></message>
<message><source>A form can ask at most {limit:,} questions.</source>
  <translation>Un formulario admite como máximo {limit:,} preguntas.</translation></message>
<message><source>A form from Make reference form needs only the target classes and the periods.</source>
  <translation>Un formulario de Crear formulario de referencia solo necesita las clases objetivo y los períodos.</translation></message>
<message><source>A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file are different dates, put its date in the name of each.</source>
  <translation>Un formulario admite como máximo {dates:,} fechas de {bands} bandas cada una. Dé menos. Si las bandas de un archivo son fechas distintas, ponga su fecha en el nombre de cada una.</translation></message>
<message><source>A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>Un formulario necesita un punto por unidad, y '{name}' no lo cumple. Ejecute antes «Centroides» o «Multiparte a monoparte».</translation></message>
<message><source>A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and set ANSWER to class.</source>
  <translation>Un formulario que pide un número no tiene años. Borre DATES y EVENT_YEARS, o indique una LEGEND y ponga ANSWER en class.</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>Un hueco en una línea es una exactitud indefinida.</translation></message>
<message><source>A majority vote settled {count:,} of the labels.</source>
  <translation>El voto de la mayoría decidió {count:,} de las etiquetas.</translation></message>
<message><source>A margin on the areas of classes</source>
  <translation>Un margen para las áreas de las clases</translation></message>
<message><source>A margin on the overall accuracy</source>
  <translation>Un margen para la exactitud global</translation></message>
<message><source>A mask for each date of the imagery, with 0 where the sky is clear.</source>
  <translation>Una máscara por cada fecha de las imágenes, con 0 donde el cielo está despejado.</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Una máscara por tesela. Donde no es 0 ni el valor sin datos, la etiqueta no es válida.</translation></message>
<message><source>A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. {remedy}</source>
  <translation>Un mínimo de {asked:,} unidades por estrato no cabe en una muestra de {size:,}, así que se redujo a {floor:,}. {remedy}</translation></message>
<message><source>A number</source>
  <translation>Un número</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>Un parche es un grupo de píxeles conectados cuya probabilidad máxima es menor que el umbral y que, si hay un mapa, son de una misma clase. Los parches se ordenan por área multiplicada por (1 menos la confianza media), y cada uno recibe un punto bien en su interior.</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>Un parche está formado por píxeles que comparten un lado y cuya probabilidad máxima es menor que {limit:g}.</translation></message>
<message><source>A patch was skipped if its point lay within {metres:,.7g} m of a site.</source>
  <translation>Se omitió un parche si su punto quedaba a menos de {metres:,.7g} m de un sitio.</translation></message>
<message><source>A pixel belongs to the region that holds its centre.</source>
  <translation>Un píxel pertenece a la región que contiene su centro.</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION can reverse that. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>Un píxel es positivo a partir de este valor, como 0.5 para probabilidades. THRESHOLD_DIRECTION invierte el sentido. Antes se aplican la escala y el desplazamiento de la banda, como en QGIS.</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>Un píxel toma la clase del polígono que contiene su centro. Se excluye donde se superponen polígonos de clases distintas.</translation></message>
<message><source>A pixel that met both rules went to the buffer.</source>
  <translation>Un píxel que cumplía ambas reglas se asignó al buffer.</translation></message>
<message><source>A pixel whose highest probability is above this is confident.</source>
  <translation>Un píxel cuya probabilidad máxima es mayor que este valor es seguro.</translation></message>
<message><source>A pixel whose highest probability is below this is ambiguous.</source>
  <translation>Un píxel cuya probabilidad máxima es menor que este valor es ambiguo.</translation></message>
<message><source>A plan needs each stratum to lie within one map class, but the pilot has several in: {strata}. Give the MAP that the pilot was drawn from, or leave MAP out.</source>
  <translation>Un plan requiere que cada estrato quede dentro de una sola clase del mapa, pero la muestra piloto tiene varias en: {strata}. Indique en MAP el mapa del que se extrajo, u omita MAP.</translation></message>
<message><source>A plot file to upload there. Its export comes back through Merge labels.</source>
  <translation>Un archivo de parcelas para subirlo allí. Su exportación se incorpora con «Combinar etiquetas».</translation></message>
<message><source>A probability from 0 to 1.</source>
  <translation>Una probabilidad de 0 a 1.</translation></message>
<message><source>A raster of class codes. Its nodata is left out.</source>
  <translation>Un ráster de códigos de clase. Sus píxeles sin datos se excluyen.</translation></message>
<message><source>A raster of class codes. The strata have its grid.</source>
  <translation>Un ráster de códigos de clase. Los estratos tendrán su cuadrícula.</translation></message>
<message><source>A raster whose values are the strata.</source>
  <translation>Un ráster cuyos valores son los estratos.</translation></message>
<message><source>A raster whose values are the strata. Not needed with a strata table or a pilot.</source>
  <translation>Un ráster cuyos valores son los estratos. No hace falta con una tabla de estratos o una muestra piloto.</translation></message>
<message><source>A raster with a band for each class. A single band stands for two classes: p and 1 - p. If each class has its own raster, give them as LAYERS.</source>
  <translation>Un ráster con una banda por clase. Una banda única representa dos clases: p y 1 - p. Si cada clase tiene su propio ráster, indíquelos en LAYERS.</translation></message>
<message><source>A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By default, the text before the first underscore, if that forms groups.</source>
  <translation>Una expresión regular cuyo primer grupo es el evento, como ^(EMSR[0-9]+). Por defecto, el texto antes del primer guion bajo, si así se forman grupos.</translation></message>
<message><source>A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>Una malla regular no puede dar un tamaño exacto. Tiene {units:,} unidades, de las {size:,} permitidas.</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>Cada fila suma 100.</translation></message>
<message><source>A row for each date and class.</source>
  <translation>Una fila por fecha y clase.</translation></message>
<message><source>A row for each figure, with its standard error and limits.</source>
  <translation>Una fila por cifra, con su error estándar y sus límites.</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>Una fila por cada par de clase del mapa y clase de referencia, en píxeles, hectáreas y proporciones.</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>Una fila por cada par de clase del mapa y clase de referencia, en unidades y como proporción del área.</translation></message>
<message><source>A row for each period and pair of classes.</source>
  <translation>Una fila por período y par de clases.</translation></message>
<message><source>A row for each period, each step or year, and their difference.</source>
  <translation>Una fila por período, por paso o año, y su diferencia.</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>Una fila por subregión y clase. Solo se genera si hay subregiones.</translation></message>
<message><source>A sample from MapAssay needs nothing more. For points from another tool, add the map and say how they were chosen. For a plain table, name its map class column and add a strata table.</source>
  <translation>Una muestra de MapAssay no necesita nada más. Para puntos de otra herramienta, añada el mapa e indique cómo se eligieron. Para una tabla simple, indique su columna de clase del mapa y añada una tabla de estratos.</translation></message>
<message><source>A sample from MapAssay needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>Una muestra de MapAssay solo necesita las probabilidades. Para otra, agregue el mapa o los estratos de los que se extrajo. Si las bandas no son las clases 1, 2, 3, etc., indique sus códigos de clase.</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>Una muestra de tamaño {size:,} supera el límite de {limit:,} unidades.</translation></message>
<message><source>A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise SIZE if you can.</source>
  <translation>Una muestra de {size:,} es demasiado pequeña para dar unas {asked:,} unidades a cada clase que importa. Aumente SIZE si puede.</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>Un segundo mapa requiere un primero con una clase en cada unidad. Indique MAP o MAP_FIELD.</translation></message>
<message><source>A second map needs a first one. Give MAP or MAP_FIELD.</source>
  <translation>Un segundo mapa requiere un primero. Indique MAP o MAP_FIELD.</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>Se evaluó un segundo mapa en las mismas unidades, y la diferencia de exactitud global se estimó a partir de las diferencias pareadas.</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>La sensibilidad es un porcentaje mayor que 0 y de 100 como máximo. Para 'cualquier píxel', indique una muy pequeña, como 0.000001.</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>Una proporción o un porcentaje. Con dos clases, la probabilidad máxima nunca es menor que 0.5, así que debe superar ese valor.</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean 100% probability. If that is wrong, set SCALE.</source>
  <translation>Una banda única no tiene una suma que revele su escala. Por su rango, se supuso que {top} significa certeza. Si no es así, indique SCALE.</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>Cada unidad se considera correcta o incorrecta según su clase de referencia predominante.</translation></message>
<message><source>A slope for each stratum</source>
  <translation>Una pendiente para cada estrato</translation></message>
<message><source>A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or label more.</source>
  <translation>Una pendiente por estrato requiere al menos 3 unidades etiquetadas en cada uno. Establezca SLOPES en common, o etiquete más.</translation></message>
<message><source>A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a column map_mean to STRATA_TABLE, or set SLOPES to common.</source>
  <translation>Una pendiente por estrato requiere la media del mapa en cada uno. Indique el ráster de estratos como STRATA, añada una columna map_mean a STRATA_TABLE, o establezca SLOPES en common.</translation></message>
<message><source>A slope for each stratum needs their exact sizes, and this sample only estimates them. Set SLOPES to common.</source>
  <translation>Una pendiente por estrato requiere sus tamaños exactos, y esta muestra solo los estima. Establezca SLOPES en common.</translation></message>
<message><source>A span such as 2015-2024. The form asks for one class and the year of the change.</source>
  <translation>Un intervalo como 2015-2024. El formulario pide una clase y el año del cambio.</translation></message>
<message><source>A stratified design samples each class separately, so rare ones get enough units. Simple ignores the classes. Systematic is a regular grid with a random start. Spread is stratified and covers each class evenly, which usually gives smaller margins.</source>
  <translation>El diseño estratificado (stratified) muestrea cada clase por separado, para que las raras reciban suficientes unidades. El simple ignora las clases. El sistemático (systematic) es una malla regular con inicio aleatorio. El diseño distribuido (spread) es estratificado y cubre cada clase de manera uniforme, lo que suele dar márgenes menores.</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of classes.</source>
  <translation>Una estimación estratificada requiere el tamaño de cada estrato. Indique STRATA_TABLE, STRATA o un MAP de clases.</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>Los errores de un estrato se reparten entre las demás clases en proporción al área errónea de cada una. Una muestra piloto revelaría dónde están realmente.</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>Un subparche es positivo cuando el porcentaje de sus píxeles válidos que lo son iguala o supera la sensibilidad.</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>Un subparche es positivo cuando lo es al menos esta proporción de sus píxeles válidos. Siempre en porcentaje: 0.5 es medio por ciento. Por defecto, 5,10,25,50,75.</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>Un subparche toma su clase válida más frecuente y, en caso de empate, el código más bajo.</translation></message>
<message><source>A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units in every stratum.</source>
  <translation>Una subregión necesita al menos {least} unidades, en estratos que cubran más del {share:.0f}% de ella. Para obtener cifras de cada una, indique las subregiones como «Regiones» (REGIONS) en Construir estratos y extraiga unidades en cada estrato.</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>Un barrido admite como máximo {sizes} tamaños y {sensitivities} sensibilidades. Indique menos.</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>Una tabla con las columnas code y name y, opcionalmente, color y group. Las clases de un mismo grupo se combinan. Sin ella, los nombres y colores se toman del estilo o de la tabla de atributos del mapa.</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>Una tabla con las columnas code y name y, opcionalmente, color. Sin ella, las clases toman los nombres de las bandas.</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>Una tabla con las columnas code y name, para asociar nombres con códigos y detectar etiquetas no válidas. No hace falta si uno de los archivos es un formulario de referencia, que ya incluye sus clases.</translation></message>
<message><source>A table with the columns field, title and choices. Put commas between the choices, or leave them out for free text.</source>
  <translation>Una tabla con las columnas field, title y choices. Separe las opciones con comas, u omítalas para texto libre.</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Each number is the stratum's total, with any earlier units.</source>
  <translation>Una tabla con las columnas stratum y units, como la que genera «Planificar muestra». Las unidades son totales.</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>Una tesela con una métrica indefinida, como la exhaustividad sin etiquetas positivas, se cuenta, pero queda fuera de esa media.</translation></message>
<message><source>A unit as a whole agrees only if every question does, and is in conflict if any question is.</source>
  <translation>Una unidad concuerda solo si concuerdan todas las preguntas, y está en conflicto si alguna lo está.</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>La confianza de una unidad es la probabilidad de su clase más probable, y la unidad es correcta si esa clase es su etiqueta de referencia. Cada cifra es una razón de dos totales, ponderados según el diseño de muestreo (Stehman 2014).</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>Un valor figura como positivo y como negativo. Inclúyalo una sola vez.</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>Un número entero por banda, como 10,20,30. Por defecto, 1, 2, 3, etc., o de 0 a 8 para Dynamic World. Una banda única lleva dos códigos: el de p y luego el de 1 - p.</translation></message>
<message><source>ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.</source>
  <translation>ACCEPT incluye '{name}', que no es el nombre de una comprobación. Las comprobaciones son: {checks}.</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA ({size})</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA ({size}; sensibilidad {sensitivity:g}%)</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>ARLA no combina clases. Quite la columna group de la leyenda o recodifique antes los rásteres.</translation></message>
<message><source>ARLA scores the map again in squares of several sizes, where small label errors count less.</source>
  <translation>ARLA vuelve a evaluar el mapa en cuadrados de varios tamaños, donde los errores pequeños de la etiqueta cuentan menos.</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA, todo el barrido</translation></message>
<message><source>About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.</source>
  <translation>Cerca del {share:.0%} del mapa dentro de MASK queda fuera del área en que se extrajo la muestra, así que las cifras no valdrían allí. Indique la máscara de la extracción, o extraiga una muestra nueva.</translation></message>
<message><source>Above the threshold</source>
  <translation>Por encima del umbral</translation></message>
<message><source>Above: estimate ± margin. Below: {interval}.</source>
  <translation>Arriba: estimación ± margen de error. Abajo: {interval}.</translation></message>
<message><source>Accuracies were computed with no design weights and describe the sample only. No areas were estimated, as that needs a probability sample (Olofsson et al. 2014).</source>
  <translation>Las exactitudes se calcularon sin pesos de diseño y solo describen la muestra. No se estimaron áreas, pues eso requiere una muestra probabilística (Olofsson et al. 2014).</translation></message>
<message><source>Accuracy</source>
  <translation>Exactitud</translation></message>
<message><source>Accuracy (%)</source>
  <translation>Exactitud (%)</translation></message>
<message><source>Accuracy against the share kept</source>
  <translation>Exactitud según la proporción conservada</translation></message>
<message><source>Accuracy and area</source>
  <translation>Exactitud y área</translation></message>
<message><source>Accuracy by class</source>
  <translation>Exactitud por clase</translation></message>
<message><source>Accuracy by class and zone (%)</source>
  <translation>Exactitud por clase y zona (%)</translation></message>
<message><source>Accuracy by either label, in per cent</source>
  <translation>Exactitud según cualquiera de las dos etiquetas, en por ciento</translation></message>
<message><source>Accuracy by subregion</source>
  <translation>Exactitud por subregión</translation></message>
<message><source>Accuracy of a bin</source>
  <translation>Exactitud de un tramo</translation></message>
<message><source>Accuracy of the first map</source>
  <translation>Exactitud del primer mapa</translation></message>
<message><source>Accuracy of the second map</source>
  <translation>Exactitud del segundo mapa</translation></message>
<message><source>Accuracy of what is kept</source>
  <translation>Exactitud de lo conservado</translation></message>
<message><source>Accuracy profile</source>
  <translation>Perfil de exactitud</translation></message>
<message><source>Accuracy was also computed with the map counted as right where it had a unit's first or second label.</source>
  <translation>La exactitud se calculó también contando el mapa como correcto donde tenía la primera o la segunda etiqueta de la unidad.</translation></message>
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>Exactitud de {low:.0%} a {high:.0%}</translation></message>
<message><source>Acres</source>
  <translation>Acres</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>Adaptive Resolution Label Aggregation divide ambos rásteres en subparches y asigna una clase a cada uno antes de evaluar. Los defectos pequeños de la etiqueta se desvanecen, mientras que los errores grandes del modelo persisten. Al lado se muestran las métricas por píxel y dos líneas base.</translation></message>
<message><source>Add a view</source>
  <translation>Añadir una vista</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>Agregue cómo se obtuvieron las etiquetas de referencia: su fuente, la fecha de esta y las reglas de etiquetado.</translation></message>
<message><source>Add or rename one.</source>
  <translation>Agregue una o cambie el nombre de alguna.</translation></message>
<message><source>Add or rename them.</source>
  <translation>Añádalas o cámbieles el nombre.</translation></message>
<message><source>Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>Añada las clases a STRATA_TABLE y revise ROWS.</translation></message>
<message><source>Add the classes to STRATA_TABLE, or label them alike in both files.</source>
  <translation>Añada las clases a STRATA_TABLE o etiquételas igual en ambos archivos.</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>Agregar los modelos a la caja de herramientas</translation></message>
<message><source>Add units in “{stratum}” too, as it may hide more than the sample found.</source>
  <translation>Añada unidades también en «{stratum}», pues puede ocultar más de lo que halló la muestra.</translation></message>
<message><source>Adjudicated</source>
  <translation>Arbitrada</translation></message>
<message><source>Adjudicated labels</source>
  <translation>Etiquetas arbitradas</translation></message>
<message><source>Adjudication settled {count:,} of the labels.</source>
  <translation>El arbitraje decidió {count:,} de las etiquetas.</translation></message>
<message><source>Against the estimate</source>
  <translation>Frente a la estimación</translation></message>
<message><source>Aggregated label</source>
  <translation>Etiqueta agregada</translation></message>
<message><source>Aggregated prediction</source>
  <translation>Predicción agregada</translation></message>
<message><source>Agree</source>
  <translation>Concuerdan</translation></message>
<message><source>Agreement</source>
  <translation>Concordancia</translation></message>
<message><source>Agreement (%)</source>
  <translation>Concordancia (%)</translation></message>
<message><source>Agreement (framed)</source>
  <translation>Concordancia (con marco)</translation></message>
<message><source>Agreement in an error matrix</source>
  <translation>Concordancia en una matriz de error</translation></message>
<message><source>Agreement in the sample</source>
  <translation>Concordancia en la muestra</translation></message>
<message><source>Agreement in the sample (%)</source>
  <translation>Concordancia en la muestra (%)</translation></message>
<message><source>Agreement in the sample, at {level} confidence</source>
  <translation>Concordancia en la muestra, con {level} de confianza</translation></message>
<message><source>Agreement is how often, when one reading of a unit is this class, another is too.</source>
  <translation>La concordancia es la frecuencia con que, si una interpretación de una unidad es esta clase, otra también lo es.</translation></message>
<message><source>Agreement is with the other readings of the same units. Interpreters known by an e-mail address are numbered; the row where each is first seen tells who it is.</source>
  <translation>La concordancia es con las demás interpretaciones de las mismas unidades. Los intérpretes identificados por un correo electrónico se numeran; la fila en que cada uno aparece por primera vez indica quién es.</translation></message>
<message><source>Agreement with a reference sample</source>
  <translation>Concordancia con una muestra de referencia</translation></message>
<message><source>Agreement, pixel by pixel</source>
  <translation>Concordancia, píxel por píxel</translation></message>
<message><source>Alike</source>
  <translation>Iguales</translation></message>
<message><source>All classes</source>
  <translation>Todas las clases</translation></message>
<message><source>All done: every unit is labelled.</source>
  <translation>Listo: todas las unidades están etiquetadas.</translation></message>
<message><source>All figures (JSON)</source>
  <translation>Todas las cifras (JSON)</translation></message>
<message><source>All labels are the same, so the sample shows no variation and the mean has no margin. That does not prove it exact. Label more units.</source>
  <translation>Todas las etiquetas son iguales, por lo que la muestra no presenta variación y la media no tiene margen. Eso no prueba que sea exacta. Etiquete más unidades.</translation></message>
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>Todas las medidas provienen de la matriz de error en proporciones de área y dan por correcta la referencia.</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>Todas las medidas se calcularon directamente de la matriz de error, sin errores de muestreo.</translation></message>
<message><source>All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.</source>
  <translation>Todos los píxeles están en un solo rango de QUANTITY. Compruebe que BREAKS está en la unidad de sus valores.</translation></message>
<message><source>All pixels of the label</source>
  <translation>Todos los píxeles de la etiqueta</translation></message>
<message><source>All readings agree</source>
  <translation>Todas las interpretaciones concuerdan</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>Todas las interpretaciones concuerdan en {agreed:,} de las {compared:,} unidades interpretadas más de una vez.</translation></message>
<message><source>All strata</source>
  <translation>Todos los estratos</translation></message>
<message><source>All the tiles of an event together</source>
  <translation>Todas las teselas de un evento juntas</translation></message>
<message><source>All units</source>
  <translation>Todas las unidades</translation></message>
<message><source>All zones</source>
  <translation>Todas las zonas</translation></message>
<message><source>Allocation</source>
  <translation>Asignación</translation></message>
<message><source>Allocations compared</source>
  <translation>Comparación de asignaciones</translation></message>
<message><source>Allowing for missed errors</source>
  <translation>Considerando errores no vistos</translation></message>
<message><source>Ambiguous</source>
  <translation>Ambiguo</translation></message>
<message><source>Ambiguous (below {low:g})</source>
  <translation>Ambiguo (menos de {low:g})</translation></message>
<message><source>Ambiguous below</source>
  <translation>Ambiguo por debajo de</translation></message>
<message><source>Ambiguous, below {low:g}</source>
  <translation>Ambiguo, menos de {low:g}</translation></message>
<message><source>Among so many, the extremes are partly chance.</source>
  <translation>Entre tantas, los extremos se deben en parte al azar.</translation></message>
<message><source>Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.</source>
  <translation>Entre las subregiones, la exactitud global va de {low} en «{worst}» a {high} en «{best}».</translation></message>
<message><source>An accuracy of 50% is assumed: the worst case.</source>
  <translation>Se supone una exactitud del 50%: el peor caso.</translation></message>
<message><source>An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.</source>
  <translation>Una eficiencia de 1 es un mapa perfecto, y 0 no es mejor que la media en todas partes.</translation></message>
<message><source>An empty cell is 0.</source>
  <translation>Una celda vacía vale 0.</translation></message>
<message><source>Annual area of {classes}</source>
  <translation>Área anual de {classes}</translation></message>
<message><source>Annual loss of {classes}</source>
  <translation>Pérdida anual de {classes}</translation></message>
<message><source>Annual rates</source>
  <translation>Tasas anuales</translation></message>
<message><source>Another map of the same thing, to compare on the same units.</source>
  <translation>Otro mapa de lo mismo, para compararlo en las mismas unidades.</translation></message>
<message><source>Answered</source>
  <translation>Respondidas</translation></message>
<message><source>Any map</source>
  <translation>Cualquier mapa</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>Cualquier estrato puede aportar a la varianza de todas las áreas y, por tanto, a su margen de error. Un estrato grande con pocas unidades suele ser el que más aporta, incluso a las áreas de otras clases.</translation></message>
<message><source>Any stratum with a single unit or cluster was given the largest variance possible.</source>
  <translation>A todo estrato con una sola unidad o conglomerado se le asignó la mayor varianza posible.</translation></message>
<message><source>Appendix</source>
  <translation>Apéndice</translation></message>
<message><source>Area (ha)</source>
  <translation>Área (ha)</translation></message>
<message><source>Area (million ha)</source>
  <translation>Área (millones de ha)</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>Área (miles de ha)</translation></message>
<message><source>Area ({unit})</source>
  <translation>Área ({unit})</translation></message>
<message><source>Area assessed</source>
  <translation>Área evaluada</translation></message>
<message><source>Area at each date</source>
  <translation>Área en cada fecha</translation></message>
<message><source>Area by class</source>
  <translation>Área por clase</translation></message>
<message><source>Area by confidence zone</source>
  <translation>Área por zona de confianza</translation></message>
<message><source>Area by subregion and class, in {unit}</source>
  <translation>Área por subregión y clase, en {unit}</translation></message>
<message><source>Area estimates</source>
  <translation>Estimaciones de área</translation></message>
<message><source>Area in {unit}</source>
  <translation>Área en {unit}</translation></message>
<message><source>Area of each class, {unit}</source>
  <translation>Área de cada clase, {unit}</translation></message>
<message><source>Area of the class</source>
  <translation>Área de la clase</translation></message>
<message><source>Area of {classes}</source>
  <translation>Área de {classes}</translation></message>
<message><source>Area of {name}: {area}</source>
  <translation>Área de {name}: {area}</translation></message>
<message><source>Areas</source>
  <translation>Áreas</translation></message>
<message><source>Areas and accuracies</source>
  <translation>Áreas y exactitudes</translation></message>
<message><source>As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was read {how}.</source>
  <translation>Como indicio de {target}, «{name}» tiene un peso de {weight:g}, frente a 1 del mapa. Se leyó {how}.</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>Como la tabla de leyenda del mapa, que solo se aplica al mapa. Cada clase se empareja con la clase del mapa de igual nombre o grupo. Un grupo también puede ser un código del mapa.</translation></message>
<message><source>Assess an error matrix</source>
  <translation>Evaluar una matriz de error</translation></message>
<message><source>Assumptions and method</source>
  <translation>Supuestos y método</translation></message>
<message><source>At least {count:,} of the units that were drawn are not in '{table}', and they are not just the last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole sample, and leave the label empty where there is none. To limit the area, give MASK.</source>
  <translation>Al menos {count:,} de las unidades extraídas no están en '{table}', y no son solo las últimas. Las unidades borradas o filtradas a propósito sesgan todas las cifras. Indique la muestra completa y deje vacía la etiqueta donde no la haya. Para limitar el área, indique MASK.</translation></message>
<message><source>At or above the threshold</source>
  <translation>Igual o por encima del umbral</translation></message>
<message><source>At or below the threshold</source>
  <translation>Igual o por debajo del umbral</translation></message>
<message><source>At random over the whole map</source>
  <translation>Al azar en todo el mapa</translation></message>
<message><source>At random within each stratum</source>
  <translation>Al azar dentro de cada estrato</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>Con la misma configuración: 1 negativo en ambas, 2 solo en la predicción, 3 solo en la etiqueta, 4 positivo en ambas, 5 sin predicción. Con varias clases, 1 concuerda y 2 difiere.</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>En {count:,} de {units:,} unidades, la clase más probable no es la del mapa. Si el mapa se generó con estas probabilidades, revise los códigos de CLASSES y su orden.</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS elige entre las bandas de PROBABILITIES. Con LAYERS, déjelo vacío.</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS reemplaza a SUBPATCHES y PATCH_PIXELS. Indique una opción o la otra.</translation></message>
<message><source>BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.</source>
  <translation>BREAKS solo puede dividir un ráster. Indique QUANTITY o PROBABILITY, no ambos.</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>BREAKS debe tener como máximo {limit} probabilidades mayores que 0 y menores que 1, como 0.5,0.8.</translation></message>
<message><source>BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.</source>
  <translation>BREAKS debe tener como máximo {limit} valores de QUANTITY, como 0,5,15.</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>BUFFER_INTO no incluye ninguna clase del mapa aparte de las de BUFFER_CLASSES. Indique las clases que las rodean, o déjelo vacío para usar todas.</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS puede ser como máximo {buffer} y SOFT_SIGMA, como máximo {sigma}. Ambos van en píxeles, no en metros.</translation></message>
<message><source>Back</source>
  <translation>Atrás</translation></message>
<message><source>Back (Backspace)</source>
  <translation>Atrás (Retroceso)</translation></message>
<message><source>Band of the cloud mask</source>
  <translation>Banda de la máscara de nubes</translation></message>
<message><source>Band of the cloud masks</source>
  <translation>Banda de las máscaras de nubes</translation></message>
<message><source>Band of the evidence</source>
  <translation>Banda de los indicios</translation></message>
<message><source>Band of the label</source>
  <translation>Banda de la etiqueta</translation></message>
<message><source>Band of the labels</source>
  <translation>Banda de las etiquetas</translation></message>
<message><source>Band of the later map</source>
  <translation>Banda del mapa posterior</translation></message>
<message><source>Band of the map</source>
  <translation>Banda del mapa</translation></message>
<message><source>Band of the maps of the dates</source>
  <translation>Banda de los mapas de las fechas</translation></message>
<message><source>Band of the prediction</source>
  <translation>Banda de la predicción</translation></message>
<message><source>Band of the predictions</source>
  <translation>Banda de las predicciones</translation></message>
<message><source>Band of the probability</source>
  <translation>Banda de la probabilidad</translation></message>
<message><source>Band of the quantity</source>
  <translation>Banda de la cantidad</translation></message>
<message><source>Band of the reference</source>
  <translation>Banda de la referencia</translation></message>
<message><source>Band of the second map</source>
  <translation>Banda del segundo mapa</translation></message>
<message><source>Band of the second model's predictions</source>
  <translation>Banda de las predicciones del segundo modelo</translation></message>
<message><source>Band of the strata raster</source>
  <translation>Banda del ráster de estratos</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>La banda {band} es de etiquetas o alfa, y se excluyó.</translation></message>
<message><source>Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a date such as 2020-06-30, or a year, in the name of the file or of each band.</source>
  <translation>La banda {band} de '{name}' no tiene fecha en su nombre, sus metadatos ni el nombre del archivo. Ponga una fecha como 2020-06-30, o un año, en el nombre del archivo o de cada banda.</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to 100% without it. Leave it out of BANDS or LAYERS.</source>
  <translation>La banda {band} de '{name}' parece una banda de etiquetas: contiene números enteros, y las demás bandas suman la certeza sin ella. Exclúyala de BANDS o LAYERS.</translation></message>
<message><source>Band {band} of '{name}' was read.</source>
  <translation>Se leyó la banda {band} de '{name}'.</translation></message>
<message><source>Bands with probabilities</source>
  <translation>Bandas con probabilidades</translation></message>
<message><source>Because these margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the software's own, and its coverage was assessed by simulation.</source>
  <translation>Como estos márgenes pueden ser demasiado estrechos para las clases raras, los límites de confianza son los intervalos acotados de MapAssay. Estos combinan el tamaño efectivo de muestra de Korn and Graubard (1998) con la adición de una unidad no observada, según Fay and Feuer (1997). La construcción es propia del programa, y su cobertura se evaluó por simulación.</translation></message>
<message><source>Before and after</source>
  <translation>Antes y después</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>Por debajo de la diagonal, el clasificador tiene exceso de confianza; por encima, falta de confianza. Entre muchos tramos, alguno puede apartarse de la diagonal por azar.</translation></message>
<message><source>Below the threshold</source>
  <translation>Por debajo del umbral</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>Además de su valor positivo ({positive}), la etiqueta contiene {values}, y alguno puede significar nube o sin datos. Incluya los que deban excluirse en LABEL_IGNORE, o todos los negativos en LABEL_NEGATIVE, y revise LABEL_POSITIVE.</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>Además de su valor positivo ({positive}), la predicción contiene {values}, y alguno puede significar sin datos. Incluya los que deban excluirse en IGNORE, o todos los negativos en NEGATIVE, y revise POSITIVE. Si es continua, indique THRESHOLD.</translation></message>
<message><source>Between {low:g} and {high:g}</source>
  <translation>Entre {low:g} y {high:g}</translation></message>
<message><source>Beyond the axis</source>
  <translation>Fuera del eje</translation></message>
<message><source>Beyond the reference's extent</source>
  <translation>Fuera de la extensión de la referencia</translation></message>
<message><source>Beyond the reference's extent, pixels are the map's own. All others are the reference's.</source>
  <translation>Fuera de la extensión de la referencia, los píxeles son los del mapa. Todos los demás son los de la referencia.</translation></message>
<message><source>Binary scores one positive class, such as water. Multiclass compares class codes, which must mean the same on both sides.</source>
  <translation>El modo binario (binary) evalúa una clase positiva, como agua. El multiclase (multiclass) compara códigos de clase, que deben significar lo mismo en ambos lados.</translation></message>
<message><source>Bins of confidence</source>
  <translation>Tramos de confianza</translation></message>
<message><source>Blank</source>
  <translation>En blanco</translation></message>
<message><source>Block sizes (pixels)</source>
  <translation>Tamaños de bloque (píxeles)</translation></message>
<message><source>Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million pixels get it only if it is set, as it is slow.</source>
  <translation>Suaviza la etiqueta con un filtro gaussiano de este sigma. Por defecto es 2, pero en entradas de más de 4 millones de píxeles solo se calcula si se indica, pues es lenta.</translation></message>
<message><source>Bootstrap</source>
  <translation>Bootstrap</translation></message>
<message><source>Bootstrap cross-check</source>
  <translation>Comprobación por bootstrap</translation></message>
<message><source>Bootstrap replicates</source>
  <translation>Réplicas bootstrap</translation></message>
<message><source>Both MAP and STRATA_TABLE were given. The strata come from the table.</source>
  <translation>Se indicaron tanto MAP como STRATA_TABLE. Los estratos provienen de la tabla.</translation></message>
<message><source>Both maps were read at the same units, so only units where one is right and the other wrong tell them apart. The rest of this report is about the first map.</source>
  <translation>Ambos mapas se leyeron en las mismas unidades, así que solo los distinguen aquellas en que uno acierta y el otro no. El resto de este informe trata del primer mapa.</translation></message>
<message><source>Both models are scored on the same tiles and pixels, and compared. Their values must mean the same.</source>
  <translation>Ambos modelos se evalúan en las mismas teselas y píxeles, y se comparan. Sus valores deben significar lo mismo.</translation></message>
<message><source>Both rasters were cut into square blocks from the top left, and partial blocks were kept.</source>
  <translation>Ambos rásteres se dividieron en bloques cuadrados desde la esquina superior izquierda, y se conservaron los bloques parciales.</translation></message>
<message><source>Bounded limits for shares and accuracies are MapAssay's own construction from Korn and Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the limits of confidence and accuracy (Zou and Donner 2008).</source>
  <translation>Los límites acotados de proporciones y exactitudes son una construcción propia de MapAssay basada en Korn and Graubard (1998) y Fay and Feuer (1997), comprobada por simulación. Los de una brecha combinan los límites de la confianza y de la exactitud (Zou and Donner 2008).</translation></message>
<message><source>Bounded limits keep their confidence level for rare classes too. Normal limits are the estimate plus and minus the margin. Reports show the margin either way.</source>
  <translation>Los límites acotados (bounded) mantienen su nivel de confianza también en las clases raras. Los normales (normal) son la estimación más y menos el margen de error. Los informes muestran el margen en ambos casos.</translation></message>
<message><source>Bounded or usual {level} interval</source>
  <translation>Intervalo acotado o habitual del {level}</translation></message>
<message><source>Bounded {level} interval</source>
  <translation>Intervalo acotado del {level}</translation></message>
<message><source>Breaks of the probability or quantity</source>
  <translation>Cortes de la probabilidad o de la cantidad</translation></message>
<message><source>Brier score</source>
  <translation>Puntaje de Brier</translation></message>
<message><source>Buffer ({size})</source>
  <translation>Buffer ({size})</translation></message>
<message><source>Buffer baseline (pixels)</source>
  <translation>Línea base con buffer (píxeles)</translation></message>
<message><source>Buffer only into these classes</source>
  <translation>Extender el buffer solo sobre estas clases</translation></message>
<message><source>Buffer round these classes</source>
  <translation>Buffer en torno a estas clases</translation></message>
<message><source>Buffer strata held the pixels of {into} within {distance} px of {names}.</source>
  <translation>Los estratos de buffer abarcaron los píxeles de {into} a {distance} px o menos de {names}.</translation></message>
<message><source>Buffer width (pixels)</source>
  <translation>Ancho del buffer (píxeles)</translation></message>
<message><source>Build strata</source>
  <translation>Construir estratos</translation></message>
<message><source>But first, in this order, it takes any of these classes that reaches its threshold: {classes}.</source>
  <translation>Pero antes toma, en este orden, cualquiera de estas clases que alcance su umbral: {classes}.</translation></message>
<message><source>By bin of confidence</source>
  <translation>Por tramo de confianza</translation></message>
<message><source>By class</source>
  <translation>Por clase</translation></message>
<message><source>By class, it is over-confident where it maps {classes}.</source>
  <translation>Por clase, tiene exceso de confianza donde asigna {classes}.</translation></message>
<message><source>By class, it is under-confident where it maps {classes}.</source>
  <translation>Por clase, tiene falta de confianza donde asigna {classes}.</translation></message>
<message><source>By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS.</source>
  <translation>Por defecto, WGS 84 si los números pueden ser grados; si no, el SRC del mapa.</translation></message>
<message><source>By default, every question is merged. Otherwise give the one column or question to merge, or several columns with commas between them, one for each interpreter.</source>
  <translation>Si se deja como está, se combinan todas las preguntas. Si no, la única columna o pregunta que se combina, o varias columnas separadas por comas, una por intérprete.</translation></message>
<message><source>By hand</source>
  <translation>A mano</translation></message>
<message><source>By interpreter</source>
  <translation>Por intérprete</translation></message>
<message><source>By most likely class</source>
  <translation>Por clase más probable</translation></message>
<message><source>By period</source>
  <translation>Por período</translation></message>
<message><source>By question</source>
  <translation>Por pregunta</translation></message>
<message><source>By range of the mapped value</source>
  <translation>Por rango del valor del mapa</translation></message>
<message><source>By stratum</source>
  <translation>Por estrato</translation></message>
<message><source>By the textbook formula</source>
  <translation>Según la fórmula clásica</translation></message>
<message><source>By the variance above</source>
  <translation>Según la varianza de arriba</translation></message>
<message><source>By threshold</source>
  <translation>Por umbral</translation></message>
<message><source>By year</source>
  <translation>Por año</translation></message>
<message><source>By zone of confidence</source>
  <translation>Por zona de confianza</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>CLASSES necesita {count:,} códigos, uno por clase en el orden de las bandas, pero tiene {given:,}. Una banda única representa dos clases.</translation></message>
<message><source>CLOUDS has no mask for these dates, so they count as clear: {dates}.</source>
  <translation>CLOUDS no tiene máscara para estas fechas, así que cuentan como despejadas: {dates}.</translation></message>
<message><source>CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.</source>
  <translation>CLOUDS marca todas las unidades como nubladas en todas las fechas. Una máscara debe ser 0 donde el cielo está despejado.</translation></message>
<message><source>CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.</source>
  <translation>CLOUDS marca las nubes de IMAGERY. Indique también IMAGERY.</translation></message>
<message><source>CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY are {dates}.</source>
  <translation>CLOUDS necesita una máscara por cada fecha de IMAGERY. Sus fechas son {masks}, y las de IMAGERY son {dates}.</translation></message>
<message><source>CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95.</source>
  <translation>CONFIDENCE es un porcentaje mayor que 0 y menor que 100. Indique uno como 95.</translation></message>
<message><source>CRS</source>
  <translation>SRC</translation></message>
<message><source>CRS of the coordinates</source>
  <translation>SRC de las coordenadas</translation></message>
<message><source>Calibration error (points)</source>
  <translation>Error de calibración (puntos)</translation></message>
<message><source>Calibration of the probabilities</source>
  <translation>Calibración de las probabilidades</translation></message>
<message><source>Cancelled. Nothing was written.</source>
  <translation>Cancelado. No se escribió nada.</translation></message>
<message><source>Cannot interpret</source>
  <translation>No interpretable</translation></message>
<message><source>Cell, in the CRS's unit</source>
  <translation>Celda, en unidades del SRC</translation></message>
<message><source>Centre (Home)</source>
  <translation>Centrar (Inicio)</translation></message>
<message><source>Change</source>
  <translation>Cambio</translation></message>
<message><source>Change in {period}</source>
  <translation>Cambio en {period}</translation></message>
<message><source>Change is estimated in hectares, which needs a probability sample and the area of its strata. Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.</source>
  <translation>El cambio se estima en hectáreas, lo que requiere una muestra probabilística y el área de sus estratos. Indique STRATA_TABLE con áreas, o con píxeles y STRATA_PIXEL_SIZE, o indique el ráster de estratos.</translation></message>
<message><source>Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD instead.</source>
  <translation>El cambio necesita las columnas de 2 a {limit} fechas, pero se encontraron {count} en '{table}'. Elíjalas en DATE_FIELDS. Si cada unidad tiene una clase y el año de su evento, elija YEAR_FIELD.</translation></message>
<message><source>Change over time</source>
  <translation>Cambio en el tiempo</translation></message>
<message><source>Changes: {count}</source>
  <translation>Cambios: {count}</translation></message>
<message><source>Charts</source>
  <translation>Gráficos</translation></message>
<message><source>Check</source>
  <translation>Comprobación</translation></message>
<message><source>Check calibration</source>
  <translation>Verificar la calibración</translation></message>
<message><source>Check the codes in CLASSES and their order.</source>
  <translation>Compruebe los códigos de CLASSES y su orden.</translation></message>
<message><source>Checks</source>
  <translation>Comprobaciones</translation></message>
<message><source>Chip size (pixels)</source>
  <translation>Tamaño del recorte (píxeles)</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>Elija below (por debajo) si los valores bajos son positivos, como el agua en la retrodispersión de radar.</translation></message>
<message><source>Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>Elija cómo construir los estratos: indique LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY o REGIONS. Para usar las clases del mapa tal como están, use el propio mapa en «Extraer muestra».</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>Elija una en {parameter}.</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>Elija una o más opciones: los cambios entre dos fechas, un buffer en torno a las clases raras, los bordes de las clases, zonas de confianza o regiones. Luego use el ráster de estratos como mapa en «Extraer muestra».</translation></message>
<message><source>Choose the imagery in the list above.</source>
  <translation>Elija las imágenes en la lista de arriba.</translation></message>
<message><source>Choose the places to check.</source>
  <translation>Elija los lugares que se comprobarán.</translation></message>
<message><source>Choose them as {parameters}.</source>
  <translation>Elíjalas como {parameters}.</translation></message>
<message><source>Class</source>
  <translation>Clase</translation></message>
<message><source>Class accuracy</source>
  <translation>Exactitud de las clases</translation></message>
<message><source>Class accuracy in the sample</source>
  <translation>Clases en la muestra</translation></message>
<message><source>Class areas</source>
  <translation>Áreas por clase</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>Las áreas de las clases y las exactitudes global, del usuario y del productor se estimaron a partir de las etiquetas de referencia (Olofsson et al. 2014), con los estimadores de Stehman (2014) para un solo estrato.</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>Las áreas de las clases se estimaron a partir de las etiquetas de referencia (Olofsson et al. 2014), con los estimadores de Stehman (2014).</translation></message>
<message><source>Class at each date</source>
  <translation>Clase en cada fecha</translation></message>
<message><source>Class codes</source>
  <translation>Códigos de clase</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>Códigos de clase, o valores continuos con un umbral. Se lee en la cuadrícula de la etiqueta.</translation></message>
<message><source>Class column of the polygons</source>
  <translation>Columna de clase de los polígonos</translation></message>
<message><source>Class in {year}</source>
  <translation>Clase en {year}</translation></message>
<message><source>Class probabilities</source>
  <translation>Probabilidades de clase</translation></message>
<message><source>Class {code}</source>
  <translation>Clase {code}</translation></message>
<message><source>Classes</source>
  <translation>Clases</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>Las clases se emparejan por código, o por nombre o grupo si las leyendas los incluyen. Si los dos lados usan códigos distintos, indique una tabla de leyenda para cada uno.</translation></message>
<message><source>Classes by size</source>
  <translation>Clases por tamaño</translation></message>
<message><source>Classes in doubt</source>
  <translation>Clases en duda</translation></message>
<message><source>Classes that are not targets may get too few units for precise figures of their own.</source>
  <translation>Las clases que no son objetivo pueden recibir muy pocas unidades para tener cifras propias fiables.</translation></message>
<message><source>Classes to choose from: {names}</source>
  <translation>Clases disponibles: {names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>Las clases se emparejaron por sus códigos.</translation></message>
<message><source>Classes were split by a score for how likely each pixel was to be {names}, judged from the map at the pixel and in squares of several sizes round it.</source>
  <translation>Las clases se dividieron por una puntuación de lo probable que era que cada píxel fuera {names}, según el mapa en el píxel y en cuadrados de varios tamaños a su alrededor.</translation></message>
<message><source>Classes were split by a score for how mixed the mapped classes round each pixel were.</source>
  <translation>Las clases se dividieron por una puntuación de lo mezcladas que estaban las clases del mapa alrededor de cada píxel.</translation></message>
<message><source>Classes were split by region ({count} in all).</source>
  <translation>Las clases se dividieron por región ({count} en total).</translation></message>
<message><source>Classes were split by the classifier's confidence, with breaks at {breaks}.</source>
  <translation>Las clases se dividieron por la confianza del clasificador, con cortes en {breaks}.</translation></message>
<message><source>Classes whose area matters</source>
  <translation>Clases cuya área interesa</translation></message>
<message><source>Clear this answer</source>
  <translation>Borrar esta respuesta</translation></message>
<message><source>Cloud mask</source>
  <translation>Máscara de nubes</translation></message>
<message><source>Cloud masks</source>
  <translation>Máscaras de nubes</translation></message>
<message><source>Cloudy</source>
  <translation>Nublado</translation></message>
<message><source>Cluster</source>
  <translation>Conglomerado</translation></message>
<message><source>Clusters</source>
  <translation>Conglomerados</translation></message>
<message><source>Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>La fórmula de Cochran da {size:,} unidades: n = z² p (1 − p) / e², donde p es EXPECTED_ACCURACY, o 50% si no se indica.</translation></message>
<message><source>Codes of the labels</source>
  <translation>Códigos de las etiquetas</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>Códigos o nombres a excluir además del valor sin datos, como -1,Nube.</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>Códigos o nombres, como 3,4. Para class_area, por defecto son todas las clases. Para fixed_size, por defecto se favorece la exactitud global.</translation></message>
<message><source>Codes or names, such as 3,4. If empty, the sample serves all classes and overall accuracy.</source>
  <translation>Códigos o nombres, como 3,4. Si está vacío, la muestra sirve para todas las clases y la exactitud global.</translation></message>
<message><source>Codes or names, with commas between them. With dates, these are the classes whose loss is measured, such as forest. With a year of event, they are the events, such as deforestation.</source>
  <translation>Códigos o nombres, separados por comas. Con fechas, son las clases cuya pérdida se mide, como el bosque. Con un año de evento, son los eventos, como la deforestación.</translation></message>
<message><source>Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>Collect Earth Online requiere números enteros de hasta {limit:,} como id, y unit_id contiene otros valores. Cambie el nombre de ese campo y las unidades recibirán nuevos id.</translation></message>
<message><source>Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. Split its rows among several projects, and give all their exports to Merge labels.</source>
  <translation>Collect Earth Online admite como máximo {limit:,} parcelas por proyecto, y OUTPUT_CEO tiene {plots:,}. Reparta sus filas entre varios proyectos y pase todas sus exportaciones a Combinar etiquetas.</translation></message>
<message><source>Columns × rows</source>
  <translation>Columnas × filas</translation></message>
<message><source>Command that repeats it</source>
  <translation>Comando para repetirla</translation></message>
<message><source>Commission</source>
  <translation>Comisión</translation></message>
<message><source>Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's accuracy. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>El error de comisión es 100% menos la exactitud del usuario. El error de omisión es 100% menos la exactitud del productor. Cada error afecta a dos clases, por lo que las clases suman el doble del desacuerdo del mapa.</translation></message>
<message><source>Commonest confusions</source>
  <translation>Confusiones más frecuentes</translation></message>
<message><source>Compare a map with a full reference</source>
  <translation>Comparar un mapa con una referencia completa</translation></message>
<message><source>Compare the wrong units with the right ones nearby: where more units were drawn, more errors show.</source>
  <translation>Compare las unidades incorrectas con las correctas cercanas: donde se extrajeron más unidades se ven más errores.</translation></message>
<message><source>Compared</source>
  <translation>Comparadas</translation></message>
<message><source>Compared with</source>
  <translation>Comparado con</translation></message>
<message><source>Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area.</source>
  <translation>Compara un mapa con un ráster o polígonos de referencia, píxel por píxel, en píxeles y en área real.</translation></message>
<message><source>Comparison with a full reference</source>
  <translation>Comparación con una referencia completa</translation></message>
<message><source>Confidence</source>
  <translation>Confianza</translation></message>
<message><source>Confidence at least</source>
  <translation>Confianza mínima</translation></message>
<message><source>Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how often the classifier is right.</source>
  <translation>La confianza no es exactitud. Use el resultado en «Construir estratos» y etiquete una muestra para saber con qué frecuencia acierta el clasificador.</translation></message>
<message><source>Confidence level (%)</source>
  <translation>Nivel de confianza (%)</translation></message>
<message><source>Confidence limits are the estimate ± this margin, cut to the possible range.</source>
  <translation>Los límites de confianza son la estimación ± este margen, truncados al rango posible.</translation></message>
<message><source>Confidence limits use Student's t, widened for skewness as in Hall (1992).</source>
  <translation>Los límites de confianza usan la t de Student, ampliados por la asimetría como en Hall (1992).</translation></message>
<message><source>Confidence of the classifier</source>
  <translation>Confianza del clasificador</translation></message>
<message><source>Confidence zones</source>
  <translation>Zonas de confianza</translation></message>
<message><source>Confident</source>
  <translation>Seguro</translation></message>
<message><source>Confident (%)</source>
  <translation>Seguro (%)</translation></message>
<message><source>Confident (above {high:g})</source>
  <translation>Seguro (más de {high:g})</translation></message>
<message><source>Confident above</source>
  <translation>Seguro por encima de</translation></message>
<message><source>Confident, above {high:g}</source>
  <translation>Seguro, más de {high:g}</translation></message>
<message><source>Conflicting units</source>
  <translation>Unidades en conflicto</translation></message>
<message><source>Conflicts</source>
  <translation>Conflictos</translation></message>
<message><source>Conflicts to settle</source>
  <translation>Conflictos por resolver</translation></message>
<message><source>Contents</source>
  <translation>Índice</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>No se pueden convertir las coordenadas de {source} a {target}. Revise el SRC de ambas capas.</translation></message>
<message><source>Correct the labels, or give the classes that mean the same one group in LEGEND.</source>
  <translation>Corrija las etiquetas, o dé un mismo grupo en LEGEND a las clases que significan lo mismo.</translation></message>
<message><source>Could not be interpreted</source>
  <translation>No se pudo interpretar</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>Contar los píxeles de un mapa da áreas sesgadas, porque sus errores no se compensan. Las estimaciones corrigen los errores que detectó la muestra y son las cifras que deben reportarse.</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>Cuenta los píxeles de cada clase de un mapa y da su área real en hectáreas, en cualquier SRC.</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>Comprobación de las exactitudes, en porcentaje</translation></message>
<message><source>Cross-check of the areas, in {unit}</source>
  <translation>Comprobación de las áreas, en {unit}</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>Comprobación de las proporciones, en porcentaje</translation></message>
<message><source>DATES is '{text}'. Give different years with commas between them, such as 2015,2020.</source>
  <translation>DATES es '{text}'. Indique años distintos separados por comas, como 2015,2020.</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>Más oscuro es más, cada uno en su escala. Una celda vacía vale 0.</translation></message>
<message><source>Date</source>
  <translation>Fecha</translation></message>
<message><source>Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.</source>
  <translation>Fechas de imágenes: {count:,}, de {first} a {last}. Bandas: {bands}.</translation></message>
<message><source>Decision</source>
  <translation>Decisión</translation></message>
<message><source>Deforestation</source>
  <translation>Deforestación</translation></message>
<message><source>Delete them from the matrix or, if they are classes, add them to LEGEND.</source>
  <translation>Bórrelos de la matriz o, si son clases, añádalos a LEGEND.</translation></message>
<message><source>Design</source>
  <translation>Diseño</translation></message>
<message><source>Design sample</source>
  <translation>Diseñar muestra</translation></message>
<message><source>Differ</source>
  <translation>Difieren</translation></message>
<message><source>Difference</source>
  <translation>Diferencia</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>Diferencia (puntos porcentuales)</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>Diferencia con la estimación (%)</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>Diferencia de exactitud global</translation></message>
<message><source>Differences between dates or periods were computed for each unit, so their standard errors include the covariance that comes from using the same units.</source>
  <translation>Las diferencias entre fechas o períodos se calcularon para cada unidad, así que sus errores estándar incluyen la covarianza debida al uso de las mismas unidades.</translation></message>
<message><source>Disagreement (% of the area)</source>
  <translation>Desacuerdo (% del área)</translation></message>
<message><source>Disagreement (% of the sample)</source>
  <translation>Desacuerdo (% de la muestra)</translation></message>
<message><source>Disagreement (% of the total)</source>
  <translation>Desacuerdo (% del total)</translation></message>
<message><source>Disagreement was split into quantity and allocation (Pontius and Millones 2011), and allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the terms of Landis and Koch (1977).</source>
  <translation>El desacuerdo se descompuso en cantidad y asignación (Pontius and Millones 2011), y la asignación, en intercambio y desplazamiento (Pontius and Santacruz 2014). Kappa se describe en los términos de Landis and Koch (1977).</translation></message>
<message><source>Distance from training data (m)</source>
  <translation>Distancia a los datos de entrenamiento (m)</translation></message>
<message><source>Distances are straight lines between pixel centres, and include their upper limit. Pixels that are left out start no buffer or edge.</source>
  <translation>Las distancias son líneas rectas entre centros de píxel e incluyen su límite superior. Los píxeles excluidos no generan buffer ni borde.</translation></message>
<message><source>Distances cannot be measured round '{name}'. Check that its CRS is right.</source>
  <translation>No se pueden medir distancias en torno a '{name}'. Verifique que su SRC sea correcto.</translation></message>
<message><source>Do step {number} first.</source>
  <translation>Haga primero el paso {number}.</translation></message>
<message><source>Does the map over- or understate a class?</source>
  <translation>¿El mapa sobrestima o subestima alguna clase?</translation></message>
<message><source>Done</source>
  <translation>Hecho</translation></message>
<message><source>Done (%)</source>
  <translation>Hecho (%)</translation></message>
<message><source>Doubt (ha)</source>
  <translation>Duda (ha)</translation></message>
<message><source>Draw sample</source>
  <translation>Extraer muestra</translation></message>
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN).</source>
  <translation>«Extraer muestra» solo puede ampliar sus propias muestras estratificadas y simples. Amplíe esta muestra piloto con la herramienta que la extrajo, o extraiga una nueva con la tabla de este plan en «Plan» (PLAN).</translation></message>
<message><source>Drawn by area</source>
  <translation>Extraída según el área</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>Extraída, pero ausente de la capa</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>Extrae una muestra probabilística de los píxeles de un mapa, para etiquetarla con lo que realmente hay en el terreno.</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN no encuentra ningún evento en estos nombres de tesela: {names}. Modifíquelo para que sirva para todos.</translation></message>
<message><source>EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN no es una expresión regular. Indique una como ^([^_]+)_. ({cause})</translation></message>
<message><source>EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.</source>
  <translation>EVENT_YEARS es '{text}'. Indique el primer y el último año, como 2015-2024.</translation></message>
<message><source>EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.</source>
  <translation>EVIDENCE indica lo probables que son ciertas clases. Nombre esas clases o deje EVIDENCE vacío.</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>EXPECTED_ACCURACY tiene {given:,} valores, pero hay {count:,} estratos. Indique un valor, o uno por estrato en este orden: {strata}.</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>EXPECTED_ACCURACY tiene {given} valores, pero el mapa tiene {count} estratos. Indique uno por estrato, en el orden de sus códigos.</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>No se usó EXPECTED_ACCURACY, porque la muestra piloto revela los errores.</translation></message>
<message><source>Each bootstrap sample is used for both models. Each interval holds for its score alone, so among many scores a few may leave out 0 by chance. An interval that includes 0 does not show that the models are equally good.</source>
  <translation>Cada muestra bootstrap se usa para ambos modelos. Cada intervalo vale solo para su métrica, así que entre muchas métricas algunos pueden excluir el 0 por azar. Un intervalo que incluye el 0 no demuestra que los modelos sean igual de buenos.</translation></message>
<message><source>Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its share of the area, in case errors lie where none are expected.</source>
  <translation>Cada clase que importa recibe unas {floor:,} unidades o más. Ningún estrato recibe muchas menos que su parte del área, por si hay errores donde no se esperan.</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>Proporción de cada clase en la subregión, en porcentaje</translation></message>
<message><source>Each figure used the units that were labelled at its dates, weighted anew within each stratum.</source>
  <translation>Cada cifra usó las unidades etiquetadas en sus fechas, ponderadas de nuevo dentro de cada estrato.</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>Cada archivo tiene un voto por unidad, y gana la etiqueta más votada. «No interpretable» vota como una clase. Un empate queda sin etiqueta y pasa a los conflictos, un formulario: guárdelo como GeoPackage, etiquételo y vuelva a combinar usándolo como etiquetas arbitradas.</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>Cada línea parte de la métrica por píxel y es una media de las clases.</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>Cada línea parte de la métrica por píxel. Cuanto menor es la sensibilidad, menos píxeles bastan para que todo un subparche sea positivo.</translation></message>
<message><source>Each matrix compares the labels of two dates. Land that changed and changed back between them counts as unchanged, so a long period is not the sum of its steps.</source>
  <translation>Cada matriz compara las etiquetas de dos fechas. La tierra que cambió y volvió a su clase entre ellas cuenta como sin cambio, así que un período largo no es la suma de sus pasos.</translation></message>
<message><source>Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.</source>
  <translation>Cada parche de {side:,} píxeles de lado se dividió en s × s subparches casi iguales.</translation></message>
<message><source>Each pixel was counted as {area}, its planar area in the map's projection ({crs}).</source>
  <translation>Cada píxel se contó como {area}, su área plana en la proyección del mapa ({crs}).</translation></message>
<message><source>Each pixel was counted as {area}.</source>
  <translation>Cada píxel se contó como {area}.</translation></message>
<message><source>Each pixel was counted with its planar area in the map's projection ({crs}).</source>
  <translation>Cada píxel se contó con su área plana en la proyección del mapa ({crs}).</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid, with no resampling, because the map's coordinate system ({crs}) does not preserve area.</source>
  <translation>Cada píxel se contó con su área real sobre el elipsoide, sin remuestreo, porque el sistema de coordenadas del mapa ({crs}) no conserva las áreas.</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid.</source>
  <translation>Cada píxel se contó con su área real sobre el elipsoide.</translation></message>
<message><source>Each raster, as one patch, was cut into s × s nearly equal subpatches.</source>
  <translation>Cada ráster, como un solo parche, se dividió en s × s subparches casi iguales.</translation></message>
<message><source>Each row is a class of the map</source>
  <translation>Cada fila es una clase del mapa</translation></message>
<message><source>Each row is a class of the reference</source>
  <translation>Cada fila es una clase de la referencia</translation></message>
<message><source>Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be counted as one unit. Give this table to Assess an error matrix.</source>
  <translation>Cada fila de '{table}' parece un par de clases con su recuento en '{column}', pero se contaría como una unidad. Use esta tabla en Evaluar una matriz de error.</translation></message>
<message><source>Each row or each column of '{table}' adds up to 100%, so the sizes of the classes are lost and most accuracies would be wrong. Give counts, or shares of the whole.</source>
  <translation>Cada fila o cada columna de '{table}' suma 100%, por lo que se pierden los tamaños de las clases y la mayoría de las exactitudes serían erróneas. Indique conteos o proporciones del total.</translation></message>
<message><source>Each stratum analysed kept its full weight.</source>
  <translation>Cada estrato analizado conservó todo su peso.</translation></message>
<message><source>Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.</source>
  <translation>Cada estrato recibe al menos {floor:,} unidades, o todos sus píxeles si tiene menos.</translation></message>
<message><source>Each stratum in the estimate keeps its full area. This assumes that its units left out are like its others, and gives a bias if they were harder to map.</source>
  <translation>Cada estrato de la estimación conserva toda su área. Esto supone que sus unidades excluidas son como las demás, y produce un sesgo si eran más difíciles de mapear.</translation></message>
<message><source>Each stratum's share of an area's variance, in per cent</source>
  <translation>Aporte de cada estrato a la varianza de un área, en porcentaje</translation></message>
<message><source>Each subregion's figures come from the units that fell in it, so they are less certain than the whole's.</source>
  <translation>Las cifras de cada subregión provienen de las unidades que cayeron en ella, por lo que son más inciertas que las del conjunto.</translation></message>
<message><source>Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed.</source>
  <translation>Cada tesela es un parche, georreferenciado o un simple PNG o TIFF. Los archivos se emparejan por nombre, sin contar sufijos como _pred y _LabelHand. Se listan los que no tienen pareja o no se pueden leer.</translation></message>
<message><source>Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too.</source>
  <translation>Cada unidad tenía su propio peso. Las áreas son sumas de pesos, así que el área total también es una estimación.</translation></message>
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>Cada unidad de muestreo se pondera por el área que representa, como recomiendan Olofsson et al. (2014).</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>Cada unidad se pondera por el área que representa. Todas las exactitudes provienen de esta matriz.</translation></message>
<message><source>Each unit needs a class at each date, or else one class and the year of its event. With dates you also get each class's area at each date, and the hectares that went from class to class.</source>
  <translation>Cada unidad necesita una clase en cada fecha, o bien una clase y el año de su evento. Con fechas también se obtiene el área de cada clase en cada fecha y las hectáreas que pasaron de una clase a otra.</translation></message>
<message><source>Each unit stands for the hectares in the column '{column}'.</source>
  <translation>Cada unidad representa las hectáreas de la columna '{column}'.</translation></message>
<message><source>Each unit was labelled with a class and the year of its event. A period includes its first and its last year, and its annual rate is its area divided by that number of years.</source>
  <translation>Cada unidad se etiquetó con una clase y el año de su evento. Un período incluye su primer y su último año, y su tasa anual es su área dividida por ese número de años.</translation></message>
<message><source>Each year</source>
  <translation>Cada año</translation></message>
<message><source>Earlier class</source>
  <translation>Clase anterior</translation></message>
<message><source>Earlier name</source>
  <translation>Nombre anterior</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>Muestra anterior a ampliar</translation></message>
<message><source>Edge inside these classes</source>
  <translation>Borde dentro de estas clases</translation></message>
<message><source>Edge strata held the pixels of {names} within {distance} px of another class.</source>
  <translation>Los estratos de borde abarcaron los píxeles de {names} a {distance} px o menos de otra clase.</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>Ancho del borde (píxeles)</translation></message>
<message><source>Efficiency</source>
  <translation>Eficiencia</translation></message>
<message><source>Either label</source>
  <translation>Cualquiera de las dos</translation></message>
<message><source>Encoding of text tables</source>
  <translation>Codificación de las tablas de texto</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>Sufijo de los nombres de las etiquetas</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>Sufijo de los nombres de las predicciones</translation></message>
<message><source>Ending of the second model's names</source>
  <translation>Sufijo de los nombres del segundo modelo</translation></message>
<message><source>Entropy</source>
  <translation>Entropía</translation></message>
<message><source>Equal</source>
  <translation>Igual</translation></message>
<message><source>Error</source>
  <translation>Error</translation></message>
<message><source>Error (% of the class)</source>
  <translation>Error (% de la clase)</translation></message>
<message><source>Error matrix</source>
  <translation>Matriz de error</translation></message>
<message><source>Error matrix ({unit})</source>
  <translation>Matriz de error ({unit})</translation></message>
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum gets too few units. If such errors do not exist, the margin will be narrower.</source>
  <translation>Las tasas de error provienen de la muestra piloto. Un error aún no observado cuenta como hasta media unidad, para que ningún estrato quede con muy pocas. Si esos errores no existen, el margen de error será menor.</translation></message>
<message><source>Errors</source>
  <translation>Errores</translation></message>
<message><source>Errors by class</source>
  <translation>Errores por clase</translation></message>
<message><source>Errors of the first model</source>
  <translation>Errores del primer modelo</translation></message>
<message><source>Errors of the map</source>
  <translation>Errores del mapa</translation></message>
<message><source>Errors of the second model</source>
  <translation>Errores del segundo modelo</translation></message>
<message><source>Errors:</source>
  <translation>Errores:</translation></message>
<message><source>Estimate</source>
  <translation>Estimación</translation></message>
<message><source>Estimate a quantity</source>
  <translation>Estimar una cantidad</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>Estimar exactitud y área</translation></message>
<message><source>Estimate change over time</source>
  <translation>Estimar el cambio en el tiempo</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimación ± margen</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimación ± margen</translation></message>
<message><source>Estimated area</source>
  <translation>Área estimada</translation></message>
<message><source>Estimated areas at {level} confidence</source>
  <translation>Áreas estimadas con {level} de confianza</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>Proporción estimada del área, en porcentaje</translation></message>
<message><source>Estimated size ({unit})</source>
  <translation>Tamaño estimado ({unit})</translation></message>
<message><source>Estimated, {unit}</source>
  <translation>Estimada, {unit}</translation></message>
<message><source>Estimates</source>
  <translation>Estimaciones</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>Estima, con intervalos, la exactitud de un mapa y el área real de cada clase a partir de una muestra etiquetada.</translation></message>
<message><source>Estimates how much was lost each year, and whether that rate rose or fell, with intervals.</source>
  <translation>Estima cuánto se perdió cada año y si esa tasa subió o bajó, con intervalos.</translation></message>
<message><source>Estimates of a quantity</source>
  <translation>Estimaciones de una cantidad</translation></message>
<message><source>Event</source>
  <translation>Evento</translation></message>
<message><source>Event in a tile's name</source>
  <translation>Evento en el nombre de la tesela</translation></message>
<message><source>Events</source>
  <translation>Eventos</translation></message>
<message><source>Events with no year</source>
  <translation>Eventos sin año</translation></message>
<message><source>Events with no year cover {area}. They are in none of these figures.</source>
  <translation>Los eventos sin año cubren {area}. No están en ninguna de estas cifras.</translation></message>
<message><source>Every cell of '{table}' is 0 or empty. Fill in the counts.</source>
  <translation>Todas las celdas de '{table}' valen 0 o están vacías. Complete los conteos.</translation></message>
<message><source>Every class's mapped area lies within the interval of its estimate, so the sample shows no clear over- or understatement.</source>
  <translation>El área mapeada de cada clase está dentro del intervalo de su estimación, por lo que la muestra no revela una sobrestimación ni una subestimación clara.</translation></message>
<message><source>Every figure at full precision, for scripts.</source>
  <translation>Todas las cifras sin redondear, para scripts.</translation></message>
<message><source>Every pixel is confident.</source>
  <translation>Todos los píxeles son seguros.</translation></message>
<message><source>Every pixel was compared.</source>
  <translation>Se compararon todos los píxeles.</translation></message>
<message><source>Every reference label is a known class.</source>
  <translation>Cada etiqueta de referencia es una clase conocida.</translation></message>
<message><source>Every sample unit was used.</source>
  <translation>Se usaron todas las unidades de muestreo.</translation></message>
<message><source>Every setting</source>
  <translation>Todas las configuraciones</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>Cada estrato necesita una unidad etiquetada. Etiquete más unidades o combine estratos.</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>Cada dos interpretaciones de una unidad forman un par, así que una unidad interpretada tres veces da tres pares.</translation></message>
<message><source>Every unit is labelled already. To have them read again, set DEAL to all.</source>
  <translation>Todas las unidades ya tienen etiqueta. Para que se lean de nuevo, ponga DEAL en all.</translation></message>
<message><source>Evidence of those classes</source>
  <translation>Indicios de esas clases</translation></message>
<message><source>Example: {command}</source>
  <translation>Ejemplo: {command}</translation></message>
<message><source>Exchange</source>
  <translation>Intercambio</translation></message>
<message><source>Expected accuracy (%)</source>
  <translation>Exactitud esperada (%)</translation></message>
<message><source>Expected area (ha)</source>
  <translation>Área esperada (ha)</translation></message>
<message><source>Expected calibration error</source>
  <translation>Error de calibración esperado</translation></message>
<message><source>Expected share (%)</source>
  <translation>Proporción esperada (%)</translation></message>
<message><source>Expected user's accuracies</source>
  <translation>Exactitudes del usuario esperadas</translation></message>
<message><source>Expected user's accuracy</source>
  <translation>Exactitud del usuario esperada</translation></message>
<message><source>Extent</source>
  <translation>Extensión</translation></message>
<message><source>F1</source>
  <translation>F1</translation></message>
<message><source>F1 at the finest and at the coarsest size:</source>
  <translation>F1 en el tamaño más fino y en el más grueso:</translation></message>
<message><source>F1 score</source>
  <translation>Puntaje F1</translation></message>
<message><source>F1 score (%)</source>
  <translation>Puntaje F1 (%)</translation></message>
<message><source>F1 score and IoU by class</source>
  <translation>Puntaje F1 e IoU por clase</translation></message>
<message><source>F1 score weighted by class size</source>
  <translation>Puntaje F1 ponderado por tamaño de clase</translation></message>
<message><source>F1, pixel by pixel</source>
  <translation>F1, píxel por píxel</translation></message>
<message><source>FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off.</source>
  <translation>FPC no se aplica a una muestra con WEIGHT_FIELD. Desactive FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>FPC requiere el tamaño de cada estrato en píxeles, no menor que su muestra. Agregue los píxeles o desactive FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>FPC requiere el tamaño de cada estrato en píxeles. Agregue los píxeles o desactive FPC.</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>FRACTION_FIELDS necesita una columna por clase. Para la proporción de una sola clase, use TARGET_CLASS.</translation></message>
<message><source>Failed checks to overrule</source>
  <translation>Comprobaciones fallidas que se pasan por alto</translation></message>
<message><source>Failed checks were overruled, so these figures may be wrong</source>
  <translation>Se pasaron por alto comprobaciones fallidas, así que estas cifras pueden ser erróneas</translation></message>
<message><source>Failed, and overruled</source>
  <translation>Fallida y pasada por alto</translation></message>
<message><source>Far away</source>
  <translation>Lejanas</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>El objeto {row} de '{name}' tiene varios puntos, pero una unidad es uno solo. Ejecute antes «Multiparte a monoparte».</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>Mínimo de unidades por estrato</translation></message>
<message><source>Field</source>
  <translation>Campo</translation></message>
<message><source>Figure</source>
  <translation>Cifra</translation></message>
<message><source>Figures are rounded to what their margin supports.</source>
  <translation>Las cifras se redondean según lo que permite su margen.</translation></message>
<message><source>Figures by subregion</source>
  <translation>Cifras por subregión</translation></message>
<message><source>File</source>
  <translation>Archivo</translation></message>
<message><source>Files</source>
  <translation>Archivos</translation></message>
<message><source>Files and rows</source>
  <translation>Archivos y filas</translation></message>
<message><source>Files not scored</source>
  <translation>Archivos no evaluados</translation></message>
<message><source>Files read</source>
  <translation>Archivos leídos</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>Archivos no evaluados por no tener pareja o ser ambiguos o ilegibles: {count:,} ({files}).</translation></message>
<message><source>Find out from the input</source>
  <translation>Deducirlo de los datos</translation></message>
<message><source>Find sites to review</source>
  <translation>Buscar sitios a revisar</translation></message>
<message><source>Findings</source>
  <translation>Resultados</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>Calcula cuántas unidades de muestreo etiquetar, y en qué estratos, para alcanzar la precisión que necesita.</translation></message>
<message><source>Finite population correction</source>
  <translation>Corrección por población finita</translation></message>
<message><source>First add your map to the project, or open an example.</source>
  <translation>Primero agregue su mapa al proyecto, o abra un ejemplo.</translation></message>
<message><source>First clear date</source>
  <translation>Primera fecha despejada</translation></message>
<message><source>First label</source>
  <translation>Primera etiqueta</translation></message>
<message><source>First map</source>
  <translation>Primer mapa</translation></message>
<message><source>First model</source>
  <translation>Primer modelo</translation></message>
<message><source>First seen in</source>
  <translation>Primera aparición</translation></message>
<message><source>First year</source>
  <translation>Primer año</translation></message>
<message><source>Folder of a second model's predictions</source>
  <translation>Carpeta de predicciones de un segundo modelo</translation></message>
<message><source>Folder of blind copies</source>
  <translation>Carpeta de copias ciegas</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>Carpeta de máscaras de nubes</translation></message>
<message><source>Folder of labels</source>
  <translation>Carpeta de etiquetas</translation></message>
<message><source>Folder of predictions</source>
  <translation>Carpeta de predicciones</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all.</source>
  <translation>Para archivos CSV que no son UTF-8: cp1252 (Europa occidental, América), cp1251, gbk o utf-16. Con varios archivos de texto, nombre cada uno, como en sample.csv:cp1252, o escriba *:cp1252 para todos.</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>Para la asignación de Neyman: una por estrato, en el orden de sus códigos, como 70,60,90,95.</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>Para SUBPATCHES: el tamaño de los parches del modelo, como 512. Por defecto, cada ráster es un parche.</translation></message>
<message><source>For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the true mean and total from a sample, with intervals.</source>
  <translation>Para un mapa de números, como cobertura arbórea, altura o biomasa. Estima los errores del mapa y la media y el total verdaderos a partir de una muestra, con intervalos.</translation></message>
<message><source>For a sample that brings its own weights: the column with the hectares that each unit stands for.</source>
  <translation>Para una muestra con sus propios pesos: la columna con las hectáreas que representa cada unidad.</translation></message>
<message><source>For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of {size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).</source>
  <translation>Para una muestra aleatoria simple, ejecute «Extraer muestra» con simple en «Diseño» (DESIGN) y un tamaño de {size}. Para una estratificada del mismo tamaño, indique la tabla de un plan en «Plan» (PLAN).</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>Para un estrato sin unidades etiquetadas: 3+4 trata los estratos 3 y 4 como uno solo. Separe los grupos con comas.</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>Para una tabla. Se detectan los nombres habituales, como lat.</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>Para una tabla. Se detectan los nombres habituales, como lon.</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>Para un equipo, indique los nombres de los intérpretes. Cada uno recibe una copia ciega con una parte de las unidades, y «Combinar etiquetas» vuelve a unir las copias. Nunca se sobrescribe un archivo que contiene alguna respuesta.</translation></message>
<message><source>For annual rates of loss and their difference, give TARGET_CLASSES.</source>
  <translation>Para las tasas anuales de pérdida y su diferencia, indique TARGET_CLASSES.</translation></message>
<message><source>For dated pictures and a chart, set “Imagery with dates” when you make the form.</source>
  <translation>Para tener recortes con fecha y un gráfico, indique «Imágenes con fechas» al crear el formulario.</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>Para fixed_size: el total de unidades, incluidas las de la muestra piloto.</translation></message>
<message><source>For maps with several bands.</source>
  <translation>Para mapas con varias bandas.</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>Para overall_accuracy, como proporción: 0.01 da un margen de error de unos 2 puntos porcentuales.</translation></message>
<message><source>For points from another tool. It gives the study area and, if they are its classes, the strata.</source>
  <translation>Para puntos de otra herramienta. Da el área de estudio y, si son sus clases, los estratos.</translation></message>
<message><source>For the areas of classes, per cent of each class's area. For overall accuracy, percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy.</source>
  <translation>Para las áreas de las clases, porcentaje del área de cada clase. Para la exactitud global, puntos porcentuales. Si no se indica: 5, o TARGET_SE para overall_accuracy.</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>En las cifras principales, los errores estándar del bootstrap difieren de los de las fórmulas hasta en {gap}.</translation></message>
<message><source>For the report and the workbook. Other tables and the JSON stay in hectares.</source>
  <translation>Para el informe y el libro de cálculo. Las demás tablas y el JSON siguen en hectáreas.</translation></message>
<message><source>For the share of a stratum's units outside its two largest draws, the variance of a random sample was taken.</source>
  <translation>Para la parte de las unidades de un estrato ajena a sus dos mayores extracciones se usó la varianza de una muestra aleatoria.</translation></message>
<message><source>For the share of the units that could not be used, the variance of a random sample was taken.</source>
  <translation>Para la parte de las unidades que no pudo usarse se tomó la varianza de una muestra aleatoria.</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>Para unidades extraídas en conglomerados, como los píxeles de una parcela: la columna que identifica el conglomerado.</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>Para unidades de área desigual que tuvieron igual probabilidad de selección: la columna con esa área.</translation></message>
<message><source>Forest gain</source>
  <translation>Ganancia de bosque</translation></message>
<message><source>Form</source>
  <translation>Formulario</translation></message>
<message><source>Formula</source>
  <translation>Fórmula</translation></message>
<message><source>Fractional labels: one column per class</source>
  <translation>Etiquetas fraccionarias: una columna por clase</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>Etiquetas fraccionarias: una clase objetivo</translation></message>
<message><source>From class to class, {unit}</source>
  <translation>De clase a clase, {unit}</translation></message>
<message><source>From each date to the next</source>
  <translation>De cada fecha a la siguiente</translation></message>
<message><source>From the map</source>
  <translation>Según el mapa</translation></message>
<message><source>From the sample</source>
  <translation>Según la muestra</translation></message>
<message><source>Further questions</source>
  <translation>Otras preguntas</translation></message>
<message><source>Gain</source>
  <translation>Ganancia</translation></message>
<message><source>Gain and loss</source>
  <translation>Ganancia y pérdida</translation></message>
<message><source>Gain, loss and net change</source>
  <translation>Ganancia, pérdida y cambio neto</translation></message>
<message><source>Gain, loss and net change, {unit}</source>
  <translation>Ganancia, pérdida y cambio neto, {unit}</translation></message>
<message><source>Gap (points)</source>
  <translation>Brecha (puntos)</translation></message>
<message><source>Get the report.</source>
  <translation>Obtenga el informe.</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>Recibe un NAME.gpkg por intérprete, con id y ubicaciones, pero sin el diseño ni etiquetas anteriores.</translation></message>
<message><source>Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not both.</source>
  <translation>Indique DATE_FIELDS para una clase en cada fecha, o YEAR_FIELD para el año de un evento, pero no ambos.</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>Indique en OUTPUT un archivo para el ráster de estratos.</translation></message>
<message><source>Give a map of classes as MAP, or a map of numbers as QUANTITY.</source>
  <translation>Indique un mapa de clases como MAP, o un mapa de números como QUANTITY.</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>Indique un mapa o una tabla de estratos, y las exactitudes que espera. O indique una muestra piloto etiquetada: el plan deduce de ella los errores e informa cuántas unidades más necesita cada estrato.</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>Indique las clases como códigos o nombres separados por comas, o * para todas. Con un mapa posterior, indique cambios: 1&gt;2, Bosque&gt;Cultivos, o Bosque&gt;* para todo cambio desde bosque.</translation></message>
<message><source>Give each class the same label on both axes of the matrix.</source>
  <translation>Dé a cada clase la misma etiqueta en ambos ejes de la matriz.</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>Indique PROBABILITIES, un ráster con una banda por clase, o bien LAYERS, un ráster por clase.</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>Indique una sola referencia: un ráster en REFERENCE o polígonos en REFERENCE_POLYGONS.</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>Indique el MAP del que se extrajo la muestra piloto, o agregue esa columna.</translation></message>
<message><source>Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Dé a las clases que significan lo mismo un mismo nombre o grupo en LEGEND y REFERENCE_LEGEND.</translation></message>
<message><source>Give the conflicts of this sample.</source>
  <translation>Indique los conflictos de esta muestra.</translation></message>
<message><source>Give the map as MAP, or choose the column with its classes as MAP_FIELD.</source>
  <translation>Indique el mapa en MAP, o elija la columna con sus clases en MAP_FIELD.</translation></message>
<message><source>Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows and columns are joined by their labels, and an empty cell is 0.</source>
  <translation>Indique la matriz tal como la escribió o exportó. Puede dejar los títulos, los totales y las columnas de exactitud. Las filas y las columnas se emparejan por sus etiquetas, y una celda vacía vale 0.</translation></message>
<message><source>Give the sample too, and the result is ready for Estimate accuracy and area.</source>
  <translation>Indique también la muestra, y el resultado quedará listo para «Estimar exactitud y área».</translation></message>
<message><source>Give the strata raster to Draw sample as its map. Each stratum lies within one map class.</source>
  <translation>Use el ráster de estratos como mapa en «Extraer muestra». Cada estrato queda dentro de una sola clase del mapa.</translation></message>
<message><source>Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier score, and the accuracy that is gained by masking uncertain pixels.</source>
  <translation>Da un veredicto en palabras, un diagrama de confiabilidad, el error de calibración esperado, el puntaje de Brier y la exactitud que se gana al enmascarar los píxeles inciertos.</translation></message>
<message><source>Gives accuracies, and with a strata table areas, from an error matrix that you already have.</source>
  <translation>Calcula las exactitudes y, con una tabla de estratos, las áreas a partir de una matriz de error que usted ya tiene.</translation></message>
<message><source>Gives the classes and their names, instead of a legend table.</source>
  <translation>Aporta las clases y sus nombres, en lugar de una tabla de leyenda.</translation></message>
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes to choose from. Without either, the classes are the sample's own.</source>
  <translation>Aporta los contornos exactos de los píxeles y, si no hay tabla de leyenda, las clases disponibles. Sin ninguno de los dos, las clases son las de la propia muestra.</translation></message>
<message><source>Go to unit ({key})</source>
  <translation>Ir a la unidad ({key})</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>Acompaña a SHOW_SIZE. Por defecto, la del medio.</translation></message>
<message><source>Grids</source>
  <translation>Cuadrículas</translation></message>
<message><source>Gross gain</source>
  <translation>Ganancia bruta</translation></message>
<message><source>Gross loss</source>
  <translation>Pérdida bruta</translation></message>
<message><source>Hectares</source>
  <translation>Hectáreas</translation></message>
<message><source>Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION.</source>
  <translation>Aquí 1 es positivo y 0 negativo. Revise POSITIVE, LABEL_POSITIVE y THRESHOLD_DIRECTION.</translation></message>
<message><source>High</source>
  <translation>Alta</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>F1 más alto del barrido</translation></message>
<message><source>Histogram of confidence</source>
  <translation>Histograma de la confianza</translation></message>
<message><source>Histogram of the reference values</source>
  <translation>Histograma de los valores de referencia</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>Contiene códigos o nombres de clase. Si se deja vacío, la columna llamada reference.</translation></message>
<message><source>How classes were joined</source>
  <translation>Cómo se emparejaron las clases</translation></message>
<message><source>How pixels were counted</source>
  <translation>Cómo se contaron los píxeles</translation></message>
<message><source>How precisely the accuracies are known</source>
  <translation>Con qué precisión se conocen las exactitudes</translation></message>
<message><source>How sites were chosen</source>
  <translation>Cómo se eligieron los sitios</translation></message>
<message><source>How the probabilities were read</source>
  <translation>Cómo se leyeron las probabilidades</translation></message>
<message><source>How the scores were made</source>
  <translation>Cómo se calcularon las métricas</translation></message>
<message><source>How the strata were made</source>
  <translation>Cómo se construyeron los estratos</translation></message>
<message><source>How the two were matched</source>
  <translation>Cómo se hicieron coincidir</translation></message>
<message><source>How the units were decided</source>
  <translation>Cómo se decidieron las unidades</translation></message>
<message><source>How units are shared among strata: by area, equally, or by area and expected error, which gives the most precise overall accuracy.</source>
  <translation>Cómo se reparten las unidades entre los estratos: por área, por igual, o por área y error esperado, lo que da la estimación más precisa de la exactitud global.</translation></message>
<message><source>How units are shared among strata: by area, equally, or where they help the target most (neyman). If it is not set: the one that needs the fewest labels, or proportional for simple_random.</source>
  <translation>Cómo se reparten las unidades entre los estratos: por área, por igual o donde más ayudan al objetivo (neyman). Si no se indica: la que requiere menos etiquetas, o proportional para simple_random.</translation></message>
<message><source>How were the points chosen?</source>
  <translation>¿Cómo se eligieron los puntos?</translation></message>
<message><source>How were the points of '{table}' chosen? The figures depend on it, and the file does not say. If at random within each class of this map, set DESIGN to stratified. If at random or on a grid over the whole map, set it to simple. If by hand, as training points are, set it to none. If within other strata, such as an older map, give those as STRATA or STRATA_TABLE.</source>
  <translation>¿Cómo se eligieron los puntos de '{table}'? Las cifras dependen de ello, y el archivo no lo dice. Si fue al azar dentro de cada clase de este mapa, ponga DESIGN en stratified. Si fue al azar o en una malla sobre todo el mapa, póngalo en simple. Si fue a mano, como los puntos de entrenamiento, póngalo en none. Si fue dentro de otros estratos, como un mapa anterior, indíquelos como STRATA o STRATA_TABLE.</translation></message>
<message><source>How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.</source>
  <translation>¿Cómo se eligieron las unidades de '{table}'? Si al azar o en una cuadrícula, establezca DESIGN en simple. Si dentro de estratos, indique STRATA o STRATA_TABLE. Si a mano, establezca DESIGN en none.</translation></message>
<message><source>IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.</source>
  <translation>IMAGERY no tiene valor en ninguna unidad. Compruebe que cubre la muestra, y el SRC de ambas.</translation></message>
<message><source>INTERPRETERS has '{name}' twice. Give each person a name of their own.</source>
  <translation>INTERPRETERS tiene '{name}' dos veces. Dé a cada persona un nombre distinto.</translation></message>
<message><source>INTERPRETERS has more than {limit:,} names, which is the limit.</source>
  <translation>INTERPRETERS tiene más de {limit:,} nombres, que es el límite.</translation></message>
<message><source>Id</source>
  <translation>Id</translation></message>
<message><source>Id column</source>
  <translation>Columna de id</translation></message>
<message><source>If empty, all other classes. Each gets a buffer stratum of its own.</source>
  <translation>Si se deja vacío, todas las demás clases. Cada una recibe su propio estrato de buffer.</translation></message>
<message><source>If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest.</source>
  <translation>Si se deja vacío, se usa el metadato de escala de la banda, o 1, 100, 255 o 10000 según sugieran los valores.</translation></message>
<message><source>If fewer are found, a warning says why.</source>
  <translation>Si se encuentran menos, una advertencia explica por qué.</translation></message>
<message><source>If large errors are rare, these intervals can be too narrow even with several hundred units.</source>
  <translation>Si los errores grandes son raros, estos intervalos pueden ser demasiado estrechos incluso con varios cientos de unidades.</translation></message>
<message><source>If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” (PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the sample as “Earlier sample to top up” (EXTEND).</source>
  <translation>Si el margen resulta demasiado amplio, dé la muestra etiquetada a «Planificar muestra» como «Muestra piloto etiquetada» (PILOT). Luego ejecute «Extraer muestra» sobre el ráster de estratos, con ese plan como «Plan» (PLAN) y la muestra como «Muestra anterior a ampliar» (EXTEND).</translation></message>
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>Si la muestra se estratificó por clase del mapa, agregue una tabla de estratos con el tamaño de cada clase. Sin ella, las cifras describen la muestra, no todo el mapa.</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>Si es una muestra aleatoria simple o sistemática, establezca DESIGN en simple.</translation></message>
<message><source>If this unit changed, click “This unit changed” before its class.</source>
  <translation>Si esta unidad cambió, haga clic en «Esta unidad cambió» antes de elegir su clase.</translation></message>
<message><source>If you have not labelled all units yet, finish that first.</source>
  <translation>Si aún no ha etiquetado todas las unidades, termine eso primero.</translation></message>
<message><source>Image date</source>
  <translation>Fecha de la imagen</translation></message>
<message><source>Imagery</source>
  <translation>Imágenes</translation></message>
<message><source>Imagery with dates</source>
  <translation>Imágenes con fechas</translation></message>
<message><source>In a stratum that was left out</source>
  <translation>En un estrato excluido</translation></message>
<message><source>In between</source>
  <translation>Intermedio</translation></message>
<message><source>In between ({low:g} to {high:g})</source>
  <translation>Intermedio ({low:g} a {high:g})</translation></message>
<message><source>In binary mode, if there are several: all of them. A value that is not listed anywhere is then an error.</source>
  <translation>En modo binario, si hay varios: todos ellos. Un valor que no figure en ninguna lista será entonces un error.</translation></message>
<message><source>In binary mode, if there are several: all of them. This keeps a cloud code from passing as negative.</source>
  <translation>En modo binario, si hay varios: todos ellos. Así, un código de nube no pasa por negativo.</translation></message>
<message><source>In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold.</source>
  <translation>En modo binario: uno o varios valores, como 1 o 2,3. No se usa si hay un umbral.</translation></message>
<message><source>In binary mode: one value or several. It is often 255 in PNG masks.</source>
  <translation>En modo binario: uno o varios valores. Suele ser 255 en las máscaras PNG.</translation></message>
<message><source>In brief</source>
  <translation>En breve</translation></message>
<message><source>In conflict</source>
  <translation>En conflicto</translation></message>
<message><source>In conflict, so unlabelled</source>
  <translation>En conflicto, sin etiqueta</translation></message>
<message><source>In each subregion ({count:,}), a class's area is its estimated share times the subregion's known area. Where a raster showed the strata, their parts within the subregion served as post-strata.</source>
  <translation>En cada subregión ({count:,}), la superficie de una clase es su proporción estimada por la superficie conocida de la subregión. Cuando un ráster mostraba los estratos, sus partes dentro de la subregión sirvieron de postestratos.</translation></message>
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is skipped.</source>
  <translation>En metros sobre el terreno, sea cual sea el SRC. Se omite un parche demasiado cercano a un sitio mejor.</translation></message>
<message><source>In multiclass mode: a table with the columns code and name, and optionally color.</source>
  <translation>En modo multiclase: una tabla con las columnas code y name y, opcionalmente, color.</translation></message>
<message><source>In multiclass mode: codes that take a subpatch, in this order, once they reach the sensitivity. Write 3:10 to give class 3 its own threshold of 10%.</source>
  <translation>En modo multiclase: códigos que se quedan con un subparche, en este orden, al alcanzar la sensibilidad. Escriba 3:10 para dar a la clase 3 su propio umbral de 10%.</translation></message>
<message><source>In no labelled polygon</source>
  <translation>En ningún polígono etiquetado</translation></message>
<message><source>In no subregion</source>
  <translation>En ninguna subregión</translation></message>
<message><source>In or near training data</source>
  <translation>En los datos de entrenamiento o cerca</translation></message>
<message><source>In other classes at both dates</source>
  <translation>En otras clases en ambas fechas</translation></message>
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>En lugar de SUBPATCHES: los lados de bloques cuadrados. Para una escena, por defecto es 4,8,16,32,64,128.</translation></message>
<message><source>In polygons of different classes</source>
  <translation>En polígonos de clases distintas</translation></message>
<message><source>In proportion to area</source>
  <translation>En proporción al área</translation></message>
<message><source>In round {number} (n = {units:,}), the units were labelled by {who}.</source>
  <translation>En la ronda {number} (n = {units:,}), las unidades fueron etiquetadas por {who}.</translation></message>
<message><source>In the legend but at no sample unit, and so not listed: {names}.</source>
  <translation>Clases que están en la leyenda, pero en ninguna unidad de muestreo, por lo que no se listan: {names}.</translation></message>
<message><source>In the legend but in neither the map nor the sample, and so not listed: {names}.</source>
  <translation>Clases que están en la leyenda, pero no en el mapa ni en la muestra, por lo que no se listan: {names}.</translation></message>
<message><source>In the legend but not in the matrix, and so not listed: {names}.</source>
  <translation>Clases que están en la leyenda, pero no en la matriz, por lo que no se listan: {names}.</translation></message>
<message><source>In the map</source>
  <translation>En el mapa</translation></message>
<message><source>In the order of the class codes. All are read on the grid of the first.</source>
  <translation>En el orden de los códigos de clase. Todos se leen en la cuadrícula del primero.</translation></message>
<message><source>In the reference</source>
  <translation>En la referencia</translation></message>
<message><source>In the target classes at both dates</source>
  <translation>En las clases objetivo en ambas fechas</translation></message>
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>En la zona «{zone}» tiene un exceso de confianza de {gap}.</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>En la zona «{zone}» tiene una falta de confianza de {gap}.</translation></message>
<message><source>In these strata, no unit has all the labels that one of the figures needs: {strata}. Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).</source>
  <translation>En estos estratos, ninguna unidad tiene todas las etiquetas que necesita una de las cifras: {strata}. Etiquete más unidades en ellos, o combine cada estrato con uno similar (MERGE_STRATA).</translation></message>
<message><source>In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the units in the order of their ids, or give the labelled part of the area as MASK.</source>
  <translation>En {gap}, pocas unidades o ninguna tienen etiqueta, así que las cifras no valdrían allí. Etiquete las unidades en el orden de sus id, o indique como MASK la parte etiquetada del área.</translation></message>
<message><source>Inputs</source>
  <translation>Entradas</translation></message>
<message><source>Instead of one label: the columns with each class's share of the unit, as fractions or per cent, such as cover_forest,cover_water. Each name ends in its class's code or name.</source>
  <translation>En lugar de una etiqueta: las columnas con la proporción de cada clase en la unidad, como fracción o porcentaje, por ejemplo cover_forest,cover_water. Cada nombre termina en el código o el nombre de su clase.</translation></message>
<message><source>Interpreter</source>
  <translation>Intérprete</translation></message>
<message><source>Interpreters</source>
  <translation>Intérpretes</translation></message>
<message><source>Intersection over union, IoU (%)</source>
  <translation>Intersección sobre unión, IoU (%)</translation></message>
<message><source>Interval</source>
  <translation>Intervalo</translation></message>
<message><source>Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a size: more is finer. For tiles and patches the default is 2,4,8,16,32,64.</source>
  <translation>En cuántas partes se divide cada lado de un parche, como 2,4,8. Es una cantidad y no un tamaño: cuantas más, más fino. Para teselas y parches, por defecto es 2,4,8,16,32,64.</translation></message>
<message><source>Invalid label</source>
  <translation>Etiqueta no válida</translation></message>
<message><source>IoU</source>
  <translation>IoU</translation></message>
<message><source>It changed in {year}</source>
  <translation>Cambió en {year}</translation></message>
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>Amplía una muestra anterior, cuyas unidades ({earlier:,}) conservan sus id y etiquetas. Unidades nuevas: {new:,}.</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>Da métricas conjuntas y medias de las teselas, métricas por evento, intervalos bootstrap y las peores teselas. Reporte todo el barrido y no elija la mejor configuración.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in a size that you or a formula set. If a stratum has fewer pixels, all of them are taken. In strata from Design sample, it counts for each class that matters.</source>
  <translation>Se reduce, con un aviso, si no cabe en un tamaño fijado por usted o por una fórmula. Un estrato menor se toma entero. En los estratos de Diseñar muestra, se aplica a cada clase que importa.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in the sample size. If a stratum has fewer pixels, all of them are taken.</source>
  <translation>Se reduce, con una advertencia, si no cabe en el tamaño de muestra. Un estrato más pequeño se toma completo.</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>No está claro cómo se emparejan estos archivos: {files}.</translation></message>
<message><source>It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, delete them. If they are, spell each alike on both axes, or add it to LEGEND.</source>
  <translation>No está claro si estas filas o columnas de la matriz son clases: {labels}. Si no lo son, bórrelas. Si lo son, escriba cada una igual en ambos ejes, o añádala a LEGEND.</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>Puede ser la misma carpeta, si los sufijos de los nombres permiten distinguirlas.</translation></message>
<message><source>It replaces the usual heading.</source>
  <translation>Sustituye al encabezado habitual.</translation></message>
<message><source>It splits the map's classes by where errors are likely, shares the units among those strata, and spreads them evenly. Name the classes whose area matters, and give a sample size or a margin. The report says what margin to expect.</source>
  <translation>Divide las clases del mapa según dónde son probables los errores, reparte las unidades entre esos estratos y las distribuye uniformemente. Indique las clases cuya área importa y un tamaño de muestra o un margen. El informe dice qué margen esperar.</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the second most probable class, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>Escribe la probabilidad máxima de cada píxel y, si se solicita, su clase, la segunda clase, el margen entre ambas, la entropía y tres zonas de confianza. En caso de empate gana la primera banda.</translation></message>
<message><source>Its area is known from its polygons, and its classes add up to that area.</source>
  <translation>Su superficie se conoce por sus polígonos, y sus clases suman esa superficie.</translation></message>
<message><source>Its cells are not whole counts, so the figures describe the matrix and have no intervals.</source>
  <translation>Sus celdas no son conteos enteros, por lo que las cifras describen la matriz y no tienen intervalos.</translation></message>
<message><source>Its cells are shares or areas. The figures hold for the whole map only if the matrix does.</source>
  <translation>Sus celdas son proporciones o áreas. Las cifras valen para todo el mapa solo si la matriz también vale para él.</translation></message>
<message><source>Its limits are the difference ± its margin.</source>
  <translation>Sus límites son la diferencia ± su margen de error.</translation></message>
<message><source>Its limits combine the bounded intervals of the two shares where only one map is right, by the method of Zou and Donner (2008).</source>
  <translation>Sus límites combinan, por el método de Zou and Donner (2008), los intervalos acotados de las dos proporciones en que solo un mapa acierta.</translation></message>
<message><source>Its pixels are all of one class.</source>
  <translation>Todos sus píxeles son de una misma clase.</translation></message>
<message><source>Its size is estimated from the sample too, and may differ from the area within its boundary.</source>
  <translation>Su tamaño también se estima con la muestra y puede diferir del área dentro de sus límites.</translation></message>
<message><source>Its standard error is {se}.</source>
  <translation>Su error estándar es {se}.</translation></message>
<message><source>Its units, ids and labels are copied to the output, and new units are added up to the size or plan. Give the same map and options as when it was drawn.</source>
  <translation>Sus unidades, id y etiquetas se copian a la salida, y se agregan unidades nuevas hasta completar el tamaño o el plan. Indique el mismo mapa y las mismas opciones con que se extrajo.</translation></message>
<message><source>Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled sample, and reports their progress and agreement.</source>
  <translation>Une por id las copias de los intérpretes, las tablas y las exportaciones de Collect Earth Online en una sola muestra etiquetada, e informa su avance y su concordancia.</translation></message>
<message><source>Kappa</source>
  <translation>Kappa</translation></message>
<message><source>Kappa is undefined, because the map and the reference have one class only.</source>
  <translation>Kappa es indefinido, porque el mapa y la referencia tienen una sola clase.</translation></message>
<message><source>Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.</source>
  <translation>Kappa es {kappa}, lo que Landis and Koch (1977) llaman concordancia «{wording}».</translation></message>
<message><source>Keeping only confident pixels</source>
  <translation>Conservar solo los píxeles seguros</translation></message>
<message><source>Kept from an earlier merge</source>
  <translation>Conservada de una combinación anterior</translation></message>
<message><source>Key classes</source>
  <translation>Clases clave</translation></message>
<message><source>Kind</source>
  <translation>Tipo</translation></message>
<message><source>Kind of answer</source>
  <translation>Tipo de respuesta</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>Tipos de desacuerdo</translation></message>
<message><source>Known area ({unit})</source>
  <translation>Área conocida ({unit})</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Alfa de Krippendorff</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
  <translation>El alfa de Krippendorff es 1 cuando todas las interpretaciones concuerdan y 0 cuando concuerdan tanto como cabría esperar por azar. Estas cifras son previas al arbitraje y describen las unidades comparadas: no están ponderadas por área. Dos intérpretes que concuerdan pueden estar ambos equivocados.</translation></message>
<message><source>LABELS holds more than {limit:,} units, which is the limit.</source>
  <translation>LABELS contiene más de {limit:,} unidades, que es el límite.</translation></message>
<message><source>LABELS is empty. Give at least one layer or table of labels.</source>
  <translation>LABELS está vacío. Indique al menos una capa o tabla de etiquetas.</translation></message>
<message><source>LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.</source>
  <translation>LEGEND no tiene ninguna de las clases de '{table}': {classes}. Agréguelas como códigos o nombres.</translation></message>
<message><source>LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.</source>
  <translation>LOW y HIGH deben estar entre 0 y 1, y LOW no debe superar a HIGH, como 0.5 y 0.8.</translation></message>
<message><source>LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher than HIGH.</source>
  <translation>LOW es {low:g} y HIGH es {high:g}. Indique probabilidades de 0 a 1, sin que LOW supere a HIGH.</translation></message>
<message><source>Label</source>
  <translation>Etiqueta</translation></message>
<message><source>Label and prediction:</source>
  <translation>Etiqueta y predicción:</translation></message>
<message><source>Label column</source>
  <translation>Columna de etiquetas</translation></message>
<message><source>Label counted</source>
  <translation>Etiqueta contada</translation></message>
<message><source>Label every unit in the field reference, in the order of unit_id and without looking at the map. Then run Estimate accuracy and area on the labelled sample.</source>
  <translation>Etiquete cada unidad en el campo reference, en el orden de unit_id y sin mirar el mapa. Luego ejecute «Estimar exactitud y área» con la muestra etiquetada.</translation></message>
<message><source>Label hidden by the cloud mask</source>
  <translation>Etiqueta oculta por la máscara de nubes</translation></message>
<message><source>Label to ignore</source>
  <translation>Etiqueta a excluir</translation></message>
<message><source>Label values to leave out</source>
  <translation>Valores de la etiqueta a excluir</translation></message>
<message><source>Labelled</source>
  <translation>Etiquetadas</translation></message>
<message><source>Labelled at</source>
  <translation>Fecha de etiquetado</translation></message>
<message><source>Labelled in '{name}': {done:,} of {total:,}.</source>
  <translation>Etiquetadas en '{name}': {done:,} de {total:,}.</translation></message>
<message><source>Labelled only</source>
  <translation>Solo en la etiqueta</translation></message>
<message><source>Labelled pilot sample</source>
  <translation>Muestra piloto etiquetada</translation></message>
<message><source>Labelled pixels</source>
  <translation>Píxeles etiquetados</translation></message>
<message><source>Labelled pixels with no prediction</source>
  <translation>Píxeles etiquetados sin predicción</translation></message>
<message><source>Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those labelled). Compare models only on the same pixels.</source>
  <translation>Píxeles etiquetados sin predicción, que no cuentan en ninguna métrica: {count:,} ({share:.3g}% de los etiquetados). Compare modelos solo en los mismos píxeles.</translation></message>
<message><source>Labelled sample</source>
  <translation>Muestra etiquetada</translation></message>
<message><source>Labelled, but with no prediction</source>
  <translation>Etiquetados, pero sin predicción</translation></message>
<message><source>Labelling window</source>
  <translation>Ventana de etiquetado</translation></message>
<message><source>Labels</source>
  <translation>Etiquetas</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>Etiquetas que no corresponden a ninguna clase: descartadas</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan adds units to replace them.</source>
  <translation>Etiquetas que significan falta de respuesta, como nube o -1. El plan compensa sus unidades.</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>Etiquetas que significan falta de respuesta, como nube o -1. Sus unidades se cuentan y se excluyen.</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>Etiquetas que prevalecen sobre todos los votos, como los conflictos etiquetados de combinaciones anteriores.</translation></message>
<message><source>Labels to leave out</source>
  <translation>Etiquetas a excluir</translation></message>
<message><source>Land within this distance of the training data counts as part of it. It is in metres, whatever the CRS.</source>
  <translation>Hasta qué distancia el entorno de los datos de entrenamiento cuenta como parte de ellos, en metros sea cual sea el SRC.</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>En entradas grandes, las líneas base más lentas solo se calculan si se solicitan: indique BUFFER_PIXELS y SOFT_SIGMA.</translation></message>
<message><source>Largest number of strata</source>
  <translation>Número máximo de estratos</translation></message>
<message><source>Last clear date</source>
  <translation>Última fecha despejada</translation></message>
<message><source>Last minus first</source>
  <translation>Último menos primero</translation></message>
<message><source>Last period's annual rate minus the first's, in hectares</source>
  <translation>Tasa anual del último período menos la del primero, en hectáreas</translation></message>
<message><source>Last year</source>
  <translation>Último año</translation></message>
<message><source>Later class</source>
  <translation>Clase posterior</translation></message>
<message><source>Later map, for change strata</source>
  <translation>Mapa posterior, para estratos de cambio</translation></message>
<message><source>Later name</source>
  <translation>Nombre posterior</translation></message>
<message><source>Latitude</source>
  <translation>Latitud</translation></message>
<message><source>Layer</source>
  <translation>Capa</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>Distancia mínima entre sitios (m)</translation></message>
<message><source>Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the points were drawn at random within each class of the map. Choose simple if they were drawn at random or on a grid over the whole map. Choose none if they were chosen by hand; you then get no areas.</source>
  <translation>Deje auto para una muestra de MapAssay, o si indica los estratos. Elija stratified si los puntos se extrajeron al azar dentro de cada clase del mapa. Elija simple si se extrajeron al azar o en una malla sobre todo el mapa. Elija none si se eligieron a mano; entonces no obtendrá áreas.</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>Exclúyalo, o revise su SRC e ID_FIELD.</translation></message>
<message><source>Leave out the % sign, and give the number in the map's unit.</source>
  <translation>Omita el signo % e indique el número en la unidad del mapa.</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>Excluye los píxeles a esta distancia o menos de otra clase de la etiqueta. Por defecto es 2, pero en entradas de más de 4 millones de píxeles solo se calcula si se indica.</translation></message>
<message><source>Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller area. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>Enmascarar los píxeles por debajo de un umbral de confianza sacrifica área a cambio de exactitud. Un umbral elegido por parecer el mejor aquí rendirá algo menos con una muestra nueva.</translation></message>
<message><source>Left out</source>
  <translation>Excluida</translation></message>
<message><source>Legend table</source>
  <translation>Tabla de leyenda</translation></message>
<message><source>Legend table of the reference</source>
  <translation>Tabla de leyenda de la referencia</translation></message>
<message><source>Limits</source>
  <translation>Límites</translation></message>
<message><source>List them in LABEL_IGNORE or, if they are classes, in LEGEND.</source>
  <translation>Inclúyalos en LABEL_IGNORE o, si son clases, en LEGEND.</translation></message>
<message><source>List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.</source>
  <translation>Inclúyalos en REFERENCE_IGNORE o, si son clases, en REFERENCE_LEGEND.</translation></message>
<message><source>Loading…</source>
  <translation>Cargando…</translation></message>
<message><source>Longitude</source>
  <translation>Longitud</translation></message>
<message><source>Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles are shown with fewer pixels, so small features may not show.</source>
  <translation>Revise estas primero: la falla puede ser de la etiqueta. Las imágenes son píxel a píxel. Las teselas grandes se submuestrean, por lo que los elementos pequeños pueden no verse.</translation></message>
<message><source>Loss</source>
  <translation>Pérdida</translation></message>
<message><source>Loss is a change from a target class to any other class between one date and the next. The annual rate of a period is the sum of these losses divided by its length in years.</source>
  <translation>La pérdida es un cambio de una clase objetivo a cualquier otra clase entre una fecha y la siguiente. La tasa anual de un período es la suma de estas pérdidas dividida por su duración en años.</translation></message>
<message><source>Low</source>
  <translation>Baja</translation></message>
<message><source>Lower limit</source>
  <translation>Límite inferior</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>F1 más bajo del barrido</translation></message>
<message><source>MAP is also given as imagery, so the interpreters would see what it says. Take it out of IMAGERY and CLOUDS.</source>
  <translation>MAP también se dio como imagen, así que los intérpretes verían lo que dice. Quítelo de IMAGERY y CLOUDS.</translation></message>
<message><source>MAPS agree better with the labels in the opposite order of time. Check that each map has the right year in its name.</source>
  <translation>MAPS concuerda mejor con las etiquetas en el orden cronológico inverso. Compruebe que cada mapa tiene el año correcto en su nombre.</translation></message>
<message><source>MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a year of the labels in each map's name, or one map for every date, in the order of time. The maps are: {maps}.</source>
  <translation>MAPS no se puede asociar a las fechas de las etiquetas. Necesita una clase en cada fecha y, o bien un año de las etiquetas en el nombre de cada mapa, o bien un mapa por fecha en orden cronológico. Los mapas son: {maps}.</translation></message>
<message><source>MARGIN and TARGET_SE both set the precision. Give only one of them.</source>
  <translation>MARGIN y TARGET_SE fijan ambos la precisión. Indique solo uno.</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>MARGIN debe ser un porcentaje mayor que 0 y de hasta 100, como 10.</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK o IGNORE corta los estratos, por lo que el área de estudio se trata como una subregión: su tamaño también se estima con la muestra.</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Main findings</source>
  <translation>Resultados principales</translation></message>
<message><source>Majority</source>
  <translation>Mayoría</translation></message>
<message><source>Make reference form</source>
  <translation>Crear formulario de referencia</translation></message>
<message><source>Manual</source>
  <translation>Manual</translation></message>
<message><source>Map</source>
  <translation>Mapa</translation></message>
<message><source>Map accuracy and area estimates</source>
  <translation>Exactitud del mapa y estimaciones de área</translation></message>
<message><source>Map against reference</source>
  <translation>Mapa frente a referencia</translation></message>
<message><source>Map and reference agree</source>
  <translation>El mapa y la referencia concuerdan</translation></message>
<message><source>Map and reference disagree</source>
  <translation>El mapa y la referencia difieren</translation></message>
<message><source>Map class</source>
  <translation>Clase del mapa</translation></message>
<message><source>Map class (instead of a map)</source>
  <translation>Clase del mapa (en lugar de un mapa)</translation></message>
<message><source>Map class (rows)</source>
  <translation>Clase del mapa (filas)</translation></message>
<message><source>Map classes</source>
  <translation>Clases del mapa</translation></message>
<message><source>Map equals reference</source>
  <translation>Mapa igual a la referencia</translation></message>
<message><source>Map in rows, reference in columns</source>
  <translation>Mapa en filas, referencia en columnas</translation></message>
<message><source>Map of a quantity, to cut into ranges</source>
  <translation>Mapa de una cantidad, para dividir en rangos</translation></message>
<message><source>Map or strata</source>
  <translation>Mapa o estratos</translation></message>
<message><source>Map that the sample was drawn from</source>
  <translation>Mapa del que se extrajo la muestra</translation></message>
<message><source>Map value to ignore</source>
  <translation>Valor del mapa a excluir</translation></message>
<message><source>Map values to leave out</source>
  <translation>Valores del mapa a excluir</translation></message>
<message><source>MapAssay labelling</source>
  <translation>Etiquetado de MapAssay</translation></message>
<message><source>MapAssay manual</source>
  <translation>Manual de MapAssay</translation></message>
<message><source>Mapped</source>
  <translation>Mapeada</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>Área mapeada frente a la estimada</translation></message>
<message><source>Mapped against reference area</source>
  <translation>Área mapeada frente a la de referencia</translation></message>
<message><source>Mapped area</source>
  <translation>Área mapeada</translation></message>
<message><source>Mapped area ({unit})</source>
  <translation>Área mapeada ({unit})</translation></message>
<message><source>Mapped area by class</source>
  <translation>Área mapeada por clase</translation></message>
<message><source>Mapped class areas</source>
  <translation>Áreas mapeadas de las clases</translation></message>
<message><source>Mapped value</source>
  <translation>Valor del mapa</translation></message>
<message><source>Mapped value (instead of a map)</source>
  <translation>Valor del mapa (en lugar de un mapa)</translation></message>
<message><source>Mapped, {unit}</source>
  <translation>En el mapa, {unit}</translation></message>
<message><source>Mapped: {area}</source>
  <translation>En el mapa: {area}</translation></message>
<message><source>Maps</source>
  <translation>Mapas</translation></message>
<message><source>Maps of the dates</source>
  <translation>Mapas de las fechas</translation></message>
<message><source>Margin</source>
  <translation>Margen</translation></message>
<message><source>Margin (%)</source>
  <translation>Margen de error (%)</translation></message>
<message><source>Margin (%), instead of a size</source>
  <translation>Margen (%), en lugar de un tamaño</translation></message>
<message><source>Margin and sample size</source>
  <translation>Margen de error y tamaño de muestra</translation></message>
<message><source>Margin cut by about</source>
  <translation>Reducción aprox. del margen</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>Margen de la exactitud global (± puntos)</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>Margen del área de la clase objetivo (± %)</translation></message>
<message><source>Margin to expect (%)</source>
  <translation>Margen esperado (%)</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>Margen, % de la estimación</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>Los márgenes de error y los intervalos suponen una muestra aleatoria simple de conglomerados.</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>Los márgenes de error y los intervalos suponen una muestra aleatoria simple, y son demasiado estrechos si las unidades están agrupadas, como en los polígonos de entrenamiento.</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>Los márgenes de error son z veces el error estándar, con una confianza del {level}. Son válidos si se cumplen los supuestos, y varían de una muestra a otra. Para una clase rara, los límites acotados de la estimación serán más amplios.</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>Márgenes de error esperados de las exactitudes (± puntos porcentuales)</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>Márgenes de error esperados de las áreas (± % del área de la clase)</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>Solo importa si los estratos se dan como conteos de unidades, de modo que su área se deduce de la muestra.</translation></message>
<message><source>Maximum probability</source>
  <translation>Probabilidad máxima</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>Probabilidad máxima y confianza</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>Probabilidad máxima, para estratos de confianza</translation></message>
<message><source>Mean</source>
  <translation>Media</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>Puntaje F1 medio (macro)</translation></message>
<message><source>Mean absolute error (MAE)</source>
  <translation>Error absoluto medio (MAE)</translation></message>
<message><source>Mean and total</source>
  <translation>Media y total</translation></message>
<message><source>Mean confidence</source>
  <translation>Confianza media</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>Confianza media (%)</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>La confianza media es {confidence} y la exactitud, {accuracy}. La confianza menos la exactitud es {gap} (intervalo del {level}: {limits}).</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>Confianza media menos exactitud</translation></message>
<message><source>Mean error (map minus reference)</source>
  <translation>Error medio (mapa menos referencia)</translation></message>
<message><source>Mean maximum probability</source>
  <translation>Probabilidad máxima media</translation></message>
<message><source>Mean of a period</source>
  <translation>Media de un período</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>Media de las teselas: cada tesela cuenta igual</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>Exactitud media del productor</translation></message>
<message><source>Mean squared error</source>
  <translation>Error cuadrático medio</translation></message>
<message><source>Mean squared error, second map minus first</source>
  <translation>Error cuadrático medio, segundo mapa menos primero</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>Exactitud media del usuario</translation></message>
<message><source>Mean, from the labels alone</source>
  <translation>Media, solo con las etiquetas</translation></message>
<message><source>Mean, with the help of the map</source>
  <translation>Media, con ayuda del mapa</translation></message>
<message><source>Mean, with the help of the map if possible</source>
  <translation>Media, con ayuda del mapa si es posible</translation></message>
<message><source>Meaning</source>
  <translation>Significado</translation></message>
<message><source>Means and errors were weighted by the area that each unit stands for.</source>
  <translation>Las medias y los errores se ponderaron por el área que representa cada unidad.</translation></message>
<message><source>Means are over the classes for which the measure is defined.</source>
  <translation>Las medias abarcan las clases para las que la medida está definida.</translation></message>
<message><source>Measure</source>
  <translation>Medida</translation></message>
<message><source>Medium</source>
  <translation>Media</translation></message>
<message><source>Merge labels</source>
  <translation>Combinar etiquetas</translation></message>
<message><source>Merged labels</source>
  <translation>Etiquetas combinadas</translation></message>
<message><source>Merged sample</source>
  <translation>Muestra combinada</translation></message>
<message><source>Method</source>
  <translation>Método</translation></message>
<message><source>Methods</source>
  <translation>Métodos</translation></message>
<message><source>Mha</source>
  <translation>Mha</translation></message>
<message><source>Middle {level} of replicates</source>
  <translation>{level} central de las réplicas</translation></message>
<message><source>Millions of hectares</source>
  <translation>Millones de hectáreas</translation></message>
<message><source>More sampling would narrow the margin of {name} most in the stratum “{stratum}”.</source>
  <translation>Más muestreo reduciría más el margen de {name} en el estrato «{stratum}».</translation></message>
<message><source>More than the pilot has</source>
  <translation>Adicionales a la muestra piloto</translation></message>
<message><source>More units</source>
  <translation>Unidades adicionales</translation></message>
<message><source>More where errors are expected</source>
  <translation>Más donde se esperan errores</translation></message>
<message><source>Most likely class</source>
  <translation>Clase más probable</translation></message>
<message><source>Most probable class</source>
  <translation>Clase más probable</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>Clase más probable por zona de confianza</translation></message>
<message><source>Most readings agree</source>
  <translation>La mayoría concuerda</translation></message>
<message><source>Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were chosen by hand, set DESIGN to none. If they were drawn at random, name their column in CLUSTER_FIELD.</source>
  <translation>La mayoría de las unidades forman bloques compactos de píxeles vecinos, como los datos de entrenamiento. Si los bloques se eligieron a mano, ponga DESIGN en none. Si se extrajeron al azar, indique su columna en CLUSTER_FIELD.</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>La mayoría de las unidades de '{table}' quedan fuera de '{name}', pero dentro si se intercambian x e y: la latitud y la longitud parecen invertidas. X debe ser la longitud o la coordenada este.</translation></message>
<message><source>Name</source>
  <translation>Nombre</translation></message>
<message><source>Name in the map</source>
  <translation>Nombre en el mapa</translation></message>
<message><source>Name in the reference</source>
  <translation>Nombre en la referencia</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>Da nombre a las clases y, si no se conocen otros estratos, define los estratos. La clase que se evalúa es siempre la más probable.</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>Nombres separados por comas. Cada uno recibe una copia ciega en la carpeta de copias.</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>Estrecha los intervalos cuando la muestra abarca gran parte de su estrato. Requiere los tamaños de los estratos en píxeles.</translation></message>
<message><source>Needed only if the raster has several bands and its layer is not styled on one of them.</source>
  <translation>Solo hace falta si el ráster tiene varias bandas y el estilo de su capa no usa una sola de ellas.</translation></message>
<message><source>Needed only if the tiles have several bands.</source>
  <translation>Solo hace falta si las teselas tienen varias bandas.</translation></message>
<message><source>Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>Hace falta salvo que el nombre de la columna indique la unidad, como area_km2. Para una unidad que no está en la lista, elija pixels: obtendrá proporciones, pero no hectáreas.</translation></message>
<message><source>Negative</source>
  <translation>Negativo</translation></message>
<message><source>Negative in both</source>
  <translation>Negativo en ambas</translation></message>
<message><source>Negative values of the label</source>
  <translation>Valores negativos de la etiqueta</translation></message>
<message><source>Negative values of the prediction</source>
  <translation>Valores negativos de la predicción</translation></message>
<message><source>Neither</source>
  <translation>Ninguno</translation></message>
<message><source>Net change</source>
  <translation>Cambio neto</translation></message>
<message><source>Net change in {period}</source>
  <translation>Cambio neto en {period}</translation></message>
<message><source>Net change in {period}, {unit}</source>
  <translation>Cambio neto en {period}, {unit}</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as “Earlier sample to top up” (EXTEND).</source>
  <translation>A continuación, ejecute «Extraer muestra» con la tabla de este plan en «Plan» (PLAN) y la muestra piloto en «Muestra anterior a ampliar» (EXTEND).</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first.</source>
  <translation>A continuación, ejecute «Extraer muestra» con la tabla de este plan en «Plan» (PLAN). Antes puede editar su columna units.</translation></message>
<message><source>Next: {step}</source>
  <translation>Siguiente: {step}</translation></message>
<message><source>Neyman</source>
  <translation>Neyman</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>No se espera ninguna área para {classes}, por lo que ninguna muestra puede alcanzar un margen de error relativo a ella. Elija otras clases en TARGET_CLASSES, o indique una proporción esperada mayor que 0 en algún estrato.</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>No se crearon copias ciegas, pues INTERPRETERS no nombra a nadie.</translation></message>
<message><source>No change</source>
  <translation>Sin cambio</translation></message>
<message><source>No change (framed)</source>
  <translation>Sin cambio (enmarcado)</translation></message>
<message><source>No class in the second map</source>
  <translation>Sin clase en el segundo mapa</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>Ninguna máscara de nubes tiene este nombre.</translation></message>
<message><source>No data</source>
  <translation>Sin datos</translation></message>
<message><source>No data in a band that may have had some probability</source>
  <translation>Sin datos en una banda que pudo tener parte de la probabilidad</translation></message>
<message><source>No data or ignored on both sides</source>
  <translation>Sin datos o excluido en ambos lados</translation></message>
<message><source>No design and no stratum sizes were given.</source>
  <translation>No se indicaron el diseño ni los tamaños de los estratos.</translation></message>
<message><source>No difference</source>
  <translation>Sin diferencia</translation></message>
<message><source>No estimate</source>
  <translation>Sin estimación</translation></message>
<message><source>No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.</source>
  <translation>No se indicó una exactitud esperada, por lo que se supone que cada clase es correcta en un {accuracy:.0f}%, o más si cubre la mayor parte del mapa. Para un plan ajustado a su mapa, indique EXPECTED_ACCURACY o PILOT.</translation></message>
<message><source>No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.</source>
  <translation>Ningún archivo de SECOND_PREDICTIONS coincide por nombre con una tesela del primer modelo. Archivos: {files}. Teselas: {tiles}. Si los nombres tienen un sufijo poco habitual, indíquelo en SECOND_SUFFIX.</translation></message>
<message><source>No finite population correction was applied.</source>
  <translation>No se aplicó la corrección por población finita.</translation></message>
<message><source>No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are {ids}. Check the file and ID_FIELD.</source>
  <translation>Ningún id de la columna '{column}' de '{name}' pertenece a una unidad. Contiene {found}; las unidades son {ids}. Revise el archivo e ID_FIELD.</translation></message>
<message><source>No label</source>
  <translation>Sin etiqueta</translation></message>
<message><source>No label has this name.</source>
  <translation>Ninguna etiqueta tiene este nombre.</translation></message>
<message><source>No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check LABEL_FIELD, or give a LEGEND with these names.</source>
  <translation>Ninguna etiqueta de '{name}' corresponde a una clase: {labels}. Las clases son: {classes}. Revise LABEL_FIELD o indique en LEGEND una leyenda con estos nombres.</translation></message>
<message><source>No label: nodata or ignored</source>
  <translation>Sin etiqueta: sin datos o excluidos</translation></message>
<message><source>No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show the same place, the CRS of both, and REFERENCE_FIELD.</source>
  <translation>Ningún polígono etiquetado contiene el centro de un píxel válido. {first} {second} Verifique que muestren el mismo lugar, el SRC de ambos y REFERENCE_FIELD.</translation></message>
<message><source>No labelled unit fell in {strata}, so the sample was not post-stratified. The plain estimates cover the whole map, but are less precise.</source>
  <translation>Ninguna unidad etiquetada cayó en {strata}, por lo que la muestra no se posestratificó. Las estimaciones simples abarcan todo el mapa, pero son menos precisas.</translation></message>
<message><source>No location</source>
  <translation>Sin ubicación</translation></message>
<message><source>No map class at the unit</source>
  <translation>Sin clase del mapa en la unidad</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>No se indicaron clases del mapa, por lo que este informe tiene áreas, pero no exactitud.</translation></message>
<message><source>No more units of this kind.</source>
  <translation>No hay más unidades de este tipo.</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>No se pudo evaluar ningún par de teselas. {cause}</translation></message>
<message><source>No picture here.</source>
  <translation>Aquí no hay imagen.</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>Ningún píxel tiene estas clases de PRIORITY: {codes}.</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>Ningún píxel del mapa está lo bastante lejos de los datos de entrenamiento. Reduzca TRAINING_DISTANCE.</translation></message>
<message><source>No pixel was left out.</source>
  <translation>No se excluyó ningún píxel.</translation></message>
<message><source>No place is counted as several independent units.</source>
  <translation>Ningún lugar se cuenta como varias unidades independientes.</translation></message>
<message><source>No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>Ningún nodo de la malla cayó en el mapa. Aumente SIZE o establezca DESIGN en simple.</translation></message>
<message><source>No prediction</source>
  <translation>Sin predicción</translation></message>
<message><source>No prediction has this name.</source>
  <translation>Ninguna predicción tiene este nombre.</translation></message>
<message><source>No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: {labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and LABEL_SUFFIX. Subfolders are not searched.</source>
  <translation>Ninguna predicción se empareja por nombre con exactamente una etiqueta. Predicciones: {predictions}. Etiquetas: {labels}. Indique en PREDICTION_SUFFIX y LABEL_SUFFIX lo que sigue a la parte común de los nombres. No se busca en las subcarpetas.</translation></message>
<message><source>No probabilities at the unit</source>
  <translation>Sin probabilidades en la unidad</translation></message>
<message><source>No probability, or 0</source>
  <translation>Sin probabilidad, o 0</translation></message>
<message><source>No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Ninguna región de '{regions}' cubre un centro de píxel de '{name}'. Verifique que tenga polígonos con nombre, que se superpongan al mapa, y el SRC de ambos.</translation></message>
<message><source>No row of LABELS has an id. Check the files and ID_FIELD.</source>
  <translation>Ninguna fila de LABELS tiene id. Revise los archivos e ID_FIELD.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If strata are small enough to label whole, turn FPC on here and in the estimate.</source>
  <translation>Ninguna muestra puede cumplir este objetivo: la mayor posible, de {size:,} unidades, da un margen de error de {margin:.3g}%. Pida menos precisión o excluya de TARGET_CLASSES las clases más raras. Si los estratos son tan pequeños que pueden etiquetarse completos, active FPC aquí y en la estimación.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES.</source>
  <translation>Ninguna muestra puede cumplir este objetivo: la mayor posible, de {size:,} unidades, da un margen de error de {margin:.3g}%. Indique un MARGIN más amplio, en porcentaje, o excluya de TARGET_CLASSES las clases más raras.</translation></message>
<message><source>No sample reaches the target with this allocation.</source>
  <translation>Ninguna muestra alcanza el objetivo con esta asignación.</translation></message>
<message><source>No stratum</source>
  <translation>Sin estrato</translation></message>
<message><source>No stratum sizes were given, so the figures describe the sample, not the whole map.</source>
  <translation>No se indicaron los tamaños de los estratos, por lo que las cifras describen la muestra, no todo el mapa.</translation></message>
<message><source>No tile has a pixel that is valid in both prediction and label. Check their nodata, IGNORE, LABEL_IGNORE and the cloud masks.</source>
  <translation>Ninguna tesela tiene un píxel válido tanto en la predicción como en la etiqueta. Revise sus valores sin datos, IGNORE, LABEL_IGNORE y las máscaras de nubes.</translation></message>
<message><source>No tile has a wrong pixel.</source>
  <translation>Ninguna tesela tiene píxeles incorrectos.</translation></message>
<message><source>No unit is drawn in or near it. The area left out is reported, here and in the estimate.</source>
  <translation>No se extrae ninguna unidad dentro ni cerca de ellos. El área excluida se informa aquí y en la estimación.</translation></message>
<message><source>No unit lies in a polygon of '{name}'. Check the CRS of both.</source>
  <translation>Ninguna unidad está en un polígono de '{name}'. Revise el SRC de ambas capas.</translation></message>
<message><source>No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that the units lie on the map.</source>
  <translation>No se puede usar ninguna unidad de '{table}': {reasons}. Complete la columna '{column}' y verifique que las unidades estén dentro del mapa.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.</source>
  <translation>Ninguna unidad de '{table}' cae en '{name}'. Revise el SRC de ambos; para una tabla, indique SAMPLE_CRS.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its own CRS.</source>
  <translation>Ninguna unidad de '{table}' está sobre '{name}'. Revise el SRC de ambos; cargue una tabla como capa de puntos en su propio SRC.</translation></message>
<message><source>No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and YEAR_FIELD.</source>
  <translation>Ninguna unidad de las clases objetivo tiene año en la columna '{column}'. Revise TARGET_CLASSES y YEAR_FIELD.</translation></message>
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>Ninguna unidad utilizada está en los datos de entrenamiento ni a {distance:,g} m o menos de ellos.</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>Ninguna unidad se interpretó dos veces, por lo que no se puede medir la concordancia.</translation></message>
<message><source>No units were taken out of the sample, except from the end of its shuffled order.</source>
  <translation>No se quitaron unidades de la muestra, salvo del final de su orden aleatorio.</translation></message>
<message><source>No unlabelled unit passes the layer's filter.</source>
  <translation>Ninguna unidad sin etiquetar pasa el filtro de la capa.</translation></message>
<message><source>Noisy labels</source>
  <translation>Etiquetas con ruido</translation></message>
<message><source>Not labelled</source>
  <translation>Sin etiquetar</translation></message>
<message><source>Not read</source>
  <translation>Sin interpretar</translation></message>
<message><source>Not saved: the form is read-only, or another program has locked it. Make it writable or close that program, then try again.</source>
  <translation>No se guardó: el formulario es de solo lectura u otro programa lo bloqueó. Permita la escritura o cierre ese programa y vuelva a intentarlo.</translation></message>
<message><source>Not saved: the layer is being edited. Save or discard those edits, then try again.</source>
  <translation>No se guardó: la capa está en edición. Guarde o descarte esos cambios y vuelva a intentarlo.</translation></message>
<message><source>Not saved: the unit cannot be read from the file. Remove the layer and add it again.</source>
  <translation>No se guardó: no se puede leer la unidad en el archivo. Quite la capa y agréguela de nuevo.</translation></message>
<message><source>Not shown, for lack of a location: {count:,}.</source>
  <translation>No se muestran por falta de ubicación: {count:,}.</translation></message>
<message><source>Not valid</source>
  <translation>No válido</translation></message>
<message><source>Notes</source>
  <translation>Notas</translation></message>
<message><source>Nothing in the sample points to other strata than those that were used.</source>
  <translation>Nada en la muestra indica otros estratos que los utilizados.</translation></message>
<message><source>Number of sites</source>
  <translation>Número de sitios</translation></message>
<message><source>Number of strata</source>
  <translation>Número de estratos</translation></message>
<message><source>Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. Otherwise it is in conflict. To change this limit, set TOLERANCE.</source>
  <translation>Los números concuerdan si no difieren en más de {tolerance:g}, y la unidad recibe entonces su media. Si no, queda en conflicto. Para cambiar este límite, indique TOLERANCE.</translation></message>
<message><source>Numbers that differ by no more than this give their mean. Left empty, it is a fifth of the range between the answers' quartiles. Set it to merge plain tables as numbers.</source>
  <translation>Los números que no difieren en más de este valor dan su media. Si se deja vacío, es un quinto del rango entre los cuartiles de las respuestas. Indíquelo para combinar tablas simples como números.</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>OUTPUT_CEO requiere grados, pero la muestra no tiene SRC. Indique SAMPLE_CRS.</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>OVERLAP debe ser un porcentaje de 0 a 100.</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>De igual ancho, de 0 a 1. Con menos tramos, los intervalos son más estrechos.</translation></message>
<message><source>Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly lower one in {lower}. The difference is not clear in {unclear}.</source>
  <translation>De las configuraciones de ARLA, el segundo modelo tiene un F1 claramente mayor en {higher} y claramente menor en {lower}. La diferencia no es clara en {unclear}.</translation></message>
<message><source>Off the map</source>
  <translation>Fuera del mapa</translation></message>
<message><source>Omission</source>
  <translation>Omisión</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>En una cuadrícula en grados o Web Mercator, se supone que una muestra de otra herramienta da igual probabilidad a cada píxel, y se pondera por el área de la celda. Active esta opción si dio igual probabilidad a cada hectárea.</translation></message>
<message><source>On a map value to ignore</source>
  <translation>En un valor del mapa a excluir</translation></message>
<message><source>On a regular grid</source>
  <translation>En una malla regular</translation></message>
<message><source>On average the map is too high.</source>
  <translation>En promedio el mapa sobrestima.</translation></message>
<message><source>On average the map is too low.</source>
  <translation>En promedio el mapa subestima.</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>Un solo archivo HTML que no necesita conexión y se imprime bien.</translation></message>
<message><source>One XLSX file with a sheet for each table, headed in words.</source>
  <translation>Un archivo XLSX con una hoja por tabla y encabezados en palabras.</translation></message>
<message><source>One class against the rest</source>
  <translation>Una clase frente al resto</translation></message>
<message><source>One common slope is safe. A separate one for each stratum needs many units in each.</source>
  <translation>Una pendiente común es segura. Una distinta por estrato requiere muchas unidades en cada uno.</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>Una combinación admite como máximo {files:,} archivos con {rows:,} filas en total.</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>Se muestra uno de cada {step:,} puntos de cada tipo.</translation></message>
<message><source>One raster per tile. Subfolders and sidecar files are skipped.</source>
  <translation>Un ráster por tesela. Se omiten las subcarpetas y los archivos auxiliares.</translation></message>
<message><source>One row per bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>Una fila por tramo, con su proporción del área, la confianza media, la exactitud y la brecha entre ambas.</translation></message>
<message><source>One row per class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>Una fila por clase, con su área en el mapa y en la referencia, y sus exactitudes.</translation></message>
<message><source>One row per class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>Una fila por clase, con su área mapeada y estimada y sus exactitudes, cada una con sus límites.</translation></message>
<message><source>One row per class: stratum, name, pixels, area_ha and share.</source>
  <translation>Una fila por clase: stratum, name, pixels, area_ha y share.</translation></message>
<message><source>One row per setting, with the pixel scores and the baselines.</source>
  <translation>Una fila por configuración, con las métricas por píxel y las líneas base.</translation></message>
<message><source>One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>Una fila por configuración: métricas conjuntas con sus límites, medias de las teselas (_tmean) y teselas con una métrica indefinida (_undef).</translation></message>
<message><source>One row per stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>Una fila por estrato: stratum, name, pixels, area_ha, share y map_class.</translation></message>
<message><source>One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>Una fila por tesela: sus métricas por píxel y las obtenidas con SHOW_SIZE y SHOW_SENSITIVITY (arla_).</translation></message>
<message><source>One row per unit, with its label in the column reference. The column decision says how the label was reached.</source>
  <translation>Una fila por unidad, con su etiqueta en reference y, en decision, cómo se decidió.</translation></message>
<message><source>One slope for all strata</source>
  <translation>Una pendiente para todos los estratos</translation></message>
<message><source>One unit could also greatly change the area of these classes: {classes}.</source>
  <translation>Una sola unidad también podría distorsionar mucho estas clases: {classes}.</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>Un valor, o uno por estrato en el orden de sus códigos o de las filas de la tabla, como 70,60,90,95. Proporciones o porcentajes. Si no se indica: la columna de la tabla o, en su defecto, cerca de 80, o 50 para simple_random.</translation></message>
<message><source>Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>Solo se puede ampliar una muestra estratificada, distribuida o simple de «Extraer muestra», y '{name}' no lo es. Extraiga una muestra nueva.</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>Solo un ráster está georreferenciado. Tienen el mismo tamaño y se emparejaron píxel por píxel.</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>Solo quedan unidades omitidas: {count:,}</translation></message>
<message><source>Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.</source>
  <translation>Solo están disponibles las clases que aparecen en la muestra. Para tenerlas todas, indique MAP o LEGEND.</translation></message>
<message><source>Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it were not used. If a class is among them, move it next to the others.</source>
  <translation>Solo se leyó el primer bloque de conteos de '{table}'. No se usó '{label}' (fila {row}) ni lo que sigue. Si hay allí una clase, muévala junto a las demás.</translation></message>
<message><source>Only the first is right</source>
  <translation>Solo acierta el primero</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aquí solo se muestran los primeros {shown:,} de {total:,}. La salida JSON los tiene todos.</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>Solo el mapa tiene estas clases, por lo que todos sus píxeles cuentan como errores: {classes}. Si alguna no es una clase, inclúyala en IGNORE. Si la referencia la llama de otro modo, asígnele un grupo en LEGEND.</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>Solo la referencia tiene estas clases, por lo que todos sus píxeles cuentan como errores: {classes}. Si alguna no es una clase, como nube, inclúyala en REFERENCE_IGNORE. Si el mapa la llama de otro modo, asígnele un grupo en REFERENCE_LEGEND.</translation></message>
<message><source>Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up {share:.3g}% of it, and would all count as errors. {remedy}</source>
  <translation>Solo la referencia tiene estos códigos, que suelen significar sin datos o sin respuesta: {codes}. Son el {share:.3g}% de ella y todos contarían como errores. {remedy}</translation></message>
<message><source>Only the second is right</source>
  <translation>Solo acierta el segundo</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>Solo se usaron los objetos seleccionados o filtrados de '{name}'. Si es una muestra, las cifras solo son correctas si esos objetos forman el diseño completo.</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aquí solo se muestran los {shown:,} elementos mayores de {total:,}. La salida JSON los tiene todos.</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>Solo se muestran los {shown:,} estratos que más aportan, de {total:,}.</translation></message>
<message><source>Only units with no label</source>
  <translation>Solo las unidades sin etiqueta</translation></message>
<message><source>Open an example</source>
  <translation>Abrir un ejemplo</translation></message>
<message><source>Or reference polygons</source>
  <translation>O polígonos de referencia</translation></message>
<message><source>Other class</source>
  <translation>Otra clase</translation></message>
<message><source>Other classes</source>
  <translation>Otras clases</translation></message>
<message><source>Other measures</source>
  <translation>Otras medidas</translation></message>
<message><source>Other strata</source>
  <translation>Otros estratos</translation></message>
<message><source>Outside the mask</source>
  <translation>Fuera de la máscara</translation></message>
<message><source>Over the whole map</source>
  <translation>En todo el mapa</translation></message>
<message><source>Overall accuracy</source>
  <translation>Exactitud global</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>Exactitud global (%)</translation></message>
<message><source>Overall accuracy, at {level} confidence</source>
  <translation>Exactitud global, con {level} de confianza</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>Exactitud global, ponderada por área</translation></message>
<message><source>Overall accuracy: {accuracy}.</source>
  <translation>Exactitud global: {accuracy}.</translation></message>
<message><source>PERIODS has '{text}', which is not a period. Give the first and the last year of each, with commas between the periods.</source>
  <translation>PERIODS contiene '{text}', que no es un período. Indique el primer y el último año de cada uno, con comas entre los períodos.</translation></message>
<message><source>PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at one of those, as in {example}.</source>
  <translation>PERIODS contiene el año {year}, pero las etiquetas son de {years}. Cada período debe empezar y terminar en uno de ellos, como en {example}.</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so all their pixels are taken: {strata}.</source>
  <translation>PLAN pide más unidades que los píxeles que tienen estos estratos, por lo que se limitan a su tamaño: {strata}.</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>PLAN no pide ninguna unidad. Complete su columna units.</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN no asigna unidades a estos estratos del mapa: {strata}. Agréguelos al plan o exclúyalos de la población con IGNORE.</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>PLAN incluye el estrato '{name}', que no está en el mapa o aparece dos veces en el plan. Los estratos del mapa son: {strata}.</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN requiere {units:,} unidades, más que SIZE. Deje vacío SIZE o edite el plan.</translation></message>
<message><source>POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
  <translation>POSITIVE no invierte un THRESHOLD. Deje POSITIVE vacío y, si los valores bajos son los positivos, establezca THRESHOLD_DIRECTION en below.</translation></message>
<message><source>PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.</source>
  <translation>PRIORITY contiene '{item}'. Indique códigos de clase, como 3,2 o 3:10,2:25.</translation></message>
<message><source>PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.</source>
  <translation>PRIORITY es para varias clases. Establezca MODE en multiclass o deje vacío PRIORITY.</translation></message>
<message><source>Pairs</source>
  <translation>Pares</translation></message>
<message><source>Pairs most often in doubt</source>
  <translation>Pares en duda más frecuentes</translation></message>
<message><source>Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, but may overstate the agreement between people.</source>
  <translation>Pares de interpretaciones de un mismo intérprete, en archivos distintos: {count:,}. Cuentan, pero pueden sobrestimar la concordancia entre personas.</translation></message>
<message><source>Pairs of readings, by class</source>
  <translation>Pares de interpretaciones, por clase</translation></message>
<message><source>Pairs of readings, by interpreter</source>
  <translation>Pares de interpretaciones, por intérprete</translation></message>
<message><source>Passed</source>
  <translation>Superada</translation></message>
<message><source>Patches</source>
  <translation>Parches</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>Los parches se ordenan por su duda: el área multiplicada por (1 menos la confianza media). Cada sitio es un centro de píxel bien en el interior de su parche.</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>Parches de menos de {area:,g} ha excluidos: {count:,}.</translation></message>
<message><source>Per cent of each target class's area. With no target class, points of overall accuracy.</source>
  <translation>Porcentaje del área de cada clase objetivo. Sin clase objetivo, puntos de exactitud global.</translation></message>
<message><source>Per cent of the sample</source>
  <translation>Porcentaje de la muestra</translation></message>
<message><source>Per cent of the total</source>
  <translation>Porcentaje del total</translation></message>
<message><source>Perfect calibration</source>
  <translation>Calibración perfecta</translation></message>
<message><source>Period</source>
  <translation>Período</translation></message>
<message><source>Periods to compare</source>
  <translation>Períodos que se comparan</translation></message>
<message><source>Photo</source>
  <translation>Foto</translation></message>
<message><source>Pilot</source>
  <translation>Piloto</translation></message>
<message><source>Pilot: labels to leave out</source>
  <translation>Piloto: etiquetas a excluir</translation></message>
<message><source>Pilot: reference label</source>
  <translation>Piloto: etiqueta de referencia</translation></message>
<message><source>Pixel by pixel</source>
  <translation>Píxel por píxel</translation></message>
<message><source>Pixel by pixel and pooled, with the {level:g}% interval of second minus first:</source>
  <translation>Píxel a píxel y en conjunto, con el intervalo del {level:g}% del segundo menos el primero:</translation></message>
<message><source>Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.</source>
  <translation>Píxel por píxel, el modelo {verb} para {subject}: su área no difiere en más de {share:.0%} de la de la etiqueta.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.</source>
  <translation>Píxel por píxel, el modelo {verb} {subject}: marca {share} menos que la etiqueta.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.</source>
  <translation>Píxel por píxel, el modelo {verb} {subject}: marca {share} más que la etiqueta.</translation></message>
<message><source>Pixels</source>
  <translation>Píxeles</translation></message>
<message><source>Pixels compared</source>
  <translation>Píxeles comparados</translation></message>
<message><source>Pixels counted</source>
  <translation>Píxeles contados</translation></message>
<message><source>Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.</source>
  <translation>Píxeles examinados: {count:,}, con probabilidades en una escala de 0 a {top}.</translation></message>
<message><source>Pixels in more than one region: {count:,}. Each was given to the region that comes first in the layer.</source>
  <translation>Píxeles en más de una región: {count:,}. Cada uno se asignó a la región que aparece primero en la capa.</translation></message>
<message><source>Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Los píxeles dentro o cerca de los datos de entrenamiento ({area:,.2f} ha, {share:.3g}% del mapa) se excluyeron de la muestra. Las estimaciones no los abarcan.</translation></message>
<message><source>Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Los píxeles dentro o cerca de los datos de entrenamiento ({share:.3g}% del mapa) se excluyeron de la muestra. Las estimaciones no los abarcan.</translation></message>
<message><source>Pixels in the reference</source>
  <translation>Píxeles en la referencia</translation></message>
<message><source>Pixels left out</source>
  <translation>Píxeles excluidos</translation></message>
<message><source>Pixels left out because a band has no data there and might have changed the result: {count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of 0 to 255.</source>
  <translation>Píxeles excluidos porque una banda no tiene datos en ellos y podría haber cambiado el resultado: {count:,}. Verifique que el valor sin datos no sea también una probabilidad, como lo es 255 en una escala de 0 a 255.</translation></message>
<message><source>Pixels left out because they lie in polygons of different classes: {count:,}. Correct the overlaps to have them compared.</source>
  <translation>Píxeles excluidos por estar en polígonos de clases distintas: {count:,}. Corrija las superposiciones para que se comparen.</translation></message>
<message><source>Pixels left out, by reason</source>
  <translation>Píxeles excluidos, por motivo</translation></message>
<message><source>Pixels scored</source>
  <translation>Píxeles evaluados</translation></message>
<message><source>Pixels scored and left out</source>
  <translation>Píxeles evaluados y excluidos</translation></message>
<message><source>Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the reference.</source>
  <translation>Se excluyen los píxeles válidos en un solo lado: {mapped:,} en el mapa y {reference:,} en la referencia.</translation></message>
<message><source>Pixels valid in the map only</source>
  <translation>Píxeles válidos solo en el mapa</translation></message>
<message><source>Pixels valid in the reference only</source>
  <translation>Píxeles válidos solo en la referencia</translation></message>
<message><source>Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they are, with no rescaling.</source>
  <translation>Píxeles cuyas probabilidades no suman 1: {count:,}. Sus valores se usaron tal cual, sin reescalar.</translation></message>
<message><source>Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will not cover them.</source>
  <translation>Píxeles con clase en una sola fecha: {count:,}. No están en ningún estrato, por lo que las estimaciones no los abarcarán.</translation></message>
<message><source>Pixels with a tie for first place, which went to the earlier band: {count:,}.</source>
  <translation>Píxeles con empate en el primer lugar, resuelto a favor de la banda anterior: {count:,}.</translation></message>
<message><source>Pixels with no data in some bands, which were read as 0: {count:,}.</source>
  <translation>Píxeles sin datos en algunas bandas, que se leyeron como 0: {count:,}.</translation></message>
<message><source>Pixels with no prediction that are positive in the label: {count:,}.</source>
  <translation>Píxeles sin predicción que son positivos en la etiqueta: {count:,}.</translation></message>
<message><source>Plan (instead of a size)</source>
  <translation>Plan (en lugar de un tamaño)</translation></message>
<message><source>Plan for</source>
  <translation>Objetivo del plan</translation></message>
<message><source>Plan sample</source>
  <translation>Planificar muestra</translation></message>
<message><source>Plot {plot} of '{table}' has several sample points, but a unit has one label. Set ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to one row.</source>
  <translation>La parcela {plot} de '{table}' tiene varios puntos de muestreo, pero una unidad tiene una sola etiqueta. Indique en ID_FIELD una columna que identifique cada punto, como sampleid, o reduzca cada parcela a una fila.</translation></message>
<message><source>Plots flagged with no answer: read as “cannot interpret”</source>
  <translation>Parcelas marcadas y sin respuesta: leídas como «no interpretable»</translation></message>
<message><source>Plots for Collect Earth Online</source>
  <translation>Parcelas para Collect Earth Online</translation></message>
<message><source>Points by rank, with the area, mean confidence and class of their patches.</source>
  <translation>Puntos por orden de prioridad, con el área, la confianza media y la clase de sus parches.</translation></message>
<message><source>Points far from their unit: set aside</source>
  <translation>Puntos lejos de su unidad: descartados</translation></message>
<message><source>Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept.</source>
  <translation>Puntos de «Extraer muestra» o de otra fuente, o una tabla con coordenadas. Las etiquetas se conservan.</translation></message>
<message><source>Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a random one. Put each back at its drawn_x and drawn_y, and label that place.</source>
  <translation>Puntos que ya no están donde se extrajeron: {count:,} (filas {rows}). Un punto movido no es aleatorio. Devuelva cada uno a su drawn_x y drawn_y, y etiquete ese lugar.</translation></message>
<message><source>Points that lie on another class than the one that they were drawn in, though the map is the same: {count:,}. They have been moved, and a moved point is not a random one. Restore their places.</source>
  <translation>Puntos que están en otra clase que aquella en la que se extrajeron, aunque el mapa es el mismo: {count:,}. Se han movido, y un punto movido no es aleatorio. Devuélvalos a su lugar.</translation></message>
<message><source>Points, or a table with one row per unit. A sample from MapAssay brings its own design.</source>
  <translation>Puntos, o una tabla con una fila por unidad de muestreo. Una muestra de MapAssay trae su propio diseño.</translation></message>
<message><source>Polygons</source>
  <translation>Polígonos</translation></message>
<message><source>Polygons by which each class is split. Pixels outside all polygons get strata of their own.</source>
  <translation>Polígonos por los que se divide cada clase. Los píxeles que no están en ninguno forman sus propios estratos.</translation></message>
<message><source>Polygons left out because they have no label: {count:,}.</source>
  <translation>Polígonos excluidos por no tener etiqueta: {count:,}.</translation></message>
<message><source>Polygons left out because they hold no pixel centre of the map: {count:,}.</source>
  <translation>Polígonos excluidos por no contener ningún centro de píxel del mapa: {count:,}.</translation></message>
<message><source>Polygons of the same name are one region. If empty, the column called name is used, or each polygon is a region.</source>
  <translation>Los polígonos de igual nombre forman una región. Si se deja vacío, se usa la columna llamada name, o cada polígono es una región.</translation></message>
<message><source>Polygons that limit the study area. A pixel counts if its centre is inside.</source>
  <translation>Polígonos que delimitan el área de estudio. Un píxel cuenta si su centro está dentro.</translation></message>
<message><source>Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which nobody would use, and it hides whether the errors are of quantity or of allocation.</source>
  <translation>Pontius and Millones (2011) desaconsejan kappa: compara el mapa con uno aleatorio, que nadie usaría, y oculta si los errores son de cantidad o de asignación.</translation></message>
<message><source>Pooled and per tile</source>
  <translation>En conjunto y por tesela</translation></message>
<message><source>Pooled: every pixel counts the same</source>
  <translation>En conjunto: cada píxel cuenta igual</translation></message>
<message><source>Positive</source>
  <translation>Positivo</translation></message>
<message><source>Positive in both</source>
  <translation>Positivo en ambas</translation></message>
<message><source>Positive value of the label</source>
  <translation>Valor positivo de la etiqueta</translation></message>
<message><source>Positive value of the prediction</source>
  <translation>Valor positivo de la predicción</translation></message>
<message><source>Precision</source>
  <translation>Precisión</translation></message>
<message><source>Precision, pixel by pixel</source>
  <translation>Precisión, píxel por píxel</translation></message>
<message><source>Precision, recall, F1 and IoU are means over the classes for which they are defined.</source>
  <translation>La precisión, la exhaustividad, F1 e IoU son medias de las clases para las que están definidas.</translation></message>
<message><source>Predicted only</source>
  <translation>Solo en la predicción</translation></message>
<message><source>Prediction</source>
  <translation>Predicción</translation></message>
<message><source>Prediction and label were each aggregated over their own valid pixels. Each pixel then took the class of its subpatch, and scores count the pixels that are valid in both.</source>
  <translation>La predicción y la etiqueta se agregaron cada una sobre sus propios píxeles válidos. El resultado se trasladó de nuevo a los píxeles, y las métricas cuentan los que son válidos en ambas.</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>Valores de la predicción a excluir</translation></message>
<message><source>Prepare the sample for labelling.</source>
  <translation>Prepare la muestra para etiquetarla.</translation></message>
<message><source>Priority classes</source>
  <translation>Clases prioritarias</translation></message>
<message><source>Priority, then majority</source>
  <translation>Prioridad, luego mayoría</translation></message>
<message><source>Probabilities as one raster per class</source>
  <translation>Probabilidades como un ráster por clase</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>Las probabilidades pueden ir de 0 a 1, 100, 255 o 10000. Se excluye la banda llamada label, como la de Dynamic World, y también los píxeles que valen 0 en todas las bandas.</translation></message>
<message><source>Probability layers</source>
  <translation>Capas de probabilidad</translation></message>
<message><source>Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the map, the more it counts.</source>
  <translation>Capas de probabilidad u otros mapas de lo mismo, en cualquier cuadrícula. Cada uno cuenta en la medida en que concuerda con el mapa.</translation></message>
<message><source>Producer's</source>
  <translation>Del productor</translation></message>
<message><source>Producer's accuracy</source>
  <translation>Exactitud del productor</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>Exactitud del productor (%)</translation></message>
<message><source>Producer's accuracy, %</source>
  <translation>Exactitud del productor, %</translation></message>
<message><source>Progress</source>
  <translation>Avance</translation></message>
<message><source>Proportional</source>
  <translation>Proporcional</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>QGIS no puede mostrar un GeoPackage cuya ruta contiene un código como %20. Para ver '{path}', cambie primero su nombre o el de su carpeta.</translation></message>
<message><source>Quantity</source>
  <translation>Cantidad</translation></message>
<message><source>Question</source>
  <translation>Pregunta</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>REFERENCE_IGNORE incluye '{word}', que no es un número ni un nombre de la leyenda de la referencia. Indique códigos separados por comas, como 0,255.</translation></message>
<message><source>RMSE of the map</source>
  <translation>RMSE del mapa</translation></message>
<message><source>Raise SIZE to keep it.</source>
  <translation>Aumente SIZE para mantenerlo.</translation></message>
<message><source>Random seed</source>
  <translation>Semilla aleatoria</translation></message>
<message><source>Rank</source>
  <translation>Orden</translation></message>
<message><source>Ranked by the area that they affect</source>
  <translation>Ordenadas por el área que afectan</translation></message>
<message><source>Ranked by their share of the sample</source>
  <translation>Ordenadas por su proporción de la muestra</translation></message>
<message><source>Ranked by their share of the total</source>
  <translation>Ordenadas por su proporción del total</translation></message>
<message><source>Ranks the largest and least certain patches as places for a field visit or more training data.</source>
  <translation>Ordena los parches más grandes e inciertos como lugares para una visita de campo o para obtener más datos de entrenamiento.</translation></message>
<message><source>Rare classes, such as forest loss. The areas that the map missed usually lie near those that it found.</source>
  <translation>Clases raras, como la pérdida de bosque. Lo que el mapa omitió de ellas suele estar cerca.</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>Los rásteres que difieren en SRC, tamaño de celda o extensión se comparan en la cuadrícula de la referencia por vecino más cercano. Los polígonos se llevan a la cuadrícula del mapa. Los píxeles válidos en un solo lado se cuentan y se excluyen.</translation></message>
<message><source>Rate ({unit} a year)</source>
  <translation>Tasa ({unit} por año)</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>Exactitud sin ponderar: unidades que concuerdan</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>La exactitud sin ponderar y la ponderada difieren porque las unidades representan áreas desiguales, y solo la ponderada describe el mapa.</translation></message>
<message><source>Read once</source>
  <translation>Interpretada una vez</translation></message>
<message><source>Read the warnings below before you use these figures.</source>
  <translation>Lea las advertencias de más abajo antes de usar estas cifras.</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>Para leer un ráster se necesita GDAL. Instale el paquete gdal (conda) o python3-gdal (Linux) y reinicie Python.</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>Interpretación en el archivo anterior</translation></message>
<message><source>Reading in the later file</source>
  <translation>Interpretación en el archivo posterior</translation></message>
<message><source>Readings</source>
  <translation>Interpretaciones</translation></message>
<message><source>Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.</source>
  <translation>Las lecturas que diferían en {tolerance:g} como máximo se consideraron coincidentes y se promediaron.</translation></message>
<message><source>Reason</source>
  <translation>Motivo</translation></message>
<message><source>Recall</source>
  <translation>Exhaustividad</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>Exhaustividad, píxel por píxel</translation></message>
<message><source>Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.</source>
  <translation>Recodifique un ráster, o use el modo binario con POSITIVE y LABEL_POSITIVE.</translation></message>
<message><source>Record of this run</source>
  <translation>Registro de esta ejecución</translation></message>
<message><source>Reference</source>
  <translation>Referencia</translation></message>
<message><source>Reference class</source>
  <translation>Clase de referencia</translation></message>
<message><source>Reference class (columns)</source>
  <translation>Clase de referencia (columnas)</translation></message>
<message><source>Reference class to ignore</source>
  <translation>Clase de referencia a excluir</translation></message>
<message><source>Reference classes to leave out</source>
  <translation>Clases de referencia a excluir</translation></message>
<message><source>Reference collection</source>
  <translation>Recolección de datos de referencia</translation></message>
<message><source>Reference label</source>
  <translation>Etiqueta de referencia</translation></message>
<message><source>Reference labels were fractions, and a unit counted towards each class by the share that it held.</source>
  <translation>Las etiquetas de referencia eran fracciones, y cada unidad contó para cada clase según la proporción que contenía.</translation></message>
<message><source>Reference raster</source>
  <translation>Ráster de referencia</translation></message>
<message><source>Reference value</source>
  <translation>Valor de referencia</translation></message>
<message><source>References</source>
  <translation>Referencias</translation></message>
<message><source>Region name column</source>
  <translation>Columna del nombre de la región</translation></message>
<message><source>Regions</source>
  <translation>Regiones</translation></message>
<message><source>Reliability</source>
  <translation>Confiabilidad</translation></message>
<message><source>Reliability by bin</source>
  <translation>Confiabilidad por tramo</translation></message>
<message><source>Reliability diagram</source>
  <translation>Diagrama de confiabilidad</translation></message>
<message><source>Remove this view</source>
  <translation>Quitar esta vista</translation></message>
<message><source>Repeat</source>
  <translation>Repetidas</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>Repeticiones: solo cuenta la primera interpretación</translation></message>
<message><source>Report</source>
  <translation>Informe</translation></message>
<message><source>Resampling ignores that the sample was spread, so its standard errors are usually larger.</source>
  <translation>El remuestreo ignora que la muestra se repartió en el espacio, por lo que sus errores estándar suelen ser mayores.</translation></message>
<message><source>Resampling tiles gives intervals for these events only. Resampling events gives wider intervals that also apply to new events, but it needs many events.</source>
  <translation>Las teselas (tiles) dan intervalos para estos eventos. Los eventos (events) dan intervalos más amplios, aplicables a eventos nuevos, y se necesitan muchos.</translation></message>
<message><source>Result</source>
  <translation>Resultado</translation></message>
<message><source>Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix.</source>
  <translation>Copias devueltas, tablas CSV o Excel y exportaciones de Collect Earth Online, en cualquier combinación.</translation></message>
<message><source>Revisit (Enter)</source>
  <translation>Retomar (Enter)</translation></message>
<message><source>Right</source>
  <translation>Correcta</translation></message>
<message><source>Right and wrong units</source>
  <translation>Unidades correctas e incorrectas</translation></message>
<message><source>Right: {count:,}</source>
  <translation>Correctas: {count:,}</translation></message>
<message><source>Root mean squared error (RMSE)</source>
  <translation>Raíz del error cuadrático medio (RMSE)</translation></message>
<message><source>Rough: under {least} units</source>
  <translation>Aproximado: menos de {least} unidades</translation></message>
<message><source>Row</source>
  <translation>Fila</translation></message>
<message><source>Rows</source>
  <translation>Filas</translation></message>
<message><source>Rows are the map and columns are the reference. Off the diagonal, a row shows what the map wrongly put into a class (commission), and a column shows what it missed (omission).</source>
  <translation>Las filas son el mapa y las columnas, la referencia. Fuera de la diagonal, una fila muestra lo que el mapa incluyó por error en una clase (comisión) y una columna, lo que no detectó (omisión).</translation></message>
<message><source>Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their coordinates in the file.</source>
  <translation>Filas de '{name}' que QGIS no pudo cargar y que no se usaron: {count:,}. Revise sus coordenadas en el archivo.</translation></message>
<message><source>Rows set aside because no unit has their id: {count:,} ({ids}).</source>
  <translation>Filas descartadas porque su id no es de ninguna unidad: {count:,} ({ids}).</translation></message>
<message><source>Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add them to LEGEND.</source>
  <translation>Filas descartadas porque su etiqueta no corresponde a ninguna clase: {count:,} ({labels}). Corríjalas o agréguelas a LEGEND.</translation></message>
<message><source>Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points back and check their labels.</source>
  <translation>Filas descartadas porque su punto está lejos de la unidad: {count:,} ({ids}). Devuelva los puntos a su lugar y revise sus etiquetas.</translation></message>
<message><source>Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the first of each counts.</source>
  <translation>Filas que repiten una interpretación: {count:,}; de ellas, con otra etiqueta: {differing:,}. Solo cuenta la primera en cada caso.</translation></message>
<message><source>Rule</source>
  <translation>Regla</translation></message>
<message><source>Run and versions</source>
  <translation>Ejecución y versiones</translation></message>
<message><source>SCALE is '{text}'. Give auto, or a number above 0 such as 1000.</source>
  <translation>SCALE es '{text}'. Indique auto o un número mayor que 0, como 1000.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. Clear SIZE to let MARGIN set the size.</source>
  <translation>SIZE es demasiado pequeño para MARGIN. Se espera un margen de error de {margin:.3g}%, cuando el objetivo es {target:.3g}%. Deje SIZE vacío para que MARGIN fije el tamaño.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. {remedy}</source>
  <translation>SIZE es demasiado pequeño para MARGIN. Espere un margen de {margin:.3g}%, cuando el objetivo es {target:.3g}%. {remedy}</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE es {size:,}, pero se necesitan al menos {fewest:,} unidades: cada estrato necesita una, y las de la muestra piloto cuentan para SIZE. Aumente SIZE.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE es {size:,}, pero cada uno de los {fewest:,} estratos necesita una unidad. Aumente SIZE, excluya valores con IGNORE o establezca DESIGN en simple.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with the group column of LEGEND.</source>
  <translation>SIZE es {size:,}, pero cada uno de los {fewest:,} estratos necesita una unidad. Aumente SIZE o combine clases con la columna group de LEGEND.</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>SKIP_STRATA no deja ninguna unidad etiquetada. Indique menos estratos.</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES y BLOCK_PIXELS admiten números enteros a partir de 1, como 4,8,16.</translation></message>
<message><source>Safe for rare classes</source>
  <translation>Seguro para clases raras</translation></message>
<message><source>Sample</source>
  <translation>Muestra</translation></message>
<message><source>Sample design</source>
  <translation>Diseño de muestreo</translation></message>
<message><source>Sample plan</source>
  <translation>Plan de muestreo</translation></message>
<message><source>Sample size</source>
  <translation>Tamaño de muestra</translation></message>
<message><source>Sample units</source>
  <translation>Unidades de muestreo</translation></message>
<message><source>Sample units left out of these figures: {count:,}.</source>
  <translation>Unidades de muestreo excluidas de estas cifras: {count:,}.</translation></message>
<message><source>Sample units used</source>
  <translation>Unidades de muestreo utilizadas</translation></message>
<message><source>Sampling</source>
  <translation>Muestreo</translation></message>
<message><source>Saved unit {unit}: {name}</source>
  <translation>Unidad {unit} guardada: {name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>Ahorra unidades cuando la muestra abarca gran parte de un estrato. Actívela también en la estimación.</translation></message>
<message><source>Say what is really at each place.</source>
  <translation>Indique qué hay realmente en cada lugar.</translation></message>
<message><source>Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to reference if each row is a reference class. Both are common, and a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Indique la orientación de la matriz: establezca ROWS en map si cada fila es una clase del mapa, o en reference si cada fila es una clase de referencia. Ambas son comunes, y una suposición errónea intercambiaría la exactitud del usuario y la del productor.</translation></message>
<message><source>Score against a noisy label (ARLA)</source>
  <translation>Evaluar frente a una etiqueta con ruido (ARLA)</translation></message>
<message><source>Score tiles against noisy labels (ARLA)</source>
  <translation>Evaluar teselas frente a etiquetas con ruido (ARLA)</translation></message>
<message><source>Scored: valid in both</source>
  <translation>Evaluados: válidos en ambas</translation></message>
<message><source>Scores</source>
  <translation>Métricas</translation></message>
<message><source>Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions.</source>
  <translation>Evalúa, a varias resoluciones, una carpeta de teselas predichas frente a una carpeta de etiquetas con ruido.</translation></message>
<message><source>Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of resolutions.</source>
  <translation>Evalúa, a varias resoluciones, una predicción frente a una etiqueta con ruido o parcialmente oculta por nubes.</translation></message>
<message><source>Scores against a noisy label</source>
  <translation>Métricas frente a una etiqueta con ruido</translation></message>
<message><source>Scores against resolution</source>
  <translation>Métricas según la resolución</translation></message>
<message><source>Scores by class</source>
  <translation>Métricas por clase</translation></message>
<message><source>Scores by method</source>
  <translation>Métricas por método</translation></message>
<message><source>Scores by tile</source>
  <translation>Métricas por tesela</translation></message>
<message><source>Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</source>
  <translation>Las métricas siguen el método Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</translation></message>
<message><source>Scores pooled within each event</source>
  <translation>Métricas conjuntas de cada evento</translation></message>
<message><source>Scoring</source>
  <translation>Puntuación</translation></message>
<message><source>Second choice</source>
  <translation>Segunda opción</translation></message>
<message><source>Second label</source>
  <translation>Segunda etiqueta</translation></message>
<message><source>Second labels</source>
  <translation>Segundas etiquetas</translation></message>
<message><source>Second map</source>
  <translation>Segundo mapa</translation></message>
<message><source>Second map's column (instead of a map)</source>
  <translation>Columna del segundo mapa (en lugar de un mapa)</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>Exactitud global del segundo mapa menos la del primero</translation></message>
<message><source>Second minus first</source>
  <translation>Segundo menos primero</translation></message>
<message><source>Second model</source>
  <translation>Segundo modelo</translation></message>
<message><source>Second model: {problem}</source>
  <translation>Segundo modelo: {problem}</translation></message>
<message><source>Second most probable class</source>
  <translation>Segunda clase más probable</translation></message>
<message><source>Seed</source>
  <translation>Semilla</translation></message>
<message><source>Seed of the sample</source>
  <translation>Semilla de la muestra</translation></message>
<message><source>Seed used</source>
  <translation>Semilla utilizada</translation></message>
<message><source>Seed: {seed}</source>
  <translation>Semilla: {seed}</translation></message>
<message><source>Selected date</source>
  <translation>Fecha seleccionada</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>Sensibilidades (%)</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>Sensibilidad a mostrar en detalle (%)</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>Sensibilidad {sensitivity:g}%</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>Indique en LABEL_FIELD la pregunta a combinar, o palabras que solo aparezcan en ella. '{table}' tiene estas: {questions}.</translation></message>
<message><source>Several classes</source>
  <translation>Varias clases</translation></message>
<message><source>Share (%)</source>
  <translation>Proporción (%)</translation></message>
<message><source>Share of all doubt (%)</source>
  <translation>Proporción de la duda total (%)</translation></message>
<message><source>Share of the area (%)</source>
  <translation>Proporción del área (%)</translation></message>
<message><source>Share of the area kept (%)</source>
  <translation>Área conservada (%)</translation></message>
<message><source>Share of the area that is ambiguous</source>
  <translation>Proporción del área que es ambigua</translation></message>
<message><source>Share of the area that is confident</source>
  <translation>Proporción del área que es segura</translation></message>
<message><source>Share of the area, in per cent</source>
  <translation>Proporción del área, en porcentaje</translation></message>
<message><source>Share of the units (%)</source>
  <translation>Proporción de unidades (%)</translation></message>
<message><source>Share of the units kept (%)</source>
  <translation>Unidades conservadas (%)</translation></message>
<message><source>Sheet</source>
  <translation>Hoja</translation></message>
<message><source>Shift</source>
  <translation>Desplazamiento</translation></message>
<message><source>Show or hide</source>
  <translation>Mostrar u ocultar</translation></message>
<message><source>Shows where a classifier is sure and where it is not, from its class probabilities.</source>
  <translation>Muestra dónde está seguro un clasificador y dónde no, a partir de sus probabilidades de clase.</translation></message>
<message><source>Side</source>
  <translation>Lado</translation></message>
<message><source>Side of a patch (pixels)</source>
  <translation>Lado de un parche (píxeles)</translation></message>
<message><source>Side of a subpatch, in pixels</source>
  <translation>Lado del subparche, en píxeles</translation></message>
<message><source>Side of the threshold that is positive</source>
  <translation>Lado positivo del umbral</translation></message>
<message><source>Simple random</source>
  <translation>Aleatorio simple</translation></message>
<message><source>Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their labels, but hardly anywhere else. A map that was corrected at these points looks far better than it is. Give the map as it was, or draw a new sample for the corrected one.</source>
  <translation>Desde la extracción, el mapa cambió en {count:,} puntos de la muestra, casi siempre a sus etiquetas, pero apenas en otros lugares. Un mapa corregido en estos puntos parece mucho mejor de lo que es. Indique el mapa original, o extraiga una muestra nueva para el corregido.</translation></message>
<message><source>Single tiles</source>
  <translation>Teselas sueltas</translation></message>
<message><source>Sites</source>
  <translation>Sitios</translation></message>
<message><source>Sites by rank</source>
  <translation>Sitios por orden de prioridad</translation></message>
<message><source>Sites found</source>
  <translation>Sitios encontrados</translation></message>
<message><source>Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise THRESHOLD or relax those two.</source>
  <translation>Sitios encontrados: {found:,} de {count:,} solicitados. Parches inciertos: {patches:,}. Menores que MIN_AREA_HA: {small:,}. A menos de SPACING de un sitio: {near:,}. Para obtener más sitios, aumente THRESHOLD o reduzca esos dos valores.</translation></message>
<message><source>Sites to review</source>
  <translation>Sitios a revisar</translation></message>
<message><source>Sites: {sites:,}. Uncertain patches: {count:,}.</source>
  <translation>Sitios: {sites:,}. Parches inciertos: {count:,}.</translation></message>
<message><source>Size</source>
  <translation>Tamaño</translation></message>
<message><source>Size and sensitivity describe the model under different conditions. They are not for tuning: report the whole range beside the pixel scores. An error that fades at coarser sizes is local, such as a shifted edge or a gap in the label. One that stays is large.</source>
  <translation>El tamaño y la sensibilidad describen el modelo en distintas condiciones. No son para optimizar: reporte todo el rango junto a las métricas por píxel. Un error que se desvanece con tamaños más gruesos es local, como un borde desplazado o un hueco en la etiqueta. Uno que persiste es grande.</translation></message>
<message><source>Size of each stratum</source>
  <translation>Tamaño de cada estrato</translation></message>
<message><source>Size to show in detail</source>
  <translation>Tamaño a mostrar en detalle</translation></message>
<message><source>Sizes and sensitivities describe the model under different conditions. Report the scores of all settings, and do not pick the best.</source>
  <translation>Los tamaños y las sensibilidades describen el modelo en distintas condiciones. Reporte todo el barrido y no elija el mejor resultado.</translation></message>
<message><source>Skew-corrected {level} interval</source>
  <translation>Intervalo del {level} corregido por asimetría</translation></message>
<message><source>Skip (Enter)</source>
  <translation>Omitir (Enter)</translation></message>
<message><source>Slopes of the regression</source>
  <translation>Pendientes de la regresión</translation></message>
<message><source>Small patches may not show at this size. The output “Agreement” has every pixel.</source>
  <translation>Los parches pequeños pueden no verse a este tamaño. La salida «Concordancia» tiene todos los píxeles.</translation></message>
<message><source>Smaller patches get no site.</source>
  <translation>Los parches más pequeños no reciben un sitio.</translation></message>
<message><source>Smallest patch (ha)</source>
  <translation>Parche mínimo (ha)</translation></message>
<message><source>Soft label (sigma {size})</source>
  <translation>Etiqueta suavizada (sigma {size})</translation></message>
<message><source>Soft-label baseline: sigma (pixels)</source>
  <translation>Línea base con etiqueta suavizada: sigma (píxeles)</translation></message>
<message><source>Some strata were merged after the draw, which left {count:,}.</source>
  <translation>Algunos estratos se fusionaron tras la extracción, con lo que quedaron {count:,}.</translation></message>
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>Algunos píxeles inciertos quedan fuera de la Tierra, por lo que no se puede medir SPACING. Revise el SRC y el valor sin datos del ráster, o establezca SPACING en 0.</translation></message>
<message><source>Some units have no label at these dates: {dates}. They are left out only of the figures that need those dates, which assume that they are like the other units of their stratum.</source>
  <translation>Algunas unidades no tienen etiqueta en estas fechas: {dates}. Solo se excluyen de las cifras que necesitan esas fechas, que suponen que son como las demás unidades de su estrato.</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>Algunas unidades quedan fuera de la Tierra. Revise el SRC de la muestra o indique SAMPLE_CRS.</translation></message>
<message><source>Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no period, so the annual rates are too low. Add their years if you can.</source>
  <translation>Algunas unidades de las clases objetivo no tienen año ({count:,}). Su área se muestra, pero no está en ningún período, así que las tasas anuales son demasiado bajas. Añada sus años si puede.</translation></message>
<message><source>Some units stay in conflict ({count:,}), because the files have only one reading of them, and it may be one that the earlier merge already saw. Give all the files as LABELS, or give a ruling as ADJUDICATED.</source>
  <translation>Algunas unidades siguen en conflicto ({count:,}), porque los archivos tienen solo una lectura de ellas, y puede ser una que la combinación anterior ya vio. Indique todos los archivos como LABELS, o dé una decisión como ADJUDICATED.</translation></message>
<message><source>Space</source>
  <translation>Espacio</translation></message>
<message><source>Split by how likely these classes are</source>
  <translation>Dividir según lo probables que son estas clases</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>Divide las clases de un mapa en estratos que separan los lugares donde es probable que haya errores, para lograr la misma precisión con menos etiquetas.</translation></message>
<message><source>Spread evenly within each stratum</source>
  <translation>Repartidos por igual en cada estrato</translation></message>
<message><source>Spread sites across classes</source>
  <translation>Repartir los sitios entre las clases</translation></message>
<message><source>Square kilometres</source>
  <translation>Kilómetros cuadrados</translation></message>
<message><source>Square metres</source>
  <translation>Metros cuadrados</translation></message>
<message><source>Stable forest</source>
  <translation>Bosque estable</translation></message>
<message><source>Stable non-forest</source>
  <translation>No bosque estable</translation></message>
<message><source>Standard error</source>
  <translation>Error estándar</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>Error estándar de la exactitud global</translation></message>
<message><source>Standard error of that difference</source>
  <translation>Error estándar de esa diferencia</translation></message>
<message><source>Standard error of that mean</source>
  <translation>Error estándar de esa media</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>Error estándar de la exactitud global</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>Los errores estándar suponen una muestra aleatoria simple de conglomerados.</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>Los errores estándar suponen una muestra aleatoria simple.</translation></message>
<message><source>Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} confidence are {z:.2f} times the standard error.</source>
  <translation>Los errores estándar de las razones se obtuvieron por linealización de Taylor, y los márgenes de error con una confianza del {level} son {z:.2f} veces el error estándar.</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>Los errores estándar se comprobaron con el bootstrap reescalado de Rao and Wu (1988), que remuestreó las unidades de selección dentro de los estratos, si los había (réplicas: {replicates:,}; semilla: {seed}).</translation></message>
<message><source>Start here. Draws a sample that needs few labels, from the map alone.</source>
  <translation>Empiece aquí. Extrae una muestra que necesita pocas etiquetas, solo a partir del mapa.</translation></message>
<message><source>Start panel</source>
  <translation>Panel de inicio</translation></message>
<message><source>Statistics</source>
  <translation>Estadística</translation></message>
<message><source>Strata</source>
  <translation>Estratos</translation></message>
<message><source>Strata for sampling</source>
  <translation>Estratos para el muestreo</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They need labels but add little precision. To avoid them, split fewer classes or use fewer options.</source>
  <translation>Estratos de menos de {least} píxeles: {count:,}. Consumen etiquetas, pero aportan poco; para evitarlos, divida menos clases o use menos opciones.</translation></message>
<message><source>Strata raster</source>
  <translation>Ráster de estratos</translation></message>
<message><source>Strata table</source>
  <translation>Tabla de estratos</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>Tabla de estratos (en lugar de un mapa)</translation></message>
<message><source>Strata table: pixel size (m)</source>
  <translation>Tabla de estratos: tamaño del píxel (m)</translation></message>
<message><source>Strata table: size column</source>
  <translation>Tabla de estratos: columna del tamaño</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>Tabla de estratos: columna del estrato</translation></message>
<message><source>Strata table: what unit are the sizes in?</source>
  <translation>Tabla de estratos: ¿en qué unidad están los tamaños?</translation></message>
<message><source>Strata to leave out</source>
  <translation>Estratos a excluir</translation></message>
<message><source>Strata to merge</source>
  <translation>Estratos a combinar</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>Se excluyeron estratos: {strata}. Las estimaciones no abarcan el {share:.3g}% del área que les corresponde.</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>Se combinaron estratos: {name}. Las estimaciones suponen que el mapa es igual de exacto en ellos.</translation></message>
<message><source>Strata with neighbouring scores are joined until there are no more than this.</source>
  <translation>Los estratos con puntuaciones vecinas se unen hasta no superar este número.</translation></message>
<message><source>Stratum</source>
  <translation>Estrato</translation></message>
<message><source>Study area</source>
  <translation>Área de estudio</translation></message>
<message><source>Subpatches per side</source>
  <translation>Subparches por lado</translation></message>
<message><source>Subregion</source>
  <translation>Subregión</translation></message>
<message><source>Subregion polygons</source>
  <translation>Polígonos de subregiones</translation></message>
<message><source>Subregion polygons: name</source>
  <translation>Polígonos de subregiones: nombre</translation></message>
<message><source>Subregions</source>
  <translation>Subregiones</translation></message>
<message><source>Subregions ({count:,}) were treated as domains of the same design: units outside a subregion counted as zero, so its variances allow for the chance number of units within it.</source>
  <translation>Las subregiones ({count:,}) se trataron como dominios del mismo diseño: las unidades fuera de una subregión contaron como cero, por lo que sus varianzas consideran que el número de unidades dentro de ella es aleatorio.</translation></message>
<message><source>Subregions as polygons, instead of a column. With the map, their areas are counted.</source>
  <translation>Subregiones como polígonos, en lugar de una columna. Con el mapa, se cuentan sus superficies.</translation></message>
<message><source>Subregions by accuracy</source>
  <translation>Subregiones según su exactitud</translation></message>
<message><source>Subregions overlap. Units in several, each counted in the first only: {count:,}.</source>
  <translation>Las subregiones se superponen. Unidades que están en varias, contadas solo en la primera: {count:,}.</translation></message>
<message><source>Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of {all_classes:,}. The JSON output has them all.</source>
  <translation>Subregiones mostradas: las {shown:,} mayores de {total:,}. Clases mostradas: las {classes:,} mayores de {all_classes:,}. La salida JSON las tiene todas.</translation></message>
<message><source>Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata.</source>
  <translation>Como 3,8,9,10 para las clases de escena de Sentinel-2. Por defecto, todos salvo 0 y el valor sin datos.</translation></message>
<message><source>Such as _unet, before the extension. Only files that have it are used. The usual endings need not be given.</source>
  <translation>Como _unet, antes de la extensión. Solo se usan los archivos que lo tienen. No hace falta indicar los sufijos habituales.</translation></message>
<message><source>Such as tree cover, height or biomass. With it, no map of classes is needed.</source>
  <translation>Como cobertura arbórea, altura o biomasa. Con él no hace falta un mapa de clases.</translation></message>
<message><source>Summary</source>
  <translation>Resumen</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>TARGET_CLASS es '{name}', pero las clases del mapa son: {classes}.</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.</source>
  <translation>TARGET_CLASSES incluye '{name}', que no es una clase del mapa. Las clases son: {classes}.</translation></message>
<message><source>TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.</source>
  <translation>TARGET_SE debe ser una proporción mayor que 0 y menor que 0.5, como 0.01 para un punto porcentual.</translation></message>
<message><source>THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.</source>
  <translation>THRESHOLD produce dos clases. Establezca MODE en binary o deje vacío THRESHOLD.</translation></message>
<message><source>THRESHOLD must be above 0 and at most 1, or per cent up to 100.</source>
  <translation>THRESHOLD debe ser mayor que 0 y como máximo 1, o un porcentaje de hasta 100.</translation></message>
<message><source>TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies elsewhere.</source>
  <translation>TRAINING no toca ningún píxel del área de estudio. Revise su SRC, o déjelo vacío si está en otro lugar.</translation></message>
<message><source>Target</source>
  <translation>Objetivo</translation></message>
<message><source>Target classes</source>
  <translation>Clases objetivo</translation></message>
<message><source>Tests whether a classifier is right as often as its probabilities say, on a labelled sample weighted by its design.</source>
  <translation>Comprueba si un clasificador acierta con la frecuencia que indican sus probabilidades, con una muestra etiquetada y ponderada según su diseño.</translation></message>
<message><source>That changes with scale, from fine to coarse:</source>
  <translation>Esto cambia con la escala, de fina a gruesa:</translation></message>
<message><source>That does not change with scale: it holds throughout the sweep.</source>
  <translation>Esto no cambia con la escala: se mantiene en todo el barrido.</translation></message>
<message><source>The ARLA setting is an example and not a best one. The table of scores and the JSON file have every setting.</source>
  <translation>La configuración de ARLA es un ejemplo, no la mejor. La tabla de métricas y el archivo JSON tienen todas las configuraciones.</translation></message>
<message><source>The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 (always certain and right) to 2 (always certain and wrong). Use it to compare classifiers on the same sample.</source>
  <translation>El puntaje de Brier, {score} ({limits}), evalúa las probabilidades de todas las clases, de 0 (siempre con certeza y acierto) a 2 (siempre con certeza y error). Úselo para comparar clasificadores con la misma muestra.</translation></message>
<message><source>The CRS '{crs}' is not known. Give a code such as EPSG:4326.</source>
  <translation>No se reconoce el SRC '{crs}'. Indique un código como EPSG:4326.</translation></message>
<message><source>The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery in a file of its own.</source>
  <translation>El GeoPackage ya tiene una tabla '{table}' que no es de este formulario. Guarde un formulario con imágenes en un archivo propio.</translation></message>
<message><source>The JSON output has all pairs.</source>
  <translation>La salida JSON tiene todos los pares.</translation></message>
<message><source>The accuracies side by side</source>
  <translation>Comparación de las exactitudes</translation></message>
<message><source>The aim is to know overall accuracy to within {margin}, at {level} confidence.</source>
  <translation>El objetivo es conocer la exactitud global con un margen de error de {margin} y una confianza del {level}.</translation></message>
<message><source>The aim is to know the area of {classes} to within {margin}, at {level} confidence.</source>
  <translation>El objetivo es conocer el área de {classes} con un margen de error de {margin} y una confianza del {level}.</translation></message>
<message><source>The aim is to spread a sample of {size:,} over the strata.</source>
  <translation>El objetivo es repartir una muestra de tamaño {size:,} entre los estratos.</translation></message>
<message><source>The amounts match, but the places are wrong.</source>
  <translation>Las cantidades coinciden, pero los lugares son incorrectos.</translation></message>
<message><source>The analysis was done with MapAssay {version}.</source>
  <translation>El análisis se realizó con MapAssay {version}.</translation></message>
<message><source>The analysis was done with MapAssay.</source>
  <translation>El análisis se realizó con MapAssay.</translation></message>
<message><source>The area assessed was {area}, measured in the map's projection ({crs}).</source>
  <translation>El área evaluada fue de {area}, medida en la proyección del mapa ({crs}).</translation></message>
<message><source>The area assessed was {area}.</source>
  <translation>El área evaluada fue de {area}.</translation></message>
<message><source>The areas and all other figures of this report come from the first label.</source>
  <translation>Las áreas y todas las demás cifras de este informe provienen de la primera etiqueta.</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>Las áreas son las de los píxeles válidos tanto en el mapa como en la referencia.</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>Las áreas son las de las clases de referencia.</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>Las áreas difieren más en {name}: el mapa muestra {mapped} y la referencia, {reference}.</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>Las bandas de '{name}' suman {certain:g} en algunos lugares, pero no en {share:.0%} de los píxeles. Puede ser un mosaico de escalas distintas o incluir una banda de etiquetas. Si las probabilidades no tienen por qué sumar el total, indique SCALE.</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.</source>
  <translation>Las bandas de '{name}' suman en general entre {low:.5g} y {high:.5g}, y no 1, 100, 255 ni 10000. Pueden ser logits o votos, incluir una banda de etiquetas o carecer de una clase. Si son probabilidades en otra escala, o no tienen por qué sumar el total, ponga en SCALE el valor que significa certeza.</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>Las bandas a usar, como 1,2,3. Por defecto, todas salvo la que se llame label.</translation></message>
<message><source>The best use of a number of units</source>
  <translation>El mejor uso de un número de unidades</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>El bootstrap solo dispone de {count} teselas o eventos, por lo que es probable que sus intervalos sean demasiado estrechos.</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and do not estimate true accuracy or area.</source>
  <translation>La línea base con buffer excluye los píxeles cercanos a otra clase de la etiqueta. La etiqueta suavizada aplica un filtro gaussiano a las clases de la etiqueta y suma conteos difusos. Ambas son versiones propias de MapAssay y pueden diferir de las del artículo. Todas las métricas miden la concordancia con la etiqueta, y no estiman la exactitud ni el área reales.</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>El buffer no contiene píxeles. Revise BUFFER_CLASSES, BUFFER_INTO y BUFFER_PIXELS.</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>El buffer excluye {share} de los píxeles evaluados.</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>El error de calibración tiene el intervalo habitual, con el límite inferior reducido en el error que se espera por el ruido. El veredicto se basa en el intervalo de la brecha global. Solo menciona una zona o clase si su intervalo excluye el 0 tras corregir por el número de ellas (Bonferroni).</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>Las celdas del mapa y de la referencia coinciden, pero sus extensiones difieren, por lo que se compararon donde se superponen, sin remuestreo.</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>Los gráficos muestran algunas de las sensibilidades. La tabla de configuraciones las tiene todas.</translation></message>
<message><source>The check for {name} failed, and was overruled.</source>
  <translation>Una comprobación ({name}) falló y se pasó por alto.</translation></message>
<message><source>The check {check} failed, and was overruled with ACCEPT. {evidence}</source>
  <translation>La comprobación {check} falló y se pasó por alto con ACCEPT. {evidence}</translation></message>
<message><source>The check {check} failed. {evidence} If you are sure that the figures would be right anyway, set ACCEPT to {check}. The report will then say so.</source>
  <translation>La comprobación {check} falló. {evidence} Si está seguro de que las cifras serían correctas de todos modos, ponga {check} en ACCEPT. El informe lo indicará.</translation></message>
<message><source>The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.</source>
  <translation>Los recortes son demasiado grandes para un formulario (unidades: {units:,}; fechas: {dates:,}; bandas: {bands}; píxeles por lado: {side}). Reduzca CHIP_PIXELS, o dé menos fechas o bandas.</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>Los códigos de clase son demasiado grandes para un GeoTIFF. Recodifíquelos o deje vacías las salidas ráster.</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>Las clases se turnan, cada una con el mejor parche que le queda.</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>Las clases que se toman como correctas, en cualquier SRC y cuadrícula.</translation></message>
<message><source>The classes that lead the report. Give codes or names, with commas between them.</source>
  <translation>Las clases que encabezan el informe. Indique códigos o nombres separados por comas.</translation></message>
<message><source>The classes whose area matters most. Give * to serve all classes: they are then split by how mixed the map is round each pixel.</source>
  <translation>Las clases cuya superficie más importa. Indique * para atender a todas: se dividen entonces según lo mezclado que está el mapa alrededor de cada píxel.</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>El clasificador está mal calibrado en parte de su rango, aunque en promedio no se observa una brecha.</translation></message>
<message><source>The classifier is most often unsure between {first} and {second}.</source>
  <translation>El clasificador duda con mayor frecuencia entre {first} y {second}.</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>El clasificador tiene exceso de confianza en un rango y falta de confianza en otro.</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>El clasificador tiene exceso de confianza: acierta menos de lo que indica.</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>El clasificador tiene falta de confianza: acierta más de lo que indica.</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>La probabilidad que el clasificador da a la clase que eligió. El 0 cuenta como sin datos.</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with no probability get strata of their own.</source>
  <translation>La probabilidad que el clasificador da a la clase que eligió. Los píxeles que no la tienen forman sus propios estratos.</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>El conglomerado '{name}' tiene unidades en varios estratos. Indique el estrato en que se extrajo cada conglomerado (STRATUM_FIELD), con id de conglomerado que no se repitan entre estratos, o establezca DESIGN en simple.</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>El código de la clase que queda en segundo lugar.</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>El código de la clase con la mayor probabilidad.</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>Los códigos de CLASSES son demasiado grandes para un ráster. Use nueve dígitos como máximo.</translation></message>
<message><source>The codes of the legend's groups</source>
  <translation>Los códigos de los grupos de la leyenda</translation></message>
<message><source>The codes seem to be swapped or shifted. Most of each of these map classes is one other class in the reference: {pairs}. {remedy}</source>
  <translation>Los códigos parecen intercambiados o desplazados. La mayor parte de cada una de estas clases del mapa es otra clase en la referencia: {pairs}. {remedy}</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>La columna '{column}' tiene más de {limit:,} valores distintos. En REFERENCE_FIELD, elija la columna con las clases.</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>La columna '{column}' tiene texto demasiado largo para '{path}'. Use la extensión .gpkg o .csv.</translation></message>
<message><source>The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>La columna '{column}' contiene clases, como {labels}, y no números. Para clases, use Estimar exactitud y área (estimate).</translation></message>
<message><source>The column '{column}' holds measured numbers, not classes. Use Estimate a quantity (estimatequantity).</source>
  <translation>La columna '{column}' contiene números medidos, no clases. Use Estimar una cantidad (estimatequantity).</translation></message>
<message><source>The column '{column}' holds shares, but change needs classes.</source>
  <translation>La columna '{column}' contiene proporciones, pero el cambio necesita clases.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>La columna '{column}' contiene proporciones, no clases. Elija una columna de clases en REFERENCE_FIELD.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>La columna '{column}' contiene proporciones, no clases. Indique en TARGET_CLASS la clase de la que son proporciones. Si son otra cantidad, use Estimar una cantidad (estimatequantity).</translation></message>
<message><source>The column '{column}' holds values that are not years: {values}. Write each year with four digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.</source>
  <translation>La columna '{column}' contiene valores que no son años: {values}. Escriba cada año con cuatro cifras. Si un valor significa que el año se desconoce, inclúyalo en REFERENCE_IGNORE.</translation></message>
<message><source>The column '{column}' looks as if it holds the strata of the draw, but it differs from the strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as STRATA.</source>
  <translation>La columna '{column}' parece contener los estratos de la extracción, pero difiere de los estratos en uso en {count:,} de {units:,} unidades. Si la muestra se extrajo según ella, indíquela en STRATUM_FIELD y dé sus tamaños en STRATA_TABLE, o indique el ráster de esos estratos como STRATA.</translation></message>
<message><source>The column '{column}' looks like sampling weights, but the units would be weighted without it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.</source>
  <translation>La columna '{column}' parece contener pesos de muestreo, pero las unidades se ponderarían sin ella. Si contiene las hectáreas que representa cada unidad, elíjala como WEIGHT_FIELD.</translation></message>
<message><source>The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. Restore the word that it had, which is one of these: {kinds}.</source>
  <translation>La columna design de '{table}' contiene '{kind}', así que no se sabe cómo se extrajo la muestra. Restaure la palabra que tenía, que es una de estas: {kinds}.</translation></message>
<message><source>The column expected_share describes one class, but TARGET_CLASSES has several. Name one, or remove the column and give expected accuracies or a PILOT.</source>
  <translation>La columna expected_share describe una sola clase, pero TARGET_CLASSES tiene varias. Indique una, o quite la columna e indique exactitudes esperadas o PILOT.</translation></message>
<message><source>The column that names each unit's subregion. Each gets its own figures, and their areas add up.</source>
  <translation>La columna con la subregión de cada unidad. Cada una recibe sus propias cifras, y sus áreas suman el total.</translation></message>
<message><source>The column that names the polygons. Those with the same name are one subregion.</source>
  <translation>La columna con el nombre de los polígonos. Los de igual nombre forman una subregión.</translation></message>
<message><source>The column that names the strata, if it is not called stratum.</source>
  <translation>La columna que identifica los estratos, si no se llama stratum.</translation></message>
<message><source>The column that names the units. A file without it is joined by unit_id, or else by plotid.</source>
  <translation>La columna que identifica las unidades. Un archivo que no la tiene se une por unit_id o, en su defecto, por plotid.</translation></message>
<message><source>The column with a second choice of class, for accuracy by either label. A column called second_ref is found automatically.</source>
  <translation>La columna con una segunda opción de clase, para la exactitud según cualquiera de las dos etiquetas. Una columna llamada second_ref se encuentra sola.</translation></message>
<message><source>The column with each unit's class or value in a second map.</source>
  <translation>La columna con la clase o el valor de cada unidad en un segundo mapa.</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found automatically.</source>
  <translation>La columna con la clase del mapa de cada unidad. Una columna llamada map o map_class se detecta automáticamente.</translation></message>
<message><source>The column with each unit's mapped value. A column called map is found automatically.</source>
  <translation>La columna con el valor del mapa de cada unidad. Una columna llamada map se encuentra sola.</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>La columna con el estrato de cada unidad. Por defecto, una columna llamada stratum o, si no existe, la clase del mapa.</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>La columna con los tamaños, si no se llama pixels ni area_ha.</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>La columna con la clase verdadera, como código o nombre. Las unidades en que está vacía se cuentan y se excluyen.</translation></message>
<message><source>The column with the true number. Units where it is empty are counted and left out.</source>
  <translation>La columna con el número verdadero. Las unidades en que está vacía se cuentan y se excluyen.</translation></message>
<message><source>The column with the year in which each unit changed. A column called year is found automatically.</source>
  <translation>La columna con el año en que cambió cada unidad. Una columna llamada year se encuentra sola.</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>Las columnas stratum y pixels o area_ha. Opcionales: expected_users_accuracy; expected_share, la parte de cada estrato que realmente es de la clase objetivo; y map_class, si los estratos subdividen las clases del mapa.</translation></message>
<message><source>The columns, each with its year in its name. Columns such as ref_2015 are found automatically.</source>
  <translation>Las columnas, cada una con su año en el nombre. Las columnas como ref_2015 se encuentran solas.</translation></message>
<message><source>The conflicts have no imagery, which only a GeoPackage can hold. To see it, save OUTPUT_CONFLICTS as a .gpkg file.</source>
  <translation>Los conflictos no tienen imágenes, que solo caben en un GeoPackage. Para verlas, guarde OUTPUT_CONFLICTS como archivo .gpkg.</translation></message>
<message><source>The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Los sistemas de coordenadas difieren, por lo que el mapa se leyó en la cuadrícula de la referencia por vecino más cercano: cada píxel de referencia se comparó con el píxel del mapa situado bajo su centro.</translation></message>
<message><source>The data that the map was trained on. Units in or near it are flagged and counted.</source>
  <translation>Los datos con los que se entrenó el mapa. Las unidades dentro o cerca de ellos se marcan y se cuentan.</translation></message>
<message><source>The design fields disagree between units, as if samples were mixed. Use one sample at a time.</source>
  <translation>Los campos de diseño no coinciden entre unidades, como si se hubieran mezclado muestras. Use una sola muestra a la vez.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE.</source>
  <translation>Los campos de diseño de '{table}' están vacíos. Restáurelos, o elimínelos e indique MAP o STRATA_TABLE.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.</source>
  <translation>Los campos de diseño de '{table}' están vacíos. Restáurelos o indique STRATA o STRATA_TABLE.</translation></message>
<message><source>The dot is this plan. Halving a margin takes about four times the units.</source>
  <translation>El punto es este plan. Reducir un margen de error a la mitad requiere unas cuatro veces las unidades.</translation></message>
<message><source>The earlier sample is not a spread one, so the new units follow its design and are not spread either.</source>
  <translation>La muestra anterior no es distribuida, así que las unidades nuevas siguen su diseño y tampoco lo son.</translation></message>
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>El borde no contiene píxeles. Revise EDGE_CLASSES y EDGE_PIXELS.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>La matriz de error se expresó en proporciones de área (Olofsson et al. 2014), y las áreas de las clases y las exactitudes global, del usuario y del productor se estimaron como razones de totales estimados, lo que extiende los estimadores de Stehman (2014) a tales unidades.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>La matriz de error se expresó en proporciones de área (Olofsson et al. 2014), y las áreas de las clases y las exactitudes global, del usuario y del productor se estimaron con los estimadores de Stehman (2014), que admiten estratos distintos de las clases del mapa.</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>La matriz de error se expresó en proporciones de área, y a partir de ella se estimaron las áreas de las clases y las exactitudes global, del usuario y del productor con los estimadores estratificados de Olofsson et al. (2014), en la forma general de Stehman (2014).</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>Con los errores supuestos, estas clases resultan más del doble de grandes de lo que muestra el mapa: {classes}. Si no lo son, la muestra es demasiado pequeña. Revise lo que se espera de los estratos grandes o use PILOT.</translation></message>
<message><source>The errors to expect come from the strata's scores. They are a guess that suits maps whose errors lie mostly near the edges of classes.</source>
  <translation>Los errores esperados proceden de las puntuaciones de los estratos. Son una suposición adecuada para mapas cuyos errores están sobre todo cerca de los bordes de las clases.</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>Las estimaciones no abarcan estos estratos, que se excluyeron: {names}.</translation></message>
<message><source>The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as years with no event. Check that the interpreters looked at them.</source>
  <translation>Los eventos de la muestra están en {seen}, pero PERIODS abarca más. Los demás años cuentan como años sin eventos. Compruebe que los intérpretes los examinaron.</translation></message>
<message><source>The example cannot be saved in '{folder}'. Check that you may write there. ({cause})</source>
  <translation>No se puede guardar el ejemplo en '{folder}'. Compruebe que puede escribir allí. ({cause})</translation></message>
<message><source>The example is in '{folder}'. Now click step 1.</source>
  <translation>El ejemplo está en '{folder}'. Ahora haga clic en el paso 1.</translation></message>
<message><source>The expected accuracies are those given in EXPECTED_ACCURACY.</source>
  <translation>Las exactitudes esperadas son las indicadas en EXPECTED_ACCURACY.</translation></message>
<message><source>The expected accuracies come from the column expected_users_accuracy.</source>
  <translation>Las exactitudes esperadas provienen de la columna expected_users_accuracy.</translation></message>
<message><source>The expected calibration error, {error} ({limits}), is the mean size of the gap over the bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about {noise} on this sample, so compare it with that and not with 0.</source>
  <translation>El error de calibración esperado, {error} ({limits}), es la magnitud media de la brecha en los tramos de abajo. El ruido de muestreo lo infla: un clasificador perfectamente calibrado daría cerca de {noise} con esta muestra, así que compárelo con ese valor y no con 0.</translation></message>
<message><source>The exports word their question differently: {questions}. Check that it is the same one.</source>
  <translation>Las exportaciones formulan su pregunta de distinta manera: {questions}. Verifique que sea la misma.</translation></message>
<message><source>The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover the study area, they do not stand for the whole map, and polygons that trained it will flatter it.</source>
  <translation>Las cifras solo describen el terreno dentro de los polígonos de referencia ({count:,}). A menos que cubran el área de estudio, no representan todo el mapa, y los polígonos con que se entrenó lo harán parecer mejor de lo que es.</translation></message>
<message><source>The figures describe the area that has probabilities.</source>
  <translation>Las cifras describen el área que tiene probabilidades.</translation></message>
<message><source>The figures describe the ground that the reference covers, and have no margins. If your reference is a sample, use Estimate accuracy and area.</source>
  <translation>Las cifras describen el terreno que cubre la referencia y no tienen márgenes de error. Si su referencia es una muestra, use «Estimar exactitud y área».</translation></message>
<message><source>The figures describe these units alone, not the map.</source>
  <translation>Las cifras describen solo estas unidades, no el mapa.</translation></message>
<message><source>The finite population correction is applied. Turn FPC on in the estimate too.</source>
  <translation>Se aplica la corrección por población finita. Active FPC también en la estimación.</translation></message>
<message><source>The finite population correction was applied.</source>
  <translation>Se aplicó la corrección por población finita.</translation></message>
<message><source>The first choice weighs each stratum's share of the variance against the units that it already has. The second also allows that a large stratum may hide a class that its few units missed. Where the two differ, add units to both.</source>
  <translation>La primera opción compara la parte de la varianza de cada estrato con las unidades que ya tiene. La segunda considera además que un estrato grande puede ocultar una clase que sus pocas unidades no hallaron. Si difieren, añada unidades a ambos.</translation></message>
<message><source>The first map has the smaller errors.</source>
  <translation>El primer mapa tiene errores menores.</translation></message>
<message><source>The first map is more accurate than the second.</source>
  <translation>El primer mapa es más exacto que el segundo.</translation></message>
<message><source>The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them lacks is left out for both. The other sections describe the first model.</source>
  <translation>El primer modelo es '{first}' y el segundo es '{second}'. Una tesela o un píxel que falta en uno se excluye de ambos. Las demás secciones describen el primer modelo.</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>Aquí se muestran los primeros {shown:,} de {total:,}. La capa y la salida JSON los tienen todos.</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>Se muestran los primeros {shown} de {count:,}. El archivo JSON los tiene todos.</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>No se puede leer la carpeta '{path}'. Revise la ruta. ({cause})</translation></message>
<message><source>The form asks for a number.</source>
  <translation>El formulario pide un número.</translation></message>
<message><source>The form needs the field '{field}' for its answers, but '{name}' has other values in it. Rename that field.</source>
  <translation>El formulario necesita el campo '{field}' para sus respuestas, pero '{name}' tiene otros valores en él. Cambie el nombre de ese campo.</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>El formulario ofrece las clases por nombre y oculta lo que dice el mapa. Su estilo muestra el contorno de cada píxel y si ya está etiquetado. Una vez completo, úselo en «Estimar exactitud y área».</translation></message>
<message><source>The form to label</source>
  <translation>El formulario a etiquetar</translation></message>
<message><source>The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no minimum per stratum.</source>
  <translation>La fórmula de Olofsson et al. (2014) da {size:,} unidades: n = (Σ W S / error estándar)², con S² = U (1 − U) para un estrato de peso W y exactitud U. Supone la asignación de Neyman y ningún mínimo.</translation></message>
<message><source>The gap is confidence minus accuracy: above 0 is over-confident.</source>
  <translation>La brecha es la confianza menos la exactitud: por encima de 0 hay exceso de confianza.</translation></message>
<message><source>The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Las cuadrículas difieren, por lo que el mapa se leyó en la cuadrícula de la referencia por vecino más cercano: cada píxel de referencia se comparó con el píxel del mapa situado bajo su centro.</translation></message>
<message><source>The grids differ, so the prediction was read on the label's grid by nearest neighbour.</source>
  <translation>Las cuadrículas difieren, por lo que la predicción se leyó en la de la etiqueta por vecino más cercano.</translation></message>
<message><source>The groups of LEGEND were not applied: each band stays a class of its own.</source>
  <translation>No se aplicaron los grupos de LEGEND: cada banda sigue siendo una clase propia.</translation></message>
<message><source>The highest probability minus the second highest, from 0 to 1.</source>
  <translation>La probabilidad más alta menos la segunda más alta, de 0 a 1.</translation></message>
<message><source>The highest probability of each pixel, from 0 to 1.</source>
  <translation>La probabilidad más alta de cada píxel, de 0 a 1.</translation></message>
<message><source>The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})</source>
  <translation>No se pueden leer las imágenes de '{name}'. Copie el archivo de nuevo, o cree un formulario nuevo. ({cause})</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}), and Krippendorff's alpha was {alpha}.</source>
  <translation>Las lecturas iniciales coincidieron en el {share} de las unidades interpretadas más de una vez (n = {units:,}), y el alfa de Krippendorff fue de {alpha}.</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}).</source>
  <translation>Las lecturas iniciales coincidieron en el {share} de las unidades interpretadas más de una vez (n = {units:,}).</translation></message>
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>Las copias de los intérpretes necesitan una carpeta. Indique OUTPUT_FOLDER.</translation></message>
<message><source>The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
  <translation>El intervalo incluye el 0, pero también brechas de más de {gap:g} puntos. Etiquete más unidades para estrecharlo.</translation></message>
<message><source>The interval includes 0. That does not show that the maps are equally good: they may differ by any amount within it.</source>
  <translation>El intervalo incluye el 0. Eso no demuestra que los mapas sean igual de buenos: pueden diferir en cualquier valor del intervalo.</translation></message>
<message><source>The interval rules out an average gap of over {gap:g} points.</source>
  <translation>El intervalo descarta una brecha media de más de {gap:g} puntos.</translation></message>
<message><source>The intervals cover sampling error only, and take those labels as correct.</source>
  <translation>Los intervalos solo abarcan el error de muestreo y dan por correctas esas etiquetas.</translation></message>
<message><source>The label '{label}' is the name of several classes: {codes}. Give them different names in LEGEND, or the same group.</source>
  <translation>La etiqueta '{label}' es el nombre de varias clases: {codes}. Deles nombres distintos en LEGEND, o el mismo grupo.</translation></message>
<message><source>The label '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.</source>
  <translation>La etiqueta '{name}' parece continua: tiene decimales o más de {most} valores, como {value:.6g}. Indique un ráster de códigos de clase o incluya el valor en LABEL_IGNORE.</translation></message>
<message><source>The label at the same setting.</source>
  <translation>La etiqueta con la misma configuración.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names in place of codes.</source>
  <translation>La etiqueta {label} es a la vez un código del mapa y, en LEGEND, el código de otro grupo. Dé a los grupos nombres en lugar de códigos.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names instead of codes, or a legend of the groups alone.</source>
  <translation>La etiqueta {label} es a la vez un código del mapa y, en LEGEND, el código de otro grupo. Dé a los grupos nombres en lugar de códigos, o use una leyenda solo con los grupos.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Set REFERENCE_CODES to map or groups, to say which the labels use.</source>
  <translation>La etiqueta {label} es a la vez un código del mapa y, en LEGEND, el código de otro grupo. Establezca REFERENCE_CODES en map o groups para indicar cuáles usan las etiquetas.</translation></message>
<message><source>The label's values {values} were all taken as negative. If one means cloud or no data, list it in LABEL_IGNORE.</source>
  <translation>Los valores {values} de la etiqueta se tomaron todos como negativos. Si alguno significa nube o sin datos, inclúyalo en LABEL_IGNORE.</translation></message>
<message><source>The labelled units are spread over the whole area.</source>
  <translation>Las unidades etiquetadas se reparten por toda el área.</translation></message>
<message><source>The largest distance between pixel centres. The default is 1. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de píxel, límite incluido; 1 si se deja vacío. Una lista como 1,3 da anillos.</translation></message>
<message><source>The largest distance between pixel centres. The default is 2. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de píxel, límite incluido; 2 si se deja vacío. Una lista como 1,3 da anillos.</translation></message>
<message><source>The largest net change in {period} was that of {name}: {change}.</source>
  <translation>El mayor cambio neto en {period} fue el de {name}: {change}.</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>La capa '{name}' tiene cambios sin guardar, y una salida reemplazaría su archivo. Guárdelos y elija otro archivo.</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>La capa '{name}' está dañada o incompleta. Cópiela de nuevo o restáurela. ({cause})</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>El nivel de todos los intervalos, en porcentaje.</translation></message>
<message><source>The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. For a quantity, give values in its unit, or leave this empty to have them chosen.</source>
  <translation>Donde se tocan las zonas de confianza, en proporciones o por ciento; 0.5,0.8 si está vacío. Para una cantidad, valores en su unidad; se eligen solos si está vacío.</translation></message>
<message><source>The limits of a difference join those of its two parts (Zou and Donner 2008).</source>
  <translation>Los límites de una diferencia combinan los de sus dos partes (Zou and Donner 2008).</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>Las listas difieren en longitud: {lengths}. Indique un valor por unidad.</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>El mapa '{name}' cambió mientras se leía. Vuelva a ejecutar el algoritmo.</translation></message>
<message><source>The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its mapped areas cannot be compared with the estimates. Check MASK and IGNORE.</source>
  <translation>El mapa '{name}' cubre {mapped:,.0f} ha, pero la muestra representa {total:,.0f} ha. Por eso sus áreas no se pueden comparar con las estimaciones. Revise MASK e IGNORE.</translation></message>
<message><source>The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, list them in IGNORE.</source>
  <translation>El mapa '{name}' tiene clases con las que no está etiquetada ninguna unidad: {classes}. Si significan sin datos, inclúyalas en IGNORE.</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>El mapa '{name}' tiene más de {limit:,} valores distintos, así que parece continuo. Reclasifíquelo primero. Para evaluar un mapa de una cantidad, use Estimar una cantidad (estimatequantity).</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>El mapa '{name}' no tiene SRC, y se supuso que está en el de la referencia.</translation></message>
<message><source>The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. Assign its CRS.</source>
  <translation>El mapa '{name}' no tiene SRC, por lo que se desconoce su superficie y puede que no mejore la estimación. Asígnele su SRC.</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>El mapa '{name}' no tiene SRC, por lo que hay píxeles y proporciones, pero no hectáreas. Asígnele su SRC.</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>Al mapa '{name}' no le quedan píxeles que contar: todos están sin datos, excluidos o fuera de la máscara. Revise su valor sin datos, IGNORE y MASK.</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>El mapa '{name}' tiene valores como {value:.6g}, así que parece continuo o remuestreado. Indique un mapa de códigos de clase enteros, remuestreado solo por vecino más próximo, o incluya el valor en IGNORE. Para evaluar un mapa de una cantidad, use Estimar una cantidad (estimatequantity).</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>El mapa concuerda con la referencia en {share} de las unidades de muestreo.</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>Se estima que el mapa concuerda con la referencia en {share} del área.</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>El mapa concuerda con la referencia en {share} del área comparada.</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>El mapa concuerda con la referencia en {share} del total de la matriz.</translation></message>
<message><source>The map also makes the mean and the total more precise, so that fewer labels give the same margin.</source>
  <translation>El mapa también afina la media y el total, de modo que menos etiquetas dan el mismo margen.</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>El mapa y la referencia concuerdan por completo.</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>El mapa y la referencia reúnen más de {limit:,} clases, que es el límite. Combine algunas con la columna group de las leyendas.</translation></message>
<message><source>The map and the reference hold a few whole numbers and mostly agree exactly, so they look like class codes. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>El mapa y la referencia contienen unos pocos números enteros y casi siempre coinciden exactamente, así que parecen códigos de clase. Para clases, use Estimar exactitud y área (estimate).</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>El mapa y la referencia comparten la misma cuadrícula, por lo que no hubo remuestreo.</translation></message>
<message><source>The map and the reference use the same codes for their classes.</source>
  <translation>El mapa y la referencia usan los mismos códigos para sus clases.</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>El mapa en conjunto, en porcentaje</translation></message>
<message><source>The map covers the sampled area, and was not corrected at the sample's points.</source>
  <translation>El mapa cubre el área muestreada y no se corrigió en los puntos de la muestra.</translation></message>
<message><source>The map had {side:,.5g} m pixels.</source>
  <translation>El mapa tenía píxeles de {side:,.5g} m.</translation></message>
<message><source>The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures would be applied to land that it does not show. Give the part that it covers as MASK, or give the whole map.</source>
  <translation>El mapa no tiene clase en cerca del {share:.0%} del área muestreada ({count:,} unidades), así que sus cifras se extenderían a terreno que no muestra. Indique como MASK la parte que cubre, o indique el mapa completo.</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>El mapa no tiene sistema de coordenadas, por lo que no se conoce el área de sus píxeles.</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>El mapa no tiene datos o no cubre el lugar</translation></message>
<message><source>The map has no pixel of {names}, so no class was split by its score.</source>
  <translation>El mapa no tiene ningún píxel de {names}, por lo que ninguna clase se dividió por su puntuación.</translation></message>
<message><source>The map has only one class, so no margin can be forecast for its area. If the rest of the study area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.</source>
  <translation>El mapa tiene una sola clase, así que no se puede prever un margen de error para su área. Si el resto del área de estudio es nodata, asígnele una clase propia. Si no, deje TARGET_CLASSES vacío.</translation></message>
<message><source>The map has too much or too little of a class.</source>
  <translation>El mapa tiene de más o de menos de una clase.</translation></message>
<message><source>The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.</source>
  <translation>El mapa está demasiado vacío para una muestra sistemática de este tamaño. Recórtelo o establezca DESIGN en simple.</translation></message>
<message><source>The map only</source>
  <translation>Solo el mapa</translation></message>
<message><source>The map overstates {name}: it shows {mapped}, above the interval of {limits}.</source>
  <translation>El mapa sobrestima {name}: muestra {mapped}, por encima del intervalo de {limits}.</translation></message>
<message><source>The map shows</source>
  <translation>El mapa muestra</translation></message>
<message><source>The map to assess, in the unit of the reference values.</source>
  <translation>El mapa que se evalúa, en la unidad de los valores de referencia.</translation></message>
<message><source>The map to assess. Its class is read at each unit.</source>
  <translation>El mapa que se evalúa. Su clase se lee en cada unidad.</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>El mapa subestima {name}: muestra {mapped}, por debajo del intervalo de {limits}.</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>El mapa se comparó con etiquetas de referencia (n = {units:,}) de las que no consta que formen una muestra probabilística.</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>El mapa se comparó con la referencia «{name}» en todos los píxeles válidos en ambos ({pixels:,}).</translation></message>
<message><source>The map was not used to make the estimate more precise. That needs at least 2 labelled units or clusters in each stratum, and 3 in all.</source>
  <translation>El mapa no se usó para afinar la estimación. Eso requiere al menos 2 unidades o conglomerados etiquetados en cada estrato, y 3 en total.</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>Las clases del mapa son los estratos, y sus tamaños provienen de una tabla.</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>Las clases del mapa sirven de estratos, y sus tamaños se contaron en él. Esto es válido para una muestra estratificada por estas clases, y para una aleatoria simple o sistemática (posestratificación).</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>Las clases del mapa se turnan, para que las raras también reciban sitios.</translation></message>
<message><source>The map's codes</source>
  <translation>Los códigos del mapa</translation></message>
<message><source>The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was not used to make the estimate more precise. Check that both come from the same map and the same area, and check the sample's design.</source>
  <translation>La media del mapa es {known:.4g}, pero sus valores en las unidades apuntan a {seen:.4g}, así que el mapa no se usó para afinar la estimación. Compruebe que ambos provienen del mismo mapa y de la misma área, y revise el diseño de la muestra.</translation></message>
<message><source>The map's mean over the sampled area is not known, so the map could not make the estimate more precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.</source>
  <translation>No se conoce la media del mapa en el área muestreada, así que el mapa no pudo afinar la estimación. Indique un MAP que cubra justo los estratos de la muestra, o una columna map_mean en STRATA_TABLE.</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>No se conocen los tamaños de las clases del mapa, por lo que no se muestran.</translation></message>
<message><source>The map's own mean is {mean}.</source>
  <translation>La media del propio mapa es {mean}.</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>El área mapeada también queda fuera del intervalo en: {names}.</translation></message>
<message><source>The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so that all MAPS use the codes of the labels.</source>
  <translation>Los mapas '{earlier}' y '{later}' usan códigos distintos para las mismas clases. Reclasifique uno, para que todos los MAPS usen los códigos de las etiquetas.</translation></message>
<message><source>The maps against the sample</source>
  <translation>Los mapas frente a la muestra</translation></message>
<message><source>The margin is a forecast</source>
  <translation>El margen es un pronóstico</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>El margen de error es el habitual con una confianza del {level}: {z:.2f} veces el error estándar.</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>La máscara no cubre ningún centro de píxel de '{name}'. Verifique que tenga polígonos, que se superpongan al mapa, y el SRC de ambos.</translation></message>
<message><source>The minimums of the strata add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>Los mínimos por estrato suman más que el límite de {limit:,} unidades. Reduzca MIN_PER_STRATUM.</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>El modelo {verb} {subject}, que no figura en la etiqueta.</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>Los modelos están en la caja de herramientas de Procesos, en Modelos y luego MapAssay.</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>No se pueden copiar los modelos a '{folder}'. Verifique que tenga permiso de escritura allí. ({cause})</translation></message>
<message><source>The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. Leave STRATA_SIZE_UNIT empty, or rename the column.</source>
  <translation>El nombre de la columna '{column}' de '{table}' indica {unit}, pero STRATA_SIZE_UNIT indica {given}. Deje STRATA_SIZE_UNIT vacío o cambie el nombre de la columna.</translation></message>
<message><source>The names of these columns do not give each its own year: {columns}. Rename them, as in ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.</source>
  <translation>Los nombres de estas columnas no dan a cada una su propio año: {columns}. Renómbrelas, como en ref_2015. Si ningún nombre tiene año, puede indicar en PERIODS los períodos entre las columnas.</translation></message>
<message><source>The next section has the other classes.</source>
  <translation>Las demás clases están en la sección siguiente.</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It is added to the sizes that are scored. By default the middle one.</source>
  <translation>El número de subparches, o el tamaño de bloque, para las imágenes, rásteres y tablas de una sola configuración. Se agrega al barrido. Por defecto, el del medio.</translation></message>
<message><source>The number of units that you can label. If you set neither this nor a margin, it is 500.</source>
  <translation>Las unidades que puede etiquetar. Si no se indica esto ni un margen: 500.</translation></message>
<message><source>The numbers are quantities, and not codes for classes or for no answer.</source>
  <translation>Los números son cantidades, y no códigos de clase o de falta de respuesta.</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>La salida «Unidades correctas e incorrectas» las tiene todas.</translation></message>
<message><source>The overall accuracy is {first} by the first label, and {either} if the map counts as right where it has either label.</source>
  <translation>La exactitud global es {first} según la primera etiqueta, y {either} si el mapa cuenta como correcto donde tiene cualquiera de las dos.</translation></message>
<message><source>The periods {earlier} and {later} both hold the events of {year}. With a year of event, a period includes its first and its last year. Start the later period one year later.</source>
  <translation>Los períodos {earlier} y {later} contienen ambos los eventos de {year}. Con un año de evento, un período incluye su primer y su último año. Empiece el período posterior un año después.</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>La muestra piloto '{name}' no da el tamaño de todos los estratos. Indique en MAP el mapa del que se extrajo, o STRATA_TABLE.</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>La muestra piloto trae su propio diseño, por lo que no se usaron los tamaños de STRATA_TABLE.</translation></message>
<message><source>The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To plan with it anyway, set ACCEPT to {check}.</source>
  <translation>La muestra piloto no superó la comprobación {check}. Estimar exactitud y área diría de ella: {evidence} Para planificar con ella de todos modos, ponga {check} en ACCEPT.</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>La muestra piloto no tiene una columna llamada map, por lo que la clase del mapa de cada unidad se tomó de su estrato.</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>La muestra piloto es suficiente. Ejecute con ella «Estimar exactitud y área».</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>La muestra piloto no se extrajo de los estratos de MAP, por lo que no se puede ampliar en ellos. Omita MAP para planificar con los estratos de la muestra piloto, o extraiga una de estos.</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>La columna de la muestra piloto con la clase verdadera, como código o nombre.</translation></message>
<message><source>The pilot's label is the change from {first} to {last}.</source>
  <translation>La etiqueta de la muestra piloto es el cambio de {first} a {last}.</translation></message>
<message><source>The plan</source>
  <translation>El plan</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all of them.</source>
  <translation>El plan requiere {size:,} unidades, pero solo hay {pixels:,} píxeles. Se limita a esa cantidad: los incluye todos.</translation></message>
<message><source>The plan has the formula's size, or more if its allocation and the minimum per stratum need more to meet the target.</source>
  <translation>El plan tiene el tamaño de la fórmula, o más si su asignación y su mínimo lo requieren para cumplir el objetivo.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was met: half the interval is {reached:.2f}.</source>
  <translation>Se alcanzó el margen previsto de {planned:.2f} puntos porcentuales para la exactitud global: la mitad del intervalo es {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half the interval is {reached:.2f}.</source>
  <translation>No se alcanzó el margen previsto de {planned:.2f} puntos porcentuales para la exactitud global: la mitad del intervalo es {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned} was met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>Se alcanzó el margen previsto de {planned} para {name}: la mitad del intervalo es el {reached} de la estimación.</translation></message>
<message><source>The planned margin of {planned} was not met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>No se alcanzó el margen previsto de {planned} para {name}: la mitad del intervalo es el {reached} de la estimación.</translation></message>
<message><source>The points are pixel centres in shuffled order. Each carries its stratum and that stratum's size, so the sample alone is enough for Estimate accuracy and area. Fill in its field reference with a class code or name, and do not move or delete points.</source>
  <translation>Los puntos son centros de píxel en orden aleatorio. Cada uno lleva su estrato y el tamaño de este, así que la muestra basta para «Estimar exactitud y área». Complete su campo reference con un código o nombre de clase, y no mueva ni elimine puntos.</translation></message>
<message><source>The points of '{name}' could not be compared with the units' because one of them has no CRS. Check that the file belongs to this sample.</source>
  <translation>Los puntos de '{name}' no se pudieron comparar con los de las unidades porque a unos u otros les falta el SRC. Verifique que el archivo pertenezca a esta muestra.</translation></message>
<message><source>The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.</source>
  <translation>Los puntos van de {west} a {east} de izquierda a derecha, y de {south} a {north} de abajo hacia arriba.</translation></message>
<message><source>The points to label. A file that already holds labels is never overwritten.</source>
  <translation>Los puntos a etiquetar. Nunca se sobrescribe un archivo que ya contiene etiquetas.</translation></message>
<message><source>The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a sample of points instead.</source>
  <translation>Los polígonos de '{table}' contienen más de {limit:,} píxeles, que es el límite. Extraiga en su lugar una muestra de puntos.</translation></message>
<message><source>The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its centre.</source>
  <translation>Los polígonos se llevaron a la cuadrícula del mapa: cada píxel tomó la clase del polígono que contiene su centro.</translation></message>
<message><source>The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND with the code and name of each class.</source>
  <translation>Las etiquetas de los polígonos son nombres ({labels}), pero las clases del mapa no tienen nombre. Indique en LEGEND una leyenda con el código y el nombre de cada clase.</translation></message>
<message><source>The prediction '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. Otherwise give a raster of class codes.</source>
  <translation>La predicción '{name}' parece continua: tiene decimales o más de {most} valores, como {value:.6g}. En modo binario, indique THRESHOLD, como 0.5 para probabilidades. Si no, indique un ráster de códigos de clase.</translation></message>
<message><source>The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 negative.</source>
  <translation>La predicción con SHOW_SIZE y SHOW_SENSITIVITY. En modo binario, 1 es positivo y 0 negativo.</translation></message>
<message><source>The prediction's values {values} were all taken as negative. If one means no data, list it in IGNORE.</source>
  <translation>Los valores {values} de la predicción se tomaron todos como negativos. Si alguno significa sin datos, inclúyalo en IGNORE.</translation></message>
<message><source>The probability p is that of '{name}', whose values were read {scale}.</source>
  <translation>La probabilidad p es la de '{name}', cuyos valores se leyeron {scale}.</translation></message>
<message><source>The probability was read on the map's grid by nearest neighbour.</source>
  <translation>La probabilidad se leyó en la cuadrícula del mapa por vecino más cercano.</translation></message>
<message><source>The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})</source>
  <translation>No se puede abrir el ráster '{name}'. Revise la ruta o expórtelo como GeoTIFF. ({cause})</translation></message>
<message><source>The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: copy or export it again. ({cause})</source>
  <translation>No se puede leer el ráster '{name}' cerca de la fila {row:,}. Puede estar dañado o incompleto: cópielo o expórtelo de nuevo. ({cause})</translation></message>
<message><source>The raster '{name}' has no band {band}. Choose one from 1 to {count}.</source>
  <translation>El ráster '{name}' no tiene la banda {band}. Elija una de 1 a {count}.</translation></message>
<message><source>The raster '{name}' holds complex numbers. Give a map of classes.</source>
  <translation>El ráster '{name}' contiene números complejos. Indique un mapa de clases.</translation></message>
<message><source>The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})</source>
  <translation>El ráster '{name}' está dañado o incompleto. Cópielo o expórtelo de nuevo. ({cause})</translation></message>
<message><source>The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.</source>
  <translation>Las coordenadas del ráster no corresponden a su SRC, {crs}: quedan fuera de la Tierra. Asigne el SRC correcto.</translation></message>
<message><source>The rasters have more than {most} classes. Check that both hold class codes, or merge classes first.</source>
  <translation>Los rásteres tienen más de {most} clases. Verifique que ambos contengan códigos de clase, o combine antes las clases.</translation></message>
<message><source>The rasters have no valid pixel in common. {first} {second} Check that they show the same place, and the CRS and nodata of both.</source>
  <translation>Los rásteres no tienen ningún píxel válido en común. {first} {second} Verifique que muestren el mismo lugar, y el SRC y el valor sin datos de ambos.</translation></message>
<message><source>The reference column holds this class's share, as a fraction or per cent. The rest are merged.</source>
  <translation>La columna de referencia contiene la proporción de esta clase, como fracción o porcentaje. Las demás se combinan.</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria simple (n = {units:,}), posestratificada {by} (H = {strata:,}).</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria simple (n = {units:,}).</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria simple de conglomerados (n = {units:,} unidades).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria estratificada (n = {units:,}), con las clases del mapa como estratos (H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) differed from the map classes.</source>
  <translation>Los datos de referencia fueron una muestra aleatoria estratificada (n = {units:,}). Sus estratos (H = {strata:,}) diferían de las clases del mapa.</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria estratificada (n = {units:,}, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>Los datos de referencia fueron una muestra aleatoria estratificada de conglomerados (n = {units:,} unidades, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were a systematic sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Los datos de referencia fueron una muestra sistemática (n = {units:,}), posestratificada {by} (H = {strata:,}).</translation></message>
<message><source>The reference has no data</source>
  <translation>La referencia no tiene datos</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>La referencia es un conjunto de polígonos</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are not a probability sample.</source>
  <translation>La referencia consta de {polygons:,} polígonos que contienen {pixels:,} píxeles. Los polígonos elegidos a mano, como los de entrenamiento, no son una muestra probabilística.</translation></message>
<message><source>The reference only</source>
  <translation>Solo la referencia</translation></message>
<message><source>The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. Check that both are in the same unit. For a map of classes, use Estimate accuracy and area (estimate).</source>
  <translation>La referencia va de {low:.4g} a {high:.4g}, pero el mapa de {map_low:.4g} a {map_high:.4g}. Compruebe que ambos están en la misma unidad. Para un mapa de clases, use Estimar exactitud y área (estimate).</translation></message>
<message><source>The reference says</source>
  <translation>La referencia indica</translation></message>
<message><source>The regression estimator used the map's known mean, with a least-squares slope in each stratum.</source>
  <translation>El estimador de regresión usó la media conocida del mapa, con una pendiente de mínimos cuadrados en cada estrato.</translation></message>
<message><source>The regression estimator used the map's known mean, with one slope for all strata and g-weights in its variance.</source>
  <translation>El estimador de regresión usó la media conocida del mapa, con una pendiente para todos los estratos y pesos g en su varianza.</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>Las filas y las columnas de '{table}' no tienen ninguna clase en común. Las filas son: {rows}. Las columnas son: {columns}. Etiquételas igual o indique en LEGEND una leyenda que asocie códigos y nombres.</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>Las filas de '{table}' se leyeron como el mapa.</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>Las filas de '{table}' se leyeron como la referencia.</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>Las mismas clases en una fecha posterior. Cada cambio entre ambos se convierte en una clase.</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>Lo mismo para las etiquetas, como _QC.</translation></message>
<message><source>The same for the second model. With it, both models can be in one folder.</source>
  <translation>Lo mismo para el segundo modelo. Así, ambos modelos pueden estar en una carpeta.</translation></message>
<message><source>The same in each stratum</source>
  <translation>Lo mismo en cada estrato</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>La misma semilla da el mismo resultado. Si no se indica, se elige una, se anota en el registro y se guarda en las salidas.</translation></message>
<message><source>The same units were labelled for each of these years: {years}. Transitions compare the labels of two dates.</source>
  <translation>Las mismas unidades se etiquetaron para cada uno de estos años: {years}. Las transiciones comparan las etiquetas de dos fechas.</translation></message>
<message><source>The same, for a simple random sample</source>
  <translation>Lo mismo, para una muestra aleatoria simple</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>La muestra no permite distinguir entre los dos mapas.</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>La muestra no permite saber si el clasificador tiene exceso o falta de confianza.</translation></message>
<message><source>The sample cannot tell whether the rate rose or fell.</source>
  <translation>La muestra no permite saber si la tasa subió o bajó.</translation></message>
<message><source>The sample cannot tell which of the two maps has the smaller errors.</source>
  <translation>La muestra no permite saber cuál de los dos mapas tiene errores menores.</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>La muestra trae su propio diseño, por lo que no se usaron los estratos indicados. Para usarlos, establezca DESIGN en stratified.</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>La muestra no tiene SRC, por lo que no se alineará con las imágenes. Indique SAMPLE_CRS.</translation></message>
<message><source>The sample has used that seed, so the new units have seed {seed}.</source>
  <translation>La muestra ya ha usado esa semilla, así que las nuevas unidades tienen la semilla {seed}.</translation></message>
<message><source>The sample is analysed as a simple random sample, with no strata.</source>
  <translation>La muestra se analiza como aleatoria simple, sin estratos.</translation></message>
<message><source>The sample is analysed as a stratified random sample.</source>
  <translation>La muestra se analiza como aleatoria estratificada.</translation></message>
<message><source>The sample is analysed as an equal-probability sample, stratified after the draw.</source>
  <translation>La muestra se analiza como equiprobable, estratificada después de la extracción.</translation></message>
<message><source>The sample is analysed with no design, so no unit stands for more than itself.</source>
  <translation>La muestra se analiza sin diseño, por lo que cada unidad solo se representa a sí misma.</translation></message>
<message><source>The sample is not known to be a probability sample, so it cannot stand for the whole map and no areas are estimated.</source>
  <translation>No consta que la muestra sea probabilística, por lo que no puede representar todo el mapa y no se estiman áreas.</translation></message>
<message><source>The sample passed automatic checks for {names}.</source>
  <translation>La muestra superó comprobaciones automáticas de {names}.</translation></message>
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>La muestra no revela ningún error. Aun así, el mapa puede tener errores que la muestra no detectó.</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>La muestra no revela mala calibración, ni en promedio ni en ninguna zona de confianza.</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all of them.</source>
  <translation>El tamaño de muestra es {size:,}, pero el mapa solo tiene {pixels:,} píxeles. La muestra se limita a ellos.</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>La muestra que se repartió. La salida conserva todas sus unidades y campos, y las etiquetas que ya contiene tienen un voto. Sin ella, las unidades son las de los archivos de etiquetas.</translation></message>
<message><source>The sample units were pixels, with a mean area of {area}.</source>
  <translation>Las unidades de muestreo fueron píxeles, con un área media de {area}.</translation></message>
<message><source>The sample units were {side:,.5g} m pixels.</source>
  <translation>Las unidades de muestreo fueron píxeles de {side:,.5g} m.</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>La muestra se declaró aleatoria simple.</translation></message>
<message><source>The sample was drawn in a part of this map. The figures describe that part, and not the other {share:.0%}.</source>
  <translation>La muestra se extrajo en una parte de este mapa. Las cifras describen esa parte, y no el {share:.0%} restante.</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>La muestra se remuestreó para comprobar las fórmulas (réplicas: {count:,}).</translation></message>
<message><source>The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert curve, the order was cut into parts of equal area, and one pixel was drawn at random from each part (Stevens and Olsen 2004; Lister and Scott 2009).</source>
  <translation>La muestra fue espacialmente equilibrada. Los píxeles de cada estrato se ordenaron a lo largo de una curva de Hilbert, el orden se dividió en partes de igual área y se extrajo un píxel al azar de cada parte (Stevens and Olsen 2004; Lister and Scott 2009).</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>La muestra con la clase del mapa y la de referencia de cada unidad, con un estilo que permite revisar cada error.</translation></message>
<message><source>The score also drew on other layers ({count} in all), each weighted by its agreement with the map.</source>
  <translation>La puntuación usó también otras capas ({count} en total), cada una ponderada por su concordancia con el mapa.</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>Los píxeles evaluados de la etiqueta son todos positivos o todos negativos. Revise LABEL_POSITIVE y que el valor sin datos de la etiqueta no sea una de sus clases.</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>Los píxeles evaluados de la predicción son todos positivos o todos negativos. Revise POSITIVE o THRESHOLD, y que el valor sin datos de la predicción no sea una de sus clases.</translation></message>
<message><source>The second map has the smaller errors.</source>
  <translation>El segundo mapa tiene errores menores.</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>El segundo mapa es más exacto que el primero.</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>El segundo mapa, «{name}», tiene una exactitud global de {second}, frente a {first} del primero.</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>El segundo menos el primero da {difference}.</translation></message>
<message><source>The second model has no prediction of this name.</source>
  <translation>El segundo modelo no tiene ninguna predicción con este nombre.</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>El segundo panel escala cada clase según su propia estimación, para que también se puedan leer las clases pequeñas.</translation></message>
<message><source>The sensitivity is the share of a square that a class must cover to count there.</source>
  <translation>La sensibilidad es la parte de un cuadrado que una clase debe cubrir para contar en él.</translation></message>
<message><source>The server stopped sending '{name}' near row {row:,}. Check the connection and try again, or download the file. ({cause})</source>
  <translation>El servidor dejó de enviar '{name}' cerca de la fila {row:,}. Revise la conexión y vuelva a intentarlo, o descargue el archivo. ({cause})</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>La proporción de unidades que se asigna a dos intérpretes, para medir su concordancia.</translation></message>
<message><source>The side of a pixel in metres, such as 30. It turns pixel counts into hectares.</source>
  <translation>El lado de un píxel en metros, como 30. Convierte los recuentos de píxeles en hectáreas.</translation></message>
<message><source>The side of the picture round each unit, in pixels of the finest imagery.</source>
  <translation>El lado de la imagen alrededor de cada unidad, en píxeles de la imagen más fina.</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>La banda única es la probabilidad de la primera clase, y el resto es la de la segunda. Un 0 cuenta como certeza de la segunda clase, salvo que esté declarado como valor sin datos.</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>Los sitios no son una muestra probabilística, por lo que sus etiquetas no pueden dar la exactitud ni las áreas del mapa. Para eso, use «Extraer muestra».</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, the minimum per stratum and the strata's sizes.</source>
  <translation>El tamaño es el menor que cumple el objetivo con esta asignación, este mínimo por estrato y los tamaños de los estratos.</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>El tamaño de cada estrato: las columnas stratum y pixels o area_ha. «Áreas por clase» genera una tabla así.</translation></message>
<message><source>The size was given.</source>
  <translation>El tamaño se fijó de antemano.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>Los tamaños de STRATA_TABLE no son los de las clases del mapa, y la muestra piloto no indica en qué estrato está cada unidad. Agréguele una columna llamada stratum, u omita STRATA_TABLE.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>Los tamaños de STRATA_TABLE no son los de las clases del mapa, y la muestra no indica en qué estrato está cada unidad. Indique STRATUM_FIELD o STRATA. Si son las clases del mapa, establezca DESIGN en stratified.</translation></message>
<message><source>The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not hectares. Multiply each by the total area. If the whole area really is one hectare, give the sizes in square metres, in a column called area_m2.</source>
  <translation>Los tamaños de la columna '{column}' de '{table}' suman 1, así que parecen proporciones y no hectáreas. Multiplique cada uno por el área total. Si el área total es realmente de una hectárea, dé los tamaños en metros cuadrados, en una columna llamada area_m2.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>Los estratos suman {table:,.6g} ha, pero el mapa cubre {map:,.6g} ha. Revise STRATA_SIZE_UNIT, u omita MAP o STRATA_TABLE.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>Los estratos suman {table:,.6g} ha, pero el mapa cubre {map:,.6g} ha. Revise STRATA_SIZE_UNIT. Si ambos valores son correctos, establezca DESIGN en stratified.</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>Los estratos y sus tamaños provienen de una tabla.</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>Los estratos y sus tamaños se registraron en la muestra al extraerla.</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design sample, MAP is the strata raster that it wrote.</source>
  <translation>Los estratos no son aquellos de los que se extrajo '{name}': sus conteos de píxeles difieren. Indique los mismos MAP, IGNORE, MASK, TRAINING y TRAINING_DISTANCE que entonces. Para una muestra de «Diseñar muestra», MAP es el ráster de estratos que generó.</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>Los estratos son las clases de '{name}', y sus tamaños se contaron en esa capa.</translation></message>
<message><source>The strata followed ranges of a mapped quantity, with breaks at {breaks}.</source>
  <translation>Los estratos siguieron intervalos de una magnitud cartografiada, con cortes en {breaks}.</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>Los estratos del muestreo, si no son las clases del mapa.</translation></message>
<message><source>The strata subdivided the classes of the map from which the sample was drawn.</source>
  <translation>Los estratos subdividieron las clases del mapa del que se extrajo la muestra.</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>La tabla de estratos con la columna units y, con una muestra piloto, también more_units.</translation></message>
<message><source>The strata table with the column units.</source>
  <translation>La tabla de estratos con la columna units.</translation></message>
<message><source>The strata were based on the changes of class between the maps of two dates.</source>
  <translation>Los estratos se basaron en los cambios de clase entre los mapas de dos fechas.</translation></message>
<message><source>The strata were made by dividing the map's classes, and were {names}.</source>
  <translation>Los estratos se formaron dividiendo las clases del mapa, y fueron {names}.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. A larger sample lowers this risk.</source>
  <translation>El estrato '{stratum}' está tan poco muestreado que una sola unidad de '{name}' hallada en él aumentaría en {jump:,.0f}% el área de esa clase. Una muestra mayor reduce este riesgo.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>El estrato '{stratum}' está tan poco muestreado que una sola unidad de '{name}' hallada en él aumentaría en {jump:,.0f}% el área de esa clase. Asígnele más unidades, o separe un buffer en torno a la clase con «Construir estratos».</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>Los polígonos de las subregiones con su exactitud y sus áreas. Solo se genera si se indican polígonos.</translation></message>
<message><source>The subregions</source>
  <translation>Las subregiones</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>No se puede leer la tabla '{name}'. Revise la ruta o guárdela de nuevo. ({cause})</translation></message>
<message><source>The table of transitions and the JSON output give the interval of every cell.</source>
  <translation>La tabla de transiciones y la salida JSON dan el intervalo de cada celda.</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as “Plan” (PLAN).</source>
  <translation>La columna units de la tabla es el total de cada estrato. Edítela si lo desea y use la tabla como «Plan» (PLAN) en «Extraer muestra».</translation></message>
<message><source>The tables and the JSON output have every period.</source>
  <translation>Las tablas y la salida JSON contienen todos los períodos.</translation></message>
<message><source>The target class's share of each stratum comes from the column expected_share.</source>
  <translation>La proporción de la clase objetivo en cada estrato proviene de la columna expected_share.</translation></message>
<message><source>The target fixed_size needs SIZE: the units that you can label in all.</source>
  <translation>El objetivo fixed_size requiere SIZE: el total de unidades que puede etiquetar.</translation></message>
<message><source>The threshold was applied to one of three bands that are called red, green and blue. That is right for a band of scores, but not for a colour picture.</source>
  <translation>El umbral se aplicó a una de tres bandas llamadas roja, verde y azul. Eso es correcto para una banda de puntuaciones, pero no para una imagen en color.</translation></message>
<message><source>The tied units as a form that shows the competing readings, and nothing of the map.</source>
  <translation>Las unidades empatadas, en un formulario que muestra las interpretaciones en disputa y nada del mapa.</translation></message>
<message><source>The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first tile. BLOCK_PIXELS gives all tiles the same.</source>
  <translation>Las teselas difieren en tamaño, y también sus subparches. Los tamaños en píxeles son los de la primera tesela. BLOCK_PIXELS da los mismos a todas.</translation></message>
<message><source>The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT to tiles.</source>
  <translation>Los nombres de las teselas no muestran eventos que remuestrear. Indique EVENT_PATTERN o establezca BOOTSTRAP_UNIT en tiles.</translation></message>
<message><source>The total area in hectares is not known, so only shares are given.</source>
  <translation>No se conoce el área total en hectáreas, por lo que solo se dan proporciones.</translation></message>
<message><source>The total is quantity plus allocation, and allocation is exchange plus shift.</source>
  <translation>El total es cantidad más asignación, y la asignación es intercambio más desplazamiento.</translation></message>
<message><source>The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.</source>
  <translation>El total es la media por el área en hectáreas ({area}). Así, para toneladas por hectárea está en toneladas, y para una fracción de cobertura, en hectáreas. Para un porcentaje de cobertura, divídalo entre 100.</translation></message>
<message><source>The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the values.</source>
  <translation>El total es la media por el número de píxeles o bloques ({count}), así que está en la unidad de los valores.</translation></message>
<message><source>The total number of units, which is never exceeded. The default is 500, or more if that is too few to give each stratum its minimum.</source>
  <translation>Total de unidades; nunca se supera. Si no se indica: 500, o más si lo exige el mínimo por estrato.</translation></message>
<message><source>The two maps as a whole, in per cent</source>
  <translation>Los dos mapas en conjunto, en porcentaje</translation></message>
<message><source>The two maps by class</source>
  <translation>Los dos mapas por clase</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>Las dos clases más probables, en cualquier orden, de los píxeles que no son seguros.</translation></message>
<message><source>The two sides seem to have different codes or spellings for the same class, which counts as an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}</source>
  <translation>Los dos lados parecen usar códigos o grafías distintos para la misma clase, lo que cuenta como error. Solo el mapa tiene: {map_only}. Solo la referencia tiene: {reference_only}. {remedy}</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>El valor p bilateral de la diferencia es {value}. Se basa en la aproximación normal, así que, si contradice al intervalo, guíese por el intervalo.</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>Los píxeles inciertos de '{name}' promedian {mean:.2f}, un valor bajo para la mayor de las probabilidades de clase. Si contiene la probabilidad de una sola clase, los sitios son erróneos: genere antes la probabilidad máxima a partir de ese ráster.</translation></message>
<message><source>The unit's KML file could not be opened. Install Google Earth Pro, and check that the form has a CRS.</source>
  <translation>No se pudo abrir el archivo KML de la unidad. Instale Google Earth Pro y compruebe que el formulario tiene un SRC.</translation></message>
<message><source>The units are no probability sample, so the figures describe them alone.</source>
  <translation>Las unidades no son una muestra probabilística, así que las cifras solo las describen a ellas.</translation></message>
<message><source>The units are still where they were drawn.</source>
  <translation>Las unidades siguen donde se extrajeron.</translation></message>
<message><source>The units lay on a regular grid with a random start, and were analysed as if drawn at random.</source>
  <translation>Las unidades estaban en una malla regular con inicio aleatorio y se analizaron como si se hubieran extraído al azar.</translation></message>
<message><source>The units of every stratum lie in just one subregion, so each stratum was taken to lie within that subregion.</source>
  <translation>Las unidades de cada estrato están en una sola subregión, por lo que se supuso que cada estrato está dentro de ella.</translation></message>
<message><source>The units of every stratum showed just one map class, so each stratum was taken to lie within that class.</source>
  <translation>Las unidades de cada estrato mostraron una sola clase del mapa, por lo que se supuso que cada estrato está dentro de esa clase.</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>Se declaró que las unidades no son una muestra probabilística.</translation></message>
<message><source>The units were labelled by {who}.</source>
  <translation>Las unidades fueron etiquetadas por {who}.</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>Las unidades no se ponderaron. Si son una muestra probabilística, indique en MAP o STRATA de dónde se extrajo, o establezca DESIGN en simple.</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>Las unidades se tomaron en conglomerados de una etapa ({clusters:,} en total), por lo que las varianzas se calcularon entre conglomerados y no entre unidades.</translation></message>
<message><source>The units were taken in two stages, so variances were computed between the totals of the clusters ({clusters:,} in all).</source>
  <translation>Las unidades se tomaron en dos etapas, así que las varianzas se calcularon entre los totales de los conglomerados ({clusters:,} en total).</translation></message>
<message><source>The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.</source>
  <translation>Las unidades se ponderaron solo con WEIGHT_FIELD. No se usaron otros tamaños ni áreas.</translation></message>
<message><source>The usual design would give a margin of {margin} with as many units. It takes the map's classes as strata, and shares the units by area, with at least {floor} in each stratum where that fits.</source>
  <translation>El diseño habitual daría un margen de {margin} con las mismas unidades. Toma las clases del mapa como estratos y reparte las unidades por área, con un mínimo de {floor} si cabe.</translation></message>
<message><source>The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.</source>
  <translation>El valor 0 parece relleno: está alrededor del borde de '{name}', que no declara un valor sin datos. Se cuenta como una clase, con el {share:.3g}% de los píxeles. Si es fondo, ponga {parameter} a 0.</translation></message>
<message><source>The value {value:g} looks like a code for no answer. If it is one, list it in REFERENCE_IGNORE for labels, or in IGNORE for the map.</source>
  <translation>El valor {value:g} parece un código de falta de respuesta. Si lo es, inclúyalo en REFERENCE_IGNORE para las etiquetas, o en IGNORE para el mapa.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the range of the band.</source>
  <translation>El valor {value:g} significa certeza, según el rango de la banda.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the scale tag.</source>
  <translation>El valor {value:g} significa certeza, según el metadato de escala.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the sum of the bands.</source>
  <translation>El valor {value:g} significa certeza, según la suma de las bandas.</translation></message>
<message><source>The value {value:g} means 100% probability, as given in SCALE.</source>
  <translation>El valor {value:g} significa certeza, según se indicó en SCALE.</translation></message>
<message><source>The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, declare it in the layer's properties, and build the strata again.</source>
  <translation>El valor {value:g} de QUANTITY parece un valor sin datos, pero se contó. Si lo es, declárelo en las propiedades de la capa y vuelva a construir los estratos.</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>El valor {value} se cuenta como una clase, pero parece un valor sin datos. Si lo es, inclúyalo en IGNORE.</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>Los valores de '{name}' van de {low:.4g} a {high:.4g}, por lo que parecen logits o puntajes y no probabilidades. Aplique softmax antes de exportar. Si el menor es un valor de relleno, declárelo como valor sin datos.</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value for 100% probability as {parameter}.</source>
  <translation>Los valores de '{name}' van de {low:.6g} a {high:.6g} y no parecen probabilidades en una escala de 0 a {scales}. Si alguno es un valor de relleno, declárelo como valor sin datos; si no, indique en {parameter} el valor que significa certeza.</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>La clase más débil es {name}: está en el mapa, pero nunca en la referencia.</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>La clase más débil es {name}: está en la referencia, pero nunca en el mapa.</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>La clase más débil, según el puntaje F1, es {name}: {users} de lo mapeado como esta clase es correcto (exactitud del usuario), y el mapa detecta {producers} de lo que realmente le pertenece (exactitud del productor).</translation></message>
<message><source>The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or a relative weight.</source>
  <translation>Los pesos de '{column}' suman {total:,.6g}. Si esa no es el área muestreada en hectáreas, las áreas y los totales son erróneos. Indique las hectáreas que representa cada unidad, y no una probabilidad ni un peso relativo.</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>El margen de error (±) es la cifra habitual en los informes oficiales. El intervalo acotado se mantiene dentro del rango posible y considera errores que la muestra pudo no detectar, por lo que es la guía más segura para las clases raras.</translation></message>
<message><source>Their intervals overlap, so the order may be chance.</source>
  <translation>Sus intervalos se superponen, por lo que el orden puede deberse al azar.</translation></message>
<message><source>Their limits are bounded intervals.</source>
  <translation>Sus límites son intervalos acotados.</translation></message>
<message><source>Their limits are the estimate ± the margin, cut to the possible range.</source>
  <translation>Sus límites son la estimación ± el margen de error, truncados al rango posible.</translation></message>
<message><source>Their pixels near another class become a stratum. Give * for all classes.</source>
  <translation>Sus píxeles cercanos a otra clase forman un estrato. Indique * para todas las clases.</translation></message>
<message><source>Their units and their area are left out, and the estimates do not cover them.</source>
  <translation>Se excluyen sus unidades y su área, y las estimaciones no los abarcan.</translation></message>
<message><source>Theme: {name}</source>
  <translation>Tema: {name}</translation></message>
<message><source>There are few or no labelled units in {gap}, so the figures would not be valid there. If the sample was drawn in a part of the map, give that part as MASK. If the points were chosen by hand, set DESIGN to none.</source>
  <translation>Hay pocas unidades etiquetadas o ninguna en {gap}, así que las cifras no valdrían allí. Si la muestra se extrajo en una parte del mapa, indique esa parte como MASK. Si los puntos se eligieron a mano, ponga DESIGN en none.</translation></message>
<message><source>There are more than {limit:,} bands. Give a band for each class.</source>
  <translation>Hay más de {limit:,} bandas. Indique una banda por clase.</translation></message>
<message><source>There are more than {limit:,} classes. Check LABEL_FIELD.</source>
  <translation>Hay más de {limit:,} clases. Revise LABEL_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.</source>
  <translation>Hay más de {limit:,} clases. Revise REFERENCE_FIELD y MAP_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD.</source>
  <translation>Hay más de {limit:,} clases. Revise REFERENCE_FIELD.</translation></message>
<message><source>There are no intervals: they need replicates, and at least two tiles or events.</source>
  <translation>No hay intervalos: requieren réplicas y al menos dos teselas o eventos.</translation></message>
<message><source>There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise THRESHOLD.</source>
  <translation>No hay sitios, pues ningún píxel tiene una probabilidad mayor que 0 y menor que {threshold:g}. Aumente THRESHOLD.</translation></message>
<message><source>There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.</source>
  <translation>No hay estratos para planificar. Indique MAP, STRATA_TABLE o PILOT.</translation></message>
<message><source>There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.</source>
  <translation>No hay suficientes unidades para que cada intérprete reciba una. Indique menos intérpretes o aumente OVERLAP.</translation></message>
<message><source>There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Hay {count:,} estratos, no {most:,}, porque un estrato nunca mezcla clases ni regiones. Para tener menos, combine clases con la columna group de LEGEND o use menos opciones.</translation></message>
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Hay {count:,} estratos. Con {each} unidades en cada uno, son {units:,} por etiquetar. Para tener menos, combine clases con la columna group de LEGEND o use menos opciones.</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>Hay {count:,} subregiones, y con esta cantidad de clases el límite es {limit:,}. Revise la columna que las identifica o use subregiones más grandes.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>No hay unidades etiquetadas en estos estratos: {strata}. Etiquete unidades en ellos o planifique sin PILOT.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's area out, list it in SKIP_STRATA.</source>
  <translation>No hay unidades etiquetadas en estos estratos: {strata}. {hint} Si no, etiquete unidades en ellos o combine cada uno con un estrato similar: por ejemplo, escriba {key}+{other} en MERGE_STRATA. Para excluir el área de un estrato, indíquelo en SKIP_STRATA.</translation></message>
<message><source>There is no map class, so only areas were estimated. For accuracies, give MAP or MAP_FIELD.</source>
  <translation>No hay clase del mapa, por lo que solo se estimaron áreas. Para obtener exactitudes, indique MAP o MAP_FIELD.</translation></message>
<message><source>There is no stratum '{name}' to merge or leave out. The strata are: {strata}.</source>
  <translation>No hay un estrato '{name}' que combinar o excluir. Los estratos son: {strata}.</translation></message>
<message><source>These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label it and run Estimate accuracy and area. The table made here serves as a strata table.</source>
  <translation>Son áreas mapeadas: los errores del mapa las sesgan. Para obtener áreas que pueda reportar, extraiga una muestra, etiquétela y ejecute «Estimar exactitud y área». La tabla generada aquí sirve como tabla de estratos.</translation></message>
<message><source>These are the areas that the map shows. Every map has errors, so they are biased: to report areas with a margin of error, draw a sample, label it and estimate them from that.</source>
  <translation>Estas son las áreas que muestra el mapa. Todo mapa tiene errores, por lo que están sesgadas: para reportar áreas con margen de error, extraiga una muestra, etiquétela y estímelas a partir de ella.</translation></message>
<message><source>These are the first units with each main confusion, by their id or else their row number.</source>
  <translation>Son las primeras unidades con cada confusión principal, por su id o, en su defecto, por su número de fila.</translation></message>
<message><source>These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).</source>
  <translation>Estos cortes siguen la regla de la raíz de la frecuencia acumulada (Dalenius y Hodges 1959).</translation></message>
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>Estas clases no están en LEGEND: {classes}.</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a typing mistake or is not a class, correct the file.</source>
  <translation>Estas clases están en un solo eje de la matriz, por lo que ninguna de sus unidades cuenta como correcta: {classes}. Si alguna es una errata o no es una clase, corrija el archivo.</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>Estas clases están por completo cerca de los datos de entrenamiento, por lo que no se pueden evaluar: {names}.</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>Estas clases del mapa de la muestra no están en LEGEND, por lo que no se pueden elegir: {names}.</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>Estos códigos aparecen solo en la predicción o solo en la etiqueta, y se evaluaron como clases: {codes}. Si alguno significa nube o sin datos, inclúyalo en IGNORE o LABEL_IGNORE.</translation></message>
<message><source>These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, or list them in IGNORE.</source>
  <translation>Estos códigos del mapa no están en LEGEND y se cuentan como clases: {codes}. Añádalos a LEGEND o inclúyalos en IGNORE.</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Estos códigos se tomaron como una misma clase, aunque sus nombres difieren: {codes}. Si no son lo mismo, deles grupos distintos en LEGEND y REFERENCE_LEGEND.</translation></message>
<message><source>These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.</source>
  <translation>Estas columnas no tienen etiquetas: {columns}. Etiquételas o elija las demás en DATE_FIELDS.</translation></message>
<message><source>These dates, classes and subregions would give {count:,} areas of change, and the limit is {limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.</source>
  <translation>Estas fechas, clases y subregiones darían {count:,} áreas de cambio, y el límite es {limit:,}. Use menos fechas o subregiones, o agrupe las clases en LEGEND.</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>Estas cifras describen la matriz tal como se proporcionó</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>Estas cifras solo describen la muestra</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>Estas cifras muestran qué tan seguro está el clasificador, no con qué frecuencia acierta. Para saberlo, etiquete una muestra aleatoria; las zonas de confianza son buenos estratos para ella.</translation></message>
<message><source>These labels are not classes of the map or of the legend: {labels}. If one means that there is no answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it is a typing mistake, correct it.</source>
  <translation>Estas etiquetas no son clases del mapa ni de la leyenda: {labels}. Si una significa que no hay respuesta, inclúyala en REFERENCE_IGNORE. Si es una clase que falta en el mapa, añádala a LEGEND. Si es un error, corríjala.</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>Estas etiquetas no corresponden a la clase de ninguna banda: {labels}. Las bandas se leyeron como las clases {classes}. Indique el código de cada banda en CLASSES, en el orden de las bandas. Si las etiquetas son nombres, o clases que el clasificador no tiene, indique en LEGEND una leyenda con todas las clases; si significan falta de respuesta, inclúyalas en REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>Estas etiquetas no corresponden a ninguna clase: {labels}. Las clases del mapa son: {classes}. Corrija las etiquetas, agréguelas a LEGEND o inclúyalas en REFERENCE_IGNORE.</translation></message>
<message><source>These labels match none of the form's classes, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>Estas etiquetas no corresponden a ninguna clase disponible y se conservaron tal cual: {labels}. Corríjalas o agréguelas a LEGEND.</translation></message>
<message><source>These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check their band and nodata, and that higher values mean a likelier target class.</source>
  <translation>Estas capas de EVIDENCE concuerdan muy poco con el mapa y no se usaron: {names}. Compruebe su banda y su valor sin datos, y que los valores más altos indiquen una clase objetivo más probable.</translation></message>
<message><source>These layers were used: {names}.</source>
  <translation>Se usaron estas capas: {names}.</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. {remedy}</source>
  <translation>Estas clases del mapa de '{table}' tienen unidades pero no tamaño: {unknown}. Los estratos son: {strata}. {remedy}</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>Estas opciones dan más de {limit:,} estratos, y cada uno necesitaría sus propias unidades de muestreo. Use menos regiones, cortes o distancias, o combine clases con la columna group de LEGEND.</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan assumes that you will label those that have no label yet.</source>
  <translation>Estas unidades de la muestra piloto no informan sobre los errores: {reasons}. Siguen en la muestra, y el plan cuenta con que se etiqueten las que aún no tienen etiqueta.</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>Estos rásteres tienen una cuadrícula distinta de la del primero y se leyeron por vecino más cercano: {names}.</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>Estas regiones no contienen píxeles del mapa y no tienen estrato: {names}.</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>Estas filas de '{name}' no tienen una ubicación utilizable, por lo que nadie podría etiquetarlas: {rows}. Restaure sus ubicaciones o revise el SRC.</translation></message>
<message><source>These rows or columns of the matrix look like totals or accuracies of the others: {labels}. If they are classes, add them to LEGEND. If they are not, delete them.</source>
  <translation>Estas filas o columnas de la matriz parecen totales o exactitudes de las demás: {labels}. Si son clases, añádalas a LEGEND. Si no lo son, elimínelas.</translation></message>
<message><source>These second labels are not classes of the map, so they never agree with it: {labels}.</source>
  <translation>Estas segundas etiquetas no son ninguna clase del mapa, así que nunca coinciden con él: {labels}.</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>Estos estratos ya tienen más unidades de las que pide PLAN, y las conservan: {strata}.</translation></message>
<message><source>These strata are so small that every pixel is a unit: {strata}.</source>
  <translation>Estos estratos son tan pequeños que cada píxel es una unidad: {strata}.</translation></message>
<message><source>These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>Estos estratos reciben menos de {few} unidades, muy pocas para una exactitud confiable: {strata}. Aumente MIN_PER_STRATUM si sus propias cifras importan.</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>Estos estratos no tienen área y no están en el plan: {strata}.</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>Estos estratos tienen una sola unidad cada uno, insuficiente para estimar su varianza: {strata}. Asígneles más.</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>Estos estratos tienen una sola unidad o conglomerado con etiqueta, lo que no permite estimar su varianza: {strata}. Los errores estándar suponen en ellos la mayor varianza posible. Etiquete más unidades.</translation></message>
<message><source>These subregions have too few labelled units, so they have no figures: {names}.</source>
  <translation>Estas subregiones tienen muy pocas unidades etiquetadas, por lo que no tienen cifras: {names}.</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a typing mistake.</source>
  <translation>Estos totales de '{table}' no coinciden con sus celdas: {totals}. Se usaron las celdas. Revise si tienen alguna errata.</translation></message>
<message><source>These units are not a probability sample, so there is no verdict on the classifier.</source>
  <translation>Estas unidades no son una muestra probabilística, por lo que no hay veredicto sobre el clasificador.</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>Estos valores se cuentan como clases, pero parecen valores sin datos: {values}. Si lo son, inclúyalos en IGNORE y REFERENCE_IGNORE.</translation></message>
<message><source>They include those whose readings remained in conflict ({count:,}).</source>
  <translation>Entre ellas están aquellas cuyas lecturas siguieron en conflicto ({count:,}).</translation></message>
<message><source>They were divided into rings at {limits} px.</source>
  <translation>Se dividieron en anillos a {limits} px.</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>Este algoritmo necesita SciPy, que falta en este QGIS. Instale el paquete python3-scipy (OSGeo4W, Linux) o scipy (pip, conda).</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>Este diseño no tiene estratos, por lo que solo se usó el total de PLAN.</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>Este formulario perdió su lista de clases. Quite la capa y vuelva a agregar su archivo.</translation></message>
<message><source>This form has no unit {unit}.</source>
  <translation>Este formulario no tiene la unidad {unit}.</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>Este formulario es temporal: sus etiquetas se perderán al cerrar QGIS. Vuelva a crearlo con un archivo como salida.</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta es una muestra aleatoria simple de píxeles. Los estratos solo sirven para posestratificar las estimaciones.</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>Esta es una muestra aleatoria estratificada de píxeles, extraída sin reemplazo.</translation></message>
<message><source>This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut into parts of equal area along a Hilbert curve, and one pixel was drawn from each part.</source>
  <translation>Esta es una muestra aleatoria estratificada de píxeles, distribuida de manera uniforme en cada estrato. Cada estrato se dividió en partes de igual superficie a lo largo de una curva de Hilbert, y se extrajo un píxel de cada parte.</translation></message>
<message><source>This is a systematic sample on a regular grid with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta es una muestra sistemática en una malla regular con inicio aleatorio. Los estratos solo sirven para posestratificar las estimaciones.</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>Este plan necesita {size:,} unidades, más que el límite de {limit:,}. Pida menos precisión o un SIZE menor.</translation></message>
<message><source>This project has no reference form. Add yours, or make one in MapAssay's start panel.</source>
  <translation>Este proyecto no tiene formulario de referencia. Agregue el suyo, o cree uno en el panel de inicio de MapAssay.</translation></message>
<message><source>This review is not blind. If you correct only the labels that differ from the map, the map will seem more accurate than it is.</source>
  <translation>Esta revisión no es ciega. Si corrige solo las etiquetas que difieren del mapa, el mapa parecerá más exacto de lo que es.</translation></message>
<message><source>This run reads several text files: {names}. Which of them are {encoding}? Name each in ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.</source>
  <translation>Esta ejecución lee varios archivos de texto: {names}. ¿Cuáles están en {encoding}? Nombre cada uno en ENCODING, como en {first}:{encoding}, o escriba *:{encoding} para todos.</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>Esta muestra se extrajo por estratos, por lo que ponderar sus unidades por igual daría áreas erróneas. Establezca DESIGN en auto.</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are shown with fewer pixels, so small features may not show.</source>
  <translation>Esta configuración es un ejemplo, no la mejor. Con SHOW_SIZE y SHOW_SENSITIVITY se elige otra. Los rásteres grandes se submuestrean, por lo que los elementos pequeños pueden no verse.</translation></message>
<message><source>This summary is of the first model. The next section compares the two.</source>
  <translation>Este resumen es del primer modelo. La sección siguiente compara los dos.</translation></message>
<message><source>This unit changed</source>
  <translation>Esta unidad cambió</translation></message>
<message><source>This unit has no place on the map. Skip it, or press X.</source>
  <translation>Esta unidad no tiene lugar en el mapa. Sáltela o pulse X.</translation></message>
<message><source>Thousands of hectares</source>
  <translation>Miles de hectáreas</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>Tres o más clases se desplazan entre sí.</translation></message>
<message><source>Three rows for each period and class.</source>
  <translation>Tres filas por período y clase.</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>Tres formas de repartir las mismas {size:,} unidades; la del plan está en negrita. La asignación proporcional sigue las áreas de los estratos. La igual favorece la exactitud del usuario de las clases raras. La de Neyman pone las unidades donde más reducen el margen de error del objetivo.</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>Umbral para una predicción continua</translation></message>
<message><source>Tile</source>
  <translation>Tesela</translation></message>
<message><source>Tiles</source>
  <translation>Teselas</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that also apply to new events, set BOOTSTRAP_UNIT to events.</source>
  <translation>Las teselas de un mismo evento suelen parecerse. Para obtener intervalos aplicables a eventos nuevos, establezca BOOTSTRAP_UNIT en events.</translation></message>
<message><source>Tiles scored</source>
  <translation>Teselas evaluadas</translation></message>
<message><source>Tiles scored against noisy labels</source>
  <translation>Teselas evaluadas frente a etiquetas con ruido</translation></message>
<message><source>Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named as a mean of tiles.</source>
  <translation>Teselas evaluadas: {count:,}. Las métricas se calculan sobre el conjunto de píxeles de todas las teselas, salvo que se indiquen como media de las teselas.</translation></message>
<message><source>Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).</source>
  <translation>Teselas sin ningún píxel válido tanto en la predicción como en la etiqueta: {count:,} ({names}).</translation></message>
<message><source>Tiles with the most wrong pixels after aggregation</source>
  <translation>Teselas con más píxeles incorrectos tras la agregación</translation></message>
<message><source>Title of the report</source>
  <translation>Título del informe</translation></message>
<message><source>To compare with the sample. Each needs its year in its name, or else give all in the order of time.</source>
  <translation>Para comparar con la muestra. Cada uno necesita su año en el nombre; si no, indíquelos todos en orden cronológico.</translation></message>
<message><source>To have its area counted, give REGIONS and the map that the sample was drawn from.</source>
  <translation>Para que se cuente su superficie, indique REGIONS y el mapa del que se extrajo la muestra.</translation></message>
<message><source>To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>Para mantenerlo, planifique un SIZE mayor con el objetivo fixed_size.</translation></message>
<message><source>To label</source>
  <translation>Por etiquetar</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>Para alcanzarlo, planifique {size:,} unidades con el objetivo fixed_size.</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>A la derecha del 0 es mejor el segundo mapa; a la izquierda, el primero.</translation></message>
<message><source>Tolerance for numbers</source>
  <translation>Tolerancia para números</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>Un número insuficiente de réplicas, o estratos con muy pocas unidades, pueden causar una diferencia así.</translation></message>
<message><source>Total</source>
  <translation>Total</translation></message>
<message><source>Total area (ha)</source>
  <translation>Área total (ha)</translation></message>
<message><source>Total, from the labels alone</source>
  <translation>Total, solo con las etiquetas</translation></message>
<message><source>Total, with the help of the map</source>
  <translation>Total, con ayuda del mapa</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>Los totales incluyen las clases que no se muestran.</translation></message>
<message><source>Training data</source>
  <translation>Datos de entrenamiento</translation></message>
<message><source>Transitions</source>
  <translation>Transiciones</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>Convierte una muestra en un GeoPackage listo para etiquetar en QGIS, QField o Mergin Maps.</translation></message>
<message><source>Tutorial</source>
  <translation>Tutorial</translation></message>
<message><source>Two classes swap places.</source>
  <translation>Dos clases intercambian lugares.</translation></message>
<message><source>Two maps compared</source>
  <translation>Comparación de dos mapas</translation></message>
<message><source>Two models compared</source>
  <translation>Comparación de dos modelos</translation></message>
<message><source>Type, then press Enter.</source>
  <translation>Escriba y pulse Intro.</translation></message>
<message><source>Typical units to look at</source>
  <translation>Unidades típicas para revisar</translation></message>
<message><source>Uncertain area</source>
  <translation>Área incierta</translation></message>
<message><source>Uncertain area (ha)</source>
  <translation>Área incierta (ha)</translation></message>
<message><source>Uncertain below</source>
  <translation>Incierto por debajo de</translation></message>
<message><source>Uncertain patches</source>
  <translation>Parches inciertos</translation></message>
<message><source>Uncertain patches by class</source>
  <translation>Parches inciertos por clase</translation></message>
<message><source>Uncertain pixels</source>
  <translation>Píxeles inciertos</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} events.</source>
  <translation>Debajo de cada métrica está su intervalo del {level:g}%, obtenido con {replicates:,} muestras bootstrap de los {units:,} eventos.</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} tiles.</source>
  <translation>Debajo de cada métrica está su intervalo del {level:g}%, obtenido con {replicates:,} muestras bootstrap de las {units:,} teselas.</translation></message>
<message><source>Undo (Ctrl+Z)</source>
  <translation>Deshacer (Ctrl+Z)</translation></message>
<message><source>Unit</source>
  <translation>Unidad</translation></message>
<message><source>Unit area</source>
  <translation>Área de la unidad</translation></message>
<message><source>Unit of area</source>
  <translation>Unidad de área</translation></message>
<message><source>Unit of the unit area</source>
  <translation>Unidad de medida del área de la unidad</translation></message>
<message><source>Unit {unit}</source>
  <translation>Unidad {unit}</translation></message>
<message><source>Unit {unit} has been changed outside this window since, so its label was kept.</source>
  <translation>La unidad {unit} se cambió después fuera de esta ventana, por lo que se conservó su etiqueta.</translation></message>
<message><source>Units</source>
  <translation>Unidades</translation></message>
<message><source>Units after the merge</source>
  <translation>Unidades tras la combinación</translation></message>
<message><source>Units by stratum</source>
  <translation>Unidades por estrato</translation></message>
<message><source>Units differed in area, and each was weighted by its own.</source>
  <translation>Las unidades diferían en área, y cada una se ponderó por la suya.</translation></message>
<message><source>Units drawn</source>
  <translation>Unidades extraídas</translation></message>
<message><source>Units for {name}, in {file}: {units:,}</source>
  <translation>Unidades para {name}, en {file}: {units:,}</translation></message>
<message><source>Units handed out: {part:,} of {whole:,}</source>
  <translation>Unidades repartidas: {part:,} de {whole:,}</translation></message>
<message><source>Units in all</source>
  <translation>Total de unidades</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>Unidades en conflicto: {ids}.</translation></message>
<message><source>Units in the reference</source>
  <translation>Unidades en la referencia</translation></message>
<message><source>Units in these strata, from left to right: {counts}.</source>
  <translation>Unidades en estos estratos, de izquierda a derecha: {counts}.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map tends to be right where it was trained, so the accuracy may be too high.</source>
  <translation>Unidades en los datos de entrenamiento o a {distance:,g} m o menos de ellos: {count:,} de {total:,}. Un mapa suele acertar donde se entrenó, por lo que la exactitud puede estar sobrestimada.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it ({count:,}) were kept in the estimates.</source>
  <translation>Las unidades situadas en los datos de entrenamiento o a {distance:,g} m o menos de ellos ({count:,}) se mantuvieron en las estimaciones.</translation></message>
<message><source>Units in {name}: {units:,}</source>
  <translation>Unidades en {name}: {units:,}</translation></message>
<message><source>Units labelled twice (%)</source>
  <translation>Unidades etiquetadas dos veces (%)</translation></message>
<message><source>Units left in conflict</source>
  <translation>Unidades que siguen en conflicto</translation></message>
<message><source>Units left out</source>
  <translation>Unidades excluidas</translation></message>
<message><source>Units left out that belong to no stratum: {count:,}.</source>
  <translation>Unidades excluidas que no pertenecen a ningún estrato: {count:,}.</translation></message>
<message><source>Units left out, by reason</source>
  <translation>Unidades excluidas, por motivo</translation></message>
<message><source>Units left out, by stratum</source>
  <translation>Unidades excluidas, por estrato</translation></message>
<message><source>Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.</source>
  <translation>Unidades sin etiqueta por un conflicto: {count:,}. Etiquete OUTPUT_CONFLICTS y vuelva a combinar usándolo en ADJUDICATED. Son los casos difíciles, por lo que excluirlas sesga las estimaciones.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.</source>
  <translation>Hay unidades en estratos que no tienen tamaño: {unknown}. Agréguelos a STRATA_TABLE o corrija la muestra piloto.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to the strata, or check STRATUM_FIELD.</source>
  <translation>Hay unidades en estratos que no tienen tamaño: {unknown}. Agréguelos a los estratos o revise STRATUM_FIELD.</translation></message>
<message><source>Units needed to reach the target</source>
  <translation>Unidades necesarias para alcanzar el objetivo</translation></message>
<message><source>Units of '{name}' are missing. Give the whole sample, with no filter or selection.</source>
  <translation>Faltan unidades de '{name}'. Indique la muestra completa, sin filtro ni selección.</translation></message>
<message><source>Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.</source>
  <translation>Tienen año unidades de varias clases: {classes}. Indique en TARGET_CLASSES las que deben contarse.</translation></message>
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>Unidades fuera de MAP: {count:,}. Verifique que sea el mapa de esta muestra, y el SRC.</translation></message>
<message><source>Units read more than once</source>
  <translation>Unidades interpretadas más de una vez</translation></message>
<message><source>Units still to draw</source>
  <translation>Unidades por extraer</translation></message>
<message><source>Units that could not be used ({count:,}) are not counted in the sample size.</source>
  <translation>Las unidades que no pudieron usarse ({count:,}) no se cuentan en el tamaño de la muestra.</translation></message>
<message><source>Units that differ from the map</source>
  <translation>Unidades que difieren del mapa</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>Unidades que nadie ha etiquetado: {count:,}.</translation></message>
<message><source>Units that the usual design would need</source>
  <translation>Unidades que necesitaría el diseño habitual</translation></message>
<message><source>Units to hand out</source>
  <translation>Unidades que repartir</translation></message>
<message><source>Units used</source>
  <translation>Unidades utilizadas</translation></message>
<message><source>Units were left out: {reasons}. The estimates assume that they are like the other units of their stratum.</source>
  <translation>Se excluyeron unidades: {reasons}. Las estimaciones suponen que son como las demás unidades de su estrato.</translation></message>
<message><source>Units whose readings all agree</source>
  <translation>Unidades en que todas las interpretaciones concuerdan</translation></message>
<message><source>Units with a class</source>
  <translation>Unidades con clase</translation></message>
<message><source>Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. The rows were shuffled. To get new ids too, rename the field unit_id and run this again.</source>
  <translation>Las unidades con id cercanos suelen compartir estrato, así que el id da pistas de lo que dice el mapa. Las filas se ordenaron al azar. Para obtener también nuevos id, cambie el nombre del campo unit_id y vuelva a ejecutar el algoritmo.</translation></message>
<message><source>Units with no class on this map ({count:,}) were left out of the tables that need it.</source>
  <translation>Las unidades sin clase en este mapa ({count:,}) se excluyeron de las tablas que lo necesitan.</translation></message>
<message><source>Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from other images.</source>
  <translation>Unidades sin imagen en ninguna fecha: {count:,} ({ids}). Siguen en el formulario; etiquételas con otras imágenes.</translation></message>
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>Se excluyeron las unidades sin probabilidades ({count:,}). Las cifras describen el área que tiene probabilidades.</translation></message>
<message><source>Units: {units:,}</source>
  <translation>Unidades: {units:,}</translation></message>
<message><source>Units; a larger dot stands for more area</source>
  <translation>Unidades; un punto mayor representa más área</translation></message>
<message><source>Unknown id</source>
  <translation>Id desconocido</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>Id desconocidos: descartados</translation></message>
<message><source>Unlabelled units</source>
  <translation>Unidades sin etiqueta</translation></message>
<message><source>Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>Las unidades sin etiquetar se concentran en estos estratos: {strata}. Si eran las difíciles de interpretar, las estimaciones están sesgadas. Etiquételas si puede.</translation></message>
<message><source>Unsure units</source>
  <translation>Unidades dudosas</translation></message>
<message><source>Upper limit</source>
  <translation>Límite superior</translation></message>
<message><source>Upright lines and bands: {interval}.</source>
  <translation>Líneas verticales y bandas: {interval}.</translation></message>
<message><source>Upright lines: {interval}.</source>
  <translation>Líneas verticales: {interval}.</translation></message>
<message><source>Use these sites for field visits or more training data. They are not a probability sample: they were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas.</source>
  <translation>Use estos sitios para visitas de campo o para obtener más datos de entrenamiento. No son una muestra probabilística: se eligieron por dudosos, así que sus etiquetas no pueden dar la exactitud del mapa ni sus áreas.</translation></message>
<message><source>Used</source>
  <translation>Usadas</translation></message>
<message><source>User's</source>
  <translation>Del usuario</translation></message>
<message><source>User's accuracy</source>
  <translation>Exactitud del usuario</translation></message>
<message><source>User's accuracy (%)</source>
  <translation>Exactitud del usuario (%)</translation></message>
<message><source>User's accuracy (precision) is how much of what the map shows as a class really is that class. Producer's accuracy (recall) is how much of the real class the map finds.</source>
  <translation>La exactitud del usuario (precisión) indica cuánto de lo que el mapa muestra como una clase es realmente de esa clase. La exactitud del productor (exhaustividad) indica cuánto de la clase real detecta el mapa.</translation></message>
<message><source>User's accuracy, %</source>
  <translation>Exactitud del usuario, %</translation></message>
<message><source>Usual {level} interval</source>
  <translation>Intervalo habitual del {level}</translation></message>
<message><source>Valid in</source>
  <translation>Válido en</translation></message>
<message><source>Valid in the map only</source>
  <translation>Válido solo en el mapa</translation></message>
<message><source>Valid in the reference only</source>
  <translation>Válido solo en la referencia</translation></message>
<message><source>Value</source>
  <translation>Valor</translation></message>
<message><source>Value for 100% probability</source>
  <translation>Valor para una probabilidad del 100%</translation></message>
<message><source>Value to ignore</source>
  <translation>Valor a excluir</translation></message>
<message><source>Values besides nodata that mean no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>Valores que, además del valor sin datos, no son una predicción. Los píxeles etiquetados que los tienen se cuentan y se muestran.</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>Valores de la máscara de nubes que ocultan la etiqueta</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>Valores que significan nube o falta de datos sin estar declarados como valor sin datos, como -1.</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>Valores a excluir además del valor sin datos, como 0,255. El 0 es una clase, salvo que figure aquí o sea el valor sin datos.</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>Las varianzas están condicionadas al número de unidades que cayeron en cada estrato.</translation></message>
<message><source>Variances are those of a stratified random sample, so they may overstate the uncertainty.</source>
  <translation>Las varianzas son las de una muestra aleatoria estratificada, por lo que pueden exagerar la incertidumbre.</translation></message>
<message><source>Variances within strata came from the differences between neighbours along the curve (Wolter 2007).</source>
  <translation>Las varianzas dentro de los estratos se obtuvieron de las diferencias entre vecinos a lo largo de la curva (Wolter 2007).</translation></message>
<message><source>Warnings</source>
  <translation>Advertencias</translation></message>
<message><source>Water</source>
  <translation>Agua</translation></message>
<message><source>Weight, in hectares</source>
  <translation>Peso, en hectáreas</translation></message>
<message><source>What are the rows? (you must choose)</source>
  <translation>¿Qué son las filas? (debe elegir)</translation></message>
<message><source>What became of every row</source>
  <translation>Qué ocurrió con cada fila</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>Qué se obtendría con más o menos unidades</translation></message>
<message><source>What should hold</source>
  <translation>Qué debe cumplirse</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>Qué remuestrea el bootstrap</translation></message>
<message><source>What this view shows</source>
  <translation>Lo que muestra esta vista</translation></message>
<message><source>What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.</source>
  <translation>¿En qué unidad está la columna '{column}' de '{table}': hectáreas, kilómetros cuadrados, metros cuadrados, acres o píxeles? Su nombre no lo dice. Ponga STRATA_SIZE_UNIT en ha, km2, m2, acres o pixels. Con pixels, STRATA_PIXEL_SIZE da hectáreas.</translation></message>
<message><source>What was left out</source>
  <translation>Qué se excluyó</translation></message>
<message><source>Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Donde no es 0 ni sin datos, la etiqueta no es válida.</translation></message>
<message><source>Where the errors lie</source>
  <translation>Dónde están los errores</translation></message>
<message><source>Where the legend's groups are codes too: whether labels are codes of the map or of the groups.</source>
  <translation>Cuando los grupos de la leyenda también son códigos: si las etiquetas son códigos del mapa o de los grupos.</translation></message>
<message><source>Where the sites lie</source>
  <translation>Dónde están los sitios</translation></message>
<message><source>Where the uncertainty comes from</source>
  <translation>De dónde proviene la incertidumbre</translation></message>
<message><source>Where the units lie</source>
  <translation>Dónde están las unidades</translation></message>
<message><source>Where they disagree</source>
  <translation>Dónde difieren</translation></message>
<message><source>Where {count:,} more clusters would help most</source>
  <translation>Dónde ayudarían más {count:,} conglomerados adicionales</translation></message>
<message><source>Where {count:,} more units would help most</source>
  <translation>Dónde ayudarían más {count:,} unidades adicionales</translation></message>
<message><source>Whether each row is a class of the map or of the reference. There is no default, since a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Si cada fila es una clase del mapa o de la referencia. No hay valor predeterminado, pues una suposición errónea intercambiaría la exactitud del usuario y la del productor.</translation></message>
<message><source>Whether the blind copies and the plot file get only the unlabelled units, or all.</source>
  <translation>Si las copias ciegas y el archivo de parcelas reciben solo las unidades sin etiqueta, o todas.</translation></message>
<message><source>Which units to go through (R)</source>
  <translation>Qué unidades recorrer (R)</translation></message>
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>Lo blanco no es válido en ningún lado o está fuera de la máscara.</translation></message>
<message><source>Whole area</source>
  <translation>Toda el área</translation></message>
<message><source>Whole period, {unit}</source>
  <translation>Todo el período, {unit}</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>Mayor margen del área de una clase objetivo (± %)</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a PLAN.</source>
  <translation>Con EXTEND, SIZE es el nuevo total. Indique más de las {earlier:,} unidades que ya hay, o un PLAN.</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>Con LATER_MAP, {parameter} indica cambios, y '{label}' no lo es. Escriba la clase anterior, &gt; y la clase posterior, como 1&gt;2, o 1&gt;1 si no hay cambio.</translation></message>
<message><source>With a class</source>
  <translation>Con clase</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>Con un mapa, cada parche es de una sola clase, que se indica en su sitio.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>Con una muestra de tamaño {size:,}, se espera un margen de error de {margin} para la exactitud global.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>Con una muestra de tamaño {size:,}, se espera un margen de error de {margin} o menos para el área de cada clase objetivo.</translation></message>
<message><source>With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at {level} confidence.</source>
  <translation>Con una muestra de {size:,}, espere conocer el área de {classes} con un margen de aproximadamente {margin}, con una confianza del {level}.</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>Con auto se obtiene del metadato de escala o, si no lo hay, de la suma de las bandas. Un número prevalece sobre ambos.</translation></message>
<message><source>With dates, they are like 2010-2015,2015-2020. With a year of event, both end years count, so they are like 2011-2015,2016-2020. The last period is compared with the first.</source>
  <translation>Con fechas, son como 2010-2015,2015-2020. Con un año de evento, cuentan ambos años extremos, así que son como 2011-2015,2016-2020. El último período se compara con el primero.</translation></message>
<message><source>With fewer than {enough:,} units, a sample can miss the few large values or errors that matter most. If the quantity is skewed, or the map sometimes misses it altogether, the intervals can then be too narrow.</source>
  <translation>Con menos de {enough:,} unidades, una muestra puede pasar por alto los pocos valores o errores grandes que más importan. Si la cantidad es asimétrica, o el mapa a veces la omite por completo, los intervalos pueden ser demasiado estrechos.</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one per stratum in EXPECTED_ACCURACY.</source>
  <translation>Sin una exactitud esperada para cada estrato, la asignación de Neyman equivale a la proporcional. Indique una por estrato en EXPECTED_ACCURACY.</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>Con varias clases, la sensibilidad solo se aplica a las de PRIORITY, por lo que aquí no cambia nada.</translation></message>
<message><source>With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.</source>
  <translation>Con este TARGET, MARGIN es el de la exactitud global. Para un margen en las áreas de TARGET_CLASSES, ponga TARGET en class_area. Si no, vacíe TARGET_CLASSES.</translation></message>
<message><source>Within a class, strata with neighbouring scores are joined if they are small or too many.</source>
  <translation>Dentro de una clase, los estratos con puntuaciones vecinas se unen si son pequeños o demasiados.</translation></message>
<message><source>Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly near the edges of classes. A very good map may give a third of this margin. A map with whole patches wrong may give three times this margin, and save no labels. The estimates are unbiased in either case.</source>
  <translation>Sin etiquetas, nadie puede saber cuánto se equivoca el mapa. Estas cifras suponen que los errores están sobre todo cerca de los bordes de las clases. Un mapa muy bueno puede dar un tercio de este margen. Un mapa con parches enteros erróneos puede dar el triple y no ahorrar etiquetas. Las estimaciones son insesgadas en ambos casos.</translation></message>
<message><source>Without the map, the same margin would need {times} times as many labels.</source>
  <translation>Sin el mapa, el mismo margen requeriría {times} veces más etiquetas.</translation></message>
<message><source>Workbook</source>
  <translation>Libro de cálculo</translation></message>
<message><source>Worst tiles</source>
  <translation>Peores teselas</translation></message>
<message><source>Wrong</source>
  <translation>Incorrecta</translation></message>
<message><source>Wrong pixels</source>
  <translation>Píxeles incorrectos</translation></message>
<message><source>Wrong: {count:,}</source>
  <translation>Incorrectas: {count:,}</translation></message>
<message><source>X</source>
  <translation>X</translation></message>
<message><source>X or longitude</source>
  <translation>X o longitud</translation></message>
<message><source>Y</source>
  <translation>Y</translation></message>
<message><source>Y or latitude</source>
  <translation>Y o latitud</translation></message>
<message><source>Year</source>
  <translation>Año</translation></message>
<message><source>Year of change</source>
  <translation>Año del cambio</translation></message>
<message><source>Year of the event (instead of dates)</source>
  <translation>Año del evento (en lugar de fechas)</translation></message>
<message><source>Years</source>
  <translation>Años</translation></message>
<message><source>Years in which a change can fall</source>
  <translation>Años en que puede ocurrir un cambio</translation></message>
<message><source>Years to label</source>
  <translation>Años que etiquetar</translation></message>
<message><source>Years with commas between them, such as 2015,2020. The form asks for the class in each.</source>
  <translation>Años separados por comas, como 2015,2020. El formulario pide la clase de cada uno.</translation></message>
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>Se conservaron sus propias versiones de estos modelos: {names}. Para obtener las nuestras, elimine las suyas de la caja de herramientas y vuelva a agregar los modelos.</translation></message>
<message><source>Zone</source>
  <translation>Zona</translation></message>
<message><source>Zones and classes</source>
  <translation>Zonas y clases</translation></message>
<message><source>Zoom in</source>
  <translation>Acercar</translation></message>
<message><source>Zoom out</source>
  <translation>Alejar</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>aquí se necesita un número igual o mayor que 0.</translation></message>
<message><source>a share cannot be above 100%. For other numbers, use Estimate a quantity (estimatequantity).</source>
  <translation>una proporción no puede superar el 100%. Para otros números, use Estimar una cantidad (estimatequantity).</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>una proporción no puede ser menor que 0. Deje la celda vacía si no hay respuesta.</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>aquí se necesita una proporción de 0 a 1 o un porcentaje de 0 a 100.</translation></message>
<message><source>a weight above 0 is needed here, also for a unit with no label.</source>
  <translation>aquí se necesita un peso mayor que 0, también para una unidad sin etiqueta.</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>aquí se necesita un número entero de unidades.</translation></message>
<message><source>about {share:.0%} of the area</source>
  <translation>cerca del {share:.0%} del área</translation></message>
<message><source>about {share:.0%} of the stratum '{name}'</source>
  <translation>cerca del {share:.0%} del estrato '{name}'</translation></message>
<message><source>ac</source>
  <translation>ac</translation></message>
<message><source>acres</source>
  <translation>acres</translation></message>
<message><source>almost perfect</source>
  <translation>casi perfecta</translation></message>
<message><source>an area above 0 is needed here.</source>
  <translation>aquí se necesita un área mayor que 0.</translation></message>
<message><source>and {count:,} more</source>
  <translation>y {count:,} más</translation></message>
<message><source>any class</source>
  <translation>cualquier clase</translation></message>
<message><source>any other class</source>
  <translation>cualquier otra clase</translation></message>
<message><source>as 0 to {top}</source>
  <translation>en una escala de 0 a {top}</translation></message>
<message><source>as a map with the same codes</source>
  <translation>como un mapa con los mismos códigos</translation></message>
<message><source>by map class</source>
  <translation>por clase del mapa</translation></message>
<message><source>by strata other than the map classes</source>
  <translation>por estratos distintos de las clases del mapa</translation></message>
<message><source>cannot interpret</source>
  <translation>no interpretable</translation></message>
<message><source>cells with no label</source>
  <translation>celdas sin etiqueta</translation></message>
<message><source>changes to the map after the draw</source>
  <translation>cambios del mapa tras la extracción</translation></message>
<message><source>codes mistaken for quantities</source>
  <translation>códigos tomados por magnitudes</translation></message>
<message><source>column '{label}'</source>
  <translation>columna '{label}'</translation></message>
<message><source>deleted units</source>
  <translation>unidades eliminadas</translation></message>
<message><source>duplicate locations</source>
  <translation>ubicaciones duplicadas</translation></message>
<message><source>each year</source>
  <translation>cada año</translation></message>
<message><source>edge {inner:g} to {outer:g} px</source>
  <translation>borde de {inner:g} a {outer:g} px</translation></message>
<message><source>edge {outer:g} px</source>
  <translation>borde de {outer:g} px</translation></message>
<message><source>every class</source>
  <translation>cada clase</translation></message>
<message><source>fair</source>
  <translation>aceptable</translation></message>
<message><source>file {file}, row {row}</source>
  <translation>archivo {file}, fila {row}</translation></message>
<message><source>from {low:.6g} (unlikely) to {high:.6g} (likely)</source>
  <translation>de {low:.6g} (improbable) a {high:.6g} (probable)</translation></message>
<message><source>gaps in spatial coverage</source>
  <translation>vacíos en la cobertura espacial</translation></message>
<message><source>ha</source>
  <translation>ha</translation></message>
<message><source>hectares</source>
  <translation>hectáreas</translation></message>
<message><source>in no region</source>
  <translation>en ninguna región</translation></message>
<message><source>interior</source>
  <translation>interior</translation></message>
<message><source>is about in balance</source>
  <translation>está casi en equilibrio</translation></message>
<message><source>it has too few cells, so it is not clear which classes they belong to. Write 0 in the empty ones.</source>
  <translation>tiene muy pocas celdas, por lo que no está claro de qué clases son. Escriba 0 en las vacías.</translation></message>
<message><source>kha</source>
  <translation>kha</translation></message>
<message><source>km²</source>
  <translation>km²</translation></message>
<message><source>map</source>
  <translation>mapa</translation></message>
<message><source>millions of hectares</source>
  <translation>millones de hectáreas</translation></message>
<message><source>mismatched class codes</source>
  <translation>códigos de clase discordantes</translation></message>
<message><source>moderate</source>
  <translation>moderada</translation></message>
<message><source>moved points</source>
  <translation>puntos desplazados</translation></message>
<message><source>neither model is clearly better</source>
  <translation>ningún modelo es claramente mejor</translation></message>
<message><source>no CRS</source>
  <translation>sin SRC</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>ningún TIFF, PNG ni otro ráster</translation></message>
<message><source>no probability</source>
  <translation>sin probabilidad</translation></message>
<message><source>no value</source>
  <translation>sin valor</translation></message>
<message><source>none</source>
  <translation>ninguno</translation></message>
<message><source>one interpreter</source>
  <translation>un intérprete</translation></message>
<message><source>outside the buffer</source>
  <translation>fuera del buffer</translation></message>
<message><source>over-predicts</source>
  <translation>sobrestima</translation></message>
<message><source>overall_accuracy: its margin or standard error, in a stratified sample. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy: su margen o error estándar, en una muestra estratificada. simple_random: su margen, según la fórmula de Cochran. class_area: un margen para las áreas de las clases. fixed_size: el mejor uso de un número de unidades.</translation></message>
<message><source>p {sign} {limit:g}</source>
  <translation>p {sign} {limit:g}</translation></message>
<message><source>poor</source>
  <translation>pobre</translation></message>
<message><source>reference</source>
  <translation>referencia</translation></message>
<message><source>region {code}</source>
  <translation>región {code}</translation></message>
<message><source>row '{label}'</source>
  <translation>fila '{label}'</translation></message>
<message><source>score {low:g} to {high:g}</source>
  <translation>puntuación de {low:g} a {high:g}</translation></message>
<message><source>slight</source>
  <translation>leve</translation></message>
<message><source>some of these classes have no row. Export the matrix again.</source>
  <translation>algunas de estas clases no tienen fila. Exporte la matriz de nuevo.</translation></message>
<message><source>square kilometres</source>
  <translation>kilómetros cuadrados</translation></message>
<message><source>substantial</source>
  <translation>considerable</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count}: {size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>la celda está vacía. Complétela o elimine la fila.</translation></message>
<message><source>the change from {before} in {first} to {after} in {last} ({area})</source>
  <translation>el cambio de {before} en {first} a {after} en {last} ({area})</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>la clase '{label}' aparece dos veces en un eje. Deje una sola matriz en el archivo, con cada clase una vez.</translation></message>
<message><source>the first model is better</source>
  <translation>el primer modelo es mejor</translation></message>
<message><source>the matrix seems to go on here. Join its parts into one block with no empty row, and delete any other table.</source>
  <translation>la matriz parece continuar aquí. Una sus partes en un bloque sin filas vacías y borre cualquier otra tabla.</translation></message>
<message><source>the name '{field}' is in use. Choose another.</source>
  <translation>el nombre '{field}' ya está en uso. Elija otro.</translation></message>
<message><source>the positive class</source>
  <translation>la clase positiva</translation></message>
<message><source>the second model is better</source>
  <translation>el segundo modelo es mejor</translation></message>
<message><source>the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in FRACTION_FIELDS.</source>
  <translation>las proporciones de esta unidad suman {total:g}, no {whole}. Corríjalas o incluya todas las clases en FRACTION_FIELDS.</translation></message>
<message><source>the unit does not lie in this stratum of the map. Restore its place, or give the original map.</source>
  <translation>la unidad no está en este estrato del mapa. Restaure su ubicación o indique el mapa original.</translation></message>
<message><source>the unit's cluster is needed here.</source>
  <translation>aquí se necesita el conglomerado de la unidad.</translation></message>
<message><source>the whole matrix</source>
  <translation>toda la matriz</translation></message>
<message><source>this differs from other units of its stratum. Use one sample at a time, with its design fields as drawn.</source>
  <translation>esto difiere de otras unidades de su estrato. Use una sola muestra a la vez, con sus campos de diseño tal como se extrajo.</translation></message>
<message><source>this is a list with a map and a reference column, not a matrix. For one row per unit, use Estimate accuracy and area. Otherwise give a header with map, reference and count, then each pair of classes once, and delete all other rows.</source>
  <translation>esto es una lista con una columna de mapa y otra de referencia, no una matriz. Para una fila por unidad, use Estimar exactitud y área. Si no, ponga un encabezado con map, reference y count, luego cada par de clases una vez, y borre todas las demás filas.</translation></message>
<message><source>this is a share. Give each stratum's area or its pixel count.</source>
  <translation>esto es una proporción. Indique el área de cada estrato o su número de píxeles.</translation></message>
<message><source>this number has no class in its row or above it. Label the row and the column, or put quotes round numbers that hold the separator.</source>
  <translation>este número no tiene clase en su fila o encima. Ponga etiqueta a la fila y a la columna, o ponga entre comillas los números que contienen el separador.</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>esta fila y la primera columna podrían ser códigos de clase o conteos. Ponga etiquetas a la matriz, con una palabra como 'clase' en la celda de la esquina.</translation></message>
<message><source>thousands of hectares</source>
  <translation>miles de hectáreas</translation></message>
<message><source>undeclared strata</source>
  <translation>estratos no declarados</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>indefinidas: {count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>subestima</translation></message>
<message><source>unknown labels</source>
  <translation>etiquetas desconocidas</translation></message>
<message><source>unnamed</source>
  <translation>sin nombre</translation></message>
<message><source>with its scale tag</source>
  <translation>con su metadato de escala</translation></message>
<message><source>within {outer:g} px of {names}</source>
  <translation>hasta {outer:g} px de {names}</translation></message>
<message><source>{area:,.0f} m²</source>
  <translation>{area:,.0f} m²</translation></message>
<message><source>{area:,.7g} m²</source>
  <translation>{area:,.7g} m²</translation></message>
<message><source>{area} a year</source>
  <translation>{area} al año</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{code} (pixels: {count:,})</source>
  <translation>{code} (píxeles: {count:,})</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{count:,} interpreters</source>
  <translation>{count:,} intérpretes</translation></message>
<message><source>{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name the plot's column in CLUSTER_FIELD.</source>
  <translation>{count:,} de las {units:,} unidades repiten el lugar o el id de otra, así que los márgenes serían demasiado estrechos. Deje una fila por unidad, o use Combinar etiquetas. Si las filas son partes de una parcela, indique la columna de la parcela en CLUSTER_FIELD.</translation></message>
<message><source>{date}, cloudy</source>
  <translation>{date}, nublado</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>Etiquetadas: {done:,} de {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{first} and {last}</source>
  <translation>{first} y {last}</translation></message>
<message><source>{first} or {last}</source>
  <translation>{first} o {last}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>entre {inner:g} y {outer:g} px de {names}</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval}: {limits}.</translation></message>
<message><source>{level} interval</source>
  <translation>Intervalo del {level}</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>{lower} a {upper}</translation></message>
<message><source>{low} to {high}, depending on the question</source>
  <translation>{low} a {high}, según la pregunta</translation></message>
<message><source>{names} in all years ({area})</source>
  <translation>{names} en todos los años ({area})</translation></message>
<message><source>{names} together ({area})</source>
  <translation>{names} en conjunto ({area})</translation></message>
<message><source>{name} (adjudication)</source>
  <translation>{name} (arbitraje)</translation></message>
<message><source>{name} (stable)</source>
  <translation>{name} (estable)</translation></message>
<message><source>{name} ({gaps:,} of {units:,})</source>
  <translation>{name} ({gaps:,} de {units:,})</translation></message>
<message><source>{name} cannot be opened as a layer or table: {value}</source>
  <translation>{name} no se puede abrir como capa ni como tabla: {value}</translation></message>
<message><source>{name} has no geometries. Give a vector layer.</source>
  <translation>{name} no tiene geometrías. Indique una capa vectorial.</translation></message>
<message><source>{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.</source>
  <translation>{name} es '{text}'. Indique números separados por comas, como 1,2,5.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers, each only once.</source>
  <translation>{name} es '{text}'. Indique números enteros, sin repetirlos.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers.</source>
  <translation>{name} es '{text}'. Indique números enteros.</translation></message>
<message><source>{name} is '{text}'. Put % after every number or after none, and write decimals with a point, as in 0.5%,1%.</source>
  <translation>{name} es '{text}'. Ponga % tras todos los números o tras ninguno, y escriba los decimales con punto, como en 0.5%,1%.</translation></message>
<message><source>{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give this file as OUTPUT_JSON.</source>
  <translation>{name} es una capa o tabla, así que termínelo en .gpkg, .csv o .geojson. Para las cifras en JSON, indique este archivo como OUTPUT_JSON.</translation></message>
<message><source>{name} is about the classes of a map. Give MAP, or leave it out.</source>
  <translation>{name} se refiere a las clases de un mapa. Indique MAP u omita esa opción.</translation></message>
<message><source>{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start labelling, run this again and choose where to save it.</source>
  <translation>{name} es temporal: QGIS lo elimina al cerrarse, con las etiquetas que contenga. Antes de empezar a etiquetar, vuelva a ejecutar el algoritmo y elija dónde guardarlo.</translation></message>
<message><source>{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.</source>
  <translation>{name} se escribe como GeoTIFF. Indique un nombre de archivo terminado en .tif, no '{file}'.</translation></message>
<message><source>{name} merges the classes of one side only, so no pixel could agree. Give the same groups in {other}. If both sides use the same codes, give the same table twice.</source>
  <translation>{name} agrupa las clases de un solo lado, por lo que ningún píxel podría coincidir. Indique los mismos grupos en {other}. Si ambos lados usan los mismos códigos, indique la misma tabla dos veces.</translation></message>
<message><source>{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.</source>
  <translation>{name} debe ser un GeoPackage, pues ningún otro formato conserva un formulario. Indique un nombre de archivo terminado en .gpkg.</translation></message>
<message><source>{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} distances, such as 1,3.</source>
  <translation>{name} debe ser de 1 a {limit} píxeles, no metros. Para anillos, indique hasta {rings} distancias, como 1,3.</translation></message>
<message><source>{name} must be shares from 0 to 1, or per cent from 0 to 100.</source>
  <translation>{name} debe contener proporciones de 0 a 1 o porcentajes de 0 a 100.</translation></message>
<message><source>{name} needs {needed}. Give that too, or leave {name} empty.</source>
  <translation>{name} requiere {needed}. Indíquelo también o deje vacío {name}.</translation></message>
<message><source>{name} was not used. It applies only where TARGET is one of: {targets}.</source>
  <translation>No se usó {name}. Solo se aplica cuando TARGET es uno de estos: {targets}.</translation></message>
<message><source>{name} would overwrite '{path}', which is also {other} or shares its side files. Choose another name.</source>
  <translation>{name} sobrescribiría '{path}', que también es {other} o comparte sus archivos auxiliares. Elija otro nombre.</translation></message>
<message><source>{name}: not found in the reference sample.</source>
  <translation>{name}: no se encontró en la muestra de referencia.</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} puntos porcentuales</translation></message>
<message><source>{number}%</source>
  <translation>{number}%</translation></message>
<message><source>{parameter} has '{name}', but the classes are: {classes}.</source>
  <translation>{parameter} contiene '{name}', pero las clases son: {classes}.</translation></message>
<message><source>{parameter} names '{label}', which is not a class of the map. Give codes or names from: {classes}.</source>
  <translation>{parameter} incluye '{label}', que no es una clase del mapa. Indique códigos o nombres de entre estos: {classes}.</translation></message>
<message><source>{part:,} of {whole:,}</source>
  <translation>{part:,} de {whole:,}</translation></message>
<message><source>{pixels} ({metres} m)</source>
  <translation>{pixels} ({metres} m)</translation></message>
<message><source>{pixels} px</source>
  <translation>{pixels} px</translation></message>
<message><source>{pixels} px, {metres} m</source>
  <translation>{pixels} px, {metres} m</translation></message>
<message><source>{reason} ({count:,})</source>
  <translation>{reason} ({count:,})</translation></message>
<message><source>{rows} {design}</source>
  <translation>{rows} {design}</translation></message>
<message><source>{rows} {design} Not read as classes: {labels}.</source>
  <translation>{rows} {design} No se leyeron como clases: {labels}.</translation></message>
<message><source>{score} (%)</source>
  <translation>{score} (%)</translation></message>
<message><source>{score} against resolution</source>
  <translation>{score} según la resolución</translation></message>
<message><source>{score}, pixel by pixel</source>
  <translation>{score}, píxel por píxel</translation></message>
<message><source>{score}: {verdict}. The difference is {difference} ({lower} to {upper}).</source>
  <translation>{score}: {verdict}. La diferencia es de {difference} ({lower} a {upper}).</translation></message>
<message><source>{sensitivity}: from {first} ({fine}) to {last} ({coarse}).</source>
  <translation>{sensitivity}: de {first} ({fine}) a {last} ({coarse}).</translation></message>
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity}: {steps}.</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>{start:.3g} a {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject}: {title}</translation></message>
<message><source>{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that sheet to the front.</source>
  <translation>{text} Solo se leyó una hoja del libro. Si la tabla está en otra ({sheets}), mueva esa hoja al principio.</translation></message>
<message><source>{topic}: {label}</source>
  <translation>{topic}: {label}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>{verb} desde {pixels} px</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what} ({text}, pero las celdas dan {sum:,.12g})</translation></message>
<message><source>{what} was higher in {last} than in {first}.</source>
  <translation>{what}: fue mayor en {last} que en {first}.</translation></message>
<message><source>{what} was lower in {last} than in {first}.</source>
  <translation>{what}: fue menor en {last} que en {first}.</translation></message>
<message><source>{what}, at {level} confidence</source>
  <translation>{what}, con {level} de confianza</translation></message>
<message><source>{what}, {unit} a year</source>
  <translation>{what}, {unit} al año</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{label}” ({name})</source>
  <translation>«{label}» ({name})</translation></message>
<message><source>“{name}”</source>
  <translation>«{name}»</translation></message>
<message><source>† A few units carry this figure, so the margin understates its uncertainty.</source>
  <translation>† Unas pocas unidades sostienen esta cifra, así que el margen subestima su incertidumbre.</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† El intervalo acotado se extiende mucho más allá de la estimación ± margen. La cifra depende de pocas unidades, o de errores que la muestra pudo no detectar, por lo que el margen de error subestima su incertidumbre.</translation></message>
<message><source>† {interval}. The usual ± margin would mislead here, because the figure rests on few units or the sample may have missed some cases.</source>
  <translation>† {interval}. El margen ± habitual sería engañoso aquí, porque la cifra se basa en pocas unidades o la muestra pudo pasar por alto algunos casos.</translation></message>
</context></TS>

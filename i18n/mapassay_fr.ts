<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context><name>MapAssay</name>
<message><source>% of all error</source>
  <translation>% de l’erreur totale</translation></message>
<message><source>% of the area</source>
  <translation>% de la superficie</translation></message>
<message><source>% of the sample</source>
  <translation>% de l’échantillon</translation></message>
<message><source>% of the total</source>
  <translation>% du total</translation></message>
<message><source>'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to say which name is which code.</source>
  <translation>« {coded} » contient des codes de classe et « {named} » des noms de classe. Renseignez LEGEND ou MAP pour associer les noms aux codes.</translation></message>
<message><source>'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.</source>
  <translation>'{field}' ne peut pas nommer un champ. Utilisez jusqu'à 50 lettres, chiffres et _, en commençant par une lettre.</translation></message>
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>« {key} » figure aussi à la ligne {row}. Gardez l’une des deux.</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>« {label} » ({count:,})</translation></message>
<message><source>'{map}' is '{reference}'</source>
  <translation>'{map}' est '{reference}'</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>« {name} » ({share:.3g} % de la superficie)</translation></message>
<message><source>'{name}' agrees too little with the map, so it has a weight of 0.</source>
  <translation>« {name} » concorde trop peu avec la carte ; son poids est donc de 0.</translation></message>
<message><source>'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the stratum is not that of the unit with the same id. Leave it out, or merge it with its own sample.</source>
  <translation>'{name}' appartient à un autre échantillon : dans {differing:,} de ses {rows:,} lignes, la graine ou la strate n'est pas celle de l'unité de même identifiant. Retirez-le, ou fusionnez-le avec son propre échantillon.</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>« {name} » appartient à un autre échantillon. Points situés à plus de {limit:,.0f} m de l’unité de même identifiant : {far:,} sur {rows:,}, par exemple {ids}. {remedy}</translation></message>
<message><source>'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple random sample. If it was drawn by these classes, set DESIGN to stratified.</source>
  <translation>'{name}' couvre {area:.1%} de la zone mais compte {share:.1%} des unités ; ce n’est donc pas un échantillon aléatoire simple. S’il a été tiré selon ces classes, réglez DESIGN sur stratified.</translation></message>
<message><source>'{name}' does not say which classes there are. Give MAP or LEGEND.</source>
  <translation>« {name} » n’indique pas quelles sont les classes. Renseignez MAP ou LEGEND.</translation></message>
<message><source>'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.</source>
  <translation>« {name} » a une autre grille ou un autre SCR. Ce raster a été lu sur la grille de la carte, au plus proche voisin.</translation></message>
<message><source>'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a column that groups its polygons.</source>
  <translation>« {name} » dépasse la limite de {limit:,} régions. Dans REGION_FIELD, choisissez une colonne qui regroupe ses polygones.</translation></message>
<message><source>'{name}' has more than {limit:,} rows, which is the limit.</source>
  <translation>« {name} » dépasse la limite de {limit:,} lignes.</translation></message>
<message><source>'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.</source>
  <translation>« {name} » n’a pas de SCR : les plages ont des pixels, mais pas d’hectares. Assignez-lui son SCR.</translation></message>
<message><source>'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING and MIN_AREA_HA to 0.</source>
  <translation>« {name} » n’a pas de SCR : il n’y a donc ni mètres ni hectares. Assignez-lui son SCR, ou réglez SPACING et MIN_AREA_HA sur 0.</translation></message>
<message><source>'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.</source>
  <translation>« {name} » n’a pas de positions. Fournissez une couche de points, ou renseignez X_FIELD et Y_FIELD.</translation></message>
<message><source>'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata value and MASK.</source>
  <translation>« {name} » n’a aucun pixel avec une probabilité : tous sont à 0, NoData ou exclus. Vérifiez sa valeur NoData et MASK.</translation></message>
<message><source>'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. Check its nodata value and MASK.</source>
  <translation>« {name} » n’a aucun pixel avec des probabilités : tous sont NoData, à 0 dans toutes les bandes ou hors du masque. Vérifiez sa valeur NoData et MASK.</translation></message>
<message><source>'{name}' has no polygons. Give a layer of polygons.</source>
  <translation>« {name} » n’a pas de polygones. Fournissez une couche de polygones.</translation></message>
<message><source>'{name}' has no units. Give a sample, as from Draw sample.</source>
  <translation>« {name} » n’a aucune unité. Fournissez un échantillon, comme en produit « Tirer un échantillon ».</translation></message>
<message><source>'{name}' has several bands. LAYERS takes rasters of one band: give this one as PROBABILITIES.</source>
  <translation>« {name} » a plusieurs bandes. LAYERS attend des rasters à une bande : fournissez celui-ci dans PROBABILITIES.</translation></message>
<message><source>'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands are {bands}.</source>
  <translation>'{name}' a plusieurs bandes. Laquelle faut-il lire ? Donnez son numéro dans {parameter}. Les bandes sont {bands}.</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>« {name} » compte {count:,} entités, mais seules {rows:,} ont pu être lues. Copiez de nouveau le fichier, ou restaurez-le. Si les autres ont été supprimées exprès, exportez-le vers un nouveau fichier.</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>« {name} » a {width} × {height} pixels et « {label} » en a {label_width} × {label_height}. S’ils ne sont pas tous deux géoréférencés, ils doivent avoir la même taille.</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>« {name} » contient plusieurs rasters. Choisissez-en un : {parts}.</translation></message>
<message><source>'{name}' holds strata, and not the quantity. As {parameter}, give the map of the quantity itself.</source>
  <translation>« {name} » contient des strates, et non la grandeur. Comme {parameter}, indiquez la carte de la grandeur elle-même.</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>« {name} » contient la valeur {value:.6g}, qui n’est pas une probabilité sur une échelle de 0 à {certain:g}. Si c’est une valeur de remplissage, déclarez-la NoData ; si elle est dans une bande d’étiquettes, excluez celle-ci de BANDS ; si les valeurs sont des logits, appliquez d’abord softmax. Sinon, vérifiez SCALE.</translation></message>
<message><source>'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.</source>
  <translation>'{name}' est une archive ZIP. Décompressez-la et donnez le raster qu'elle contient.</translation></message>
<message><source>'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, run Rasterize (vector to raster) with a field of class codes, and give the result.</source>
  <translation>'{name}' est une couche vecteur ou une table, mais il faut un raster. Pour une carte de polygones, lancez Rastériser (vecteur vers raster) avec un champ de codes de classe, et donnez le résultat.</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>« {name} » est une couche web ou virtuelle, dont les valeurs de pixel ne peuvent pas être comptées. Exportez d’abord les classes en GeoTIFF.</translation></message>
<message><source>'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge labels on it, with the form as “Sample” (SAMPLE), and give the result here.</source>
  <translation>'{name}' est la copie en aveugle d’un interprète et ne contient pas le plan d’échantillonnage. Lancez Fusionner les étiquettes dessus, avec le formulaire comme « Échantillon » (SAMPLE), et donnez ici le résultat.</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>« {name} » est vide. Vérifiez qu’il s’agit du bon fichier et de la bonne feuille.</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>« {name} » est fourni deux fois et serait donc en accord avec lui-même. Fournissez chaque fichier une seule fois, dans LABELS ou dans ADJUDICATED.</translation></message>
<message><source>'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its own program, and save the table as CSV UTF-8 or XLSX.</source>
  <translation>'{name}' n'est pas un fichier texte. Si c'est une archive ZIP, décompressez-la. Sinon, ouvrez-le dans son logiciel et enregistrez la table en CSV UTF-8 ou XLSX.</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>« {name} » n’est pas du texte {encoding}. Enregistrez-le en CSV UTF-8, ou indiquez son encodage dans ENCODING, comme dans {name}:cp1252. Autres encodages : cp1251, gbk et utf-16.</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>« {name} » est la sortie d’une fusion antérieure et a une voix. Si les fichiers dont elle est issue sont aussi fournis, leurs étiquettes comptent double : fournissez-la plutôt dans SAMPLE.</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>« {name} » semble être une image en couleurs, et non une carte de classes. Fournissez le raster de codes de classe d’origine ; pour un export depuis QGIS, choisissez les données brutes et non l’image rendue. Si la bande {band} contient bien des codes de classe, enregistrez-la seule avec « Réorganiser les bandes » ou gdal_translate -b {band}.</translation></message>
<message><source>'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, its nodata, IGNORE and MASK, or give BREAKS.</source>
  <translation>« {name} » présente moins de deux valeurs différentes ; aucun seuil ne peut donc être choisi. Vérifiez sa bande, sa valeur NoData, IGNORE et MASK, ou indiquez BREAKS.</translation></message>
<message><source>'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).</source>
  <translation>« {name} » s’étend en x de {west:.9g} à {east:.9g} et en y de {south:.9g} à {north:.9g} ({crs}).</translation></message>
<message><source>'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.</source>
  <translation>La couche « {name} » a été lue avec ses modifications non enregistrées. Enregistrez-les, sinon l’exécution ne pourra pas être reproduite.</translation></message>
<message><source>'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or delete that one yourself.</source>
  <translation>« {path} » est illisible et peut donc contenir des étiquettes qui seraient perdues. Choisissez un autre fichier, ou supprimez celui-ci vous-même.</translation></message>
<message><source>'{path}' cannot be written. Check that the folder can be written to, that the disk has room and that no other program has the file open. ({cause})</source>
  <translation>Impossible d’écrire « {path} ». Vérifiez que le dossier est accessible en écriture, qu’il reste de la place sur le disque et que le fichier n’est pas ouvert dans un autre programme. ({cause})</translation></message>
<message><source>'{path}' has no known layer format. End it in .gpkg or .csv.</source>
  <translation>« {path} » n’a pas un format de couche connu. Utilisez l’extension .gpkg ou .csv.</translation></message>
<message><source>'{path}' has several sheets or layers, which would all be lost. Choose another file.</source>
  <translation>« {path} » a plusieurs feuilles ou couches, qui seraient toutes perdues. Choisissez un autre fichier.</translation></message>
<message><source>'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose another file, or delete that one yourself.</source>
  <translation>« {path} » contient des étiquettes ({count:,}) qui seraient perdues s’il était écrasé. Choisissez un autre fichier, ou supprimez-le vous-même.</translation></message>
<message><source>'{path}' holds the layer '{layer}', which may have labels and has no place in a blind copy. Choose another folder.</source>
  <translation>« {path} » contient la couche « {layer} », qui peut avoir des étiquettes et n’a pas sa place dans une copie en aveugle. Choisissez un autre dossier.</translation></message>
<message><source>'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS project and close it in other programs, or choose another name.</source>
  <translation>'{path}' est ouvert ou protégé et ne peut donc pas être remplacé. Retirez sa couche du projet QGIS et fermez-le dans les autres programmes, ou choisissez un autre nom.</translation></message>
<message><source>'{path}' is to be a workbook, so end it in .xlsx.</source>
  <translation>'{path}' sera un classeur : terminez son nom par .xlsx.</translation></message>
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>« {path} » a été modifié pendant l’écriture de la sortie, et cette modification serait perdue. Relancez l’algorithme.</translation></message>
<message><source>'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the column of pixel counts in STRATA_SIZE_FIELD.</source>
  <translation>'{table}' donne des superficies, et STRATA_PIXEL_SIZE sert aux nombres de pixels. Laissez-le vide, ou nommez la colonne des nombres de pixels dans STRATA_SIZE_FIELD.</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>« {table} » ne donne la taille d’aucune strate. Remplissez pixels ou area_ha.</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>« {table} » n’a pas de colonne « {name} ». Ses colonnes sont : {found}. {remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>« {table} » n’a pas de libellés, et ses nombres ne forment pas un carré (lignes : {rows:,} ; colonnes : {columns:,}). Nommez les classes sur la première ligne et dans la première colonne.</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on both axes.</source>
  <translation>'{table}' n'a pas d'étiquettes : ses classes ont été numérotées de {first} à {last}, dans le même ordre sur les deux axes.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>« {table} » n’a pas de positions, alors que MAP en exige. Fournissez une couche de points, ou une table avec les colonnes lon et lat, ou x et y.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' n'a pas de positions, or MAP en a besoin. Si l'échantillon a été tiré de cette carte, omettez MAP : l'échantillon contient ses classes et leurs tailles. Sinon, donnez la couche de points ou nommez les colonnes de coordonnées dans X_FIELD et Y_FIELD.</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>« {table} » n’a pas de positions, alors que {parameter} en exige. Fournissez une couche de points, ou indiquez les colonnes de coordonnées dans X_FIELD et Y_FIELD.</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>« {table} » n’a aucune unité dans ces strates : {strata}. Étiquetez-y des unités, ajoutez la taille de chacune à une strate semblable, ou supprimez-la de STRATA_TABLE pour exclure sa superficie.</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>« {table} » n’a aucune unité. Vérifiez son filtre et sa sélection.</translation></message>
<message><source>'{table}' has one row and no column that names the strata. If each column is a stratum, turn the table round: give each stratum a row, with the columns stratum and pixels or area_ha.</source>
  <translation>'{table}' a une seule ligne et aucune colonne qui nomme les strates. Si chaque colonne est une strate, transposez la table : une ligne par strate, avec les colonnes stratum et pixels ou area_ha.</translation></message>
<message><source>'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If several people labelled the same units, use Merge labels first.</source>
  <translation>'{table}' a des lignes qui répètent une unité ou n’ont pas été tirées : {count:,}. Gardez une ligne par unité. Si plusieurs personnes ont étiqueté les mêmes unités, utilisez d’abord Fusionner les étiquettes.</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>« {table} » a plusieurs colonnes nommées « {name} ». Renommez-les toutes sauf une.</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>« {table} » ne contient pas de matrice d’erreur. Placez les classes sur la première ligne et dans la première colonne, avec des virgules, des points-virgules ou des tabulations entre les cellules.</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>« {table} » contient des parts, des pourcentages ou des superficies, et non des effectifs entiers. Les superficies et leurs intervalles exigent le nombre d’unités d’échantillonnage de chaque cellule. Fournissez les effectifs, ou laissez STRATA_TABLE vide.</translation></message>
<message><source>'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}</source>
  <translation>Il manque ces colonnes à '{table}' : {names}. Ses colonnes sont : {found}. {remedy}</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>« {table} » dépasse la limite de {limit:,} classes.</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>« {table} » dépasse la limite de {limit:,} strates.</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>« {table} » ne contient aucune classe. Ajoutez une ligne par classe.</translation></message>
<message><source>'{table}' was read as a list of pairs with their counts.</source>
  <translation>'{table}' a été lu comme une liste de paires avec leurs effectifs.</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>« {table} », ligne {row}, colonne « {column} » : {problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>« {table} », ligne {row} : son nombre de champs est de {found}, contre {width} dans l’en-tête. Mettez entre guillemets droits tout texte ou nombre qui contient le séparateur.</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>« {table} », ligne {row} : {problem}</translation></message>
<message><source>'{text}' cannot be a count or an area.</source>
  <translation>'{text}' ne peut être ni un effectif ni une superficie.</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>« {text} » peut valoir {point:g} ou {comma:g}. Écrivez-le sans séparateur de milliers, ou ajoutez une décimale.</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>« {text} » a une virgule décimale, mais d’autres lignes ont un point. Utilisez l’un ou l’autre.</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>« {text} » contient des caractères illisibles. Définissez l’encodage dans les propriétés de la couche, ou enregistrez le fichier en UTF-8.</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>« {text} » n’a pas de signe de pourcentage, contrairement à d’autres cellules. Utilisez une seule unité de mesure, et supprimez les lignes et colonnes qui ne sont pas des classes.</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>« {text} » n’est pas une couleur. Écrivez-la sous la forme #1b7837 ou 27,120,55.</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>« {text} » n’est pas un nombre. Indiquez le nombre seul.</translation></message>
<message><source>'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round would swap user's and producer's accuracy. Correct ROWS or that cell.</source>
  <translation>« {text} » indique que les lignes sont la {stated}, mais ROWS vaut {given}. Le mauvais sens inverserait la précision de l’utilisateur et celle du producteur. Corrigez ROWS ou cette cellule.</translation></message>
<message><source>0 gives no intervals.</source>
  <translation>Avec 0, pas d’intervalles.</translation></message>
<message><source>0 or a fill value in every band</source>
  <translation>0 ou valeur de remplissage dans toutes les bandes</translation></message>
<message><source>0 where one class is certain, and 1 where all are equally probable.</source>
  <translation>0 là où une classe est certaine, et 1 là où toutes sont équiprobables.</translation></message>
<message><source>1 is ambiguous, 2 is in between and 3 is confident.</source>
  <translation>1 ambigu, 2 intermédiaire et 3 sûr.</translation></message>
<message><source>A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>Un fichier CSV, TSV, TXT, XLSX, XLS, ODS ou DBF avec les classes en haut et sur le côté. Dans un classeur, la première feuille est lue. Les intervalles et les superficies exigent des effectifs entiers.</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>Un GeoPackage de toutes les unités, avec leur plan d’échantillonnage caché. Enregistrez-le dans un dossier que vous conservez.</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>Un GeoTIFF avec un nom et une couleur par strate.</translation></message>
<message><source>A GeoTIFF. Keep it if you may want to add units later.</source>
  <translation>Un GeoTIFF. Gardez-le si vous pourriez ajouter des unités plus tard.</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>Un GeoTIFF : 1 accord, 2 désaccord, 3 valide dans la carte seulement, 4 dans la référence seulement.</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>Un bootstrap ne fait que réutiliser les unités disponibles : il ne voit pas les erreurs que l’échantillon a manquées, et ses intervalles peuvent être trop étroits pour les classes rares. Déclarez les chiffres des autres sections.</translation></message>
<message><source>A check is not listed if the inputs do not allow it.</source>
  <translation>Un contrôle n’est pas listé si les données ne permettent pas de le faire.</translation></message>
<message><source>A class</source>
  <translation>Une classe</translation></message>
<message><source>A class at neither date</source>
  <translation>Aucune classe, ni à une date ni à l’autre</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>Une classe à la première date seulement</translation></message>
<message><source>A class at the later date only</source>
  <translation>Une classe à la date ultérieure seulement</translation></message>
<message><source>A class's areas in the subregions do not add up to its area in the whole. For the whole, report the whole's own estimate.</source>
  <translation>Les superficies d'une classe dans les sous-régions ne totalisent pas sa superficie dans l'ensemble. Pour l'ensemble, publiez sa propre estimation.</translation></message>
<message><source>A class, or a number such as tree cover or height. With auto, it is a number if the map is continuous or holds the strata of a quantity.</source>
  <translation>Une classe, ou un nombre tel que le couvert arboré ou la hauteur. Avec auto, c'est un nombre si la carte est continue ou contient les strates d'une quantité.</translation></message>
<message><source>A confidence level of {level:g}% is not possible. Give at least 50 and under 100, such as 95.</source>
  <translation>Un niveau de confiance de {level:g} % est impossible. Indiquez au moins 50 et moins de 100, par exemple 95.</translation></message>
<message><source>A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns it off.</source>
  <translation>Un contrôle des erreurs types par rééchantillonnage dans les strates. 1000 est usuel ; 0 le désactive.</translation></message>
<message><source>A dash is a score that is undefined, as nothing is in its denominator.</source>
  <translation>Un tiret indique un score non défini, car son dénominateur est nul.</translation></message>
<message><source>A dash means that the reference does not have the class.</source>
  <translation>Un tiret signifie que la classe est absente de la référence.</translation></message>
<message><source>A dash means that the sample shows no variance for the area.</source>
  <translation>Un tiret signifie que l’échantillon ne montre aucune variance pour cette superficie.</translation></message>
<message><source>A dash means undefined, because the map or the reference does not have the class.</source>
  <translation>Un tiret signifie non défini, car la classe est absente de la carte ou de la référence.</translation></message>
<message><source>A dash means undefined: neither the map nor the reference has the class.</source>
  <translation>Un tiret signifie non défini : la classe n’est ni dans la carte ni dans la référence.</translation></message>
<message><source>A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy needs a unit that has it as reference.</source>
  <translation>Un tiret signifie non défini : la précision de l’utilisateur exige une unité cartographiée dans la classe, et celle du producteur une unité ayant cette classe pour référence.</translation></message>
<message><source>A dash stands for a percentage of an estimate of 0, which is undefined.</source>
  <translation>Un tiret remplace le pourcentage d’une estimation nulle, qui n’est pas défini.</translation></message>
<message><source>A failed check stops the run, because the figures would probably be wrong. If you are sure that they are right, list the check's name here, such as uneven_cover. The report then opens by saying so.</source>
  <translation>Un contrôle en échec arrête l’exécution, car les chiffres seraient probablement faux. Si vous savez qu’il n’en est rien, indiquez ici son nom, par exemple uneven_cover. Le rapport le signalera en tête.</translation></message>
<message><source>A file for each date, or a stack with dated bands. The form and the blind copies get small pictures (chips) and the values of each unit on each date.</source>
  <translation>Un fichier par date, ou une pile de bandes datées. Le formulaire et les copies en aveugle reçoivent de petites images (vignettes) et les valeurs de chaque unité à chaque date.</translation></message>
<message><source>A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were analysed as one sample.</source>
  <translation>Un premier tirage (n = {first:,}) a été complété par d'autres unités (n = {added:,}), et toutes ont été analysées comme un seul échantillon.</translation></message>
<message><source>A first sample from MapAssay, with its labels. No stratum gets fewer units than it has.</source>
  <translation>Un premier échantillon issu de MapAssay, avec ses étiquettes. Aucune strate ne reçoit moins d’unités qu’elle n’en a déjà.</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>Une carte parfaite atteindrait le cercle extérieur sur chaque rayon.</translation></message>
<message><source>A folder with each chart of the report as an SVG file, for Word or Inkscape.</source>
  <translation>Un dossier avec chaque graphique du rapport en fichier SVG, pour Word ou Inkscape.</translation></message>
<message><source>A form asks for a class at each date, or for one class and its year. Clear DATES or EVENT_YEARS.</source>
  <translation>Un formulaire demande une classe à chaque date, ou une classe et son année. Videz DATES ou EVENT_YEARS.</translation></message>
<message><source>A form can ask at most {limit:,} questions.</source>
  <translation>Un formulaire peut poser au plus {limit:,} questions.</translation></message>
<message><source>A form from Make reference form needs only the target classes and the periods.</source>
  <translation>Un formulaire issu de Créer un formulaire de référence ne demande que les classes cibles et les périodes.</translation></message>
<message><source>A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file are different dates, put its date in the name of each.</source>
  <translation>Un formulaire contient au plus {dates:,} dates de {bands} bandes chacune. Donnez-en moins. Si les bandes d'un fichier sont des dates différentes, mettez sa date dans le nom de chacune.</translation></message>
<message><source>A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>Un formulaire exige un point par unité, ce qui n’est pas le cas de « {name} ». Exécutez d’abord « Centroïdes » ou « De morceaux multiples à morceaux uniques ».</translation></message>
<message><source>A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and set ANSWER to class.</source>
  <translation>Un formulaire qui demande un nombre n'a pas d'années. Videz DATES et EVENT_YEARS, ou donnez une LEGEND et réglez ANSWER sur class.</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>Une interruption dans une ligne indique une précision non définie.</translation></message>
<message><source>A majority vote settled {count:,} of the labels.</source>
  <translation>Un vote majoritaire a fixé {count:,} des étiquettes.</translation></message>
<message><source>A margin on the areas of classes</source>
  <translation>Une marge sur les surfaces des classes</translation></message>
<message><source>A margin on the overall accuracy</source>
  <translation>Une marge sur l'exactitude globale</translation></message>
<message><source>A mask for each date of the imagery, with 0 where the sky is clear.</source>
  <translation>Un masque pour chaque date des images, avec 0 là où le ciel est dégagé.</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Un masque par tuile. Là où il n’est ni 0 ni NoData, l’étiquette n’est pas valide.</translation></message>
<message><source>A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. {remedy}</source>
  <translation>Un minimum de {asked:,} unités par strate ne tient pas dans un échantillon de {size:,} ; il a donc été abaissé à {floor:,}. {remedy}</translation></message>
<message><source>A number</source>
  <translation>Un nombre</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>Une plage est un groupe de pixels contigus dont la probabilité maximale est inférieure au seuil et qui, avec une carte, sont d’une même classe. Les plages sont classées selon la superficie multipliée par (1 moins la confiance moyenne), et chacune reçoit un point en son cœur.</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>Une plage est formée de pixels qui se touchent par un côté et dont la probabilité maximale est inférieure à {limit:g}.</translation></message>
<message><source>A patch was skipped if its point lay within {metres:,.7g} m of a site.</source>
  <translation>Une plage a été ignorée si son point était dans un rayon de {metres:,.7g} m d’un site.</translation></message>
<message><source>A pixel belongs to the region that holds its centre.</source>
  <translation>Un pixel appartient à la région qui contient son centre.</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION can reverse that. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>Un pixel est positif à partir de cette valeur, par exemple 0.5 pour des probabilités. THRESHOLD_DIRECTION inverse ce sens. L’échelle et le décalage de la bande sont d’abord appliqués, comme dans QGIS.</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>Un pixel prend la classe du polygone qui contient son centre. Il est exclu là où des polygones de classes différentes se chevauchent.</translation></message>
<message><source>A pixel that met both rules went to the buffer.</source>
  <translation>Un pixel répondant aux deux règles a été affecté à la zone tampon.</translation></message>
<message><source>A pixel whose highest probability is above this is confident.</source>
  <translation>Un pixel dont la probabilité maximale est supérieure à cette valeur est sûr.</translation></message>
<message><source>A pixel whose highest probability is below this is ambiguous.</source>
  <translation>Un pixel dont la probabilité maximale est inférieure à cette valeur est ambigu.</translation></message>
<message><source>A plan needs each stratum to lie within one map class, but the pilot has several in: {strata}. Give the MAP that the pilot was drawn from, or leave MAP out.</source>
  <translation>Un plan exige que chaque strate soit incluse dans une seule classe de la carte, mais le pilote en a plusieurs dans : {strata}. Fournissez dans MAP la carte du tirage du pilote, ou laissez MAP vide.</translation></message>
<message><source>A plot file to upload there. Its export comes back through Merge labels.</source>
  <translation>Un fichier de placettes à y téléverser. Son export se récupère par « Fusionner les étiquettes ».</translation></message>
<message><source>A probability from 0 to 1.</source>
  <translation>Une probabilité de 0 à 1.</translation></message>
<message><source>A raster of class codes. Its nodata is left out.</source>
  <translation>Un raster de codes de classe. Ses valeurs NoData sont exclues.</translation></message>
<message><source>A raster of class codes. The strata have its grid.</source>
  <translation>Un raster de codes de classe. Les strates reprennent sa grille.</translation></message>
<message><source>A raster whose values are the strata.</source>
  <translation>Un raster dont les valeurs sont les strates.</translation></message>
<message><source>A raster whose values are the strata. Not needed with a strata table or a pilot.</source>
  <translation>Un raster dont les valeurs sont les strates. Inutile avec une table des strates ou un pilote.</translation></message>
<message><source>A raster with a band for each class. A single band stands for two classes: p and 1 - p. If each class has its own raster, give them as LAYERS.</source>
  <translation>Un raster avec une bande par classe. Une bande unique représente deux classes : p et 1 - p. Si chaque classe a son propre raster, fournissez-les dans LAYERS.</translation></message>
<message><source>A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By default, the text before the first underscore, if that forms groups.</source>
  <translation>Une expression régulière dont le premier groupe est l’événement, par exemple ^(EMSR[0-9]+). Par défaut, le texte avant le premier tiret bas, s’il forme des groupes.</translation></message>
<message><source>A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>Un maillage régulier ne peut pas atteindre une taille exacte. Nombre d’unités obtenu : {units:,}, pour un maximum de {size:,}.</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>Chaque ligne totalise 100.</translation></message>
<message><source>A row for each date and class.</source>
  <translation>Une ligne par date et par classe.</translation></message>
<message><source>A row for each figure, with its standard error and limits.</source>
  <translation>Une ligne par chiffre, avec son erreur type et ses limites.</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>Une ligne par couple de classe de la carte et de classe de référence, en pixels, en hectares et en parts.</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>Une ligne par couple de classe de la carte et de classe de référence, en unités et en part de la superficie.</translation></message>
<message><source>A row for each period and pair of classes.</source>
  <translation>Une ligne par période et par paire de classes.</translation></message>
<message><source>A row for each period, each step or year, and their difference.</source>
  <translation>Une ligne par période, par pas ou année, et leur différence.</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>Une ligne par sous-région et par classe. Sortie créée seulement s’il y a des sous-régions.</translation></message>
<message><source>A sample from MapAssay needs nothing more. For points from another tool, add the map and say how they were chosen. For a plain table, name its map class column and add a strata table.</source>
  <translation>Un échantillon issu de MapAssay suffit. Pour des points d’un autre outil, ajoutez la carte et indiquez comment ils ont été choisis. Pour une simple table, indiquez sa colonne de classe de la carte et ajoutez une table des strates.</translation></message>
<message><source>A sample from MapAssay needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>Pour un échantillon issu de MapAssay, les probabilités suffisent. Sinon, ajoutez la carte ou les strates du tirage. Si les bandes ne sont pas les classes 1, 2, 3, etc., indiquez leurs codes de classe.</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>Un échantillon de taille {size:,} dépasse la limite de {limit:,} unités.</translation></message>
<message><source>A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise SIZE if you can.</source>
  <translation>Un échantillon de {size:,} est trop petit pour donner environ {asked:,} unités à chaque classe qui compte. Augmentez SIZE si possible.</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>Une seconde carte en exige une première, avec une classe à chaque unité. Renseignez MAP ou MAP_FIELD.</translation></message>
<message><source>A second map needs a first one. Give MAP or MAP_FIELD.</source>
  <translation>Une seconde carte en demande une première. Indiquez MAP ou MAP_FIELD.</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>Une seconde carte a été évaluée sur les mêmes unités, et la différence de précision globale a été estimée à partir des différences appariées.</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>Une sensibilité est un pourcentage, supérieur à 0 et au plus égal à 100. Pour « au moins un pixel », indiquez une valeur infime comme 0.000001.</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>Une part ou un pourcentage. Avec deux classes, la probabilité maximale n’est jamais inférieure à 0.5 : le seuil doit donc dépasser cette valeur.</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean 100% probability. If that is wrong, set SCALE.</source>
  <translation>Une bande unique n’a pas de somme qui révèle son échelle. D’après l’étendue de ses valeurs, {top} a été pris pour la certitude. Si c’est faux, renseignez SCALE.</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>Une unité est jugée correcte ou erronée d’après sa classe de référence dominante.</translation></message>
<message><source>A slope for each stratum</source>
  <translation>Une pente pour chaque strate</translation></message>
<message><source>A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or label more.</source>
  <translation>Une pente par strate demande au moins 3 unités étiquetées dans chacune. Réglez SLOPES sur common, ou étiquetez-en davantage.</translation></message>
<message><source>A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a column map_mean to STRATA_TABLE, or set SLOPES to common.</source>
  <translation>Une pente par strate demande la moyenne de la carte dans chacune. Indiquez le raster des strates comme STRATA, ajoutez une colonne map_mean à STRATA_TABLE, ou réglez SLOPES sur common.</translation></message>
<message><source>A slope for each stratum needs their exact sizes, and this sample only estimates them. Set SLOPES to common.</source>
  <translation>Une pente par strate demande leurs tailles exactes, et cet échantillon ne fait que les estimer. Réglez SLOPES sur common.</translation></message>
<message><source>A span such as 2015-2024. The form asks for one class and the year of the change.</source>
  <translation>Une période comme 2015-2024. Le formulaire demande une classe et l'année du changement.</translation></message>
<message><source>A stratified design samples each class separately, so rare ones get enough units. Simple ignores the classes. Systematic is a regular grid with a random start. Spread is stratified and covers each class evenly, which usually gives smaller margins.</source>
  <translation>Le plan stratified échantillonne chaque classe séparément, pour que les classes rares aient assez d’unités ; simple ignore les classes ; systematic est un maillage régulier à origine aléatoire. Le plan spread est stratifié et couvre chaque classe régulièrement, ce qui réduit en général les marges.</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of classes.</source>
  <translation>Une estimation stratifiée demande la taille de chaque strate. Indiquez STRATA_TABLE, STRATA ou une MAP de classes.</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>Les erreurs d’une strate sont réparties entre les autres classes au prorata de la superficie erronée de chacune. Un pilote montrerait où elles se trouvent réellement.</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>Une sous-imagette est positive si le pourcentage de positifs parmi ses pixels valides atteint la sensibilité.</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>Une sous-imagette est positive si au moins cette part de ses pixels valides l’est. Toujours en pourcentage : 0.5 vaut un demi pour cent. Par défaut 5,10,25,50,75.</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>Une sous-imagette prend sa classe valide la plus fréquente, et le code le plus bas en cas d’égalité.</translation></message>
<message><source>A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units in every stratum.</source>
  <translation>Une sous-région demande au moins {least} unités, dans des strates qui en couvrent plus de {share:.0f} %. Pour avoir des chiffres pour chacune, donnez les sous-régions comme « Régions » (REGIONS) à Construire des strates, et tirez des unités dans chaque strate.</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>Un balayage admet au plus {sizes} tailles et {sensitivities} sensibilités. Indiquez-en moins.</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>Une table avec les colonnes code et name, et éventuellement color et group. Les classes d’un même groupe sont fusionnées. Sans elle, les noms et les couleurs viennent du style ou de la table d’attributs de la carte.</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>Une table avec les colonnes code et name, et éventuellement color. Sans elle, les classes prennent le nom des bandes.</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>Une table avec les colonnes code et name, pour associer les noms aux codes et repérer les étiquettes non valides. Inutile si l’un des fichiers est un formulaire de référence, qui connaît ses classes.</translation></message>
<message><source>A table with the columns field, title and choices. Put commas between the choices, or leave them out for free text.</source>
  <translation>Une table avec les colonnes field, title et choices. Séparez les choix par des virgules, ou omettez-les pour un texte libre.</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Each number is the stratum's total, with any earlier units.</source>
  <translation>Une table avec les colonnes stratum et units, comme en produit « Planifier un échantillon ». Les nombres d’unités sont des totaux.</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>Une tuile dont le score n’est pas défini, comme le rappel sans étiquette positive, est dénombrée mais n’entre pas dans cette moyenne.</translation></message>
<message><source>A unit as a whole agrees only if every question does, and is in conflict if any question is.</source>
  <translation>Une unité ne concorde que si toutes les questions concordent, et elle est en conflit si l'une d'elles l'est.</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>La confiance d’une unité est la probabilité de sa classe la plus probable, et l’unité est correcte si cette classe est son étiquette de référence. Chaque chiffre est un ratio de deux totaux, pondérés selon le plan d’échantillonnage (Stehman 2014).</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>Une valeur est indiquée à la fois comme positive et négative. Ne l’indiquez qu’une fois.</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>Un nombre entier par bande, par exemple 10,20,30. Par défaut 1, 2, 3, etc., ou 0 à 8 pour Dynamic World. Une bande unique prend deux codes : pour p, puis pour 1 - p.</translation></message>
<message><source>ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.</source>
  <translation>ACCEPT contient '{name}', qui n’est pas le nom d’un contrôle. Les contrôles sont : {checks}.</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA ({size})</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA ({size} ; sensibilité {sensitivity:g} %)</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>ARLA ne fusionne pas les classes. Supprimez la colonne group de la légende, ou recodez d’abord les rasters.</translation></message>
<message><source>ARLA scores the map again in squares of several sizes, where small label errors count less.</source>
  <translation>ARLA évalue de nouveau la carte dans des carrés de plusieurs tailles, où les petites erreurs de l'étiquette comptent moins.</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA, tout le balayage</translation></message>
<message><source>About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.</source>
  <translation>Environ {share:.0%} de la carte dans MASK est hors de la zone où l’échantillon a été tiré ; les chiffres n’y seraient pas valables. Donnez le masque du tirage, ou tirez un nouvel échantillon.</translation></message>
<message><source>Above the threshold</source>
  <translation>Au-dessus du seuil</translation></message>
<message><source>Above: estimate ± margin. Below: {interval}.</source>
  <translation>En haut : estimation ± marge d’erreur. En bas : {interval}.</translation></message>
<message><source>Accuracies were computed with no design weights and describe the sample only. No areas were estimated, as that needs a probability sample (Olofsson et al. 2014).</source>
  <translation>Les précisions ont été calculées sans poids d’échantillonnage et ne décrivent que l’échantillon. Aucune superficie n’a été estimée, car cela exige un échantillon probabiliste (Olofsson et al. 2014).</translation></message>
<message><source>Accuracy</source>
  <translation>Exactitude</translation></message>
<message><source>Accuracy (%)</source>
  <translation>Exactitude (%)</translation></message>
<message><source>Accuracy against the share kept</source>
  <translation>Exactitude selon la part conservée</translation></message>
<message><source>Accuracy and area</source>
  <translation>Précision et superficie</translation></message>
<message><source>Accuracy by class</source>
  <translation>Précision par classe</translation></message>
<message><source>Accuracy by class and zone (%)</source>
  <translation>Exactitude par classe et par zone (%)</translation></message>
<message><source>Accuracy by either label, in per cent</source>
  <translation>Précision selon l’une ou l’autre étiquette, en pour cent</translation></message>
<message><source>Accuracy by subregion</source>
  <translation>Précision par sous-région</translation></message>
<message><source>Accuracy of a bin</source>
  <translation>Exactitude d’une tranche</translation></message>
<message><source>Accuracy of the first map</source>
  <translation>Précision de la première carte</translation></message>
<message><source>Accuracy of the second map</source>
  <translation>Précision de la seconde carte</translation></message>
<message><source>Accuracy of what is kept</source>
  <translation>Exactitude de la part conservée</translation></message>
<message><source>Accuracy profile</source>
  <translation>Profil de précision</translation></message>
<message><source>Accuracy was also computed with the map counted as right where it had a unit's first or second label.</source>
  <translation>La précision a aussi été calculée en tenant la carte pour juste là où elle avait la première ou la seconde étiquette de l’unité.</translation></message>
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>Précision de {low:.0%} à {high:.0%}</translation></message>
<message><source>Acres</source>
  <translation>Acres</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>La méthode Adaptive Resolution Label Aggregation découpe les deux rasters en sous-imagettes et attribue une seule classe à chacune avant l’évaluation. Les petits défauts de l’étiquette s’estompent, tandis que les grandes erreurs du modèle subsistent. Les scores par pixel et deux méthodes témoins figurent en regard.</translation></message>
<message><source>Add a view</source>
  <translation>Ajouter une vue</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>Ajoutez comment les étiquettes de référence ont été obtenues : leur source, sa date et les règles d’étiquetage.</translation></message>
<message><source>Add or rename one.</source>
  <translation>Ajoutez-en ou renommez-en une.</translation></message>
<message><source>Add or rename them.</source>
  <translation>Ajoutez-les ou renommez-les.</translation></message>
<message><source>Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>Ajoutez les classes à STRATA_TABLE et vérifiez ROWS.</translation></message>
<message><source>Add the classes to STRATA_TABLE, or label them alike in both files.</source>
  <translation>Ajoutez les classes à STRATA_TABLE, ou nommez-les de la même façon dans les deux fichiers.</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>Ajouter les modèles à la boîte à outils</translation></message>
<message><source>Add units in “{stratum}” too, as it may hide more than the sample found.</source>
  <translation>Ajoutez aussi des unités dans « {stratum} », qui peut cacher plus que ce que l'échantillon a trouvé.</translation></message>
<message><source>Adjudicated</source>
  <translation>Arbitrées</translation></message>
<message><source>Adjudicated labels</source>
  <translation>Étiquettes arbitrées</translation></message>
<message><source>Adjudication settled {count:,} of the labels.</source>
  <translation>Un arbitrage a fixé {count:,} des étiquettes.</translation></message>
<message><source>Against the estimate</source>
  <translation>Écart à l’estimation</translation></message>
<message><source>Aggregated label</source>
  <translation>Étiquette agrégée</translation></message>
<message><source>Aggregated prediction</source>
  <translation>Prédiction agrégée</translation></message>
<message><source>Agree</source>
  <translation>Accord</translation></message>
<message><source>Agreement</source>
  <translation>Accord</translation></message>
<message><source>Agreement (%)</source>
  <translation>Accord (%)</translation></message>
<message><source>Agreement (framed)</source>
  <translation>Accord (encadré)</translation></message>
<message><source>Agreement in an error matrix</source>
  <translation>Accord dans une matrice d’erreur</translation></message>
<message><source>Agreement in the sample</source>
  <translation>Accord dans l'échantillon</translation></message>
<message><source>Agreement in the sample (%)</source>
  <translation>Accord dans l'échantillon (%)</translation></message>
<message><source>Agreement in the sample, at {level} confidence</source>
  <translation>Accord dans l'échantillon, à {level} de confiance</translation></message>
<message><source>Agreement is how often, when one reading of a unit is this class, another is too.</source>
  <translation>L’accord est la fréquence à laquelle, quand une interprétation d’une unité donne cette classe, une autre la donne aussi.</translation></message>
<message><source>Agreement is with the other readings of the same units. Interpreters known by an e-mail address are numbered; the row where each is first seen tells who it is.</source>
  <translation>L’accord se mesure avec les autres interprétations des mêmes unités. Les interprètes connus par une adresse e-mail sont numérotés ; la ligne de leur première apparition permet de les identifier.</translation></message>
<message><source>Agreement with a reference sample</source>
  <translation>Accord avec un échantillon de référence</translation></message>
<message><source>Agreement, pixel by pixel</source>
  <translation>Accord, pixel par pixel</translation></message>
<message><source>Alike</source>
  <translation>Identiques</translation></message>
<message><source>All classes</source>
  <translation>Toutes les classes</translation></message>
<message><source>All done: every unit is labelled.</source>
  <translation>Terminé : toutes les unités sont étiquetées.</translation></message>
<message><source>All figures (JSON)</source>
  <translation>Tous les chiffres (JSON)</translation></message>
<message><source>All labels are the same, so the sample shows no variation and the mean has no margin. That does not prove it exact. Label more units.</source>
  <translation>Toutes les étiquettes sont identiques, donc l'échantillon ne montre aucune variation et la moyenne n'a pas de marge. Cela ne prouve pas qu'elle est exacte. Étiquetez plus d'unités.</translation></message>
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>Toutes les mesures sont issues de la matrice d’erreur en parts de superficie et tiennent la référence pour exacte.</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>Toutes les mesures ont été calculées directement à partir de la matrice d’erreur, sans erreurs d’échantillonnage.</translation></message>
<message><source>All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.</source>
  <translation>Tous les pixels sont dans une seule plage de QUANTITY. Vérifiez que BREAKS est dans l’unité de ses valeurs.</translation></message>
<message><source>All pixels of the label</source>
  <translation>Tous les pixels de l’étiquette</translation></message>
<message><source>All readings agree</source>
  <translation>Interprétations unanimes</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>Parmi les unités interprétées plusieurs fois, les interprétations sont unanimes pour {agreed:,} sur {compared:,}.</translation></message>
<message><source>All strata</source>
  <translation>Toutes les strates</translation></message>
<message><source>All the tiles of an event together</source>
  <translation>Toutes les tuiles d'un événement ensemble</translation></message>
<message><source>All units</source>
  <translation>Toutes les unités</translation></message>
<message><source>All zones</source>
  <translation>Toutes les zones</translation></message>
<message><source>Allocation</source>
  <translation>Allocation</translation></message>
<message><source>Allocations compared</source>
  <translation>Comparaison des allocations</translation></message>
<message><source>Allowing for missed errors</source>
  <translation>Avec les erreurs non vues</translation></message>
<message><source>Ambiguous</source>
  <translation>Ambigu</translation></message>
<message><source>Ambiguous (below {low:g})</source>
  <translation>Ambigu (en dessous de {low:g})</translation></message>
<message><source>Ambiguous below</source>
  <translation>Ambigu en dessous de</translation></message>
<message><source>Ambiguous, below {low:g}</source>
  <translation>Ambigu, en dessous de {low:g}</translation></message>
<message><source>Among so many, the extremes are partly chance.</source>
  <translation>Sur un si grand nombre, les extrêmes sont en partie dus au hasard.</translation></message>
<message><source>Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.</source>
  <translation>Selon les sous-régions, la précision globale va de {low} pour « {worst} » à {high} pour « {best} ».</translation></message>
<message><source>An accuracy of 50% is assumed: the worst case.</source>
  <translation>Une précision de 50 % est supposée : c’est le cas le plus défavorable.</translation></message>
<message><source>An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.</source>
  <translation>Une efficacité de 1 correspond à une carte parfaite, et 0 ne vaut pas mieux que la moyenne partout.</translation></message>
<message><source>An empty cell is 0.</source>
  <translation>Une cellule vide vaut 0.</translation></message>
<message><source>Annual area of {classes}</source>
  <translation>Superficie annuelle de {classes}</translation></message>
<message><source>Annual loss of {classes}</source>
  <translation>Perte annuelle de {classes}</translation></message>
<message><source>Annual rates</source>
  <translation>Rythmes annuels</translation></message>
<message><source>Another map of the same thing, to compare on the same units.</source>
  <translation>Une autre carte de la même chose, à comparer sur les mêmes unités.</translation></message>
<message><source>Answered</source>
  <translation>Répondues</translation></message>
<message><source>Any map</source>
  <translation>Carte quelconque</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>Toute strate peut contribuer à la variance de chaque superficie, donc à sa marge d’erreur. Une grande strate avec peu d’unités contribue généralement le plus, même pour les superficies des autres classes.</translation></message>
<message><source>Any stratum with a single unit or cluster was given the largest variance possible.</source>
  <translation>Toute strate à une seule unité ou grappe a reçu la plus grande variance possible.</translation></message>
<message><source>Appendix</source>
  <translation>Annexe</translation></message>
<message><source>Area (ha)</source>
  <translation>Superficie (ha)</translation></message>
<message><source>Area (million ha)</source>
  <translation>Superficie (millions d’ha)</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>Superficie (milliers d’ha)</translation></message>
<message><source>Area ({unit})</source>
  <translation>Superficie ({unit})</translation></message>
<message><source>Area assessed</source>
  <translation>Superficie évaluée</translation></message>
<message><source>Area at each date</source>
  <translation>Superficie à chaque date</translation></message>
<message><source>Area by class</source>
  <translation>Superficie par classe</translation></message>
<message><source>Area by confidence zone</source>
  <translation>Superficie par zone de confiance</translation></message>
<message><source>Area by subregion and class, in {unit}</source>
  <translation>Superficie par sous-région et par classe, en {unit}</translation></message>
<message><source>Area estimates</source>
  <translation>Estimations de superficie</translation></message>
<message><source>Area in {unit}</source>
  <translation>Superficie en {unit}</translation></message>
<message><source>Area of each class, {unit}</source>
  <translation>Superficie de chaque classe, {unit}</translation></message>
<message><source>Area of the class</source>
  <translation>Superficie de la classe</translation></message>
<message><source>Area of {classes}</source>
  <translation>Superficie de {classes}</translation></message>
<message><source>Area of {name}: {area}</source>
  <translation>Superficie de {name} : {area}</translation></message>
<message><source>Areas</source>
  <translation>Superficies</translation></message>
<message><source>Areas and accuracies</source>
  <translation>Superficies et précisions</translation></message>
<message><source>As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was read {how}.</source>
  <translation>Comme indice de {target}, « {name} » a un poids de {weight:g}, contre 1 pour la carte. La couche a été lue {how}.</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>Comme la table de légende de la carte, qui ne vaut que pour la carte. Une classe est appariée à la classe de la carte de même nom ou de même groupe. Un groupe peut aussi être un code de la carte.</translation></message>
<message><source>Assess an error matrix</source>
  <translation>Évaluer une matrice d’erreur</translation></message>
<message><source>Assumptions and method</source>
  <translation>Hypothèses et méthode</translation></message>
<message><source>At least {count:,} of the units that were drawn are not in '{table}', and they are not just the last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole sample, and leave the label empty where there is none. To limit the area, give MASK.</source>
  <translation>Au moins {count:,} des unités tirées ne sont pas dans '{table}', et ce ne sont pas seulement les dernières. Des unités supprimées ou filtrées par choix biaisent tous les chiffres. Donnez l’échantillon entier, et laissez l’étiquette vide là où il n’y en a pas. Pour limiter la zone, donnez MASK.</translation></message>
<message><source>At or above the threshold</source>
  <translation>Au seuil ou au-dessus</translation></message>
<message><source>At or below the threshold</source>
  <translation>Au seuil ou en dessous</translation></message>
<message><source>At random over the whole map</source>
  <translation>Au hasard sur toute la carte</translation></message>
<message><source>At random within each stratum</source>
  <translation>Au hasard dans chaque strate</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>Pour le même réglage : 1 négatif des deux côtés, 2 prédit seulement, 3 étiqueté seulement, 4 positif des deux côtés, 5 pas de prédiction. Avec plusieurs classes, 1 accord et 2 désaccord.</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>Unités dont la classe la plus probable n’est pas celle de la carte : {count:,} sur {units:,}. Si la carte a été produite à partir de ces probabilités, vérifiez les codes de CLASSES et leur ordre.</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS choisit parmi les bandes de PROBABILITIES. Avec LAYERS, laissez-le vide.</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS remplace SUBPATCHES et PATCH_PIXELS. Choisissez l’une ou l’autre option.</translation></message>
<message><source>BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.</source>
  <translation>BREAKS ne peut découper qu’un raster. Indiquez QUANTITY ou PROBABILITY, pas les deux.</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>BREAKS doit contenir au plus {limit} probabilités supérieures à 0 et inférieures à 1, par exemple 0.5,0.8.</translation></message>
<message><source>BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.</source>
  <translation>BREAKS doit compter au plus {limit} valeurs de QUANTITY, comme 0,5,15.</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>BUFFER_INTO ne désigne aucune classe de la carte hormis BUFFER_CLASSES. Indiquez les classes qui les entourent, ou laissez-le vide pour toutes.</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS vaut au plus {buffer} et SOFT_SIGMA au plus {sigma}. Tous deux sont en pixels, et non en mètres.</translation></message>
<message><source>Back</source>
  <translation>Retour</translation></message>
<message><source>Back (Backspace)</source>
  <translation>Précédent (Retour arrière)</translation></message>
<message><source>Band of the cloud mask</source>
  <translation>Bande du masque de nuages</translation></message>
<message><source>Band of the cloud masks</source>
  <translation>Bande des masques de nuages</translation></message>
<message><source>Band of the evidence</source>
  <translation>Bande des indices</translation></message>
<message><source>Band of the label</source>
  <translation>Bande de l’étiquette</translation></message>
<message><source>Band of the labels</source>
  <translation>Bande des étiquettes</translation></message>
<message><source>Band of the later map</source>
  <translation>Bande de la carte ultérieure</translation></message>
<message><source>Band of the map</source>
  <translation>Bande de la carte</translation></message>
<message><source>Band of the maps of the dates</source>
  <translation>Bande des cartes des dates</translation></message>
<message><source>Band of the prediction</source>
  <translation>Bande de la prédiction</translation></message>
<message><source>Band of the predictions</source>
  <translation>Bande des prédictions</translation></message>
<message><source>Band of the probability</source>
  <translation>Bande de la probabilité</translation></message>
<message><source>Band of the quantity</source>
  <translation>Bande de la grandeur</translation></message>
<message><source>Band of the reference</source>
  <translation>Bande de la référence</translation></message>
<message><source>Band of the second map</source>
  <translation>Bande de la seconde carte</translation></message>
<message><source>Band of the second model's predictions</source>
  <translation>Bande des prédictions du second modèle</translation></message>
<message><source>Band of the strata raster</source>
  <translation>Bande du raster des strates</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>La bande {band} est une bande d’étiquettes ou alpha ; elle a été exclue.</translation></message>
<message><source>Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a date such as 2020-06-30, or a year, in the name of the file or of each band.</source>
  <translation>La bande {band} de '{name}' n'a de date ni dans son nom, ni dans ses métadonnées, ni dans le nom du fichier. Mettez une date comme 2020-06-30, ou une année, dans le nom du fichier ou de chaque bande.</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to 100% without it. Leave it out of BANDS or LAYERS.</source>
  <translation>La bande {band} de « {name} » semble être une bande d’étiquettes : elle contient des entiers et, sans elle, la somme des autres bandes égale la certitude. Excluez-la de BANDS ou de LAYERS.</translation></message>
<message><source>Band {band} of '{name}' was read.</source>
  <translation>La bande {band} de '{name}' a été lue.</translation></message>
<message><source>Bands with probabilities</source>
  <translation>Bandes de probabilités</translation></message>
<message><source>Because these margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the software's own, and its coverage was assessed by simulation.</source>
  <translation>Ces marges pouvant être trop étroites pour les classes rares, les limites de confiance sont les intervalles bornés de MapAssay. Ils combinent la taille effective d'échantillon de Korn and Graubard (1998) et la prise en compte d'une unité non observée, d'après Fay and Feuer (1997). Cette construction est propre au logiciel, et sa couverture a été évaluée par simulation.</translation></message>
<message><source>Before and after</source>
  <translation>Avant et après</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>Sous la diagonale, le classifieur est trop confiant ; au-dessus, il ne l’est pas assez. Parmi de nombreuses tranches, l’une peut s’écarter de la diagonale par hasard.</translation></message>
<message><source>Below the threshold</source>
  <translation>En dessous du seuil</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>Outre sa valeur positive ({positive}), l’étiquette contient {values}, dont l’une peut signifier nuage ou absence de données. Indiquez celles à exclure dans LABEL_IGNORE, ou toutes les négatives dans LABEL_NEGATIVE, et vérifiez LABEL_POSITIVE.</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>Outre sa valeur positive ({positive}), la prédiction contient {values}, dont l’une peut signifier une absence de données. Indiquez celles à exclure dans IGNORE, ou toutes les négatives dans NEGATIVE, et vérifiez POSITIVE. Si elle est continue, renseignez THRESHOLD.</translation></message>
<message><source>Between {low:g} and {high:g}</source>
  <translation>Entre {low:g} et {high:g}</translation></message>
<message><source>Beyond the axis</source>
  <translation>Au-delà de l’axe</translation></message>
<message><source>Beyond the reference's extent</source>
  <translation>Hors de l’emprise de la référence</translation></message>
<message><source>Beyond the reference's extent, pixels are the map's own. All others are the reference's.</source>
  <translation>Hors de l’emprise de la référence, les pixels sont ceux de la carte. Tous les autres sont ceux de la référence.</translation></message>
<message><source>Binary scores one positive class, such as water. Multiclass compares class codes, which must mean the same on both sides.</source>
  <translation>Le mode binary évalue une seule classe positive, comme l’eau. Le mode multiclass compare des codes de classe, qui doivent avoir le même sens des deux côtés.</translation></message>
<message><source>Bins of confidence</source>
  <translation>Tranches de confiance</translation></message>
<message><source>Blank</source>
  <translation>Vides</translation></message>
<message><source>Block sizes (pixels)</source>
  <translation>Tailles des blocs (pixels)</translation></message>
<message><source>Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million pixels get it only if it is set, as it is slow.</source>
  <translation>Lisse l’étiquette par une gaussienne de ce sigma. Par défaut 2 ; au-delà de 4 millions de pixels, ce calcul lent n’a lieu que si la valeur est renseignée.</translation></message>
<message><source>Bootstrap</source>
  <translation>Bootstrap</translation></message>
<message><source>Bootstrap cross-check</source>
  <translation>Contrôle par bootstrap</translation></message>
<message><source>Bootstrap replicates</source>
  <translation>Réplications bootstrap</translation></message>
<message><source>Both MAP and STRATA_TABLE were given. The strata come from the table.</source>
  <translation>MAP et STRATA_TABLE ont tous deux été fournis. Les strates viennent de la table.</translation></message>
<message><source>Both maps were read at the same units, so only units where one is right and the other wrong tell them apart. The rest of this report is about the first map.</source>
  <translation>Les deux cartes ont été lues aux mêmes unités : seules celles où l’une est correcte et l’autre erronée les départagent. Le reste de ce rapport porte sur la première carte.</translation></message>
<message><source>Both models are scored on the same tiles and pixels, and compared. Their values must mean the same.</source>
  <translation>Les deux modèles sont évalués sur les mêmes tuiles et pixels, puis comparés. Leurs valeurs doivent avoir le même sens.</translation></message>
<message><source>Both rasters were cut into square blocks from the top left, and partial blocks were kept.</source>
  <translation>Les deux rasters ont été découpés en blocs carrés depuis le coin supérieur gauche, et les blocs partiels ont été conservés.</translation></message>
<message><source>Bounded limits for shares and accuracies are MapAssay's own construction from Korn and Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the limits of confidence and accuracy (Zou and Donner 2008).</source>
  <translation>Les limites bornées des parts et des exactitudes sont une construction propre à MapAssay, d’après Korn et Graubard (1998) et Fay et Feuer (1997), vérifiée par simulation. Celles d’un écart combinent les limites de la confiance et de l’exactitude (Zou et Donner 2008).</translation></message>
<message><source>Bounded limits keep their confidence level for rare classes too. Normal limits are the estimate plus and minus the margin. Reports show the margin either way.</source>
  <translation>Les limites bornées (bounded) gardent leur niveau de confiance même pour les classes rares. Les limites normales (normal) sont l’estimation plus ou moins la marge d’erreur. Les rapports donnent la marge d’erreur dans les deux cas.</translation></message>
<message><source>Bounded or usual {level} interval</source>
  <translation>Intervalle borné ou usuel à {level}</translation></message>
<message><source>Bounded {level} interval</source>
  <translation>Intervalle borné à {level}</translation></message>
<message><source>Breaks of the probability or quantity</source>
  <translation>Seuils de la probabilité ou de la grandeur</translation></message>
<message><source>Brier score</source>
  <translation>Score de Brier</translation></message>
<message><source>Buffer ({size})</source>
  <translation>Zone tampon ({size})</translation></message>
<message><source>Buffer baseline (pixels)</source>
  <translation>Méthode témoin : zone tampon (pixels)</translation></message>
<message><source>Buffer only into these classes</source>
  <translation>Zone tampon dans ces classes seulement</translation></message>
<message><source>Buffer round these classes</source>
  <translation>Zone tampon autour de ces classes</translation></message>
<message><source>Buffer strata held the pixels of {into} within {distance} px of {names}.</source>
  <translation>Les strates tampons regroupaient les pixels de {into} situés à {distance} px au plus de {names}.</translation></message>
<message><source>Buffer width (pixels)</source>
  <translation>Largeur de la zone tampon (pixels)</translation></message>
<message><source>Build strata</source>
  <translation>Construire des strates</translation></message>
<message><source>But first, in this order, it takes any of these classes that reaches its threshold: {classes}.</source>
  <translation>Mais elle prend d’abord, dans cet ordre, celle de ces classes qui atteint son seuil : {classes}.</translation></message>
<message><source>By bin of confidence</source>
  <translation>Par tranche de confiance</translation></message>
<message><source>By class</source>
  <translation>Par classe</translation></message>
<message><source>By class, it is over-confident where it maps {classes}.</source>
  <translation>Par classe, il est trop confiant là où il cartographie {classes}.</translation></message>
<message><source>By class, it is under-confident where it maps {classes}.</source>
  <translation>Par classe, il n’est pas assez confiant là où il cartographie {classes}.</translation></message>
<message><source>By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS.</source>
  <translation>Par défaut WGS 84 si les nombres peuvent être des degrés, sinon le SCR de la carte.</translation></message>
<message><source>By default, every question is merged. Otherwise give the one column or question to merge, or several columns with commas between them, one for each interpreter.</source>
  <translation>Sans modification, toutes les questions sont fusionnées. Sinon, la seule colonne ou question à fusionner, ou plusieurs colonnes séparées par des virgules, une par interprète.</translation></message>
<message><source>By hand</source>
  <translation>À la main</translation></message>
<message><source>By interpreter</source>
  <translation>Par interprète</translation></message>
<message><source>By most likely class</source>
  <translation>Par classe la plus probable</translation></message>
<message><source>By period</source>
  <translation>Par période</translation></message>
<message><source>By question</source>
  <translation>Par question</translation></message>
<message><source>By range of the mapped value</source>
  <translation>Par plage de la valeur cartographiée</translation></message>
<message><source>By stratum</source>
  <translation>Par strate</translation></message>
<message><source>By the textbook formula</source>
  <translation>Selon la formule classique</translation></message>
<message><source>By the variance above</source>
  <translation>D'après la variance ci-dessus</translation></message>
<message><source>By threshold</source>
  <translation>Par seuil</translation></message>
<message><source>By year</source>
  <translation>Par année</translation></message>
<message><source>By zone of confidence</source>
  <translation>Par zone de confiance</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>CLASSES exige {count:,} codes, un par classe dans l’ordre des bandes, mais en contient {given:,}. Une bande unique représente deux classes.</translation></message>
<message><source>CLOUDS has no mask for these dates, so they count as clear: {dates}.</source>
  <translation>CLOUDS n'a pas de masque pour ces dates, qui comptent donc comme dégagées : {dates}.</translation></message>
<message><source>CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.</source>
  <translation>CLOUDS marque toutes les unités comme nuageuses à toutes les dates. Un masque doit valoir 0 là où le ciel est dégagé.</translation></message>
<message><source>CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.</source>
  <translation>CLOUDS marque les nuages de IMAGERY. Indiquez aussi IMAGERY.</translation></message>
<message><source>CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY are {dates}.</source>
  <translation>CLOUDS doit avoir un masque pour chaque date de IMAGERY. Ses dates sont {masks}, et celles de IMAGERY sont {dates}.</translation></message>
<message><source>CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95.</source>
  <translation>CONFIDENCE est un pourcentage, supérieur à 0 et inférieur à 100. Indiquez par exemple 95.</translation></message>
<message><source>CRS</source>
  <translation>SCR</translation></message>
<message><source>CRS of the coordinates</source>
  <translation>SCR des coordonnées</translation></message>
<message><source>Calibration error (points)</source>
  <translation>Erreur de calibration (points)</translation></message>
<message><source>Calibration of the probabilities</source>
  <translation>Calibration des probabilités</translation></message>
<message><source>Cancelled. Nothing was written.</source>
  <translation>Annulé. Rien n’a été écrit.</translation></message>
<message><source>Cannot interpret</source>
  <translation>Non interprétable</translation></message>
<message><source>Cell, in the CRS's unit</source>
  <translation>Cellule, en unités du SCR</translation></message>
<message><source>Centre (Home)</source>
  <translation>Centrer (Origine)</translation></message>
<message><source>Change</source>
  <translation>Changement</translation></message>
<message><source>Change in {period}</source>
  <translation>Changement en {period}</translation></message>
<message><source>Change is estimated in hectares, which needs a probability sample and the area of its strata. Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.</source>
  <translation>Le changement est estimé en hectares, ce qui exige un échantillon probabiliste et la superficie de ses strates. Donnez STRATA_TABLE avec des superficies, ou avec des pixels et STRATA_PIXEL_SIZE, ou donnez le raster des strates.</translation></message>
<message><source>Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD instead.</source>
  <translation>Le changement exige les colonnes de 2 à {limit} dates, mais '{table}' en a {count}. Choisissez-les dans DATE_FIELDS. Si chaque unité a une classe et l’année de son événement, choisissez plutôt YEAR_FIELD.</translation></message>
<message><source>Change over time</source>
  <translation>Changement dans le temps</translation></message>
<message><source>Changes: {count}</source>
  <translation>Changements : {count}</translation></message>
<message><source>Charts</source>
  <translation>Graphiques</translation></message>
<message><source>Check</source>
  <translation>Contrôle</translation></message>
<message><source>Check calibration</source>
  <translation>Vérifier la calibration</translation></message>
<message><source>Check the codes in CLASSES and their order.</source>
  <translation>Vérifiez les codes de CLASSES et leur ordre.</translation></message>
<message><source>Checks</source>
  <translation>Contrôles</translation></message>
<message><source>Chip size (pixels)</source>
  <translation>Taille de la vignette (pixels)</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>Choisissez below si les valeurs faibles sont positives, comme pour l’eau en rétrodiffusion radar.</translation></message>
<message><source>Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>Choisissez comment construire les strates : renseignez LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY ou REGIONS. Pour utiliser les classes de la carte telles quelles, donnez la carte elle-même à « Tirer un échantillon ».</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>Choisissez-en une dans {parameter}.</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>Choisissez un ou plusieurs critères : les changements entre deux dates, une zone tampon autour des classes rares, les bordures des classes, des zones de confiance ou des régions. Donnez ensuite le raster des strates comme carte à « Tirer un échantillon ».</translation></message>
<message><source>Choose the imagery in the list above.</source>
  <translation>Choisissez l'imagerie dans la liste ci-dessus.</translation></message>
<message><source>Choose the places to check.</source>
  <translation>Choisissez les lieux à vérifier.</translation></message>
<message><source>Choose them as {parameters}.</source>
  <translation>Choisissez-les comme {parameters}.</translation></message>
<message><source>Class</source>
  <translation>Classe</translation></message>
<message><source>Class accuracy</source>
  <translation>Précision des classes</translation></message>
<message><source>Class accuracy in the sample</source>
  <translation>Classes dans l'échantillon</translation></message>
<message><source>Class areas</source>
  <translation>Superficies des classes</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>Les superficies des classes ainsi que la précision globale, la précision de l’utilisateur et la précision du producteur ont été estimées à partir des étiquettes de référence (Olofsson et al. 2014), avec les estimateurs de Stehman (2014) pour une strate unique.</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>Les superficies des classes ont été estimées à partir des étiquettes de référence (Olofsson et al. 2014), avec les estimateurs de Stehman (2014).</translation></message>
<message><source>Class at each date</source>
  <translation>Classe à chaque date</translation></message>
<message><source>Class codes</source>
  <translation>Codes de classe</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>Des codes de classe, ou des valeurs continues avec un seuil. Elle est lue sur la grille de l’étiquette.</translation></message>
<message><source>Class column of the polygons</source>
  <translation>Colonne de classe des polygones</translation></message>
<message><source>Class in {year}</source>
  <translation>Classe en {year}</translation></message>
<message><source>Class probabilities</source>
  <translation>Probabilités des classes</translation></message>
<message><source>Class {code}</source>
  <translation>Classe {code}</translation></message>
<message><source>Classes</source>
  <translation>Classes</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>Les classes sont appariées par code, ou par nom ou groupe si les légendes en donnent. Si les deux côtés utilisent des codes différents, donnez à chacun une table de légende.</translation></message>
<message><source>Classes by size</source>
  <translation>Classes par taille</translation></message>
<message><source>Classes in doubt</source>
  <translation>Classes en doute</translation></message>
<message><source>Classes that are not targets may get too few units for precise figures of their own.</source>
  <translation>Les classes non ciblées peuvent recevoir trop peu d'unités pour avoir des chiffres solides.</translation></message>
<message><source>Classes to choose from: {names}</source>
  <translation>Classes proposées : {names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>Les classes ont été appariées par leurs codes.</translation></message>
<message><source>Classes were split by a score for how likely each pixel was to be {names}, judged from the map at the pixel and in squares of several sizes round it.</source>
  <translation>Les classes ont été divisées selon un score indiquant la vraisemblance que chaque pixel soit {names}, d'après la carte au pixel et dans des carrés de plusieurs tailles autour de lui.</translation></message>
<message><source>Classes were split by a score for how mixed the mapped classes round each pixel were.</source>
  <translation>Les classes ont été divisées selon un score indiquant le mélange des classes de la carte autour de chaque pixel.</translation></message>
<message><source>Classes were split by region ({count} in all).</source>
  <translation>Les classes ont été divisées par région ({count} au total).</translation></message>
<message><source>Classes were split by the classifier's confidence, with breaks at {breaks}.</source>
  <translation>Les classes ont été divisées selon la confiance du classifieur, avec des seuils à {breaks}.</translation></message>
<message><source>Classes whose area matters</source>
  <translation>Classes dont la superficie importe</translation></message>
<message><source>Clear this answer</source>
  <translation>Effacer cette réponse</translation></message>
<message><source>Cloud mask</source>
  <translation>Masque de nuages</translation></message>
<message><source>Cloud masks</source>
  <translation>Masques de nuages</translation></message>
<message><source>Cloudy</source>
  <translation>Nuageux</translation></message>
<message><source>Cluster</source>
  <translation>Grappe</translation></message>
<message><source>Clusters</source>
  <translation>Grappes</translation></message>
<message><source>Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>La formule de Cochran donne {size:,} unités : n = z² p (1 − p) / e², où p est EXPECTED_ACCURACY, ou 50 % à défaut.</translation></message>
<message><source>Codes of the labels</source>
  <translation>Codes des étiquettes</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>Codes ou noms à exclure en plus de NoData, par exemple -1,Nuage.</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>Codes ou noms, par exemple 3,4. Pour class_area, par défaut toutes les classes. Pour fixed_size, la précision globale est privilégiée par défaut.</translation></message>
<message><source>Codes or names, such as 3,4. If empty, the sample serves all classes and overall accuracy.</source>
  <translation>Codes ou noms, par exemple 3,4. Si vide, l'échantillon sert à toutes les classes et à la précision globale.</translation></message>
<message><source>Codes or names, with commas between them. With dates, these are the classes whose loss is measured, such as forest. With a year of event, they are the events, such as deforestation.</source>
  <translation>Codes ou noms, séparés par des virgules. Avec des dates, ce sont les classes dont on mesure la perte, comme la forêt. Avec une année d’événement, ce sont les événements, comme la déforestation.</translation></message>
<message><source>Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>Collect Earth Online exige des identifiants entiers jusqu’à {limit:,}, et unit_id contient d’autres valeurs. Renommez ce champ : les unités recevront de nouveaux identifiants.</translation></message>
<message><source>Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. Split its rows among several projects, and give all their exports to Merge labels.</source>
  <translation>Collect Earth Online accepte au plus {limit:,} placettes par projet, et OUTPUT_CEO en contient {plots:,}. Répartissez ses lignes entre plusieurs projets, puis donnez tous leurs exports à Fusionner les étiquettes.</translation></message>
<message><source>Columns × rows</source>
  <translation>Colonnes × lignes</translation></message>
<message><source>Command that repeats it</source>
  <translation>Commande pour la reproduire</translation></message>
<message><source>Commission</source>
  <translation>Commission</translation></message>
<message><source>Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's accuracy. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>L'erreur de commission vaut 100 % moins l'exactitude de l'utilisateur. L'erreur d'omission vaut 100 % moins l'exactitude du producteur. Chaque erreur concerne deux classes, donc la somme des classes vaut le double du désaccord de la carte.</translation></message>
<message><source>Commonest confusions</source>
  <translation>Confusions les plus fréquentes</translation></message>
<message><source>Compare a map with a full reference</source>
  <translation>Comparer une carte à une référence complète</translation></message>
<message><source>Compare the wrong units with the right ones nearby: where more units were drawn, more errors show.</source>
  <translation>Comparez les unités erronées aux unités correctes voisines : là où plus d’unités ont été tirées, plus d’erreurs apparaissent.</translation></message>
<message><source>Compared</source>
  <translation>Comparées</translation></message>
<message><source>Compared with</source>
  <translation>Comparé à</translation></message>
<message><source>Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area.</source>
  <translation>Compare une carte à un raster ou à des polygones de référence, pixel par pixel, en pixels et en superficie réelle.</translation></message>
<message><source>Comparison with a full reference</source>
  <translation>Comparaison avec une référence complète</translation></message>
<message><source>Confidence</source>
  <translation>Confiance</translation></message>
<message><source>Confidence at least</source>
  <translation>Confiance minimale</translation></message>
<message><source>Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how often the classifier is right.</source>
  <translation>La confiance n’est pas l’exactitude. Utilisez le résultat dans « Construire des strates », et étiquetez un échantillon pour savoir à quelle fréquence le classifieur a raison.</translation></message>
<message><source>Confidence level (%)</source>
  <translation>Niveau de confiance (%)</translation></message>
<message><source>Confidence limits are the estimate ± this margin, cut to the possible range.</source>
  <translation>Les limites de confiance sont l’estimation ± cette marge d’erreur, tronquées aux valeurs possibles.</translation></message>
<message><source>Confidence limits use Student's t, widened for skewness as in Hall (1992).</source>
  <translation>Les limites de confiance utilisent le t de Student et sont élargies pour l'asymétrie comme dans Hall (1992).</translation></message>
<message><source>Confidence of the classifier</source>
  <translation>Confiance du classifieur</translation></message>
<message><source>Confidence zones</source>
  <translation>Zones de confiance</translation></message>
<message><source>Confident</source>
  <translation>Sûr</translation></message>
<message><source>Confident (%)</source>
  <translation>Sûr (%)</translation></message>
<message><source>Confident (above {high:g})</source>
  <translation>Sûr (au-dessus de {high:g})</translation></message>
<message><source>Confident above</source>
  <translation>Sûr au-dessus de</translation></message>
<message><source>Confident, above {high:g}</source>
  <translation>Sûr, au-dessus de {high:g}</translation></message>
<message><source>Conflicting units</source>
  <translation>Unités en conflit</translation></message>
<message><source>Conflicts</source>
  <translation>Conflits</translation></message>
<message><source>Conflicts to settle</source>
  <translation>Conflits à trancher</translation></message>
<message><source>Contents</source>
  <translation>Sommaire</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>Impossible de convertir les coordonnées de {source} vers {target}. Vérifiez le SCR des deux couches.</translation></message>
<message><source>Correct the labels, or give the classes that mean the same one group in LEGEND.</source>
  <translation>Corrigez les étiquettes, ou donnez un même groupe dans LEGEND aux classes de même sens.</translation></message>
<message><source>Could not be interpreted</source>
  <translation>Non interprétable</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>Compter les pixels d’une carte donne des superficies biaisées, car ses erreurs ne se compensent pas. Les estimations corrigent les erreurs trouvées par l’échantillon : ce sont les chiffres à déclarer.</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>Compte les pixels de chaque classe d’une carte et donne leur superficie réelle en hectares, quel que soit le SCR.</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>Contrôle des précisions, en pourcentage</translation></message>
<message><source>Cross-check of the areas, in {unit}</source>
  <translation>Contrôle des superficies, en {unit}</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>Contrôle des parts, en pourcentage</translation></message>
<message><source>DATES is '{text}'. Give different years with commas between them, such as 2015,2020.</source>
  <translation>DATES vaut '{text}'. Indiquez des années différentes séparées par des virgules, comme 2015,2020.</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>Plus c’est foncé, plus la valeur est élevée, chaque couleur ayant son échelle. Une cellule vide vaut 0.</translation></message>
<message><source>Date</source>
  <translation>Date</translation></message>
<message><source>Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.</source>
  <translation>Dates d'images : {count:,}, de {first} à {last}. Bandes : {bands}.</translation></message>
<message><source>Decision</source>
  <translation>Décision</translation></message>
<message><source>Deforestation</source>
  <translation>Déforestation</translation></message>
<message><source>Delete them from the matrix or, if they are classes, add them to LEGEND.</source>
  <translation>Supprimez-les de la matrice ou, si ce sont des classes, ajoutez-les à LEGEND.</translation></message>
<message><source>Design</source>
  <translation>Plan d’échantillonnage</translation></message>
<message><source>Design sample</source>
  <translation>Concevoir l'échantillon</translation></message>
<message><source>Differ</source>
  <translation>Désaccord</translation></message>
<message><source>Difference</source>
  <translation>Différence</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>Différence (points de pourcentage)</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>Écart à l’estimation (%)</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>Différence de précision globale</translation></message>
<message><source>Differences between dates or periods were computed for each unit, so their standard errors include the covariance that comes from using the same units.</source>
  <translation>Les différences entre dates ou périodes ont été calculées pour chaque unité ; leurs erreurs types incluent donc la covariance due à l’emploi des mêmes unités.</translation></message>
<message><source>Disagreement (% of the area)</source>
  <translation>Désaccord (% de la superficie)</translation></message>
<message><source>Disagreement (% of the sample)</source>
  <translation>Désaccord (% de l’échantillon)</translation></message>
<message><source>Disagreement (% of the total)</source>
  <translation>Désaccord (% du total)</translation></message>
<message><source>Disagreement was split into quantity and allocation (Pontius and Millones 2011), and allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the terms of Landis and Koch (1977).</source>
  <translation>Le désaccord a été décomposé en quantité et allocation (Pontius et Millones 2011), et l’allocation en échange et déplacement (Pontius et Santacruz 2014). Le kappa est qualifié selon les termes de Landis et Koch (1977).</translation></message>
<message><source>Distance from training data (m)</source>
  <translation>Distance aux données d’entraînement (m)</translation></message>
<message><source>Distances are straight lines between pixel centres, and include their upper limit. Pixels that are left out start no buffer or edge.</source>
  <translation>Les distances sont mesurées en ligne droite entre centres de pixels, limite supérieure incluse. Les pixels exclus ne créent ni zone tampon ni bordure.</translation></message>
<message><source>Distances cannot be measured round '{name}'. Check that its CRS is right.</source>
  <translation>Impossible de mesurer des distances autour de « {name} ». Vérifiez son SCR.</translation></message>
<message><source>Do step {number} first.</source>
  <translation>Faites d’abord l’étape {number}.</translation></message>
<message><source>Does the map over- or understate a class?</source>
  <translation>La carte surestime-t-elle ou sous-estime-t-elle une classe ?</translation></message>
<message><source>Done</source>
  <translation>Fait</translation></message>
<message><source>Done (%)</source>
  <translation>Fait (%)</translation></message>
<message><source>Doubt (ha)</source>
  <translation>Doute (ha)</translation></message>
<message><source>Draw sample</source>
  <translation>Tirer un échantillon</translation></message>
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN).</source>
  <translation>« Tirer un échantillon » ne peut compléter que ses propres échantillons stratifiés ou simples. Complétez ce pilote avec l’outil qui l’a tiré, ou tirez un nouvel échantillon avec la table de ce plan dans « Plan » (PLAN).</translation></message>
<message><source>Drawn by area</source>
  <translation>Tiré selon la superficie</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>Tirée, mais absente de la couche</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>Tire un échantillon probabiliste des pixels d’une carte, à étiqueter selon ce qui s’y trouve réellement.</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN ne trouve aucun événement dans ces noms de tuiles : {names}. Modifiez-le pour qu’il convienne à tous.</translation></message>
<message><source>EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN n’est pas une expression régulière. Indiquez-en une, par exemple ^([^_]+)_. ({cause})</translation></message>
<message><source>EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.</source>
  <translation>EVENT_YEARS vaut '{text}'. Indiquez la première et la dernière année, comme 2015-2024.</translation></message>
<message><source>EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.</source>
  <translation>EVIDENCE indique la probabilité de certaines classes. Nommez ces classes, ou laissez EVIDENCE vide.</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>EXPECTED_ACCURACY a {given:,} valeurs, mais le nombre de strates est de {count:,}. Indiquez une seule valeur, ou une par strate dans cet ordre : {strata}.</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>Le nombre de valeurs de EXPECTED_ACCURACY ({given}) diffère du nombre de strates de la carte ({count}). Indiquez-en une par strate, dans l’ordre de leurs codes.</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>EXPECTED_ACCURACY n’a pas été utilisé, car le pilote montre les erreurs.</translation></message>
<message><source>Each bootstrap sample is used for both models. Each interval holds for its score alone, so among many scores a few may leave out 0 by chance. An interval that includes 0 does not show that the models are equally good.</source>
  <translation>Chaque échantillon bootstrap sert aux deux modèles. Chaque intervalle ne vaut que pour son score : parmi de nombreux scores, quelques-uns peuvent exclure 0 par hasard. Un intervalle qui contient 0 ne prouve pas que les modèles se valent.</translation></message>
<message><source>Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its share of the area, in case errors lie where none are expected.</source>
  <translation>Chaque classe qui compte reçoit environ {floor:,} unités ou plus. Aucune strate ne reçoit beaucoup moins que sa part de la superficie, au cas où des erreurs se trouveraient là où on n'en attend pas.</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>Part de chaque classe dans une sous-région, en pourcentage</translation></message>
<message><source>Each figure used the units that were labelled at its dates, weighted anew within each stratum.</source>
  <translation>Chaque chiffre utilise les unités étiquetées à ses dates, repondérées dans chaque strate.</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>Chaque fichier a une voix par unité, et l’étiquette qui a le plus de voix l’emporte. « Non interprétable » compte comme une classe. En cas d’égalité, l’unité reste sans étiquette et passe dans le formulaire des conflits : enregistrez-le en GeoPackage, étiquetez-le, puis refaites la fusion en le donnant comme étiquettes arbitrées.</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>Chaque courbe part du score par pixel et représente une moyenne sur les classes.</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>Chaque courbe part du score par pixel. Plus la sensibilité est basse, moins il faut de pixels pour rendre positive toute une sous-imagette.</translation></message>
<message><source>Each matrix compares the labels of two dates. Land that changed and changed back between them counts as unchanged, so a long period is not the sum of its steps.</source>
  <translation>Chaque matrice compare les étiquettes de deux dates. Une terre qui a changé puis est revenue à sa classe entre-temps compte comme inchangée : une longue période n’est donc pas la somme de ses pas.</translation></message>
<message><source>Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.</source>
  <translation>Chaque imagette de {side:,} pixels de côté a été découpée en s × s sous-imagettes presque égales.</translation></message>
<message><source>Each pixel was counted as {area}, its planar area in the map's projection ({crs}).</source>
  <translation>Chaque pixel a été compté pour {area}, sa superficie plane dans la projection de la carte ({crs}).</translation></message>
<message><source>Each pixel was counted as {area}.</source>
  <translation>Chaque pixel a été compté pour {area}.</translation></message>
<message><source>Each pixel was counted with its planar area in the map's projection ({crs}).</source>
  <translation>Chaque pixel a été compté avec sa superficie plane dans la projection de la carte ({crs}).</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid, with no resampling, because the map's coordinate system ({crs}) does not preserve area.</source>
  <translation>Chaque pixel a été compté avec sa superficie réelle sur l’ellipsoïde, sans rééchantillonnage, car le système de coordonnées de la carte ({crs}) ne conserve pas les superficies.</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid.</source>
  <translation>Chaque pixel a été compté avec sa superficie réelle sur l’ellipsoïde.</translation></message>
<message><source>Each raster, as one patch, was cut into s × s nearly equal subpatches.</source>
  <translation>Chaque raster, pris comme une imagette, a été découpé en s × s sous-imagettes presque égales.</translation></message>
<message><source>Each row is a class of the map</source>
  <translation>Chaque ligne est une classe de la carte</translation></message>
<message><source>Each row is a class of the reference</source>
  <translation>Chaque ligne est une classe de la référence</translation></message>
<message><source>Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be counted as one unit. Give this table to Assess an error matrix.</source>
  <translation>Chaque ligne de '{table}' semble être une paire de classes avec son effectif dans '{column}', mais serait comptée comme une unité. Donnez cette table à Évaluer une matrice d’erreur.</translation></message>
<message><source>Each row or each column of '{table}' adds up to 100%, so the sizes of the classes are lost and most accuracies would be wrong. Give counts, or shares of the whole.</source>
  <translation>Chaque ligne ou chaque colonne de « {table} » totalise 100 % : la taille des classes est perdue et la plupart des précisions seraient fausses. Fournissez des effectifs, ou des parts du total.</translation></message>
<message><source>Each stratum analysed kept its full weight.</source>
  <translation>Chaque strate analysée a conservé tout son poids.</translation></message>
<message><source>Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.</source>
  <translation>Le nombre d’unités de chaque strate est d’au moins {floor:,} ; une strate qui a moins de pixels est prise en entier.</translation></message>
<message><source>Each stratum in the estimate keeps its full area. This assumes that its units left out are like its others, and gives a bias if they were harder to map.</source>
  <translation>Chaque strate de l’estimation garde toute sa superficie. Cela suppose que ses unités exclues ressemblent aux autres, et crée un biais si elles étaient plus difficiles à cartographier.</translation></message>
<message><source>Each stratum's share of an area's variance, in per cent</source>
  <translation>Part de chaque strate dans la variance d’une superficie, en pourcentage</translation></message>
<message><source>Each subregion's figures come from the units that fell in it, so they are less certain than the whole's.</source>
  <translation>Les chiffres de chaque sous-région viennent des unités qui y sont tombées ; ils sont donc moins sûrs que ceux de l’ensemble.</translation></message>
<message><source>Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed.</source>
  <translation>Chaque tuile est une imagette, géoréférencée ou en simple PNG ou TIFF. Les fichiers sont appariés par leur nom, hormis les suffixes comme _pred et _LabelHand. Les fichiers non appariés ou illisibles sont listés.</translation></message>
<message><source>Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too.</source>
  <translation>Chaque unité avait son propre poids. Les superficies sont des sommes de poids ; la superficie totale est donc aussi une estimation.</translation></message>
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>Chaque unité d’échantillonnage est pondérée par la superficie qu’elle représente, comme le recommandent Olofsson et al. (2014).</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>Chaque unité est pondérée par la superficie qu’elle représente. Toutes les précisions sont issues de cette matrice.</translation></message>
<message><source>Each unit needs a class at each date, or else one class and the year of its event. With dates you also get each class's area at each date, and the hectares that went from class to class.</source>
  <translation>Chaque unité doit avoir une classe à chaque date, ou bien une classe et l’année de son événement. Avec des dates, vous obtenez aussi la superficie de chaque classe à chaque date et les hectares passés d’une classe à l’autre.</translation></message>
<message><source>Each unit stands for the hectares in the column '{column}'.</source>
  <translation>Chaque unité représente les hectares de la colonne « {column} ».</translation></message>
<message><source>Each unit was labelled with a class and the year of its event. A period includes its first and its last year, and its annual rate is its area divided by that number of years.</source>
  <translation>Chaque unité a reçu une classe et l’année de son événement. Une période inclut sa première et sa dernière année, et son rythme annuel est sa superficie divisée par ce nombre d’années.</translation></message>
<message><source>Each year</source>
  <translation>Chaque année</translation></message>
<message><source>Earlier class</source>
  <translation>Classe antérieure</translation></message>
<message><source>Earlier name</source>
  <translation>Nom antérieur</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>Échantillon antérieur à compléter</translation></message>
<message><source>Edge inside these classes</source>
  <translation>Bordure à l’intérieur de ces classes</translation></message>
<message><source>Edge strata held the pixels of {names} within {distance} px of another class.</source>
  <translation>Les strates de bordure regroupaient les pixels de {names} situés à {distance} px au plus d'une autre classe.</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>Largeur de la bordure (pixels)</translation></message>
<message><source>Efficiency</source>
  <translation>Efficacité</translation></message>
<message><source>Either label</source>
  <translation>L’une ou l’autre étiquette</translation></message>
<message><source>Encoding of text tables</source>
  <translation>Encodage des tables texte</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>Suffixe des noms des étiquettes</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>Suffixe des noms des prédictions</translation></message>
<message><source>Ending of the second model's names</source>
  <translation>Suffixe des noms du second modèle</translation></message>
<message><source>Entropy</source>
  <translation>Entropie</translation></message>
<message><source>Equal</source>
  <translation>Égale</translation></message>
<message><source>Error</source>
  <translation>Erreur</translation></message>
<message><source>Error (% of the class)</source>
  <translation>Erreur (% de la classe)</translation></message>
<message><source>Error matrix</source>
  <translation>Matrice d’erreur</translation></message>
<message><source>Error matrix ({unit})</source>
  <translation>Matrice d’erreur ({unit})</translation></message>
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum gets too few units. If such errors do not exist, the margin will be narrower.</source>
  <translation>Les taux d’erreur viennent du pilote. Une erreur pas encore observée compte pour une demi-unité au plus, afin qu’aucune strate ne soit négligée. Si de telles erreurs n’existent pas, la marge d’erreur sera plus étroite.</translation></message>
<message><source>Errors</source>
  <translation>Erreurs</translation></message>
<message><source>Errors by class</source>
  <translation>Erreurs par classe</translation></message>
<message><source>Errors of the first model</source>
  <translation>Erreurs du premier modèle</translation></message>
<message><source>Errors of the map</source>
  <translation>Erreurs de la carte</translation></message>
<message><source>Errors of the second model</source>
  <translation>Erreurs du second modèle</translation></message>
<message><source>Errors:</source>
  <translation>Erreurs :</translation></message>
<message><source>Estimate</source>
  <translation>Estimation</translation></message>
<message><source>Estimate a quantity</source>
  <translation>Estimer une grandeur</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>Estimer la précision et la superficie</translation></message>
<message><source>Estimate change over time</source>
  <translation>Estimer le changement dans le temps</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimation ± marge</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimation ± marge d’erreur</translation></message>
<message><source>Estimated area</source>
  <translation>Superficie estimée</translation></message>
<message><source>Estimated areas at {level} confidence</source>
  <translation>Superficies estimées à {level} de confiance</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>Part estimée de la superficie, en pourcentage</translation></message>
<message><source>Estimated size ({unit})</source>
  <translation>Taille estimée ({unit})</translation></message>
<message><source>Estimated, {unit}</source>
  <translation>Estimée, {unit}</translation></message>
<message><source>Estimates</source>
  <translation>Estimations</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>Estime la précision d’une carte et la superficie réelle de chaque classe, avec leurs intervalles, à partir d’un échantillon étiqueté.</translation></message>
<message><source>Estimates how much was lost each year, and whether that rate rose or fell, with intervals.</source>
  <translation>Estime la perte de chaque année, et si ce rythme a augmenté ou baissé, avec des intervalles.</translation></message>
<message><source>Estimates of a quantity</source>
  <translation>Estimations d’une grandeur</translation></message>
<message><source>Event</source>
  <translation>Événement</translation></message>
<message><source>Event in a tile's name</source>
  <translation>Événement dans le nom d’une tuile</translation></message>
<message><source>Events</source>
  <translation>Événements</translation></message>
<message><source>Events with no year</source>
  <translation>Événements sans année</translation></message>
<message><source>Events with no year cover {area}. They are in none of these figures.</source>
  <translation>Les événements sans année couvrent {area}. Ils n’entrent dans aucun de ces chiffres.</translation></message>
<message><source>Every cell of '{table}' is 0 or empty. Fill in the counts.</source>
  <translation>Toutes les cellules de « {table} » sont nulles ou vides. Saisissez les effectifs.</translation></message>
<message><source>Every class's mapped area lies within the interval of its estimate, so the sample shows no clear over- or understatement.</source>
  <translation>La superficie cartographiée de chaque classe est dans l’intervalle de son estimation : l’échantillon ne montre donc ni surestimation ni sous-estimation nette.</translation></message>
<message><source>Every figure at full precision, for scripts.</source>
  <translation>Tous les chiffres sans arrondi, pour les scripts.</translation></message>
<message><source>Every pixel is confident.</source>
  <translation>Tous les pixels sont sûrs.</translation></message>
<message><source>Every pixel was compared.</source>
  <translation>Tous les pixels ont été comparés.</translation></message>
<message><source>Every reference label is a known class.</source>
  <translation>Chaque étiquette de référence est une classe connue.</translation></message>
<message><source>Every sample unit was used.</source>
  <translation>Toutes les unités d’échantillonnage ont été utilisées.</translation></message>
<message><source>Every setting</source>
  <translation>Tous les réglages</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>Chaque strate doit avoir une unité étiquetée. Étiquetez davantage d’unités ou fusionnez des strates.</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>Deux interprétations d’une unité forment une paire : une unité interprétée trois fois donne donc trois paires.</translation></message>
<message><source>Every unit is labelled already. To have them read again, set DEAL to all.</source>
  <translation>Toutes les unités sont déjà étiquetées. Pour les faire relire, réglez DEAL sur all.</translation></message>
<message><source>Evidence of those classes</source>
  <translation>Indices de ces classes</translation></message>
<message><source>Example: {command}</source>
  <translation>Exemple : {command}</translation></message>
<message><source>Exchange</source>
  <translation>Échange</translation></message>
<message><source>Expected accuracy (%)</source>
  <translation>Précision attendue (%)</translation></message>
<message><source>Expected area (ha)</source>
  <translation>Superficie attendue (ha)</translation></message>
<message><source>Expected calibration error</source>
  <translation>Erreur de calibration attendue</translation></message>
<message><source>Expected share (%)</source>
  <translation>Part attendue (%)</translation></message>
<message><source>Expected user's accuracies</source>
  <translation>Précisions de l’utilisateur attendues</translation></message>
<message><source>Expected user's accuracy</source>
  <translation>Précision de l’utilisateur attendue</translation></message>
<message><source>Extent</source>
  <translation>Emprise</translation></message>
<message><source>F1</source>
  <translation>F1</translation></message>
<message><source>F1 at the finest and at the coarsest size:</source>
  <translation>F1 à la taille la plus fine et à la plus grossière :</translation></message>
<message><source>F1 score</source>
  <translation>Score F1</translation></message>
<message><source>F1 score (%)</source>
  <translation>Score F1 (%)</translation></message>
<message><source>F1 score and IoU by class</source>
  <translation>Score F1 et IoU par classe</translation></message>
<message><source>F1 score weighted by class size</source>
  <translation>Score F1 pondéré par la taille des classes</translation></message>
<message><source>F1, pixel by pixel</source>
  <translation>F1, pixel par pixel</translation></message>
<message><source>FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off.</source>
  <translation>FPC ne s’applique pas à un échantillon avec WEIGHT_FIELD. Désactivez FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige la taille de chaque strate en pixels, au moins égale à celle de son échantillon. Ajoutez les pixels, ou désactivez FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige la taille de chaque strate en pixels. Ajoutez les pixels, ou désactivez FPC.</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>FRACTION_FIELDS exige une colonne par classe. Pour la part d’une seule classe, utilisez plutôt TARGET_CLASS.</translation></message>
<message><source>Failed checks to overrule</source>
  <translation>Contrôles en échec à ignorer</translation></message>
<message><source>Failed checks were overruled, so these figures may be wrong</source>
  <translation>Des contrôles en échec ont été ignorés : ces chiffres peuvent être faux</translation></message>
<message><source>Failed, and overruled</source>
  <translation>En échec, et ignoré</translation></message>
<message><source>Far away</source>
  <translation>Éloignées</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>L’entité {row} de « {name} » a plusieurs points, alors qu’une unité n’en a qu’un. Exécutez d’abord « De morceaux multiples à morceaux uniques ».</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>Minimum d’unités par strate</translation></message>
<message><source>Field</source>
  <translation>Champ</translation></message>
<message><source>Figure</source>
  <translation>Indicateur</translation></message>
<message><source>Figures are rounded to what their margin supports.</source>
  <translation>Les chiffres sont arrondis selon ce que permet leur marge.</translation></message>
<message><source>Figures by subregion</source>
  <translation>Chiffres par sous-région</translation></message>
<message><source>File</source>
  <translation>Fichier</translation></message>
<message><source>Files</source>
  <translation>Fichiers</translation></message>
<message><source>Files and rows</source>
  <translation>Fichiers et lignes</translation></message>
<message><source>Files not scored</source>
  <translation>Fichiers non évalués</translation></message>
<message><source>Files read</source>
  <translation>Fichiers lus</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>Fichiers non évalués, car non appariés, ambigus ou illisibles : {count:,} ({files}).</translation></message>
<message><source>Find out from the input</source>
  <translation>Le déduire des données</translation></message>
<message><source>Find sites to review</source>
  <translation>Trouver des sites à vérifier</translation></message>
<message><source>Findings</source>
  <translation>Résultats</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>Détermine combien d’unités d’échantillonnage étiqueter, et dans quelles strates, pour obtenir des estimations aussi précises que vous le souhaitez.</translation></message>
<message><source>Finite population correction</source>
  <translation>Correction pour population finie</translation></message>
<message><source>First add your map to the project, or open an example.</source>
  <translation>Ajoutez d’abord votre carte au projet, ou ouvrez un exemple.</translation></message>
<message><source>First clear date</source>
  <translation>Première date sans nuages</translation></message>
<message><source>First label</source>
  <translation>Première étiquette</translation></message>
<message><source>First map</source>
  <translation>Première carte</translation></message>
<message><source>First model</source>
  <translation>Premier modèle</translation></message>
<message><source>First seen in</source>
  <translation>Première apparition</translation></message>
<message><source>First year</source>
  <translation>Première année</translation></message>
<message><source>Folder of a second model's predictions</source>
  <translation>Dossier des prédictions d’un second modèle</translation></message>
<message><source>Folder of blind copies</source>
  <translation>Dossier des copies en aveugle</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>Dossier des masques de nuages</translation></message>
<message><source>Folder of labels</source>
  <translation>Dossier des étiquettes</translation></message>
<message><source>Folder of predictions</source>
  <translation>Dossier des prédictions</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all.</source>
  <translation>Pour les fichiers CSV qui ne sont pas en UTF-8 : cp1252 (Europe de l'Ouest, Amériques), cp1251, gbk ou utf-16. Avec plusieurs fichiers texte, nommez chacun, comme sample.csv:cp1252, ou écrivez *:cp1252 pour tous.</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>Pour l’allocation de Neyman : une par strate, dans l’ordre de leurs codes, par exemple 70,60,90,95.</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>Pour SUBPATCHES : la taille des imagettes (patchs) du modèle, par exemple 512. Par défaut, chaque raster est une imagette.</translation></message>
<message><source>For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the true mean and total from a sample, with intervals.</source>
  <translation>Pour une carte de valeurs, comme le couvert arboré, la hauteur ou la biomasse. Estime les erreurs de la carte ainsi que la moyenne et le total vrais à partir d’un échantillon, avec des intervalles.</translation></message>
<message><source>For a sample that brings its own weights: the column with the hectares that each unit stands for.</source>
  <translation>Pour un échantillon qui a ses propres poids : la colonne des hectares que représente chaque unité.</translation></message>
<message><source>For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of {size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).</source>
  <translation>Pour un échantillon aléatoire simple, exécutez « Tirer un échantillon » avec simple dans « Plan d’échantillonnage » (DESIGN) et une taille de {size}. Pour un échantillon stratifié de même taille, donnez-lui la table d’un plan dans « Plan » (PLAN).</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>Pour une strate sans unité étiquetée : 3+4 traite les strates 3 et 4 comme une seule. Séparez les groupes par des virgules.</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>Pour une table. Les noms usuels comme lat sont détectés.</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>Pour une table. Les noms usuels comme lon sont détectés.</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>Pour une équipe, nommez les interprètes. Chacun reçoit une copie en aveugle avec une partie des unités, et « Fusionner les étiquettes » réunit ensuite les copies. Un fichier qui contient une réponse n’est jamais écrasé.</translation></message>
<message><source>For annual rates of loss and their difference, give TARGET_CLASSES.</source>
  <translation>Pour les rythmes annuels de perte et leur différence, donnez TARGET_CLASSES.</translation></message>
<message><source>For dated pictures and a chart, set “Imagery with dates” when you make the form.</source>
  <translation>Pour avoir des vignettes datées et un graphique, renseignez « Images datées » en créant le formulaire.</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>Pour fixed_size : le total des unités, celles du pilote comprises.</translation></message>
<message><source>For maps with several bands.</source>
  <translation>Pour les cartes à plusieurs bandes.</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>Pour overall_accuracy, sous forme de part : 0.01 donne une marge d’erreur d’environ 2 points de pourcentage.</translation></message>
<message><source>For points from another tool. It gives the study area and, if they are its classes, the strata.</source>
  <translation>Pour des points issus d’un autre outil. Elle donne la zone d’étude et, si ce sont ses classes, les strates.</translation></message>
<message><source>For the areas of classes, per cent of each class's area. For overall accuracy, percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy.</source>
  <translation>Pour les surfaces des classes, en pour cent de la surface de chaque classe. Pour l'exactitude globale, en points de pourcentage. À défaut : 5, ou TARGET_SE pour overall_accuracy.</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>Pour les principaux chiffres, les erreurs types du bootstrap diffèrent de celles des formules d’au plus {gap}.</translation></message>
<message><source>For the report and the workbook. Other tables and the JSON stay in hectares.</source>
  <translation>Pour le rapport et le classeur. Les autres tables et le JSON restent en hectares.</translation></message>
<message><source>For the share of a stratum's units outside its two largest draws, the variance of a random sample was taken.</source>
  <translation>Pour la part des unités d'une strate hors de ses deux plus grands tirages, la variance d'un échantillon aléatoire a été utilisée.</translation></message>
<message><source>For the share of the units that could not be used, the variance of a random sample was taken.</source>
  <translation>Pour la part des unités inutilisables, la variance d'un échantillon aléatoire a été retenue.</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>Pour les unités tirées en grappes, comme les pixels d’une placette : la colonne qui identifie la grappe.</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>Pour des unités de superficie inégale tirées à probabilités égales : la colonne de cette superficie.</translation></message>
<message><source>Forest gain</source>
  <translation>Gain de forêt</translation></message>
<message><source>Form</source>
  <translation>Formulaire</translation></message>
<message><source>Formula</source>
  <translation>Formule</translation></message>
<message><source>Fractional labels: one column per class</source>
  <translation>Étiquettes fractionnaires : une colonne par classe</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>Étiquettes fractionnaires : une seule classe cible</translation></message>
<message><source>From class to class, {unit}</source>
  <translation>De classe à classe, {unit}</translation></message>
<message><source>From each date to the next</source>
  <translation>D’une date à la suivante</translation></message>
<message><source>From the map</source>
  <translation>D’après la carte</translation></message>
<message><source>From the sample</source>
  <translation>D’après l’échantillon</translation></message>
<message><source>Further questions</source>
  <translation>Autres questions</translation></message>
<message><source>Gain</source>
  <translation>Gain</translation></message>
<message><source>Gain and loss</source>
  <translation>Gain et perte</translation></message>
<message><source>Gain, loss and net change</source>
  <translation>Gain, perte et changement net</translation></message>
<message><source>Gain, loss and net change, {unit}</source>
  <translation>Gain, perte et changement net, {unit}</translation></message>
<message><source>Gap (points)</source>
  <translation>Écart (points)</translation></message>
<message><source>Get the report.</source>
  <translation>Obtenez le rapport.</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>Reçoit NAME.gpkg pour chaque interprète, avec les identifiants et les positions, mais sans plan d’échantillonnage ni étiquettes antérieures.</translation></message>
<message><source>Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not both.</source>
  <translation>Donnez DATE_FIELDS pour une classe à chaque date, ou YEAR_FIELD pour l’année d’un événement, mais pas les deux.</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>Indiquez dans OUTPUT un fichier pour le raster des strates.</translation></message>
<message><source>Give a map of classes as MAP, or a map of numbers as QUANTITY.</source>
  <translation>Indiquez une carte de classes comme MAP, ou une carte de valeurs comme QUANTITY.</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>Fournissez une carte ou une table des strates, et les précisions attendues. Ou fournissez un échantillon pilote étiqueté : le plan en déduit alors les erreurs et indique combien d’unités ajouter à chaque strate.</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>Indiquez les classes par leurs codes ou leurs noms, séparés par des virgules, ou * pour toutes. Avec une carte ultérieure, indiquez des changements : 1&gt;2, Forêt&gt;Cultures, ou Forêt&gt;* pour tout changement à partir de la forêt.</translation></message>
<message><source>Give each class the same label on both axes of the matrix.</source>
  <translation>Donnez à chaque classe le même libellé sur les deux axes de la matrice.</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>Fournissez soit PROBABILITIES, un raster avec une bande par classe, soit LAYERS, un raster par classe.</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>Fournissez une seule référence : un raster dans REFERENCE, ou des polygones dans REFERENCE_POLYGONS.</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>Fournissez dans MAP la carte sur laquelle le pilote a été tiré, ou ajoutez cette colonne.</translation></message>
<message><source>Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Donnez aux classes de même sens un même nom ou groupe dans LEGEND et REFERENCE_LEGEND.</translation></message>
<message><source>Give the conflicts of this sample.</source>
  <translation>Fournissez les conflits de cet échantillon.</translation></message>
<message><source>Give the map as MAP, or choose the column with its classes as MAP_FIELD.</source>
  <translation>Fournissez la carte dans MAP, ou choisissez la colonne de ses classes dans MAP_FIELD.</translation></message>
<message><source>Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows and columns are joined by their labels, and an empty cell is 0.</source>
  <translation>Fournissez la matrice telle que vous l’avez saisie ou exportée. Titres, totaux et colonnes de précision peuvent rester. Lignes et colonnes sont appariées par leurs libellés, et une cellule vide vaut 0.</translation></message>
<message><source>Give the sample too, and the result is ready for Estimate accuracy and area.</source>
  <translation>Fournissez aussi l’échantillon, et le résultat sera prêt pour « Estimer la précision et la superficie ».</translation></message>
<message><source>Give the strata raster to Draw sample as its map. Each stratum lies within one map class.</source>
  <translation>Donnez le raster des strates comme carte à « Tirer un échantillon ». Chaque strate est incluse dans une seule classe de la carte.</translation></message>
<message><source>Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier score, and the accuracy that is gained by masking uncertain pixels.</source>
  <translation>Donne un verdict en clair, un diagramme de fiabilité, l’erreur de calibration attendue, le score de Brier et l’exactitude gagnée en masquant les pixels incertains.</translation></message>
<message><source>Gives accuracies, and with a strata table areas, from an error matrix that you already have.</source>
  <translation>Donne les précisions et, avec une table des strates, les superficies, à partir d’une matrice d’erreur existante.</translation></message>
<message><source>Gives the classes and their names, instead of a legend table.</source>
  <translation>Fournit les classes et leurs noms, au lieu d’une table de légende.</translation></message>
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes to choose from. Without either, the classes are the sample's own.</source>
  <translation>Fournit le contour exact des pixels et, faute de table de légende, les classes proposées. Sans l’une ni l’autre, les classes sont celles de l’échantillon.</translation></message>
<message><source>Go to unit ({key})</source>
  <translation>Aller à l'unité ({key})</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>Va avec SHOW_SIZE. Par défaut, celle du milieu.</translation></message>
<message><source>Grids</source>
  <translation>Grilles</translation></message>
<message><source>Gross gain</source>
  <translation>Gain brut</translation></message>
<message><source>Gross loss</source>
  <translation>Perte brute</translation></message>
<message><source>Hectares</source>
  <translation>Hectares</translation></message>
<message><source>Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION.</source>
  <translation>Ici, 1 est positif et 0 négatif. Vérifiez POSITIVE, LABEL_POSITIVE et THRESHOLD_DIRECTION.</translation></message>
<message><source>High</source>
  <translation>Élevée</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>F1 le plus élevé du balayage</translation></message>
<message><source>Histogram of confidence</source>
  <translation>Histogramme de la confiance</translation></message>
<message><source>Histogram of the reference values</source>
  <translation>Histogramme des valeurs de référence</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>Contient des codes ou des noms de classe. Par défaut, la colonne nommée reference.</translation></message>
<message><source>How classes were joined</source>
  <translation>Appariement des classes</translation></message>
<message><source>How pixels were counted</source>
  <translation>Comptage des pixels</translation></message>
<message><source>How precisely the accuracies are known</source>
  <translation>Incertitude sur les précisions</translation></message>
<message><source>How sites were chosen</source>
  <translation>Choix des sites</translation></message>
<message><source>How the probabilities were read</source>
  <translation>Lecture des probabilités</translation></message>
<message><source>How the scores were made</source>
  <translation>Calcul des scores</translation></message>
<message><source>How the strata were made</source>
  <translation>Construction des strates</translation></message>
<message><source>How the two were matched</source>
  <translation>Mise en correspondance</translation></message>
<message><source>How the units were decided</source>
  <translation>Décisions prises pour les unités</translation></message>
<message><source>How units are shared among strata: by area, equally, or by area and expected error, which gives the most precise overall accuracy.</source>
  <translation>Répartition des unités entre les strates : selon la superficie, à parts égales, ou selon la superficie et l’erreur attendue, ce qui estime au mieux la précision globale.</translation></message>
<message><source>How units are shared among strata: by area, equally, or where they help the target most (neyman). If it is not set: the one that needs the fewest labels, or proportional for simple_random.</source>
  <translation>Répartition des unités entre les strates : selon la superficie, à parts égales, ou là où elles servent le mieux l’objectif (neyman). Par défaut : celle qui demande le moins d’étiquettes, ou proportional pour simple_random.</translation></message>
<message><source>How were the points chosen?</source>
  <translation>Comment les points ont-ils été choisis ?</translation></message>
<message><source>How were the points of '{table}' chosen? The figures depend on it, and the file does not say. If at random within each class of this map, set DESIGN to stratified. If at random or on a grid over the whole map, set it to simple. If by hand, as training points are, set it to none. If within other strata, such as an older map, give those as STRATA or STRATA_TABLE.</source>
  <translation>Comment les points de '{table}' ont-ils été choisis ? Les chiffres en dépendent, et le fichier ne le dit pas. Si c’est au hasard dans chaque classe de cette carte, réglez DESIGN sur stratified. Si c’est au hasard ou sur une grille sur toute la carte, sur simple. Si c’est à la main, comme des points d’entraînement, sur none. Si c’est dans d’autres strates, comme une ancienne carte, donnez-les comme STRATA ou STRATA_TABLE.</translation></message>
<message><source>How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.</source>
  <translation>Comment les unités de « {table} » ont-elles été choisies ? Si c’est au hasard ou sur une grille, réglez DESIGN sur simple. Si c’est dans des strates, indiquez STRATA ou STRATA_TABLE. Si c’est à la main, réglez DESIGN sur none.</translation></message>
<message><source>IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.</source>
  <translation>IMAGERY n'a de valeur à aucune unité. Vérifiez que les images couvrent l'échantillon, ainsi que le SCR des deux.</translation></message>
<message><source>INTERPRETERS has '{name}' twice. Give each person a name of their own.</source>
  <translation>INTERPRETERS contient deux fois « {name} ». Donnez à chaque personne un nom distinct.</translation></message>
<message><source>INTERPRETERS has more than {limit:,} names, which is the limit.</source>
  <translation>INTERPRETERS dépasse la limite de {limit:,} noms.</translation></message>
<message><source>Id</source>
  <translation>Id</translation></message>
<message><source>Id column</source>
  <translation>Colonne d’identifiant</translation></message>
<message><source>If empty, all other classes. Each gets a buffer stratum of its own.</source>
  <translation>Par défaut, toutes les autres classes. Chacune reçoit sa propre strate tampon.</translation></message>
<message><source>If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest.</source>
  <translation>Par défaut, la métadonnée d’échelle de la bande est utilisée, ou bien 1, 100, 255 ou 10000 selon les valeurs.</translation></message>
<message><source>If fewer are found, a warning says why.</source>
  <translation>S’il y en a moins, un avertissement en donne la raison.</translation></message>
<message><source>If large errors are rare, these intervals can be too narrow even with several hundred units.</source>
  <translation>Si les grandes erreurs sont rares, ces intervalles peuvent être trop étroits même avec plusieurs centaines d’unités.</translation></message>
<message><source>If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” (PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the sample as “Earlier sample to top up” (EXTEND).</source>
  <translation>Si la marge est alors trop large, donnez l'échantillon étiqueté à « Planifier un échantillon » comme « Échantillon pilote étiqueté » (PILOT). Lancez ensuite « Tirer un échantillon » sur le raster des strates, avec ce plan comme « Plan » (PLAN) et l'échantillon comme « Échantillon antérieur à compléter » (EXTEND).</translation></message>
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>Si l’échantillon a été stratifié par classe de la carte, ajoutez une table des strates avec la taille de chaque classe. Sinon, les chiffres décrivent l’échantillon, et non toute la carte.</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>S’il s’agit d’un échantillon aléatoire simple ou systématique, réglez DESIGN sur simple.</translation></message>
<message><source>If this unit changed, click “This unit changed” before its class.</source>
  <translation>Si cette unité a changé, cliquez sur « Cette unité a changé » avant de choisir sa classe.</translation></message>
<message><source>If you have not labelled all units yet, finish that first.</source>
  <translation>Si vous n'avez pas encore étiqueté toutes les unités, terminez d'abord ce travail.</translation></message>
<message><source>Image date</source>
  <translation>Date de l’image</translation></message>
<message><source>Imagery</source>
  <translation>Images</translation></message>
<message><source>Imagery with dates</source>
  <translation>Images datées</translation></message>
<message><source>In a stratum that was left out</source>
  <translation>Dans une strate exclue</translation></message>
<message><source>In between</source>
  <translation>Intermédiaire</translation></message>
<message><source>In between ({low:g} to {high:g})</source>
  <translation>Intermédiaire ({low:g} à {high:g})</translation></message>
<message><source>In binary mode, if there are several: all of them. A value that is not listed anywhere is then an error.</source>
  <translation>En mode binary, s’il y en a plusieurs : indiquez-les toutes. Une valeur qui ne figure dans aucune liste provoque alors une erreur.</translation></message>
<message><source>In binary mode, if there are several: all of them. This keeps a cloud code from passing as negative.</source>
  <translation>En mode binary, s’il y en a plusieurs : indiquez-les toutes. Cela évite qu’un code de nuage passe pour négatif.</translation></message>
<message><source>In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold.</source>
  <translation>En mode binary : une ou plusieurs valeurs, par exemple 1 ou 2,3. Sans effet avec un seuil.</translation></message>
<message><source>In binary mode: one value or several. It is often 255 in PNG masks.</source>
  <translation>En mode binary : une ou plusieurs valeurs. C’est souvent 255 dans les masques PNG.</translation></message>
<message><source>In brief</source>
  <translation>En bref</translation></message>
<message><source>In conflict</source>
  <translation>En conflit</translation></message>
<message><source>In conflict, so unlabelled</source>
  <translation>En conflit, donc sans étiquette</translation></message>
<message><source>In each subregion ({count:,}), a class's area is its estimated share times the subregion's known area. Where a raster showed the strata, their parts within the subregion served as post-strata.</source>
  <translation>Dans chaque sous-région ({count:,}), la superficie d'une classe est sa part estimée multipliée par la superficie connue de la sous-région. Lorsqu'un raster montrait les strates, leurs parties dans la sous-région ont servi de post-strates.</translation></message>
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is skipped.</source>
  <translation>En mètres sur le terrain, quel que soit le SCR. Une plage trop proche d’un meilleur site est ignorée.</translation></message>
<message><source>In multiclass mode: a table with the columns code and name, and optionally color.</source>
  <translation>En mode multiclass : une table avec les colonnes code et name, et éventuellement color.</translation></message>
<message><source>In multiclass mode: codes that take a subpatch, in this order, once they reach the sensitivity. Write 3:10 to give class 3 its own threshold of 10%.</source>
  <translation>En mode multiclass : les codes qui l’emportent dans une sous-imagette, dans cet ordre, dès qu’ils atteignent la sensibilité. Écrivez 3:10 pour donner à la classe 3 son propre seuil de 10 %.</translation></message>
<message><source>In no labelled polygon</source>
  <translation>Hors de tout polygone étiqueté</translation></message>
<message><source>In no subregion</source>
  <translation>Hors de toute sous-région</translation></message>
<message><source>In or near training data</source>
  <translation>Dans les données d’entraînement ou à proximité</translation></message>
<message><source>In other classes at both dates</source>
  <translation>Dans d’autres classes aux deux dates</translation></message>
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>À la place de SUBPATCHES : les côtés de blocs carrés. Pour une seule scène, par défaut 4,8,16,32,64,128.</translation></message>
<message><source>In polygons of different classes</source>
  <translation>Dans des polygones de classes différentes</translation></message>
<message><source>In proportion to area</source>
  <translation>En proportion de la surface</translation></message>
<message><source>In round {number} (n = {units:,}), the units were labelled by {who}.</source>
  <translation>Au tour {number} (n = {units:,}), les unités ont été étiquetées par {who}.</translation></message>
<message><source>In the legend but at no sample unit, and so not listed: {names}.</source>
  <translation>Dans la légende mais dans aucune unité d’échantillonnage, donc hors de la liste : {names}.</translation></message>
<message><source>In the legend but in neither the map nor the sample, and so not listed: {names}.</source>
  <translation>Dans la légende mais ni dans la carte ni dans l’échantillon, donc hors de la liste : {names}.</translation></message>
<message><source>In the legend but not in the matrix, and so not listed: {names}.</source>
  <translation>Dans la légende mais pas dans la matrice, donc hors de la liste : {names}.</translation></message>
<message><source>In the map</source>
  <translation>Dans la carte</translation></message>
<message><source>In the order of the class codes. All are read on the grid of the first.</source>
  <translation>Dans l’ordre des codes de classe. Tous sont lus sur la grille du premier.</translation></message>
<message><source>In the reference</source>
  <translation>Dans la référence</translation></message>
<message><source>In the target classes at both dates</source>
  <translation>Dans les classes cibles aux deux dates</translation></message>
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>Dans la zone « {zone} », son excès de confiance est de {gap}.</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>Dans la zone « {zone} », son manque de confiance est de {gap}.</translation></message>
<message><source>In these strata, no unit has all the labels that one of the figures needs: {strata}. Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).</source>
  <translation>Dans ces strates, aucune unité n’a toutes les étiquettes nécessaires à l’un des chiffres : {strata}. Étiquetez-y plus d’unités, ou fusionnez chaque strate avec une strate semblable (MERGE_STRATA).</translation></message>
<message><source>In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the units in the order of their ids, or give the labelled part of the area as MASK.</source>
  <translation>Sur {gap}, peu d’unités ou aucune ont une étiquette ; les chiffres n’y seraient pas valables. Étiquetez les unités dans l’ordre de leurs identifiants, ou donnez comme MASK la partie étiquetée de la zone.</translation></message>
<message><source>Inputs</source>
  <translation>Entrées</translation></message>
<message><source>Instead of one label: the columns with each class's share of the unit, as fractions or per cent, such as cover_forest,cover_water. Each name ends in its class's code or name.</source>
  <translation>Au lieu d’une seule étiquette : les colonnes donnant la part de chaque classe dans l’unité, en fraction ou en pourcentage, par exemple cover_forest,cover_water. Chaque nom se termine par le code ou le nom de sa classe.</translation></message>
<message><source>Interpreter</source>
  <translation>Interprète</translation></message>
<message><source>Interpreters</source>
  <translation>Interprètes</translation></message>
<message><source>Intersection over union, IoU (%)</source>
  <translation>Intersection sur union, IoU (%)</translation></message>
<message><source>Interval</source>
  <translation>Intervalle</translation></message>
<message><source>Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a size: more is finer. For tiles and patches the default is 2,4,8,16,32,64.</source>
  <translation>En combien de parties chaque côté d’une imagette est découpé, par exemple 2,4,8. C’est un nombre et non une taille : plus il est grand, plus le découpage est fin. Pour les tuiles et les imagettes, par défaut 2,4,8,16,32,64.</translation></message>
<message><source>Invalid label</source>
  <translation>Étiquette non valide</translation></message>
<message><source>IoU</source>
  <translation>IoU</translation></message>
<message><source>It changed in {year}</source>
  <translation>A changé en {year}</translation></message>
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>Il complète un échantillon antérieur, dont les unités ({earlier:,}) gardent leurs identifiants et leurs étiquettes. Nouvelles unités : {new:,}.</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>Donne les scores cumulés et les moyennes des tuiles, les scores par événement, des intervalles bootstrap et les pires tuiles. Présentez tout le balayage, sans choisir le meilleur réglage.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in a size that you or a formula set. If a stratum has fewer pixels, all of them are taken. In strata from Design sample, it counts for each class that matters.</source>
  <translation>Abaissé, avec un avertissement, s'il ne tient pas dans une taille fixée par vous ou par une formule. Une strate plus petite est prise en entier. Dans les strates de Concevoir l'échantillon, il vaut pour chaque classe qui compte.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in the sample size. If a stratum has fewer pixels, all of them are taken.</source>
  <translation>Abaissé, avec un avertissement, s’il ne tient pas dans la taille de l’échantillon. Une strate plus petite est prise en entier.</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>L’appariement de ces fichiers est ambigu : {files}.</translation></message>
<message><source>It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, delete them. If they are, spell each alike on both axes, or add it to LEGEND.</source>
  <translation>On ne sait pas si ces lignes ou colonnes de la matrice sont des classes : {labels}. Si elles n'en sont pas, supprimez-les. Sinon, écrivez chacune de la même façon sur les deux axes, ou ajoutez-la à LEGEND.</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>Ce peut être le même dossier, si les suffixes des noms permettent de les distinguer.</translation></message>
<message><source>It replaces the usual heading.</source>
  <translation>Il remplace le titre habituel.</translation></message>
<message><source>It splits the map's classes by where errors are likely, shares the units among those strata, and spreads them evenly. Name the classes whose area matters, and give a sample size or a margin. The report says what margin to expect.</source>
  <translation>Il divise les classes de la carte selon les endroits où les erreurs sont probables, répartit les unités entre ces strates et les étale régulièrement. Nommez les classes dont la superficie compte, et donnez une taille d'échantillon ou une marge. Le rapport indique la marge à attendre.</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the second most probable class, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>Écrit la probabilité maximale de chaque pixel et, sur demande, sa classe, la deuxième classe, la marge entre les deux, l’entropie et trois zones de confiance. En cas d’égalité, la première bande l’emporte.</translation></message>
<message><source>Its area is known from its polygons, and its classes add up to that area.</source>
  <translation>Sa superficie est connue par ses polygones, et ses classes totalisent cette superficie.</translation></message>
<message><source>Its cells are not whole counts, so the figures describe the matrix and have no intervals.</source>
  <translation>Ses cellules ne sont pas des effectifs entiers : les chiffres décrivent la matrice et n’ont pas d’intervalles.</translation></message>
<message><source>Its cells are shares or areas. The figures hold for the whole map only if the matrix does.</source>
  <translation>Ses cellules sont des parts ou des superficies. Les chiffres ne valent pour toute la carte que si c’est le cas de la matrice.</translation></message>
<message><source>Its limits are the difference ± its margin.</source>
  <translation>Ses limites sont la différence ± sa marge d’erreur.</translation></message>
<message><source>Its limits combine the bounded intervals of the two shares where only one map is right, by the method of Zou and Donner (2008).</source>
  <translation>Ses limites combinent, par la méthode de Zou et Donner (2008), les intervalles bornés des deux parts où une seule carte est correcte.</translation></message>
<message><source>Its pixels are all of one class.</source>
  <translation>Ses pixels sont tous de la même classe.</translation></message>
<message><source>Its size is estimated from the sample too, and may differ from the area within its boundary.</source>
  <translation>Sa taille est aussi estimée à partir de l’échantillon, et peut différer de la superficie comprise dans ses limites.</translation></message>
<message><source>Its standard error is {se}.</source>
  <translation>Son erreur type est de {se}.</translation></message>
<message><source>Its units, ids and labels are copied to the output, and new units are added up to the size or plan. Give the same map and options as when it was drawn.</source>
  <translation>Ses unités, identifiants et étiquettes sont copiés dans la sortie, et des unités sont ajoutées jusqu’à atteindre la taille ou le plan. Indiquez la même carte et les mêmes options que lors de son tirage.</translation></message>
<message><source>Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled sample, and reports their progress and agreement.</source>
  <translation>Réunit par identifiant les copies des interprètes, les tables et les exports de Collect Earth Online en un seul échantillon étiqueté, et rend compte de leur avancement et de leur accord.</translation></message>
<message><source>Kappa</source>
  <translation>Kappa</translation></message>
<message><source>Kappa is undefined, because the map and the reference have one class only.</source>
  <translation>Le kappa n’est pas défini, car la carte et la référence n’ont qu’une classe.</translation></message>
<message><source>Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.</source>
  <translation>Le kappa vaut {kappa}, soit un accord « {wording} » selon Landis et Koch (1977).</translation></message>
<message><source>Keeping only confident pixels</source>
  <translation>Ne garder que les pixels sûrs</translation></message>
<message><source>Kept from an earlier merge</source>
  <translation>Reprises d’une fusion antérieure</translation></message>
<message><source>Key classes</source>
  <translation>Classes clés</translation></message>
<message><source>Kind</source>
  <translation>Type</translation></message>
<message><source>Kind of answer</source>
  <translation>Type de réponse</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>Types de désaccord</translation></message>
<message><source>Known area ({unit})</source>
  <translation>Superficie connue ({unit})</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Alpha de Krippendorff</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
  <translation>L’alpha de Krippendorff vaut 1 si toutes les interprétations concordent, et 0 si elles concordent aussi souvent que par hasard. Ces chiffres précèdent l’arbitrage et décrivent les unités comparées : ils ne sont pas pondérés par la superficie. Des interprètes d’accord peuvent se tromper tous les deux.</translation></message>
<message><source>LABELS holds more than {limit:,} units, which is the limit.</source>
  <translation>LABELS dépasse la limite de {limit:,} unités.</translation></message>
<message><source>LABELS is empty. Give at least one layer or table of labels.</source>
  <translation>LABELS est vide. Fournissez au moins une couche ou une table d’étiquettes.</translation></message>
<message><source>LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.</source>
  <translation>LEGEND ne contient aucune des classes de « {table} » : {classes}. Ajoutez-les comme codes ou comme noms.</translation></message>
<message><source>LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.</source>
  <translation>LOW et HIGH doivent valoir de 0 à 1, LOW ne dépassant pas HIGH, par exemple 0.5 et 0.8.</translation></message>
<message><source>LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher than HIGH.</source>
  <translation>LOW vaut {low:g} et HIGH {high:g}. Indiquez des probabilités de 0 à 1, LOW ne dépassant pas HIGH.</translation></message>
<message><source>Label</source>
  <translation>Étiquette</translation></message>
<message><source>Label and prediction:</source>
  <translation>Étiquette et prédiction :</translation></message>
<message><source>Label column</source>
  <translation>Colonne d’étiquette</translation></message>
<message><source>Label counted</source>
  <translation>Étiquette retenue</translation></message>
<message><source>Label every unit in the field reference, in the order of unit_id and without looking at the map. Then run Estimate accuracy and area on the labelled sample.</source>
  <translation>Étiquetez chaque unité dans le champ reference, dans l’ordre de unit_id et sans regarder la carte. Exécutez ensuite « Estimer la précision et la superficie » sur l’échantillon étiqueté.</translation></message>
<message><source>Label hidden by the cloud mask</source>
  <translation>Étiquette cachée par le masque de nuages</translation></message>
<message><source>Label to ignore</source>
  <translation>Étiquette à ignorer</translation></message>
<message><source>Label values to leave out</source>
  <translation>Valeurs de l’étiquette à exclure</translation></message>
<message><source>Labelled</source>
  <translation>Étiquetées</translation></message>
<message><source>Labelled at</source>
  <translation>Date d’étiquetage</translation></message>
<message><source>Labelled in '{name}': {done:,} of {total:,}.</source>
  <translation>Étiquetées dans '{name}' : {done:,} sur {total:,}.</translation></message>
<message><source>Labelled only</source>
  <translation>Étiqueté seulement</translation></message>
<message><source>Labelled pilot sample</source>
  <translation>Échantillon pilote étiqueté</translation></message>
<message><source>Labelled pixels</source>
  <translation>Pixels étiquetés</translation></message>
<message><source>Labelled pixels with no prediction</source>
  <translation>Pixels étiquetés sans prédiction</translation></message>
<message><source>Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those labelled). Compare models only on the same pixels.</source>
  <translation>Pixels étiquetés sans prédiction, qui n’entrent dans aucun score : {count:,} ({share:.3g} % des pixels étiquetés). Ne comparez des modèles que sur les mêmes pixels.</translation></message>
<message><source>Labelled sample</source>
  <translation>Échantillon étiqueté</translation></message>
<message><source>Labelled, but with no prediction</source>
  <translation>Étiquetés, mais sans prédiction</translation></message>
<message><source>Labelling window</source>
  <translation>Fenêtre d'étiquetage</translation></message>
<message><source>Labels</source>
  <translation>Étiquettes</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>Étiquettes ne correspondant à aucune classe : écartées</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan adds units to replace them.</source>
  <translation>Étiquettes qui signifient une absence de réponse, comme nuage ou -1. Le plan compense leurs unités.</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>Étiquettes qui signifient une absence de réponse, comme nuage ou -1. Leurs unités sont dénombrées et exclues.</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>Étiquettes qui l’emportent sur toutes les voix, comme les conflits étiquetés de fusions antérieures.</translation></message>
<message><source>Labels to leave out</source>
  <translation>Étiquettes à exclure</translation></message>
<message><source>Land within this distance of the training data counts as part of it. It is in metres, whatever the CRS.</source>
  <translation>Distance autour des données d’entraînement considérée comme en faisant partie, en mètres quel que soit le SCR.</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>Pour les entrées volumineuses, les méthodes témoins, plus lentes, ne sont calculées que sur demande : renseignez BUFFER_PIXELS et SOFT_SIGMA.</translation></message>
<message><source>Largest number of strata</source>
  <translation>Nombre maximal de strates</translation></message>
<message><source>Last clear date</source>
  <translation>Dernière date sans nuages</translation></message>
<message><source>Last minus first</source>
  <translation>Dernière moins première</translation></message>
<message><source>Last period's annual rate minus the first's, in hectares</source>
  <translation>Rythme annuel de la dernière période moins celui de la première, en hectares</translation></message>
<message><source>Last year</source>
  <translation>Dernière année</translation></message>
<message><source>Later class</source>
  <translation>Classe postérieure</translation></message>
<message><source>Later map, for change strata</source>
  <translation>Carte ultérieure, pour des strates de changement</translation></message>
<message><source>Later name</source>
  <translation>Nom ultérieur</translation></message>
<message><source>Latitude</source>
  <translation>Latitude</translation></message>
<message><source>Layer</source>
  <translation>Couche</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>Distance minimale entre sites (m)</translation></message>
<message><source>Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the points were drawn at random within each class of the map. Choose simple if they were drawn at random or on a grid over the whole map. Choose none if they were chosen by hand; you then get no areas.</source>
  <translation>Laissez auto pour un échantillon issu de MapAssay, ou si vous donnez les strates. Choisissez stratified si les points ont été tirés au hasard dans chaque classe de la carte. Choisissez simple s’ils ont été tirés au hasard ou sur une grille sur toute la carte. Choisissez none s’ils ont été choisis à la main ; vous n’aurez alors pas de superficies.</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>Retirez-le, ou vérifiez son SCR et ID_FIELD.</translation></message>
<message><source>Leave out the % sign, and give the number in the map's unit.</source>
  <translation>Omettez le signe % et donnez le nombre dans l'unité de la carte.</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>Exclut les pixels situés à cette distance au plus d’une autre classe de l’étiquette. Par défaut 2 ; au-delà de 4 millions de pixels, le calcul n’a lieu que si la valeur est renseignée.</translation></message>
<message><source>Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller area. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>Masquer les pixels sous un seuil de confiance fait perdre en superficie pour gagner en exactitude. Un seuil choisi parce qu’il paraît le meilleur ici fera un peu moins bien sur un nouvel échantillon.</translation></message>
<message><source>Left out</source>
  <translation>Exclue</translation></message>
<message><source>Legend table</source>
  <translation>Table de légende</translation></message>
<message><source>Legend table of the reference</source>
  <translation>Table de légende de la référence</translation></message>
<message><source>Limits</source>
  <translation>Limites</translation></message>
<message><source>List them in LABEL_IGNORE or, if they are classes, in LEGEND.</source>
  <translation>Indiquez-les dans LABEL_IGNORE ou, si ce sont des classes, dans LEGEND.</translation></message>
<message><source>List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.</source>
  <translation>Indiquez-les dans REFERENCE_IGNORE ou, si ce sont des classes, dans REFERENCE_LEGEND.</translation></message>
<message><source>Loading…</source>
  <translation>Chargement…</translation></message>
<message><source>Longitude</source>
  <translation>Longitude</translation></message>
<message><source>Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles are shown with fewer pixels, so small features may not show.</source>
  <translation>Examinez-les en premier : le défaut peut venir de l’étiquette. Les images sont pixel par pixel. Les grandes tuiles sont sous-échantillonnées : de petits objets peuvent ne pas apparaître.</translation></message>
<message><source>Loss</source>
  <translation>Perte</translation></message>
<message><source>Loss is a change from a target class to any other class between one date and the next. The annual rate of a period is the sum of these losses divided by its length in years.</source>
  <translation>La perte est le passage d’une classe cible à toute autre classe entre une date et la suivante. Le rythme annuel d’une période est la somme de ces pertes divisée par sa durée en années.</translation></message>
<message><source>Low</source>
  <translation>Faible</translation></message>
<message><source>Lower limit</source>
  <translation>Limite inférieure</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>F1 le plus bas du balayage</translation></message>
<message><source>MAP is also given as imagery, so the interpreters would see what it says. Take it out of IMAGERY and CLOUDS.</source>
  <translation>MAP est aussi donnée comme image : les interprètes verraient ce qu'elle indique. Retirez-la de IMAGERY et de CLOUDS.</translation></message>
<message><source>MAPS agree better with the labels in the opposite order of time. Check that each map has the right year in its name.</source>
  <translation>MAPS concorde mieux avec les étiquettes dans l’ordre chronologique inverse. Vérifiez que chaque carte a la bonne année dans son nom.</translation></message>
<message><source>MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a year of the labels in each map's name, or one map for every date, in the order of time. The maps are: {maps}.</source>
  <translation>MAPS ne peut pas être associé aux dates des étiquettes. Il faut une classe à chaque date et soit une année des étiquettes dans le nom de chaque carte, soit une carte par date, dans l’ordre chronologique. Les cartes sont : {maps}.</translation></message>
<message><source>MARGIN and TARGET_SE both set the precision. Give only one of them.</source>
  <translation>MARGIN et TARGET_SE fixent tous deux la précision. N'en donnez qu'un.</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>MARGIN doit être un pourcentage supérieur à 0 et au plus égal à 100, par exemple 10.</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK ou IGNORE coupe les strates ; la zone d’étude est donc traitée comme une sous-région : sa taille est aussi estimée à partir de l’échantillon.</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Main findings</source>
  <translation>Principaux résultats</translation></message>
<message><source>Majority</source>
  <translation>Majorité</translation></message>
<message><source>Make reference form</source>
  <translation>Créer un formulaire de référence</translation></message>
<message><source>Manual</source>
  <translation>Manuel</translation></message>
<message><source>Map</source>
  <translation>Carte</translation></message>
<message><source>Map accuracy and area estimates</source>
  <translation>Précision de la carte et estimations de superficie</translation></message>
<message><source>Map against reference</source>
  <translation>Carte par rapport à la référence</translation></message>
<message><source>Map and reference agree</source>
  <translation>Carte et référence en accord</translation></message>
<message><source>Map and reference disagree</source>
  <translation>Carte et référence en désaccord</translation></message>
<message><source>Map class</source>
  <translation>Classe de la carte</translation></message>
<message><source>Map class (instead of a map)</source>
  <translation>Classe de la carte (au lieu d’une carte)</translation></message>
<message><source>Map class (rows)</source>
  <translation>Classe de la carte (lignes)</translation></message>
<message><source>Map classes</source>
  <translation>Classes de la carte</translation></message>
<message><source>Map equals reference</source>
  <translation>Carte égale à la référence</translation></message>
<message><source>Map in rows, reference in columns</source>
  <translation>Carte en lignes, référence en colonnes</translation></message>
<message><source>Map of a quantity, to cut into ranges</source>
  <translation>Carte d’une grandeur, à découper en plages</translation></message>
<message><source>Map or strata</source>
  <translation>Carte ou strates</translation></message>
<message><source>Map that the sample was drawn from</source>
  <translation>Carte dont l’échantillon a été tiré</translation></message>
<message><source>Map value to ignore</source>
  <translation>Valeur de la carte à ignorer</translation></message>
<message><source>Map values to leave out</source>
  <translation>Valeurs de la carte à exclure</translation></message>
<message><source>MapAssay labelling</source>
  <translation>Étiquetage MapAssay</translation></message>
<message><source>MapAssay manual</source>
  <translation>Manuel de MapAssay</translation></message>
<message><source>Mapped</source>
  <translation>Cartographiée</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>Superficies cartographiée et estimée</translation></message>
<message><source>Mapped against reference area</source>
  <translation>Superficies cartographiée et de référence</translation></message>
<message><source>Mapped area</source>
  <translation>Superficie cartographiée</translation></message>
<message><source>Mapped area ({unit})</source>
  <translation>Superficie cartographiée ({unit})</translation></message>
<message><source>Mapped area by class</source>
  <translation>Superficie cartographiée par classe</translation></message>
<message><source>Mapped class areas</source>
  <translation>Superficies cartographiées des classes</translation></message>
<message><source>Mapped value</source>
  <translation>Valeur cartographiée</translation></message>
<message><source>Mapped value (instead of a map)</source>
  <translation>Valeur cartographiée (au lieu d’une carte)</translation></message>
<message><source>Mapped, {unit}</source>
  <translation>Sur la carte, {unit}</translation></message>
<message><source>Mapped: {area}</source>
  <translation>Sur la carte : {area}</translation></message>
<message><source>Maps</source>
  <translation>Cartes</translation></message>
<message><source>Maps of the dates</source>
  <translation>Cartes des dates</translation></message>
<message><source>Margin</source>
  <translation>Marge</translation></message>
<message><source>Margin (%)</source>
  <translation>Marge d’erreur (%)</translation></message>
<message><source>Margin (%), instead of a size</source>
  <translation>Marge (%), au lieu d'une taille</translation></message>
<message><source>Margin and sample size</source>
  <translation>Marge d’erreur et taille de l’échantillon</translation></message>
<message><source>Margin cut by about</source>
  <translation>Marge d’erreur réduite d’environ</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>Marge d’erreur de la précision globale (± points)</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>Marge d’erreur de la superficie de la classe cible (± %)</translation></message>
<message><source>Margin to expect (%)</source>
  <translation>Marge attendue (%)</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>Marge d’erreur, % de l’estimation</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>Les marges d’erreur et les intervalles supposent un échantillon aléatoire simple de grappes.</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>Les marges d’erreur et les intervalles supposent un échantillon aléatoire simple, et sont trop étroits si les unités sont groupées, comme dans des polygones d’entraînement.</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>Les marges d’erreur valent z fois l’erreur type, au niveau de confiance de {level}. Elles sont valables si les hypothèses le sont, et varient d’un échantillon à l’autre. Pour une classe rare, l’intervalle borné de l’estimation sera plus large.</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>Marges d’erreur attendues des précisions (± points de pourcentage)</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>Marges d’erreur attendues des superficies (± % de la superficie de la classe)</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>Ne compte que si les strates sont données en nombre d’unités, leur superficie étant alors déduite de l’échantillon.</translation></message>
<message><source>Maximum probability</source>
  <translation>Probabilité maximale</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>Probabilité maximale et confiance</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>Probabilité maximale, pour des strates de confiance</translation></message>
<message><source>Mean</source>
  <translation>Moyenne</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>Score F1 moyen (macro)</translation></message>
<message><source>Mean absolute error (MAE)</source>
  <translation>Erreur absolue moyenne (MAE)</translation></message>
<message><source>Mean and total</source>
  <translation>Moyenne et total</translation></message>
<message><source>Mean confidence</source>
  <translation>Confiance moyenne</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>Confiance moyenne (%)</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>La confiance moyenne est de {confidence} et l’exactitude de {accuracy}. La confiance moins l’exactitude vaut {gap} (intervalle à {level} : {limits}).</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>Confiance moyenne moins exactitude</translation></message>
<message><source>Mean error (map minus reference)</source>
  <translation>Erreur moyenne (carte moins référence)</translation></message>
<message><source>Mean maximum probability</source>
  <translation>Probabilité maximale moyenne</translation></message>
<message><source>Mean of a period</source>
  <translation>Moyenne d’une période</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>Moyenne des tuiles : chaque tuile a le même poids</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>Précision moyenne du producteur</translation></message>
<message><source>Mean squared error</source>
  <translation>Erreur quadratique moyenne</translation></message>
<message><source>Mean squared error, second map minus first</source>
  <translation>Erreur quadratique moyenne, seconde carte moins première</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>Précision moyenne de l’utilisateur</translation></message>
<message><source>Mean, from the labels alone</source>
  <translation>Moyenne, d’après les seules étiquettes</translation></message>
<message><source>Mean, with the help of the map</source>
  <translation>Moyenne, à l’aide de la carte</translation></message>
<message><source>Mean, with the help of the map if possible</source>
  <translation>Moyenne, à l’aide de la carte si possible</translation></message>
<message><source>Meaning</source>
  <translation>Signification</translation></message>
<message><source>Means and errors were weighted by the area that each unit stands for.</source>
  <translation>Les moyennes et les erreurs ont été pondérées par la superficie que représente chaque unité.</translation></message>
<message><source>Means are over the classes for which the measure is defined.</source>
  <translation>Les moyennes portent sur les classes où la mesure est définie.</translation></message>
<message><source>Measure</source>
  <translation>Mesure</translation></message>
<message><source>Medium</source>
  <translation>Moyenne</translation></message>
<message><source>Merge labels</source>
  <translation>Fusionner les étiquettes</translation></message>
<message><source>Merged labels</source>
  <translation>Étiquettes fusionnées</translation></message>
<message><source>Merged sample</source>
  <translation>Échantillon fusionné</translation></message>
<message><source>Method</source>
  <translation>Méthode</translation></message>
<message><source>Methods</source>
  <translation>Méthodes</translation></message>
<message><source>Mha</source>
  <translation>Mha</translation></message>
<message><source>Middle {level} of replicates</source>
  <translation>{level} centraux des réplications</translation></message>
<message><source>Millions of hectares</source>
  <translation>Millions d'hectares</translation></message>
<message><source>More sampling would narrow the margin of {name} most in the stratum “{stratum}”.</source>
  <translation>C'est dans la strate « {stratum} » que des unités en plus réduiraient le plus la marge de {name}.</translation></message>
<message><source>More than the pilot has</source>
  <translation>En plus du pilote</translation></message>
<message><source>More units</source>
  <translation>Unités à ajouter</translation></message>
<message><source>More where errors are expected</source>
  <translation>Davantage là où des erreurs sont attendues</translation></message>
<message><source>Most likely class</source>
  <translation>Classe la plus probable</translation></message>
<message><source>Most probable class</source>
  <translation>Classe la plus probable</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>Classe la plus probable par zone de confiance</translation></message>
<message><source>Most readings agree</source>
  <translation>Accord majoritaire</translation></message>
<message><source>Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were chosen by hand, set DESIGN to none. If they were drawn at random, name their column in CLUSTER_FIELD.</source>
  <translation>La plupart des unités forment des blocs compacts de pixels voisins, comme des données d’entraînement. Si les blocs ont été choisis à la main, réglez DESIGN sur none. S’ils ont été tirés au hasard, indiquez leur colonne dans CLUSTER_FIELD.</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>La plupart des unités de « {table} » sont hors de « {name} », mais y tombent si l’on échange x et y : la latitude et la longitude semblent inversées. X doit être la longitude ou la coordonnée est.</translation></message>
<message><source>Name</source>
  <translation>Nom</translation></message>
<message><source>Name in the map</source>
  <translation>Nom dans la carte</translation></message>
<message><source>Name in the reference</source>
  <translation>Nom dans la référence</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>Nomme les classes et, si aucune autre strate n’est connue, fournit les strates. La classe évaluée est toujours la plus probable.</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>Noms séparés par des virgules. Chacun reçoit une copie en aveugle dans le dossier des copies.</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>Resserre les intervalles lorsque l’échantillon couvre une grande part de sa strate. Exige la taille des strates en pixels.</translation></message>
<message><source>Needed only if the raster has several bands and its layer is not styled on one of them.</source>
  <translation>Nécessaire seulement si le raster a plusieurs bandes et que le style de sa couche ne porte pas sur une seule d'entre elles.</translation></message>
<message><source>Needed only if the tiles have several bands.</source>
  <translation>Nécessaire seulement si les tuiles ont plusieurs bandes.</translation></message>
<message><source>Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>Nécessaire sauf si le nom de la colonne donne l'unité, comme area_km2. Pour une unité absente de la liste, choisissez pixels : vous aurez des parts, mais pas d'hectares.</translation></message>
<message><source>Negative</source>
  <translation>Négatif</translation></message>
<message><source>Negative in both</source>
  <translation>Négatif des deux côtés</translation></message>
<message><source>Negative values of the label</source>
  <translation>Valeurs négatives de l’étiquette</translation></message>
<message><source>Negative values of the prediction</source>
  <translation>Valeurs négatives de la prédiction</translation></message>
<message><source>Neither</source>
  <translation>Aucune des deux</translation></message>
<message><source>Net change</source>
  <translation>Changement net</translation></message>
<message><source>Net change in {period}</source>
  <translation>Changement net en {period}</translation></message>
<message><source>Net change in {period}, {unit}</source>
  <translation>Changement net en {period}, {unit}</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as “Earlier sample to top up” (EXTEND).</source>
  <translation>Exécutez ensuite « Tirer un échantillon » avec la table de ce plan dans « Plan » (PLAN) et le pilote dans « Échantillon antérieur à compléter » (EXTEND).</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first.</source>
  <translation>Exécutez ensuite « Tirer un échantillon » avec la table de ce plan dans « Plan » (PLAN). Vous pouvez d’abord modifier sa colonne units.</translation></message>
<message><source>Next: {step}</source>
  <translation>Suite : {step}</translation></message>
<message><source>Neyman</source>
  <translation>Neyman</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>Aucune superficie n’est attendue pour {classes} ; aucun échantillon ne peut donc respecter une marge d’erreur relative à celle-ci. Choisissez d’autres classes dans TARGET_CLASSES, ou prévoyez une part supérieure à 0 dans une strate.</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>Aucune copie en aveugle n’a été créée, car INTERPRETERS ne nomme personne.</translation></message>
<message><source>No change</source>
  <translation>Sans changement</translation></message>
<message><source>No change (framed)</source>
  <translation>Sans changement (encadré)</translation></message>
<message><source>No class in the second map</source>
  <translation>Pas de classe dans la seconde carte</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>Aucun masque de nuages ne porte ce nom.</translation></message>
<message><source>No data</source>
  <translation>Pas de données</translation></message>
<message><source>No data in a band that may have had some probability</source>
  <translation>Pas de données dans une bande qui pouvait avoir une part</translation></message>
<message><source>No data or ignored on both sides</source>
  <translation>Sans données ou ignoré des deux côtés</translation></message>
<message><source>No design and no stratum sizes were given.</source>
  <translation>Aucun plan d’échantillonnage ni aucune taille de strate n’ont été fournis.</translation></message>
<message><source>No difference</source>
  <translation>Aucune différence</translation></message>
<message><source>No estimate</source>
  <translation>Pas d’estimation</translation></message>
<message><source>No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.</source>
  <translation>Aucune précision attendue n’a été indiquée ; chaque classe est donc supposée correcte à {accuracy:.0f} %, ou plus si elle couvre la majeure partie de la carte. Pour un plan adapté à votre carte, renseignez EXPECTED_ACCURACY ou PILOT.</translation></message>
<message><source>No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.</source>
  <translation>Aucun fichier de SECOND_PREDICTIONS ne correspond par son nom à une tuile du premier modèle. Fichiers : {files}. Tuiles : {tiles}. Si les noms ont un suffixe inhabituel, indiquez-le dans SECOND_SUFFIX.</translation></message>
<message><source>No finite population correction was applied.</source>
  <translation>Aucune correction pour population finie n’a été appliquée.</translation></message>
<message><source>No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are {ids}. Check the file and ID_FIELD.</source>
  <translation>Aucun identifiant de la colonne « {column} » de « {name} » ne correspond à une unité. Elle contient {found} ; les unités sont {ids}. Vérifiez le fichier et ID_FIELD.</translation></message>
<message><source>No label</source>
  <translation>Pas d’étiquette</translation></message>
<message><source>No label has this name.</source>
  <translation>Aucune étiquette ne porte ce nom.</translation></message>
<message><source>No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check LABEL_FIELD, or give a LEGEND with these names.</source>
  <translation>Aucune étiquette de « {name} » ne correspond à une classe : {labels}. Les classes sont : {classes}. Vérifiez LABEL_FIELD, ou fournissez ces noms dans LEGEND.</translation></message>
<message><source>No label: nodata or ignored</source>
  <translation>Pas d’étiquette : NoData ou ignorés</translation></message>
<message><source>No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show the same place, the CRS of both, and REFERENCE_FIELD.</source>
  <translation>Aucun polygone étiqueté ne contient le centre d’un pixel valide. {first} {second} Vérifiez que les couches couvrent le même lieu, ainsi que leur SCR et REFERENCE_FIELD.</translation></message>
<message><source>No labelled unit fell in {strata}, so the sample was not post-stratified. The plain estimates cover the whole map, but are less precise.</source>
  <translation>Aucune unité étiquetée n’est tombée dans {strata} ; l’échantillon n’a donc pas été post-stratifié. Les estimations simples couvrent toute la carte, mais sont moins précises.</translation></message>
<message><source>No location</source>
  <translation>Pas de position</translation></message>
<message><source>No map class at the unit</source>
  <translation>Pas de classe de la carte à cette unité</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>Aucune classe de la carte n’a été fournie : ce rapport donne des superficies, mais pas de précision.</translation></message>
<message><source>No more units of this kind.</source>
  <translation>Il n'y a plus d'unités de ce type.</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>Aucune paire de tuiles n’a pu être évaluée. {cause}</translation></message>
<message><source>No picture here.</source>
  <translation>Il n'y a pas d'image ici.</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>Aucun pixel n’a ces classes de PRIORITY : {codes}.</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>Aucun pixel de la carte n’est assez loin des données d’entraînement. Réduisez TRAINING_DISTANCE.</translation></message>
<message><source>No pixel was left out.</source>
  <translation>Aucun pixel n’a été exclu.</translation></message>
<message><source>No place is counted as several independent units.</source>
  <translation>Aucun lieu n’est compté comme plusieurs unités indépendantes.</translation></message>
<message><source>No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>Aucun nœud du maillage n’est tombé sur la carte. Augmentez SIZE, ou réglez DESIGN sur simple.</translation></message>
<message><source>No prediction</source>
  <translation>Pas de prédiction</translation></message>
<message><source>No prediction has this name.</source>
  <translation>Aucune prédiction ne porte ce nom.</translation></message>
<message><source>No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: {labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and LABEL_SUFFIX. Subfolders are not searched.</source>
  <translation>Aucune prédiction ne correspond par son nom à une étiquette et une seule. Prédictions : {predictions}. Étiquettes : {labels}. Indiquez ce qui suit la partie commune des noms dans PREDICTION_SUFFIX et LABEL_SUFFIX. Les sous-dossiers ne sont pas parcourus.</translation></message>
<message><source>No probabilities at the unit</source>
  <translation>Pas de probabilités à cette unité</translation></message>
<message><source>No probability, or 0</source>
  <translation>Pas de probabilité, ou 0</translation></message>
<message><source>No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Aucune région de « {regions} » ne couvre un centre de pixel de « {name} ». Vérifiez que la couche a des polygones nommés et qu’ils recouvrent la carte, ainsi que le SCR des deux couches.</translation></message>
<message><source>No row of LABELS has an id. Check the files and ID_FIELD.</source>
  <translation>Aucune ligne de LABELS n’a d’identifiant. Vérifiez les fichiers et ID_FIELD.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If strata are small enough to label whole, turn FPC on here and in the estimate.</source>
  <translation>Aucun échantillon ne peut atteindre cet objectif : le plus grand possible, de {size:,} unités, donne une marge d’erreur de {margin:.3g} %. Acceptez une estimation moins précise, ou retirez les classes les plus rares de TARGET_CLASSES. Si des strates sont assez petites pour être étiquetées en entier, activez FPC ici et dans l’estimation.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES.</source>
  <translation>Aucun échantillon ne peut atteindre cet objectif : le plus grand possible, de {size:,} unités, donne une marge d’erreur de {margin:.3g} %. Indiquez une valeur de MARGIN plus large, en pourcentage, ou retirez les classes les plus rares de TARGET_CLASSES.</translation></message>
<message><source>No sample reaches the target with this allocation.</source>
  <translation>Aucun échantillon n’atteint l’objectif avec cette allocation.</translation></message>
<message><source>No stratum</source>
  <translation>Pas de strate</translation></message>
<message><source>No stratum sizes were given, so the figures describe the sample, not the whole map.</source>
  <translation>Aucune taille de strate n’a été fournie : les chiffres décrivent l’échantillon, et non toute la carte.</translation></message>
<message><source>No tile has a pixel that is valid in both prediction and label. Check their nodata, IGNORE, LABEL_IGNORE and the cloud masks.</source>
  <translation>Aucune tuile n’a de pixel valide à la fois dans la prédiction et dans l’étiquette. Vérifiez leurs valeurs NoData, IGNORE, LABEL_IGNORE et les masques de nuages.</translation></message>
<message><source>No tile has a wrong pixel.</source>
  <translation>Aucune tuile n’a de pixel erroné.</translation></message>
<message><source>No unit is drawn in or near it. The area left out is reported, here and in the estimate.</source>
  <translation>Aucune unité n’est tirée dans ces données ni à proximité. La superficie exclue est indiquée, ici et dans l’estimation.</translation></message>
<message><source>No unit lies in a polygon of '{name}'. Check the CRS of both.</source>
  <translation>Aucune unité ne se trouve dans un polygone de « {name} ». Vérifiez le SCR des deux couches.</translation></message>
<message><source>No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that the units lie on the map.</source>
  <translation>Aucune unité de « {table} » n’est utilisable : {reasons}. Remplissez la colonne « {column} », et vérifiez que les unités sont sur la carte.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.</source>
  <translation>Aucune unité de « {table} » ne se trouve sur « {name} ». Vérifiez le SCR des deux couches ; pour une table, renseignez SAMPLE_CRS.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its own CRS.</source>
  <translation>Aucune unité de « {table} » ne se trouve sur « {name} ». Vérifiez le SCR des deux ; chargez une table comme couche de points dans son propre SCR.</translation></message>
<message><source>No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and YEAR_FIELD.</source>
  <translation>Aucune unité des classes cibles n’a d’année dans la colonne '{column}'. Vérifiez TARGET_CLASSES et YEAR_FIELD.</translation></message>
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>Aucune unité utilisée ne se trouve dans les données d’entraînement ni dans un rayon de {distance:,g} m de celles-ci.</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>Aucune unité n’a été interprétée deux fois : l’accord ne peut pas être mesuré.</translation></message>
<message><source>No units were taken out of the sample, except from the end of its shuffled order.</source>
  <translation>Aucune unité n’a été retirée de l’échantillon, sauf à la fin de son ordre aléatoire.</translation></message>
<message><source>No unlabelled unit passes the layer's filter.</source>
  <translation>Aucune unité non étiquetée ne satisfait le filtre de la couche.</translation></message>
<message><source>Noisy labels</source>
  <translation>Étiquettes bruitées</translation></message>
<message><source>Not labelled</source>
  <translation>Non étiquetée</translation></message>
<message><source>Not read</source>
  <translation>Non interprétées</translation></message>
<message><source>Not saved: the form is read-only, or another program has locked it. Make it writable or close that program, then try again.</source>
  <translation>Non enregistré : le formulaire est en lecture seule, ou un autre programme l’a verrouillé. Autorisez l’écriture ou fermez ce programme, puis réessayez.</translation></message>
<message><source>Not saved: the layer is being edited. Save or discard those edits, then try again.</source>
  <translation>Non enregistré : la couche est en cours d’édition. Enregistrez ou annulez ces modifications, puis réessayez.</translation></message>
<message><source>Not saved: the unit cannot be read from the file. Remove the layer and add it again.</source>
  <translation>Non enregistré : l’unité ne peut pas être lue dans le fichier. Retirez la couche et ajoutez-la de nouveau.</translation></message>
<message><source>Not shown, for lack of a location: {count:,}.</source>
  <translation>Non affichés, faute de position : {count:,}.</translation></message>
<message><source>Not valid</source>
  <translation>Non valide</translation></message>
<message><source>Notes</source>
  <translation>Notes</translation></message>
<message><source>Nothing in the sample points to other strata than those that were used.</source>
  <translation>Rien dans l’échantillon n’indique d’autres strates que celles utilisées.</translation></message>
<message><source>Number of sites</source>
  <translation>Nombre de sites</translation></message>
<message><source>Number of strata</source>
  <translation>Nombre de strates</translation></message>
<message><source>Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. Otherwise it is in conflict. To change this limit, set TOLERANCE.</source>
  <translation>Les nombres concordent si leur écart ne dépasse pas {tolerance:g}, et l'unité reçoit alors leur moyenne. Sinon, elle est en conflit. Pour changer cette limite, indiquez TOLERANCE.</translation></message>
<message><source>Numbers that differ by no more than this give their mean. Left empty, it is a fifth of the range between the answers' quartiles. Set it to merge plain tables as numbers.</source>
  <translation>Les nombres dont l'écart ne dépasse pas cette valeur donnent leur moyenne. Si elle est vide, c'est un cinquième de l'écart entre les quartiles des réponses. Indiquez-la pour fusionner de simples tables comme des nombres.</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>OUTPUT_CEO exige des degrés, mais l’échantillon n’a pas de SCR. Renseignez SAMPLE_CRS.</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>OVERLAP doit être un pourcentage, de 0 à 100.</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>De même largeur, de 0 à 1. Moins il y a de tranches, plus les intervalles sont étroits.</translation></message>
<message><source>Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly lower one in {lower}. The difference is not clear in {unclear}.</source>
  <translation>Parmi les réglages ARLA, le second modèle a un F1 nettement plus élevé pour {higher} et nettement plus faible pour {lower}. La différence n’est pas nette pour {unclear}.</translation></message>
<message><source>Off the map</source>
  <translation>Hors de la carte</translation></message>
<message><source>Omission</source>
  <translation>Omission</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>Sur une grille en degrés ou en Web Mercator, un échantillon issu d’un autre outil est supposé donner la même probabilité à chaque pixel, et il est pondéré par la superficie des cellules. Activez cette option s’il donnait la même probabilité à chaque hectare.</translation></message>
<message><source>On a map value to ignore</source>
  <translation>Sur une valeur de la carte à ignorer</translation></message>
<message><source>On a regular grid</source>
  <translation>Sur une grille régulière</translation></message>
<message><source>On average the map is too high.</source>
  <translation>En moyenne, la carte surestime.</translation></message>
<message><source>On average the map is too low.</source>
  <translation>En moyenne, la carte sous-estime.</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>Un seul fichier HTML, lisible hors connexion et adapté à l’impression.</translation></message>
<message><source>One XLSX file with a sheet for each table, headed in words.</source>
  <translation>Un fichier XLSX avec une feuille par tableau et des en-têtes en toutes lettres.</translation></message>
<message><source>One class against the rest</source>
  <translation>Une classe contre les autres</translation></message>
<message><source>One common slope is safe. A separate one for each stratum needs many units in each.</source>
  <translation>Une pente commune est sûre. Une pente par strate demande beaucoup d’unités dans chacune.</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>Une fusion admet au plus {files:,} fichiers et {rows:,} lignes au total.</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>Un point sur {step:,} de chaque type est affiché.</translation></message>
<message><source>One raster per tile. Subfolders and sidecar files are skipped.</source>
  <translation>Un raster par tuile. Les sous-dossiers et les fichiers annexes sont ignorés.</translation></message>
<message><source>One row per bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>Une ligne par tranche, avec sa part de la superficie, sa confiance moyenne, son exactitude et leur écart.</translation></message>
<message><source>One row per class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>Une ligne par classe, avec sa superficie dans la carte et dans la référence, et ses précisions.</translation></message>
<message><source>One row per class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>Une ligne par classe, avec ses superficies cartographiée et estimée et ses précisions, accompagnées de leurs limites.</translation></message>
<message><source>One row per class: stratum, name, pixels, area_ha and share.</source>
  <translation>Une ligne par classe : stratum, name, pixels, area_ha et share.</translation></message>
<message><source>One row per setting, with the pixel scores and the baselines.</source>
  <translation>Une ligne par réglage, avec les scores par pixel et les méthodes témoins.</translation></message>
<message><source>One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>Une ligne par réglage : scores cumulés avec leurs limites, moyennes des tuiles (_tmean) et tuiles au score non défini (_undef).</translation></message>
<message><source>One row per stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>Une ligne par strate : stratum, name, pixels, area_ha, share et map_class.</translation></message>
<message><source>One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>Une ligne par tuile : ses scores par pixel, et ceux pour SHOW_SIZE et SHOW_SENSITIVITY (arla_).</translation></message>
<message><source>One row per unit, with its label in the column reference. The column decision says how the label was reached.</source>
  <translation>Une ligne par unité, avec son étiquette dans reference et la façon dont elle a été retenue dans decision.</translation></message>
<message><source>One slope for all strata</source>
  <translation>Une pente pour toutes les strates</translation></message>
<message><source>One unit could also greatly change the area of these classes: {classes}.</source>
  <translation>Une seule unité pourrait aussi faire bondir la superficie de ces classes : {classes}.</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>Une seule valeur, ou une par strate dans l’ordre de leurs codes ou des lignes de la table, par exemple 70,60,90,95. En parts ou en pourcentage. Par défaut : la colonne de la table, sinon environ 80, ou 50 pour simple_random.</translation></message>
<message><source>Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>Seul un échantillon stratifié, réparti ou simple issu de « Tirer un échantillon » peut être complété, et « {name} » n’en est pas un. Tirez plutôt un nouvel échantillon.</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>Un seul raster est géoréférencé. Ils ont la même taille et ont été appariés pixel par pixel.</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>Il ne reste que des unités passées : {count:,}</translation></message>
<message><source>Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.</source>
  <translation>Seules les classes présentes dans l’échantillon sont proposées. Pour les avoir toutes, renseignez MAP ou LEGEND.</translation></message>
<message><source>Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it were not used. If a class is among them, move it next to the others.</source>
  <translation>Seul le premier bloc d'effectifs de '{table}' a été lu. '{label}' (ligne {row}) et ce qui suit n'ont pas été utilisés. Si une classe s'y trouve, placez-la à côté des autres.</translation></message>
<message><source>Only the first is right</source>
  <translation>Seule la première est correcte</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Seul le début de la liste est affiché ici ({shown:,} sur {total:,}). La sortie JSON contient tout.</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>Seule la carte a ces classes ; tous leurs pixels comptent donc comme des erreurs : {classes}. Si l’une n’est pas une classe, ajoutez-la à IGNORE. Si la référence la nomme autrement, donnez-lui un groupe dans LEGEND.</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>Seule la référence a ces classes ; tous leurs pixels comptent donc comme des erreurs : {classes}. Si l’une n’est pas une classe, comme les nuages, ajoutez-la à REFERENCE_IGNORE. Si la carte la nomme autrement, donnez-lui un groupe dans REFERENCE_LEGEND.</translation></message>
<message><source>Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up {share:.3g}% of it, and would all count as errors. {remedy}</source>
  <translation>Seule la référence a ces codes, qui signifient en général pas de donnée ou pas de réponse : {codes}. Ils en forment {share:.3g} % et compteraient tous comme des erreurs. {remedy}</translation></message>
<message><source>Only the second is right</source>
  <translation>Seule la seconde est correcte</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>Seules les entités sélectionnées ou filtrées de « {name} » ont été utilisées. S’il s’agit d’un échantillon, les chiffres ne sont justes que si ces entités constituent tout le plan d’échantillonnage.</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Seules les plus grandes sont affichées ici ({shown:,} sur {total:,}). La sortie JSON les contient toutes.</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>Seules les strates qui contribuent le plus sont affichées ({shown:,} sur {total:,}).</translation></message>
<message><source>Only units with no label</source>
  <translation>Seulement les unités sans étiquette</translation></message>
<message><source>Open an example</source>
  <translation>Ouvrir un exemple</translation></message>
<message><source>Or reference polygons</source>
  <translation>Ou polygones de référence</translation></message>
<message><source>Other class</source>
  <translation>Autre classe</translation></message>
<message><source>Other classes</source>
  <translation>Autres classes</translation></message>
<message><source>Other measures</source>
  <translation>Autres mesures</translation></message>
<message><source>Other strata</source>
  <translation>Autres strates</translation></message>
<message><source>Outside the mask</source>
  <translation>Hors du masque</translation></message>
<message><source>Over the whole map</source>
  <translation>Sur toute la carte</translation></message>
<message><source>Overall accuracy</source>
  <translation>Précision globale</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>Précision globale (%)</translation></message>
<message><source>Overall accuracy, at {level} confidence</source>
  <translation>Précision globale, à {level} de confiance</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>Précision globale, pondérée par la superficie</translation></message>
<message><source>Overall accuracy: {accuracy}.</source>
  <translation>Précision globale : {accuracy}.</translation></message>
<message><source>PERIODS has '{text}', which is not a period. Give the first and the last year of each, with commas between the periods.</source>
  <translation>PERIODS contient '{text}', qui n’est pas une période. Donnez la première et la dernière année de chacune, avec des virgules entre les périodes.</translation></message>
<message><source>PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at one of those, as in {example}.</source>
  <translation>PERIODS contient l’année {year}, mais les étiquettes portent sur {years}. Chaque période doit commencer et finir à l’une d’elles, comme {example}.</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so all their pixels are taken: {strata}.</source>
  <translation>PLAN demande plus d’unités que ces strates n’ont de pixels ; elles sont donc plafonnées : {strata}.</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>PLAN ne demande aucune unité. Remplissez sa colonne units.</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN ne donne aucune unité à ces strates de la carte : {strata}. Ajoutez-les au plan, ou excluez-les de la population avec IGNORE.</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>PLAN désigne la strate « {name} », qui est absente de la carte ou qu’il désigne deux fois. Les strates de la carte sont : {strata}.</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN exige {units:,} unités, soit plus que SIZE. Laissez SIZE vide, ou modifiez le plan.</translation></message>
<message><source>POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
  <translation>POSITIVE n'inverse pas un THRESHOLD. Videz POSITIVE et, si les valeurs faibles sont les positives, réglez THRESHOLD_DIRECTION sur below.</translation></message>
<message><source>PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.</source>
  <translation>PRIORITY contient « {item} ». Indiquez des codes de classe, par exemple 3,2 ou 3:10,2:25.</translation></message>
<message><source>PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.</source>
  <translation>PRIORITY s’applique à plusieurs classes. Réglez MODE sur multiclass, ou videz PRIORITY.</translation></message>
<message><source>Pairs</source>
  <translation>Paires</translation></message>
<message><source>Pairs most often in doubt</source>
  <translation>Paires le plus souvent en doute</translation></message>
<message><source>Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, but may overstate the agreement between people.</source>
  <translation>Paires d’interprétations d’un même interprète, dans des fichiers différents : {count:,}. Elles comptent, mais peuvent faire surestimer l’accord entre personnes.</translation></message>
<message><source>Pairs of readings, by class</source>
  <translation>Paires d’interprétations, par classe</translation></message>
<message><source>Pairs of readings, by interpreter</source>
  <translation>Paires d’interprétations, par interprète</translation></message>
<message><source>Passed</source>
  <translation>Réussi</translation></message>
<message><source>Patches</source>
  <translation>Plages</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>Les plages sont classées selon leur doute : la superficie multipliée par (1 moins la confiance moyenne). Chaque site est un centre de pixel au cœur de sa plage.</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>Plages de moins de {area:,g} ha exclues : {count:,}.</translation></message>
<message><source>Per cent of each target class's area. With no target class, points of overall accuracy.</source>
  <translation>Pourcentage de la superficie de chaque classe cible. Sans classe cible, points de précision globale.</translation></message>
<message><source>Per cent of the sample</source>
  <translation>Pourcentage de l’échantillon</translation></message>
<message><source>Per cent of the total</source>
  <translation>Pourcentage du total</translation></message>
<message><source>Perfect calibration</source>
  <translation>Calibration parfaite</translation></message>
<message><source>Period</source>
  <translation>Période</translation></message>
<message><source>Periods to compare</source>
  <translation>Périodes à comparer</translation></message>
<message><source>Photo</source>
  <translation>Photo</translation></message>
<message><source>Pilot</source>
  <translation>Pilote</translation></message>
<message><source>Pilot: labels to leave out</source>
  <translation>Pilote : étiquettes à exclure</translation></message>
<message><source>Pilot: reference label</source>
  <translation>Pilote : étiquette de référence</translation></message>
<message><source>Pixel by pixel</source>
  <translation>Pixel par pixel</translation></message>
<message><source>Pixel by pixel and pooled, with the {level:g}% interval of second minus first:</source>
  <translation>Pixel par pixel et toutes tuiles réunies, avec l’intervalle à {level:g} % du second moins le premier :</translation></message>
<message><source>Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.</source>
  <translation>Pixel par pixel, le modèle {verb} pour {subject} : sa superficie s’écarte d’au plus {share:.0%} de celle de l’étiquette.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.</source>
  <translation>Pixel par pixel, le modèle {verb} {subject} : il en marque {share} de moins que l’étiquette.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.</source>
  <translation>Pixel par pixel, le modèle {verb} {subject} : il en marque {share} de plus que l’étiquette.</translation></message>
<message><source>Pixels</source>
  <translation>Pixels</translation></message>
<message><source>Pixels compared</source>
  <translation>Pixels comparés</translation></message>
<message><source>Pixels counted</source>
  <translation>Pixels comptés</translation></message>
<message><source>Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.</source>
  <translation>Pixels examinés : {count:,}, avec des probabilités sur une échelle de 0 à {top}.</translation></message>
<message><source>Pixels in more than one region: {count:,}. Each was given to the region that comes first in the layer.</source>
  <translation>Pixels situés dans plusieurs régions : {count:,}. Chacun a été attribué à la région qui vient en premier dans la couche.</translation></message>
<message><source>Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Les pixels situés dans les données d’entraînement ou à proximité ({area:,.2f} ha, {share:.3g} % de la carte) ont été exclus de l’échantillon. Les estimations ne les couvrent pas.</translation></message>
<message><source>Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Les pixels situés dans les données d’entraînement ou à proximité ({share:.3g} % de la carte) ont été exclus de l’échantillon. Les estimations ne les couvrent pas.</translation></message>
<message><source>Pixels in the reference</source>
  <translation>Pixels dans la référence</translation></message>
<message><source>Pixels left out</source>
  <translation>Pixels exclus</translation></message>
<message><source>Pixels left out because a band has no data there and might have changed the result: {count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of 0 to 255.</source>
  <translation>Pixels exclus car une bande n’y a pas de données et aurait pu changer le résultat : {count:,}. Vérifiez que la valeur NoData n’est pas aussi une probabilité, comme 255 sur une échelle de 0 à 255.</translation></message>
<message><source>Pixels left out because they lie in polygons of different classes: {count:,}. Correct the overlaps to have them compared.</source>
  <translation>Pixels exclus car situés dans des polygones de classes différentes : {count:,}. Corrigez les chevauchements pour qu’ils soient comparés.</translation></message>
<message><source>Pixels left out, by reason</source>
  <translation>Pixels exclus, par motif</translation></message>
<message><source>Pixels scored</source>
  <translation>Pixels évalués</translation></message>
<message><source>Pixels scored and left out</source>
  <translation>Pixels évalués et exclus</translation></message>
<message><source>Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the reference.</source>
  <translation>Les pixels valides d’un seul côté sont exclus : {mapped:,} dans la carte et {reference:,} dans la référence.</translation></message>
<message><source>Pixels valid in the map only</source>
  <translation>Pixels valides dans la carte seulement</translation></message>
<message><source>Pixels valid in the reference only</source>
  <translation>Pixels valides dans la référence seulement</translation></message>
<message><source>Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they are, with no rescaling.</source>
  <translation>Pixels dont la somme des probabilités n’est pas 1 : {count:,}. Leurs valeurs ont été utilisées telles quelles, sans remise à l’échelle.</translation></message>
<message><source>Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will not cover them.</source>
  <translation>Pixels ayant une classe à une seule date : {count:,}. Ils ne sont dans aucune strate ; les estimations ne les couvriront donc pas.</translation></message>
<message><source>Pixels with a tie for first place, which went to the earlier band: {count:,}.</source>
  <translation>Pixels avec égalité pour la première place, attribuée à la bande qui vient en premier : {count:,}.</translation></message>
<message><source>Pixels with no data in some bands, which were read as 0: {count:,}.</source>
  <translation>Pixels sans données dans certaines bandes, lues comme 0 : {count:,}.</translation></message>
<message><source>Pixels with no prediction that are positive in the label: {count:,}.</source>
  <translation>Pixels sans prédiction qui sont positifs dans l’étiquette : {count:,}.</translation></message>
<message><source>Plan (instead of a size)</source>
  <translation>Plan (au lieu d’une taille)</translation></message>
<message><source>Plan for</source>
  <translation>Objectif du plan</translation></message>
<message><source>Plan sample</source>
  <translation>Planifier un échantillon</translation></message>
<message><source>Plot {plot} of '{table}' has several sample points, but a unit has one label. Set ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to one row.</source>
  <translation>La placette {plot} de « {table} » a plusieurs points d’échantillonnage, mais une unité n’a qu’une étiquette. Indiquez dans ID_FIELD une colonne qui identifie chaque point, comme sampleid, ou ramenez chaque placette à une ligne.</translation></message>
<message><source>Plots flagged with no answer: read as “cannot interpret”</source>
  <translation>Placettes signalées sans réponse : lues comme « non interprétable »</translation></message>
<message><source>Plots for Collect Earth Online</source>
  <translation>Placettes pour Collect Earth Online</translation></message>
<message><source>Points by rank, with the area, mean confidence and class of their patches.</source>
  <translation>Les points par rang, avec la superficie, la confiance moyenne et la classe de leur plage.</translation></message>
<message><source>Points far from their unit: set aside</source>
  <translation>Points éloignés de leur unité : écartés</translation></message>
<message><source>Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept.</source>
  <translation>Des points issus de « Tirer un échantillon » ou d’ailleurs, ou une table avec des coordonnées. Les étiquettes sont conservées.</translation></message>
<message><source>Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a random one. Put each back at its drawn_x and drawn_y, and label that place.</source>
  <translation>Points qui ne sont plus là où ils ont été tirés : {count:,} (lignes {rows}). Un point déplacé n’est pas aléatoire. Remettez chacun à ses drawn_x et drawn_y, et étiquetez ce lieu.</translation></message>
<message><source>Points that lie on another class than the one that they were drawn in, though the map is the same: {count:,}. They have been moved, and a moved point is not a random one. Restore their places.</source>
  <translation>Points situés sur une autre classe que celle de leur tirage, alors que la carte est la même : {count:,}. Ils ont été déplacés, et un point déplacé n’est pas aléatoire. Remettez-les en place.</translation></message>
<message><source>Points, or a table with one row per unit. A sample from MapAssay brings its own design.</source>
  <translation>Des points, ou une table avec une ligne par unité d’échantillonnage. Un échantillon issu de MapAssay contient son propre plan d’échantillonnage.</translation></message>
<message><source>Polygons</source>
  <translation>Polygones</translation></message>
<message><source>Polygons by which each class is split. Pixels outside all polygons get strata of their own.</source>
  <translation>Polygones selon lesquels chaque classe est divisée. Les pixels hors de tout polygone forment des strates à part.</translation></message>
<message><source>Polygons left out because they have no label: {count:,}.</source>
  <translation>Polygones exclus faute d’étiquette : {count:,}.</translation></message>
<message><source>Polygons left out because they hold no pixel centre of the map: {count:,}.</source>
  <translation>Polygones exclus car ils ne contiennent aucun centre de pixel de la carte : {count:,}.</translation></message>
<message><source>Polygons of the same name are one region. If empty, the column called name is used, or each polygon is a region.</source>
  <translation>Les polygones de même nom forment une région. Par défaut, la colonne nommée name est utilisée ; sinon, chaque polygone est une région.</translation></message>
<message><source>Polygons that limit the study area. A pixel counts if its centre is inside.</source>
  <translation>Polygones qui délimitent la zone d’étude. Un pixel compte si son centre est à l’intérieur.</translation></message>
<message><source>Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which nobody would use, and it hides whether the errors are of quantity or of allocation.</source>
  <translation>Pontius et Millones (2011) déconseillent le kappa : il compare la carte à une carte aléatoire, que personne n’utiliserait, et ne dit pas si les erreurs sont de quantité ou d’allocation.</translation></message>
<message><source>Pooled and per tile</source>
  <translation>En cumul et par tuile</translation></message>
<message><source>Pooled: every pixel counts the same</source>
  <translation>Cumul : chaque pixel a le même poids</translation></message>
<message><source>Positive</source>
  <translation>Positif</translation></message>
<message><source>Positive in both</source>
  <translation>Positif des deux côtés</translation></message>
<message><source>Positive value of the label</source>
  <translation>Valeur positive de l’étiquette</translation></message>
<message><source>Positive value of the prediction</source>
  <translation>Valeur positive de la prédiction</translation></message>
<message><source>Precision</source>
  <translation>Précision</translation></message>
<message><source>Precision, pixel by pixel</source>
  <translation>Précision, pixel par pixel</translation></message>
<message><source>Precision, recall, F1 and IoU are means over the classes for which they are defined.</source>
  <translation>Précision, rappel, F1 et IoU sont des moyennes sur les classes où ils sont définis.</translation></message>
<message><source>Predicted only</source>
  <translation>Prédit seulement</translation></message>
<message><source>Prediction</source>
  <translation>Prédiction</translation></message>
<message><source>Prediction and label were each aggregated over their own valid pixels. Each pixel then took the class of its subpatch, and scores count the pixels that are valid in both.</source>
  <translation>La prédiction et l’étiquette ont été agrégées chacune sur ses propres pixels valides. Les résultats ont été reportés sur les pixels, et les scores comptent les pixels valides des deux côtés.</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>Valeurs de la prédiction à exclure</translation></message>
<message><source>Prepare the sample for labelling.</source>
  <translation>Préparez l’échantillon pour l’étiquetage.</translation></message>
<message><source>Priority classes</source>
  <translation>Classes prioritaires</translation></message>
<message><source>Priority, then majority</source>
  <translation>Priorité, puis majorité</translation></message>
<message><source>Probabilities as one raster per class</source>
  <translation>Probabilités avec un raster par classe</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>Les probabilités peuvent aller de 0 à 1, 100, 255 ou 10000. Une bande nommée label, comme dans Dynamic World, est exclue, de même que les pixels valant 0 dans toutes les bandes.</translation></message>
<message><source>Probability layers</source>
  <translation>Couches de probabilités</translation></message>
<message><source>Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the map, the more it counts.</source>
  <translation>Couches de probabilité ou autres cartes du même objet, sur toute grille. Chacune compte dans la mesure où elle concorde avec la carte.</translation></message>
<message><source>Producer's</source>
  <translation>Producteur</translation></message>
<message><source>Producer's accuracy</source>
  <translation>Précision du producteur</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>Précision du producteur (%)</translation></message>
<message><source>Producer's accuracy, %</source>
  <translation>Précision du producteur, %</translation></message>
<message><source>Progress</source>
  <translation>Avancement</translation></message>
<message><source>Proportional</source>
  <translation>Proportionnelle</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>QGIS ne peut pas afficher un GeoPackage dont le chemin contient un code tel que %20. Pour voir « {path} », renommez-le d’abord, ou renommez son dossier.</translation></message>
<message><source>Quantity</source>
  <translation>Quantité</translation></message>
<message><source>Question</source>
  <translation>Question</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>REFERENCE_IGNORE contient « {word} », qui n’est ni un nombre ni un nom de la légende de la référence. Indiquez des codes séparés par des virgules, par exemple 0,255.</translation></message>
<message><source>RMSE of the map</source>
  <translation>RMSE de la carte</translation></message>
<message><source>Raise SIZE to keep it.</source>
  <translation>Augmentez SIZE pour le conserver.</translation></message>
<message><source>Random seed</source>
  <translation>Graine aléatoire</translation></message>
<message><source>Rank</source>
  <translation>Rang</translation></message>
<message><source>Ranked by the area that they affect</source>
  <translation>Classées selon la superficie touchée</translation></message>
<message><source>Ranked by their share of the sample</source>
  <translation>Classées selon leur part de l’échantillon</translation></message>
<message><source>Ranked by their share of the total</source>
  <translation>Classées selon leur part du total</translation></message>
<message><source>Ranks the largest and least certain patches as places for a field visit or more training data.</source>
  <translation>Classe les plages les plus grandes et les moins sûres, où visiter le terrain ou collecter d’autres données d’entraînement.</translation></message>
<message><source>Rare classes, such as forest loss. The areas that the map missed usually lie near those that it found.</source>
  <translation>Des classes rares, comme la perte de forêt. Ce que la carte en a omis se trouve surtout à proximité.</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>Les rasters dont le SCR, la taille de cellule ou l’emprise diffèrent sont comparés sur la grille de la référence, au plus proche voisin. Les polygones sont reportés sur la grille de la carte. Les pixels valides d’un seul côté sont dénombrés et exclus.</translation></message>
<message><source>Rate ({unit} a year)</source>
  <translation>Taux ({unit} par an)</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>Précision brute : unités concordantes</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>Les précisions brute et pondérée diffèrent, car les unités représentent des superficies inégales ; seule la précision pondérée décrit la carte.</translation></message>
<message><source>Read once</source>
  <translation>Une seule interprétation</translation></message>
<message><source>Read the warnings below before you use these figures.</source>
  <translation>Lisez les avertissements ci-dessous avant d'utiliser ces chiffres.</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>La lecture d’un raster exige GDAL. Installez le paquet gdal (conda) ou python3-gdal (Linux), puis redémarrez Python.</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>Interprétation du premier fichier</translation></message>
<message><source>Reading in the later file</source>
  <translation>Interprétation du second fichier</translation></message>
<message><source>Readings</source>
  <translation>Interprétations</translation></message>
<message><source>Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.</source>
  <translation>Les lectures différant d'au plus {tolerance:g} ont été jugées concordantes et moyennées.</translation></message>
<message><source>Reason</source>
  <translation>Motif</translation></message>
<message><source>Recall</source>
  <translation>Rappel</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>Rappel, pixel par pixel</translation></message>
<message><source>Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.</source>
  <translation>Recodez l'un des rasters, ou utilisez le mode binaire avec POSITIVE et LABEL_POSITIVE.</translation></message>
<message><source>Record of this run</source>
  <translation>Trace de cette exécution</translation></message>
<message><source>Reference</source>
  <translation>Référence</translation></message>
<message><source>Reference class</source>
  <translation>Classe de référence</translation></message>
<message><source>Reference class (columns)</source>
  <translation>Classe de référence (colonnes)</translation></message>
<message><source>Reference class to ignore</source>
  <translation>Classe de référence à ignorer</translation></message>
<message><source>Reference classes to leave out</source>
  <translation>Classes de référence à exclure</translation></message>
<message><source>Reference collection</source>
  <translation>Collecte des données de référence</translation></message>
<message><source>Reference label</source>
  <translation>Étiquette de référence</translation></message>
<message><source>Reference labels were fractions, and a unit counted towards each class by the share that it held.</source>
  <translation>Les étiquettes de référence étaient des fractions, et chaque unité a compté dans chaque classe pour la part qu’elle en contenait.</translation></message>
<message><source>Reference raster</source>
  <translation>Raster de référence</translation></message>
<message><source>Reference value</source>
  <translation>Valeur de référence</translation></message>
<message><source>References</source>
  <translation>Références</translation></message>
<message><source>Region name column</source>
  <translation>Colonne du nom de la région</translation></message>
<message><source>Regions</source>
  <translation>Régions</translation></message>
<message><source>Reliability</source>
  <translation>Fiabilité</translation></message>
<message><source>Reliability by bin</source>
  <translation>Fiabilité par tranche</translation></message>
<message><source>Reliability diagram</source>
  <translation>Diagramme de fiabilité</translation></message>
<message><source>Remove this view</source>
  <translation>Retirer cette vue</translation></message>
<message><source>Repeat</source>
  <translation>Doublons</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>Doublons : seule la première interprétation compte</translation></message>
<message><source>Report</source>
  <translation>Rapport</translation></message>
<message><source>Resampling ignores that the sample was spread, so its standard errors are usually larger.</source>
  <translation>Le rééchantillonnage ignore que l'échantillon a été réparti dans l'espace, donc ses erreurs types sont en général plus grandes.</translation></message>
<message><source>Resampling tiles gives intervals for these events only. Resampling events gives wider intervals that also apply to new events, but it needs many events.</source>
  <translation>Les tuiles (tiles) donnent des intervalles pour ces événements. Les événements (events) en donnent de plus larges, valables pour de nouveaux événements, et doivent être nombreux.</translation></message>
<message><source>Result</source>
  <translation>Résultat</translation></message>
<message><source>Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix.</source>
  <translation>Copies retournées, tables CSV ou Excel et exports de Collect Earth Online, combinés à volonté.</translation></message>
<message><source>Revisit (Enter)</source>
  <translation>Revoir (Entrée)</translation></message>
<message><source>Right</source>
  <translation>Correcte</translation></message>
<message><source>Right and wrong units</source>
  <translation>Unités correctes et erronées</translation></message>
<message><source>Right: {count:,}</source>
  <translation>Correctes : {count:,}</translation></message>
<message><source>Root mean squared error (RMSE)</source>
  <translation>Racine de l’erreur quadratique moyenne (RMSE)</translation></message>
<message><source>Rough: under {least} units</source>
  <translation>Approximatif : moins de {least} unités</translation></message>
<message><source>Row</source>
  <translation>Ligne</translation></message>
<message><source>Rows</source>
  <translation>Lignes</translation></message>
<message><source>Rows are the map and columns are the reference. Off the diagonal, a row shows what the map wrongly put into a class (commission), and a column shows what it missed (omission).</source>
  <translation>Les lignes sont la carte et les colonnes la référence. Hors de la diagonale, une ligne montre ce que la carte a mis à tort dans une classe (commission), et une colonne ce qu’elle a manqué (omission).</translation></message>
<message><source>Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their coordinates in the file.</source>
  <translation>Lignes de « {name} » que QGIS n’a pas pu charger et qui n’ont pas été utilisées : {count:,}. Vérifiez leurs coordonnées dans le fichier.</translation></message>
<message><source>Rows set aside because no unit has their id: {count:,} ({ids}).</source>
  <translation>Lignes écartées car leur identifiant n’est celui d’aucune unité : {count:,} ({ids}).</translation></message>
<message><source>Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add them to LEGEND.</source>
  <translation>Lignes écartées car leur étiquette ne correspond à aucune classe : {count:,} ({labels}). Corrigez ces étiquettes, ou ajoutez-les à LEGEND.</translation></message>
<message><source>Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points back and check their labels.</source>
  <translation>Lignes écartées car leur point est loin de l’unité : {count:,} ({ids}). Remettez les points en place et vérifiez leurs étiquettes.</translation></message>
<message><source>Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the first of each counts.</source>
  <translation>Lignes qui répètent une interprétation : {count:,}, dont {differing:,} avec une autre étiquette. Seule la première compte dans chaque cas.</translation></message>
<message><source>Rule</source>
  <translation>Règle</translation></message>
<message><source>Run and versions</source>
  <translation>Exécution et versions</translation></message>
<message><source>SCALE is '{text}'. Give auto, or a number above 0 such as 1000.</source>
  <translation>SCALE vaut '{text}'. Donnez auto, ou un nombre supérieur à 0 tel que 1000.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. Clear SIZE to let MARGIN set the size.</source>
  <translation>SIZE est trop petit pour MARGIN. La marge d’erreur attendue est de {margin:.3g} %, pour un objectif de {target:.3g} %. Videz SIZE pour que MARGIN fixe la taille.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. {remedy}</source>
  <translation>SIZE est trop petit pour MARGIN. Attendez-vous à une marge de {margin:.3g} %, pour un objectif de {target:.3g} %. {remedy}</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE vaut {size:,}, mais il faut au moins {fewest:,} unités : chaque strate en exige une, et celles d’un pilote comptent dans SIZE. Augmentez SIZE.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE vaut {size:,}, mais chacune des {fewest:,} strates exige une unité. Augmentez SIZE, excluez des valeurs avec IGNORE, ou réglez DESIGN sur simple.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with the group column of LEGEND.</source>
  <translation>SIZE vaut {size:,}, mais chacune des {fewest:,} strates a besoin d’une unité. Augmentez SIZE, ou fusionnez des classes avec la colonne group de LEGEND.</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>SKIP_STRATA ne laisse aucune unité étiquetée. Indiquez moins de strates.</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES et BLOCK_PIXELS attendent des entiers à partir de 1, par exemple 4,8,16.</translation></message>
<message><source>Safe for rare classes</source>
  <translation>Sûr pour les classes rares</translation></message>
<message><source>Sample</source>
  <translation>Échantillon</translation></message>
<message><source>Sample design</source>
  <translation>Plan d’échantillonnage</translation></message>
<message><source>Sample plan</source>
  <translation>Plan de l’échantillon</translation></message>
<message><source>Sample size</source>
  <translation>Taille de l’échantillon</translation></message>
<message><source>Sample units</source>
  <translation>Unités d’échantillonnage</translation></message>
<message><source>Sample units left out of these figures: {count:,}.</source>
  <translation>Unités d’échantillonnage exclues de ces chiffres : {count:,}.</translation></message>
<message><source>Sample units used</source>
  <translation>Unités d’échantillonnage utilisées</translation></message>
<message><source>Sampling</source>
  <translation>Échantillonnage</translation></message>
<message><source>Saved unit {unit}: {name}</source>
  <translation>Unité {unit} enregistrée : {name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>Économise des unités lorsque l’échantillon couvre une grande part d’une strate. Activez-la aussi dans l’estimation.</translation></message>
<message><source>Say what is really at each place.</source>
  <translation>Indiquez ce qui se trouve réellement à chaque lieu.</translation></message>
<message><source>Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to reference if each row is a reference class. Both are common, and a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Indiquez le sens de la matrice : réglez ROWS sur map si chaque ligne est une classe de la carte, ou sur reference si chaque ligne est une classe de référence. Les deux sont courants, et un mauvais choix inverserait la précision de l’utilisateur et celle du producteur.</translation></message>
<message><source>Score against a noisy label (ARLA)</source>
  <translation>Évaluer avec une étiquette bruitée (ARLA)</translation></message>
<message><source>Score tiles against noisy labels (ARLA)</source>
  <translation>Évaluer des tuiles avec des étiquettes bruitées (ARLA)</translation></message>
<message><source>Scored: valid in both</source>
  <translation>Évalués : valides des deux côtés</translation></message>
<message><source>Scores</source>
  <translation>Scores</translation></message>
<message><source>Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions.</source>
  <translation>Évalue un dossier de tuiles prédites par rapport à un dossier d’étiquettes bruitées, à plusieurs résolutions.</translation></message>
<message><source>Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of resolutions.</source>
  <translation>Évalue une prédiction par rapport à une étiquette bruitée ou en partie cachée par les nuages, à plusieurs résolutions.</translation></message>
<message><source>Scores against a noisy label</source>
  <translation>Scores par rapport à une étiquette bruitée</translation></message>
<message><source>Scores against resolution</source>
  <translation>Scores selon la résolution</translation></message>
<message><source>Scores by class</source>
  <translation>Scores par classe</translation></message>
<message><source>Scores by method</source>
  <translation>Scores par méthode</translation></message>
<message><source>Scores by tile</source>
  <translation>Scores par tuile</translation></message>
<message><source>Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</source>
  <translation>Les scores suivent la méthode Adaptive Resolution Label Aggregation (ARLA ; Randall and Heisenberg, arXiv 2607.11214).</translation></message>
<message><source>Scores pooled within each event</source>
  <translation>Scores cumulés par événement</translation></message>
<message><source>Scoring</source>
  <translation>Calcul des scores</translation></message>
<message><source>Second choice</source>
  <translation>Second choix</translation></message>
<message><source>Second label</source>
  <translation>Seconde étiquette</translation></message>
<message><source>Second labels</source>
  <translation>Secondes étiquettes</translation></message>
<message><source>Second map</source>
  <translation>Seconde carte</translation></message>
<message><source>Second map's column (instead of a map)</source>
  <translation>Colonne de la seconde carte (au lieu d’une carte)</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>Précision globale de la seconde carte moins celle de la première</translation></message>
<message><source>Second minus first</source>
  <translation>Seconde moins première</translation></message>
<message><source>Second model</source>
  <translation>Second modèle</translation></message>
<message><source>Second model: {problem}</source>
  <translation>Second modèle : {problem}</translation></message>
<message><source>Second most probable class</source>
  <translation>Deuxième classe</translation></message>
<message><source>Seed</source>
  <translation>Graine</translation></message>
<message><source>Seed of the sample</source>
  <translation>Graine de l’échantillon</translation></message>
<message><source>Seed used</source>
  <translation>Graine utilisée</translation></message>
<message><source>Seed: {seed}</source>
  <translation>Graine : {seed}</translation></message>
<message><source>Selected date</source>
  <translation>Date sélectionnée</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>Sensibilités (%)</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>Sensibilité à montrer en détail (%)</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>Sensibilité {sensitivity:g} %</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>Indiquez dans LABEL_FIELD la question à fusionner, ou des mots qui lui sont propres. « {table} » contient celles-ci : {questions}.</translation></message>
<message><source>Several classes</source>
  <translation>Plusieurs classes</translation></message>
<message><source>Share (%)</source>
  <translation>Part (%)</translation></message>
<message><source>Share of all doubt (%)</source>
  <translation>Part du doute total (%)</translation></message>
<message><source>Share of the area (%)</source>
  <translation>Part de la superficie (%)</translation></message>
<message><source>Share of the area kept (%)</source>
  <translation>Part de la superficie conservée (%)</translation></message>
<message><source>Share of the area that is ambiguous</source>
  <translation>Part de la superficie qui est ambiguë</translation></message>
<message><source>Share of the area that is confident</source>
  <translation>Part de la superficie qui est sûre</translation></message>
<message><source>Share of the area, in per cent</source>
  <translation>Part de la superficie, en pourcentage</translation></message>
<message><source>Share of the units (%)</source>
  <translation>Part des unités (%)</translation></message>
<message><source>Share of the units kept (%)</source>
  <translation>Part des unités conservée (%)</translation></message>
<message><source>Sheet</source>
  <translation>Feuille</translation></message>
<message><source>Shift</source>
  <translation>Déplacement</translation></message>
<message><source>Show or hide</source>
  <translation>Afficher ou masquer</translation></message>
<message><source>Shows where a classifier is sure and where it is not, from its class probabilities.</source>
  <translation>Montre où un classifieur est sûr et où il ne l’est pas, d’après ses probabilités de classe.</translation></message>
<message><source>Side</source>
  <translation>Côté</translation></message>
<message><source>Side of a patch (pixels)</source>
  <translation>Côté d’une imagette (pixels)</translation></message>
<message><source>Side of a subpatch, in pixels</source>
  <translation>Côté d’une sous-imagette, en pixels</translation></message>
<message><source>Side of the threshold that is positive</source>
  <translation>Côté positif du seuil</translation></message>
<message><source>Simple random</source>
  <translation>Aléatoire simple</translation></message>
<message><source>Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their labels, but hardly anywhere else. A map that was corrected at these points looks far better than it is. Give the map as it was, or draw a new sample for the corrected one.</source>
  <translation>Depuis le tirage, la carte a changé à {count:,} points de l’échantillon, surtout vers leurs étiquettes, mais presque nulle part ailleurs. Une carte corrigée à ces points paraît bien meilleure qu’elle ne l’est. Donnez la carte d’origine, ou tirez un nouvel échantillon pour la carte corrigée.</translation></message>
<message><source>Single tiles</source>
  <translation>Tuiles isolées</translation></message>
<message><source>Sites</source>
  <translation>Sites</translation></message>
<message><source>Sites by rank</source>
  <translation>Sites par rang</translation></message>
<message><source>Sites found</source>
  <translation>Sites trouvés</translation></message>
<message><source>Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise THRESHOLD or relax those two.</source>
  <translation>Sites trouvés : {found:,} pour une demande de {count:,}. Plages incertaines : {patches:,}. Plus petites que MIN_AREA_HA : {small:,}. À moins de SPACING d’un site : {near:,}. Pour plus de sites, augmentez THRESHOLD ou assouplissez ces deux critères.</translation></message>
<message><source>Sites to review</source>
  <translation>Sites à vérifier</translation></message>
<message><source>Sites: {sites:,}. Uncertain patches: {count:,}.</source>
  <translation>Sites : {sites:,}. Plages incertaines : {count:,}.</translation></message>
<message><source>Size</source>
  <translation>Taille</translation></message>
<message><source>Size and sensitivity describe the model under different conditions. They are not for tuning: report the whole range beside the pixel scores. An error that fades at coarser sizes is local, such as a shifted edge or a gap in the label. One that stays is large.</source>
  <translation>La taille et la sensibilité décrivent le modèle dans différentes conditions. Elles ne sont pas à optimiser : présentez tout le balayage à côté des scores par pixel. Une erreur qui s’estompe aux tailles plus grossières est locale, comme une bordure décalée ou une lacune de l’étiquette. Une erreur qui subsiste est étendue.</translation></message>
<message><source>Size of each stratum</source>
  <translation>Taille de chaque strate</translation></message>
<message><source>Size to show in detail</source>
  <translation>Taille à montrer en détail</translation></message>
<message><source>Sizes and sensitivities describe the model under different conditions. Report the scores of all settings, and do not pick the best.</source>
  <translation>Les tailles et les sensibilités décrivent le modèle dans différentes conditions. Présentez tout le balayage, sans choisir le meilleur résultat.</translation></message>
<message><source>Skew-corrected {level} interval</source>
  <translation>Intervalle à {level} corrigé de l’asymétrie</translation></message>
<message><source>Skip (Enter)</source>
  <translation>Passer (Entrée)</translation></message>
<message><source>Slopes of the regression</source>
  <translation>Pentes de la régression</translation></message>
<message><source>Small patches may not show at this size. The output “Agreement” has every pixel.</source>
  <translation>De petites plages peuvent ne pas apparaître à cette taille. La sortie « Accord » contient tous les pixels.</translation></message>
<message><source>Smaller patches get no site.</source>
  <translation>Les plages plus petites ne reçoivent pas de site.</translation></message>
<message><source>Smallest patch (ha)</source>
  <translation>Plus petite plage (ha)</translation></message>
<message><source>Soft label (sigma {size})</source>
  <translation>Étiquette floue (sigma {size})</translation></message>
<message><source>Soft-label baseline: sigma (pixels)</source>
  <translation>Méthode témoin : sigma de l’étiquette floue (pixels)</translation></message>
<message><source>Some strata were merged after the draw, which left {count:,}.</source>
  <translation>Certaines strates ont été fusionnées après le tirage, ce qui en a laissé {count:,}.</translation></message>
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>Des pixels incertains tombent hors de la Terre : SPACING ne peut pas être mesuré. Vérifiez le SCR et la valeur NoData du raster, ou réglez SPACING sur 0.</translation></message>
<message><source>Some units have no label at these dates: {dates}. They are left out only of the figures that need those dates, which assume that they are like the other units of their stratum.</source>
  <translation>Certaines unités n’ont pas d’étiquette à ces dates : {dates}. Elles ne sont exclues que des chiffres qui exigent ces dates, lesquels supposent qu’elles ressemblent aux autres unités de leur strate.</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>Des unités tombent hors de la Terre. Vérifiez le SCR de l’échantillon, ou renseignez SAMPLE_CRS.</translation></message>
<message><source>Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no period, so the annual rates are too low. Add their years if you can.</source>
  <translation>Certaines unités des classes cibles n’ont pas d’année ({count:,}). Leur superficie est indiquée, mais n’entre dans aucune période : les rythmes annuels sont donc trop faibles. Ajoutez leurs années si possible.</translation></message>
<message><source>Some units stay in conflict ({count:,}), because the files have only one reading of them, and it may be one that the earlier merge already saw. Give all the files as LABELS, or give a ruling as ADJUDICATED.</source>
  <translation>Certaines unités restent en conflit ({count:,}), car les fichiers n'en contiennent qu'une lecture, que la fusion précédente a peut-être déjà vue. Donnez tous les fichiers comme LABELS, ou donnez un arbitrage comme ADJUDICATED.</translation></message>
<message><source>Space</source>
  <translation>Espace</translation></message>
<message><source>Split by how likely these classes are</source>
  <translation>Diviser selon la probabilité de ces classes</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>Divise les classes d’une carte en strates qui isolent les endroits où les erreurs sont probables, pour des estimations aussi précises avec moins d’étiquettes.</translation></message>
<message><source>Spread evenly within each stratum</source>
  <translation>Répartis régulièrement dans chaque strate</translation></message>
<message><source>Spread sites across classes</source>
  <translation>Répartir les sites entre les classes</translation></message>
<message><source>Square kilometres</source>
  <translation>Kilomètres carrés</translation></message>
<message><source>Square metres</source>
  <translation>Mètres carrés</translation></message>
<message><source>Stable forest</source>
  <translation>Forêt stable</translation></message>
<message><source>Stable non-forest</source>
  <translation>Non-forêt stable</translation></message>
<message><source>Standard error</source>
  <translation>Erreur type</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>Erreur type de la précision globale</translation></message>
<message><source>Standard error of that difference</source>
  <translation>Erreur type de cette différence</translation></message>
<message><source>Standard error of that mean</source>
  <translation>Erreur type de cette moyenne</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>Erreur type de la précision globale</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>Les erreurs types supposent un échantillon aléatoire simple de grappes.</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>Les erreurs types supposent un échantillon aléatoire simple.</translation></message>
<message><source>Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} confidence are {z:.2f} times the standard error.</source>
  <translation>Les erreurs types des ratios ont été obtenues par linéarisation de Taylor, et les marges d'erreur au niveau de confiance de {level} valent {z:.2f} fois l'erreur type.</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>Les erreurs types ont été contrôlées par le bootstrap avec remise à l’échelle de Rao et Wu (1988), qui a rééchantillonné les unités de tirage au sein des strates éventuelles (réplications : {replicates:,} ; graine : {seed}).</translation></message>
<message><source>Start here. Draws a sample that needs few labels, from the map alone.</source>
  <translation>Commencez ici. Tire un échantillon qui demande peu d'étiquettes, à partir de la carte seule.</translation></message>
<message><source>Start panel</source>
  <translation>Panneau de démarrage</translation></message>
<message><source>Statistics</source>
  <translation>Statistiques</translation></message>
<message><source>Strata</source>
  <translation>Strates</translation></message>
<message><source>Strata for sampling</source>
  <translation>Strates d’échantillonnage</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They need labels but add little precision. To avoid them, split fewer classes or use fewer options.</source>
  <translation>Strates de moins de {least} pixels : {count:,}. Elles demandent des étiquettes mais apportent peu ; pour les éviter, divisez moins de classes ou utilisez moins d’options.</translation></message>
<message><source>Strata raster</source>
  <translation>Raster des strates</translation></message>
<message><source>Strata table</source>
  <translation>Table des strates</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>Table des strates (au lieu d’une carte)</translation></message>
<message><source>Strata table: pixel size (m)</source>
  <translation>Table des strates : taille du pixel (m)</translation></message>
<message><source>Strata table: size column</source>
  <translation>Table des strates : colonne de la taille</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>Table des strates : colonne de la strate</translation></message>
<message><source>Strata table: what unit are the sizes in?</source>
  <translation>Table des strates : dans quelle unité sont les tailles ?</translation></message>
<message><source>Strata to leave out</source>
  <translation>Strates à exclure</translation></message>
<message><source>Strata to merge</source>
  <translation>Strates à fusionner</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>Des strates ont été exclues : {strata}. Les estimations ne couvrent pas leur part de la superficie, soit {share:.3g} %.</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>Des strates ont été fusionnées : {name}. Les estimations supposent que la carte y a la même précision.</translation></message>
<message><source>Strata with neighbouring scores are joined until there are no more than this.</source>
  <translation>Les strates de scores voisins sont réunies jusqu’à ne pas dépasser ce nombre.</translation></message>
<message><source>Stratum</source>
  <translation>Strate</translation></message>
<message><source>Study area</source>
  <translation>Zone d’étude</translation></message>
<message><source>Subpatches per side</source>
  <translation>Sous-imagettes par côté</translation></message>
<message><source>Subregion</source>
  <translation>Sous-région</translation></message>
<message><source>Subregion polygons</source>
  <translation>Polygones des sous-régions</translation></message>
<message><source>Subregion polygons: name</source>
  <translation>Polygones des sous-régions : nom</translation></message>
<message><source>Subregions</source>
  <translation>Sous-régions</translation></message>
<message><source>Subregions ({count:,}) were treated as domains of the same design: units outside a subregion counted as zero, so its variances allow for the chance number of units within it.</source>
  <translation>Les sous-régions ({count:,}) ont été traitées comme des domaines du même plan d’échantillonnage : les unités extérieures à une sous-région ont compté pour zéro, de sorte que ses variances tiennent compte du nombre aléatoire d’unités qu’elle contient.</translation></message>
<message><source>Subregions as polygons, instead of a column. With the map, their areas are counted.</source>
  <translation>Sous-régions sous forme de polygones, au lieu d'une colonne. Avec la carte, leurs superficies sont comptées.</translation></message>
<message><source>Subregions by accuracy</source>
  <translation>Sous-régions selon la précision</translation></message>
<message><source>Subregions overlap. Units in several, each counted in the first only: {count:,}.</source>
  <translation>Des sous-régions se chevauchent. Unités situées dans plusieurs, et comptées dans la première seulement : {count:,}.</translation></message>
<message><source>Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of {all_classes:,}. The JSON output has them all.</source>
  <translation>Sous-régions affichées : les plus grandes, {shown:,} sur {total:,}. Classes affichées : les plus grandes, {classes:,} sur {all_classes:,}. La sortie JSON les contient toutes.</translation></message>
<message><source>Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata.</source>
  <translation>Par exemple 3,8,9,10 pour les classes de scène de Sentinel-2. Par défaut, toutes sauf 0 et NoData.</translation></message>
<message><source>Such as _unet, before the extension. Only files that have it are used. The usual endings need not be given.</source>
  <translation>Par exemple _unet, avant l’extension. Seuls les fichiers qui le portent sont utilisés. Inutile d’indiquer les suffixes usuels.</translation></message>
<message><source>Such as tree cover, height or biomass. With it, no map of classes is needed.</source>
  <translation>Comme le couvert arboré, la hauteur ou la biomasse. Aucune carte de classes n’est alors nécessaire.</translation></message>
<message><source>Summary</source>
  <translation>Résumé</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>TARGET_CLASS vaut « {name} », mais les classes de la carte sont : {classes}.</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.</source>
  <translation>TARGET_CLASSES désigne « {name} », qui n’est pas une classe de la carte. Les classes sont : {classes}.</translation></message>
<message><source>TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.</source>
  <translation>TARGET_SE doit être une part supérieure à 0 et inférieure à 0.5, par exemple 0.01 pour un point de pourcentage.</translation></message>
<message><source>THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.</source>
  <translation>THRESHOLD crée deux classes. Réglez MODE sur binary, ou videz THRESHOLD.</translation></message>
<message><source>THRESHOLD must be above 0 and at most 1, or per cent up to 100.</source>
  <translation>THRESHOLD doit être supérieur à 0 et au plus égal à 1, ou être un pourcentage jusqu’à 100.</translation></message>
<message><source>TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies elsewhere.</source>
  <translation>TRAINING ne touche aucun pixel de la zone d’étude. Vérifiez son SCR, ou laissez-le vide si ces données sont ailleurs.</translation></message>
<message><source>Target</source>
  <translation>Objectif</translation></message>
<message><source>Target classes</source>
  <translation>Classes cibles</translation></message>
<message><source>Tests whether a classifier is right as often as its probabilities say, on a labelled sample weighted by its design.</source>
  <translation>Teste si un classifieur a raison aussi souvent que ses probabilités l’annoncent, sur un échantillon étiqueté pondéré selon son plan d’échantillonnage.</translation></message>
<message><source>That changes with scale, from fine to coarse:</source>
  <translation>Cela change avec l’échelle, de la plus fine à la plus grossière :</translation></message>
<message><source>That does not change with scale: it holds throughout the sweep.</source>
  <translation>Cela ne change pas avec l’échelle : c’est vrai sur tout le balayage.</translation></message>
<message><source>The ARLA setting is an example and not a best one. The table of scores and the JSON file have every setting.</source>
  <translation>Le réglage ARLA est un exemple, et non un optimum. La table des scores et le fichier JSON contiennent tous les réglages.</translation></message>
<message><source>The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 (always certain and right) to 2 (always certain and wrong). Use it to compare classifiers on the same sample.</source>
  <translation>Le score de Brier, {score} ({limits}), évalue les probabilités de toutes les classes, de 0 (toujours certain et juste) à 2 (toujours certain et faux). Utilisez-le pour comparer des classifieurs sur un même échantillon.</translation></message>
<message><source>The CRS '{crs}' is not known. Give a code such as EPSG:4326.</source>
  <translation>Le SCR « {crs} » est inconnu. Indiquez un code tel que EPSG:4326.</translation></message>
<message><source>The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery in a file of its own.</source>
  <translation>Le GeoPackage a déjà une table '{table}' qui n'est pas celle de ce formulaire. Enregistrez un formulaire avec images dans son propre fichier.</translation></message>
<message><source>The JSON output has all pairs.</source>
  <translation>La sortie JSON contient toutes les paires.</translation></message>
<message><source>The accuracies side by side</source>
  <translation>Les précisions côte à côte</translation></message>
<message><source>The aim is to know overall accuracy to within {margin}, at {level} confidence.</source>
  <translation>L’objectif est de connaître la précision globale à {margin} près, au niveau de confiance de {level}.</translation></message>
<message><source>The aim is to know the area of {classes} to within {margin}, at {level} confidence.</source>
  <translation>L’objectif est de connaître la superficie de {classes} à {margin} près, au niveau de confiance de {level}.</translation></message>
<message><source>The aim is to spread a sample of {size:,} over the strata.</source>
  <translation>L’objectif est de répartir un échantillon de taille {size:,} entre les strates.</translation></message>
<message><source>The amounts match, but the places are wrong.</source>
  <translation>Les quantités concordent, mais les emplacements sont faux.</translation></message>
<message><source>The analysis was done with MapAssay {version}.</source>
  <translation>L’analyse a été réalisée avec MapAssay {version}.</translation></message>
<message><source>The analysis was done with MapAssay.</source>
  <translation>L’analyse a été réalisée avec MapAssay.</translation></message>
<message><source>The area assessed was {area}, measured in the map's projection ({crs}).</source>
  <translation>La superficie évaluée était de {area}, mesurée dans la projection de la carte ({crs}).</translation></message>
<message><source>The area assessed was {area}.</source>
  <translation>La superficie évaluée était de {area}.</translation></message>
<message><source>The areas and all other figures of this report come from the first label.</source>
  <translation>Les superficies et tous les autres chiffres de ce rapport viennent de la première étiquette.</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>Les superficies sont celles des pixels valides à la fois dans la carte et dans la référence.</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>Les superficies sont celles des classes de référence.</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>Les superficies diffèrent le plus pour {name} : la carte montre {mapped} et la référence {reference}.</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>La somme des bandes de « {name} » vaut {certain:g} par endroits, mais pas pour {share:.0%} des pixels. Ce raster est peut-être une mosaïque d’échelles différentes, ou contient une bande d’étiquettes. Si la somme des probabilités peut varier, renseignez SCALE.</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.</source>
  <translation>La somme des bandes de '{name}' se situe surtout entre {low:.5g} et {high:.5g}, et non à 1, 100, 255 ou 10000. Ce sont peut-être des logits ou des votes, ou bien il y a une bande d'étiquettes ou il manque une classe. Si ce sont des probabilités sur une autre échelle, ou dont la somme est libre, donnez à SCALE la valeur qui signifie la certitude.</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>Les bandes à utiliser, par exemple 1,2,3. Par défaut toutes, sauf une bande nommée label.</translation></message>
<message><source>The best use of a number of units</source>
  <translation>Le meilleur usage d'un nombre d'unités</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>Le bootstrap ne dispose que de {count} tuiles ou événements ; ses intervalles risquent donc d’être trop étroits.</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and do not estimate true accuracy or area.</source>
  <translation>La méthode témoin par zone tampon exclut les pixels proches d’une autre classe de l’étiquette. L’étiquette floue lisse les classes de l’étiquette par une gaussienne et additionne des effectifs flous. Ces deux variantes sont propres à MapAssay et peuvent différer de celles de l’article. Tous les scores mesurent l’accord avec l’étiquette, et n’estiment ni la précision ni la superficie réelles.</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>La zone tampon ne contient aucun pixel. Vérifiez BUFFER_CLASSES, BUFFER_INTO et BUFFER_PIXELS.</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>La zone tampon exclut {share} des pixels évalués.</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>L’erreur de calibration a l’intervalle usuel, dont la limite inférieure est abaissée de l’erreur attendue du seul bruit. Le verdict repose sur l’intervalle de l’écart global. Il ne cite une zone ou une classe que si son intervalle exclut 0, compte tenu de leur nombre (Bonferroni).</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>Les cellules de la carte et de la référence coïncident, mais leurs emprises diffèrent : elles ont été comparées sur leur partie commune, sans rééchantillonnage.</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>Les graphiques montrent une partie des sensibilités. Le tableau des réglages les donne toutes.</translation></message>
<message><source>The check for {name} failed, and was overruled.</source>
  <translation>Un contrôle ({name}) a échoué et a été outrepassé.</translation></message>
<message><source>The check {check} failed, and was overruled with ACCEPT. {evidence}</source>
  <translation>Le contrôle {check} a échoué et a été ignoré avec ACCEPT. {evidence}</translation></message>
<message><source>The check {check} failed. {evidence} If you are sure that the figures would be right anyway, set ACCEPT to {check}. The report will then say so.</source>
  <translation>Le contrôle {check} a échoué. {evidence} Si vous êtes sûr que les chiffres seraient justes malgré tout, mettez {check} dans ACCEPT. Le rapport le signalera.</translation></message>
<message><source>The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.</source>
  <translation>Les vignettes sont trop grandes pour un formulaire (unités : {units:,} ; dates : {dates:,} ; bandes : {bands} ; pixels par côté : {side}). Réduisez CHIP_PIXELS, ou donnez moins de dates ou de bandes.</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>Les codes de classe sont trop grands pour un GeoTIFF. Recodez-les, ou désactivez les sorties raster.</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>Les classes sont prises à tour de rôle, chacune avec sa meilleure plage restante.</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>Les classes tenues pour exactes, quels que soient le SCR et la grille.</translation></message>
<message><source>The classes that lead the report. Give codes or names, with commas between them.</source>
  <translation>Les classes qui ouvrent le rapport. Donnez des codes ou des noms séparés par des virgules.</translation></message>
<message><source>The classes whose area matters most. Give * to serve all classes: they are then split by how mixed the map is round each pixel.</source>
  <translation>Les classes dont la superficie compte le plus. Indiquez * pour toutes les classes : elles sont alors divisées selon le mélange de la carte autour de chaque pixel.</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>Le classifieur est mal calibré sur une partie de ses valeurs, bien qu’aucun écart n’apparaisse en moyenne.</translation></message>
<message><source>The classifier is most often unsure between {first} and {second}.</source>
  <translation>Le classifieur hésite le plus souvent entre {first} et {second}.</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>Le classifieur est trop confiant pour certaines valeurs et pas assez pour d’autres.</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>Le classifieur est trop confiant : il a raison moins souvent qu’il ne l’annonce.</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>Le classifieur n’est pas assez confiant : il a raison plus souvent qu’il ne l’annonce.</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>La probabilité que le classifieur donne à la classe qu’il a choisie. 0 compte comme une absence de données.</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with no probability get strata of their own.</source>
  <translation>La probabilité que le classifieur donne à la classe qu’il a choisie. Les pixels qui n’en ont pas forment des strates à part.</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>La grappe « {name} » a des unités dans plusieurs strates. Indiquez la strate où chaque grappe a été tirée (STRATUM_FIELD), avec des identifiants de grappe uniques sur l’ensemble des strates, ou réglez DESIGN sur simple.</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>Le code de la classe qui arrive en deuxième position.</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>Le code de la classe dont la probabilité est la plus élevée.</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>Les codes de CLASSES sont trop grands pour un raster. Utilisez neuf chiffres au plus.</translation></message>
<message><source>The codes of the legend's groups</source>
  <translation>Les codes des groupes de la légende</translation></message>
<message><source>The codes seem to be swapped or shifted. Most of each of these map classes is one other class in the reference: {pairs}. {remedy}</source>
  <translation>Les codes semblent échangés ou décalés. L'essentiel de chacune de ces classes de la carte est une autre classe dans la référence : {pairs}. {remedy}</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>La colonne « {column} » a plus de {limit:,} valeurs différentes. Dans REFERENCE_FIELD, choisissez la colonne des classes.</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>La colonne « {column} » contient un texte trop long pour « {path} ». Utilisez l’extension .gpkg ou .csv.</translation></message>
<message><source>The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>La colonne « {column} » contient des classes, comme {labels}, et non des nombres. Pour des classes, utilisez Estimer la précision et la superficie (estimate).</translation></message>
<message><source>The column '{column}' holds measured numbers, not classes. Use Estimate a quantity (estimatequantity).</source>
  <translation>La colonne « {column} » contient des mesures, pas des classes. Utilisez Estimer une grandeur (estimatequantity).</translation></message>
<message><source>The column '{column}' holds shares, but change needs classes.</source>
  <translation>La colonne '{column}' contient des parts, mais le changement exige des classes.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>La colonne « {column} » contient des parts, et non des classes. Choisissez une colonne de classes dans REFERENCE_FIELD.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>La colonne « {column} » contient des parts, pas des classes. Nommez dans TARGET_CLASS la classe dont ce sont les parts. S’il s’agit d’une autre grandeur, utilisez Estimer une grandeur (estimatequantity).</translation></message>
<message><source>The column '{column}' holds values that are not years: {values}. Write each year with four digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.</source>
  <translation>La colonne '{column}' contient des valeurs qui ne sont pas des années : {values}. Écrivez chaque année avec quatre chiffres. Si une valeur signifie que l’année est inconnue, indiquez-la dans REFERENCE_IGNORE.</translation></message>
<message><source>The column '{column}' looks as if it holds the strata of the draw, but it differs from the strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as STRATA.</source>
  <translation>La colonne '{column}' semble contenir les strates du tirage, mais diffère des strates utilisées pour {count:,} unités sur {units:,}. Si l’échantillon a été tiré selon elle, indiquez-la dans STRATUM_FIELD et donnez ses tailles dans STRATA_TABLE, ou donnez le raster de ces strates comme STRATA.</translation></message>
<message><source>The column '{column}' looks like sampling weights, but the units would be weighted without it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.</source>
  <translation>La colonne « {column} » ressemble à des poids d’échantillonnage, mais les unités seraient pondérées sans elle. Si elle contient les hectares que représente chaque unité, choisissez-la comme WEIGHT_FIELD.</translation></message>
<message><source>The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. Restore the word that it had, which is one of these: {kinds}.</source>
  <translation>La colonne design de '{table}' contient '{kind}' : on ne sait donc pas comment l’échantillon a été tiré. Rétablissez le mot d’origine, qui est l’un de ceux-ci : {kinds}.</translation></message>
<message><source>The column expected_share describes one class, but TARGET_CLASSES has several. Name one, or remove the column and give expected accuracies or a PILOT.</source>
  <translation>La colonne expected_share décrit une seule classe, mais TARGET_CLASSES en contient plusieurs. Indiquez-en une seule, ou supprimez la colonne et fournissez des précisions attendues ou un pilote (PILOT).</translation></message>
<message><source>The column that names each unit's subregion. Each gets its own figures, and their areas add up.</source>
  <translation>La colonne qui donne la sous-région de chaque unité. Chacune a ses propres chiffres, et leurs superficies s’additionnent.</translation></message>
<message><source>The column that names the polygons. Those with the same name are one subregion.</source>
  <translation>La colonne qui nomme les polygones. Ceux de même nom forment une sous-région.</translation></message>
<message><source>The column that names the strata, if it is not called stratum.</source>
  <translation>La colonne qui identifie les strates, si elle ne s’appelle pas stratum.</translation></message>
<message><source>The column that names the units. A file without it is joined by unit_id, or else by plotid.</source>
  <translation>La colonne qui identifie les unités. Un fichier qui ne l’a pas est joint par unit_id ou, à défaut, par plotid.</translation></message>
<message><source>The column with a second choice of class, for accuracy by either label. A column called second_ref is found automatically.</source>
  <translation>La colonne d’un second choix de classe, pour la précision selon l’une ou l’autre étiquette. Une colonne nommée second_ref est trouvée d’elle-même.</translation></message>
<message><source>The column with each unit's class or value in a second map.</source>
  <translation>La colonne de la classe ou de la valeur de chaque unité dans une seconde carte.</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found automatically.</source>
  <translation>La colonne de la classe cartographiée de chaque unité. Une colonne nommée map ou map_class est détectée automatiquement.</translation></message>
<message><source>The column with each unit's mapped value. A column called map is found automatically.</source>
  <translation>La colonne de la valeur cartographiée de chaque unité. Une colonne nommée map est trouvée d’elle-même.</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>La colonne de la strate de chaque unité. Par défaut, une colonne nommée stratum, sinon la classe de la carte.</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>La colonne des tailles, si elle ne s’appelle pas pixels ou area_ha.</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>La colonne de la classe réelle, sous forme de code ou de nom. Les unités où elle est vide sont dénombrées et exclues.</translation></message>
<message><source>The column with the true number. Units where it is empty are counted and left out.</source>
  <translation>La colonne de la valeur vraie. Les unités où elle est vide sont comptées et écartées.</translation></message>
<message><source>The column with the year in which each unit changed. A column called year is found automatically.</source>
  <translation>La colonne de l’année où chaque unité a changé. Une colonne nommée year est trouvée automatiquement.</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>Les colonnes stratum, et pixels ou area_ha. En option : expected_users_accuracy ; expected_share, la part de chaque strate qui appartient réellement à la classe cible ; et map_class, si les strates subdivisent les classes de la carte.</translation></message>
<message><source>The columns, each with its year in its name. Columns such as ref_2015 are found automatically.</source>
  <translation>Les colonnes, chacune avec son année dans son nom. Les colonnes comme ref_2015 sont trouvées automatiquement.</translation></message>
<message><source>The conflicts have no imagery, which only a GeoPackage can hold. To see it, save OUTPUT_CONFLICTS as a .gpkg file.</source>
  <translation>Les conflits n'ont pas d'images, que seul un GeoPackage peut contenir. Pour les voir, enregistrez OUTPUT_CONFLICTS dans un fichier .gpkg.</translation></message>
<message><source>The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Les systèmes de coordonnées diffèrent ; la carte a donc été lue sur la grille de la référence, au plus proche voisin : chaque pixel de référence a été comparé au pixel de la carte situé sous son centre.</translation></message>
<message><source>The data that the map was trained on. Units in or near it are flagged and counted.</source>
  <translation>Les données ayant servi à l’entraînement de la carte. Les unités qui s’y trouvent ou en sont proches sont signalées et dénombrées.</translation></message>
<message><source>The design fields disagree between units, as if samples were mixed. Use one sample at a time.</source>
  <translation>Les champs du plan d’échantillonnage divergent entre les unités, comme si des échantillons avaient été mélangés. Utilisez un seul échantillon à la fois.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE.</source>
  <translation>Les champs du plan d’échantillonnage de « {table} » sont vides. Rétablissez-les, ou supprimez-les et renseignez MAP ou STRATA_TABLE.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.</source>
  <translation>Les champs du plan d’échantillonnage de « {table} » sont vides. Rétablissez-les, ou renseignez STRATA ou STRATA_TABLE.</translation></message>
<message><source>The dot is this plan. Halving a margin takes about four times the units.</source>
  <translation>Le point représente ce plan. Diviser une marge d’erreur par deux demande environ quatre fois plus d’unités.</translation></message>
<message><source>The earlier sample is not a spread one, so the new units follow its design and are not spread either.</source>
  <translation>L’échantillon précédent n’est pas réparti : les nouvelles unités suivent donc son plan et ne le sont pas non plus.</translation></message>
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>La bordure ne contient aucun pixel. Vérifiez EDGE_CLASSES et EDGE_PIXELS.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>La matrice d’erreur a été exprimée en proportions de superficie (Olofsson et al. 2014), et les superficies des classes ainsi que la précision globale, la précision de l’utilisateur et la précision du producteur ont été estimées comme des ratios de totaux estimés, ce qui étend à de telles unités les estimateurs de Stehman (2014).</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>La matrice d’erreur a été exprimée en proportions de superficie (Olofsson et al. 2014), et les superficies des classes ainsi que la précision globale, la précision de l’utilisateur et la précision du producteur ont été estimées avec les estimateurs de Stehman (2014), qui admettent des strates différentes des classes de la carte.</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>La matrice d’erreur a été exprimée en proportions de superficie, et les superficies des classes ainsi que la précision globale, la précision de l’utilisateur et la précision du producteur ont été estimées à partir de celle-ci avec les estimateurs stratifiés d’Olofsson et al. (2014), sous la forme générale de Stehman (2014).</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>Les erreurs supposées rendent ces classes plus de deux fois plus grandes que sur la carte : {classes}. Si elles ne le sont pas, l’échantillon est trop petit. Vérifiez les valeurs attendues des grandes strates, ou utilisez un pilote (PILOT).</translation></message>
<message><source>The errors to expect come from the strata's scores. They are a guess that suits maps whose errors lie mostly near the edges of classes.</source>
  <translation>Les erreurs attendues viennent des scores des strates. C'est une supposition qui convient aux cartes dont les erreurs sont surtout près des bords des classes.</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>Les estimations ne couvrent pas ces strates, qui ont été exclues : {names}.</translation></message>
<message><source>The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as years with no event. Check that the interpreters looked at them.</source>
  <translation>Les événements de l’échantillon se situent en {seen}, mais PERIODS va au-delà. Les autres années comptent comme des années sans événement. Vérifiez que les interprètes les ont examinées.</translation></message>
<message><source>The example cannot be saved in '{folder}'. Check that you may write there. ({cause})</source>
  <translation>L’exemple ne peut pas être enregistré dans '{folder}'. Vérifiez que vous pouvez y écrire. ({cause})</translation></message>
<message><source>The example is in '{folder}'. Now click step 1.</source>
  <translation>L’exemple est dans '{folder}'. Cliquez maintenant sur l’étape 1.</translation></message>
<message><source>The expected accuracies are those given in EXPECTED_ACCURACY.</source>
  <translation>Les précisions attendues sont celles indiquées dans EXPECTED_ACCURACY.</translation></message>
<message><source>The expected accuracies come from the column expected_users_accuracy.</source>
  <translation>Les précisions attendues viennent de la colonne expected_users_accuracy.</translation></message>
<message><source>The expected calibration error, {error} ({limits}), is the mean size of the gap over the bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about {noise} on this sample, so compare it with that and not with 0.</source>
  <translation>L’erreur de calibration attendue, {error} ({limits}), est l’écart absolu moyen sur les tranches ci-dessous. Le bruit d’échantillonnage la gonfle : un classifieur parfaitement calibré donnerait environ {noise} sur cet échantillon ; comparez-la donc à cette valeur, et non à 0.</translation></message>
<message><source>The exports word their question differently: {questions}. Check that it is the same one.</source>
  <translation>Les exports formulent leur question différemment : {questions}. Vérifiez qu’il s’agit bien de la même.</translation></message>
<message><source>The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover the study area, they do not stand for the whole map, and polygons that trained it will flatter it.</source>
  <translation>Les chiffres ne décrivent que le terrain situé dans les polygones de référence ({count:,}). À moins de couvrir la zone d’étude, ceux-ci ne représentent pas toute la carte, et des polygones ayant servi à son entraînement en donneront une image flatteuse.</translation></message>
<message><source>The figures describe the area that has probabilities.</source>
  <translation>Les chiffres décrivent la superficie qui a des probabilités.</translation></message>
<message><source>The figures describe the ground that the reference covers, and have no margins. If your reference is a sample, use Estimate accuracy and area.</source>
  <translation>Les chiffres décrivent le terrain couvert par la référence et n’ont pas de marge d’erreur. Si votre référence est un échantillon, utilisez « Estimer la précision et la superficie ».</translation></message>
<message><source>The figures describe these units alone, not the map.</source>
  <translation>Les chiffres décrivent ces seules unités, et non la carte.</translation></message>
<message><source>The finite population correction is applied. Turn FPC on in the estimate too.</source>
  <translation>La correction pour population finie est appliquée. Activez aussi FPC dans l’estimation.</translation></message>
<message><source>The finite population correction was applied.</source>
  <translation>La correction pour population finie a été appliquée.</translation></message>
<message><source>The first choice weighs each stratum's share of the variance against the units that it already has. The second also allows that a large stratum may hide a class that its few units missed. Where the two differ, add units to both.</source>
  <translation>Le premier choix compare la part de variance de chaque strate aux unités qu'elle a déjà. Le second admet aussi qu'une grande strate peut cacher une classe que ses rares unités ont manquée. S'ils diffèrent, ajoutez des unités aux deux.</translation></message>
<message><source>The first map has the smaller errors.</source>
  <translation>La première carte a les plus petites erreurs.</translation></message>
<message><source>The first map is more accurate than the second.</source>
  <translation>La première carte est plus précise que la seconde.</translation></message>
<message><source>The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them lacks is left out for both. The other sections describe the first model.</source>
  <translation>Le premier modèle est « {first} » et le second « {second} ». Une tuile ou un pixel qui manque à l’un est exclu pour les deux. Les autres sections décrivent le premier modèle.</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>Seul le début de la liste est affiché ici ({shown:,} sur {total:,}). La couche et la sortie JSON contiennent tout.</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>Seul le début de la liste est affiché ({shown} sur {count:,}). Le fichier JSON contient tout.</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>Impossible de lire le dossier « {path} ». Vérifiez le chemin. ({cause})</translation></message>
<message><source>The form asks for a number.</source>
  <translation>Le formulaire demande un nombre.</translation></message>
<message><source>The form needs the field '{field}' for its answers, but '{name}' has other values in it. Rename that field.</source>
  <translation>Le formulaire a besoin du champ '{field}' pour ses réponses, mais '{name}' y contient d'autres valeurs. Renommez ce champ.</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>Le formulaire propose les classes par leur nom et cache ce qu’indique la carte. Son style montre le contour de chaque pixel et s’il a été traité. Une fois le formulaire étiqueté, donnez-le à « Estimer la précision et la superficie ».</translation></message>
<message><source>The form to label</source>
  <translation>Le formulaire à étiqueter</translation></message>
<message><source>The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no minimum per stratum.</source>
  <translation>La formule d'Olofsson et al. (2014) donne {size:,} unités : n = (Σ W S / erreur type)², avec S² = U (1 − U) pour une strate de poids W et d'exactitude U. Elle suppose l'allocation de Neyman et aucun minimum.</translation></message>
<message><source>The gap is confidence minus accuracy: above 0 is over-confident.</source>
  <translation>L’écart est la confiance moins l’exactitude : au-dessus de 0, il y a excès de confiance.</translation></message>
<message><source>The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Les grilles diffèrent ; la carte a donc été lue sur la grille de la référence, au plus proche voisin : chaque pixel de référence a été comparé au pixel de la carte situé sous son centre.</translation></message>
<message><source>The grids differ, so the prediction was read on the label's grid by nearest neighbour.</source>
  <translation>Les grilles diffèrent : la prédiction a donc été lue sur la grille de l’étiquette, au plus proche voisin.</translation></message>
<message><source>The groups of LEGEND were not applied: each band stays a class of its own.</source>
  <translation>Les groupes de LEGEND n’ont pas été appliqués : chaque bande reste une classe à part.</translation></message>
<message><source>The highest probability minus the second highest, from 0 to 1.</source>
  <translation>La probabilité la plus élevée moins la deuxième, de 0 à 1.</translation></message>
<message><source>The highest probability of each pixel, from 0 to 1.</source>
  <translation>La probabilité la plus élevée de chaque pixel, de 0 à 1.</translation></message>
<message><source>The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})</source>
  <translation>Les images de '{name}' sont illisibles. Copiez à nouveau le fichier, ou créez un nouveau formulaire. ({cause})</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}), and Krippendorff's alpha was {alpha}.</source>
  <translation>Les lectures initiales concordaient pour {share} des unités lues plusieurs fois (n = {units:,}), et l'alpha de Krippendorff était de {alpha}.</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}).</source>
  <translation>Les lectures initiales concordaient pour {share} des unités lues plusieurs fois (n = {units:,}).</translation></message>
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>Il faut un dossier pour les copies des interprètes. Renseignez OUTPUT_FOLDER.</translation></message>
<message><source>The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
  <translation>L’intervalle contient 0, mais aussi des écarts de plus de {gap:g} points. Étiquetez davantage d’unités pour le resserrer.</translation></message>
<message><source>The interval includes 0. That does not show that the maps are equally good: they may differ by any amount within it.</source>
  <translation>L’intervalle contient 0. Cela ne prouve pas que les cartes se valent : leur différence peut prendre toute valeur de cet intervalle.</translation></message>
<message><source>The interval rules out an average gap of over {gap:g} points.</source>
  <translation>L’intervalle exclut un écart moyen de plus de {gap:g} points.</translation></message>
<message><source>The intervals cover sampling error only, and take those labels as correct.</source>
  <translation>Les intervalles ne couvrent que l’erreur d’échantillonnage et tiennent ces étiquettes pour exactes.</translation></message>
<message><source>The label '{label}' is the name of several classes: {codes}. Give them different names in LEGEND, or the same group.</source>
  <translation>L’étiquette « {label} » est le nom de plusieurs classes : {codes}. Donnez-leur des noms différents dans LEGEND, ou le même groupe.</translation></message>
<message><source>The label '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.</source>
  <translation>L’étiquette « {name} » semble continue : elle a des valeurs non entières ou plus de {most} valeurs, comme {value:.6g}. Fournissez un raster de codes de classe, ou ajoutez la valeur à LABEL_IGNORE.</translation></message>
<message><source>The label at the same setting.</source>
  <translation>L’étiquette pour le même réglage.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names in place of codes.</source>
  <translation>L’étiquette {label} est à la fois un code de la carte et, dans LEGEND, le code d’un autre groupe. Donnez aux groupes des noms plutôt que des codes.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names instead of codes, or a legend of the groups alone.</source>
  <translation>L’étiquette {label} est à la fois un code de la carte et, dans LEGEND, le code d’un autre groupe. Donnez aux groupes des noms plutôt que des codes, ou fournissez une légende des seuls groupes.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Set REFERENCE_CODES to map or groups, to say which the labels use.</source>
  <translation>L’étiquette {label} est à la fois un code de la carte et, dans LEGEND, le code d’un autre groupe. Réglez REFERENCE_CODES sur map ou groups pour indiquer les codes qu’utilisent les étiquettes.</translation></message>
<message><source>The label's values {values} were all taken as negative. If one means cloud or no data, list it in LABEL_IGNORE.</source>
  <translation>Les valeurs {values} de l’étiquette ont toutes été prises pour négatives. Si l’une signifie nuage ou absence de données, ajoutez-la à LABEL_IGNORE.</translation></message>
<message><source>The labelled units are spread over the whole area.</source>
  <translation>Les unités étiquetées sont réparties sur toute la zone.</translation></message>
<message><source>The largest distance between pixel centres. The default is 1. A list such as 1,3 gives rings.</source>
  <translation>Entre centres de pixels, limite incluse ; par défaut 1. Une liste comme 1,3 donne des anneaux.</translation></message>
<message><source>The largest distance between pixel centres. The default is 2. A list such as 1,3 gives rings.</source>
  <translation>Entre centres de pixels, limite incluse ; par défaut 2. Une liste comme 1,3 donne des anneaux.</translation></message>
<message><source>The largest net change in {period} was that of {name}: {change}.</source>
  <translation>Le plus grand changement net en {period} est celui de {name} : {change}.</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>La couche « {name} » a des modifications non enregistrées, et une sortie remplacerait son fichier. Enregistrez-les et choisissez un autre fichier.</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>La couche « {name} » est endommagée ou incomplète. Copiez-la de nouveau, ou restaurez-la. ({cause})</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>Le niveau de tous les intervalles, en pourcentage.</translation></message>
<message><source>The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. For a quantity, give values in its unit, or leave this empty to have them chosen.</source>
  <translation>Limites des zones de confiance, en parts ou en pour cent ; 0.5,0.8 si vide. Pour une grandeur, des valeurs dans son unité ; choisies pour vous si vide.</translation></message>
<message><source>The limits of a difference join those of its two parts (Zou and Donner 2008).</source>
  <translation>Les limites d’une différence combinent celles de ses deux termes (Zou et Donner 2008).</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>Les listes n’ont pas la même longueur : {lengths}. Indiquez une valeur par unité.</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>La carte « {name} » a changé pendant sa lecture. Relancez le traitement.</translation></message>
<message><source>The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its mapped areas cannot be compared with the estimates. Check MASK and IGNORE.</source>
  <translation>La carte '{name}' couvre {mapped:,.0f} ha, mais l’échantillon représente {total:,.0f} ha. Ses superficies ne sont donc pas comparables aux estimations. Vérifiez MASK et IGNORE.</translation></message>
<message><source>The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, list them in IGNORE.</source>
  <translation>La carte '{name}' a des classes dont aucune unité ne porte l’étiquette : {classes}. Si elles signifient une absence de données, indiquez-les dans IGNORE.</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>La carte « {name} » a plus de {limit:,} valeurs différentes ; elle semble donc continue. Reclassez-la d’abord. Pour évaluer la carte d’une grandeur, utilisez Estimer une grandeur (estimatequantity).</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>La carte « {name} » n’a pas de SCR ; celui de la référence a été supposé.</translation></message>
<message><source>The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. Assign its CRS.</source>
  <translation>La carte « {name} » n’a pas de SCR : sa superficie est donc inconnue et elle risque de ne pas affiner l’estimation. Assignez-lui son SCR.</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>La carte « {name} » n’a pas de SCR : il y a des pixels et des parts, mais pas d’hectares. Assignez-lui son SCR.</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>La carte « {name} » n’a plus aucun pixel à compter : tous sont NoData, ignorés ou hors du masque. Vérifiez sa valeur NoData, IGNORE et MASK.</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>La carte « {name} » a des valeurs comme {value:.6g} ; elle semble donc continue ou rééchantillonnée. Indiquez une carte de codes de classe entiers, rééchantillonnée seulement au plus proche voisin, ou ajoutez la valeur à IGNORE. Pour évaluer la carte d’une grandeur, utilisez Estimer une grandeur (estimatequantity).</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>La carte concorde avec la référence pour {share} des unités d’échantillonnage.</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>La carte concorde avec la référence sur une part de la superficie estimée à {share}.</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>La carte concorde avec la référence sur {share} de la superficie comparée.</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>La carte concorde avec la référence sur {share} du total de la matrice.</translation></message>
<message><source>The map also makes the mean and the total more precise, so that fewer labels give the same margin.</source>
  <translation>La carte affine aussi la moyenne et le total : moins d’étiquettes donnent la même marge.</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>La carte et la référence concordent partout.</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>À elles deux, la carte et la référence dépassent la limite de {limit:,} classes. Fusionnez-en avec la colonne group des légendes.</translation></message>
<message><source>The map and the reference hold a few whole numbers and mostly agree exactly, so they look like class codes. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>La carte et la référence contiennent quelques nombres entiers et concordent le plus souvent exactement ; ils ressemblent donc à des codes de classe. Pour des classes, utilisez Estimer la précision et la superficie (estimate).</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>La carte et la référence ont la même grille ; rien n’a donc été rééchantillonné.</translation></message>
<message><source>The map and the reference use the same codes for their classes.</source>
  <translation>La carte et la référence utilisent les mêmes codes pour leurs classes.</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>La carte dans son ensemble, en pourcentage</translation></message>
<message><source>The map covers the sampled area, and was not corrected at the sample's points.</source>
  <translation>La carte couvre la zone échantillonnée et n’a pas été corrigée aux points de l’échantillon.</translation></message>
<message><source>The map had {side:,.5g} m pixels.</source>
  <translation>La carte avait des pixels de {side:,.5g} m.</translation></message>
<message><source>The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures would be applied to land that it does not show. Give the part that it covers as MASK, or give the whole map.</source>
  <translation>La carte n’a pas de classe sur environ {share:.0%} de la zone échantillonnée ({count:,} unités) ; ses chiffres seraient étendus à un terrain qu’elle ne montre pas. Donnez comme MASK la partie qu’elle couvre, ou donnez la carte entière.</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>La carte n’a pas de système de coordonnées ; la superficie de ses pixels est donc inconnue.</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>Carte sans données ou hors de son emprise</translation></message>
<message><source>The map has no pixel of {names}, so no class was split by its score.</source>
  <translation>La carte n’a aucun pixel de {names} ; aucune classe n’a donc été divisée selon son score.</translation></message>
<message><source>The map has only one class, so no margin can be forecast for its area. If the rest of the study area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.</source>
  <translation>La carte n’a qu’une classe : aucune marge d’erreur ne peut donc être prévue pour sa superficie. Si le reste de la zone d’étude est en nodata, donnez-lui sa propre classe. Sinon, videz TARGET_CLASSES.</translation></message>
<message><source>The map has too much or too little of a class.</source>
  <translation>La carte contient trop ou trop peu d’une classe.</translation></message>
<message><source>The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.</source>
  <translation>La carte est trop vide pour un échantillon systématique de cette taille. Découpez-la, ou réglez DESIGN sur simple.</translation></message>
<message><source>The map only</source>
  <translation>La carte seulement</translation></message>
<message><source>The map overstates {name}: it shows {mapped}, above the interval of {limits}.</source>
  <translation>La carte surestime {name} : elle montre {mapped}, au-dessus de l’intervalle de {limits}.</translation></message>
<message><source>The map shows</source>
  <translation>La carte montre</translation></message>
<message><source>The map to assess, in the unit of the reference values.</source>
  <translation>La carte à évaluer, dans l’unité des valeurs de référence.</translation></message>
<message><source>The map to assess. Its class is read at each unit.</source>
  <translation>La carte à évaluer. Sa classe est lue à chaque unité.</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>La carte sous-estime {name} : elle montre {mapped}, en dessous de l’intervalle de {limits}.</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>La carte a été comparée à des étiquettes de référence (n = {units:,}) dont rien n’établit qu’elles forment un échantillon probabiliste.</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>La carte a été comparée à la référence « {name} » sur tous les pixels valides des deux côtés ({pixels:,}).</translation></message>
<message><source>The map was not used to make the estimate more precise. That needs at least 2 labelled units or clusters in each stratum, and 3 in all.</source>
  <translation>La carte n’a pas servi à affiner l’estimation. Il faut pour cela au moins 2 unités ou grappes étiquetées par strate, et 3 en tout.</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>Les classes de la carte sont les strates, et leurs tailles viennent d’une table.</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>Les classes de la carte servent de strates, et leurs tailles ont été comptées sur la carte. Cela vaut pour un échantillon stratifié selon ces classes, et pour un échantillon aléatoire simple ou systématique (post-stratification).</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>Les classes de la carte sont prises à tour de rôle, pour que les classes rares aient aussi des sites.</translation></message>
<message><source>The map's codes</source>
  <translation>Les codes de la carte</translation></message>
<message><source>The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was not used to make the estimate more precise. Check that both come from the same map and the same area, and check the sample's design.</source>
  <translation>La moyenne de la carte est {known:.4g}, mais ses valeurs aux unités indiquent {seen:.4g} ; la carte n’a donc pas servi à affiner l’estimation. Vérifiez que les deux viennent de la même carte et de la même zone, et vérifiez le plan d’échantillonnage.</translation></message>
<message><source>The map's mean over the sampled area is not known, so the map could not make the estimate more precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.</source>
  <translation>La moyenne de la carte sur la zone échantillonnée est inconnue ; la carte n’a donc pas pu affiner l’estimation. Indiquez une MAP qui couvre juste les strates de l’échantillon, ou une colonne map_mean dans STRATA_TABLE.</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>La taille des classes selon la carte est inconnue et n’est donc pas affichée.</translation></message>
<message><source>The map's own mean is {mean}.</source>
  <translation>La moyenne de la carte elle-même est {mean}.</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>La superficie cartographiée est aussi hors de l’intervalle pour : {names}.</translation></message>
<message><source>The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so that all MAPS use the codes of the labels.</source>
  <translation>Les cartes '{earlier}' et '{later}' utilisent des codes différents pour les mêmes classes. Reclassez-en une, pour que toutes les MAPS utilisent les codes des étiquettes.</translation></message>
<message><source>The maps against the sample</source>
  <translation>Les cartes face à l’échantillon</translation></message>
<message><source>The margin is a forecast</source>
  <translation>La marge est une prévision</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>La marge d’erreur est la marge usuelle au niveau de confiance de {level} : {z:.2f} fois l’erreur type.</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Le masque ne couvre aucun centre de pixel de « {name} ». Vérifiez qu’il a des polygones et qu’ils recouvrent la carte, ainsi que le SCR des deux couches.</translation></message>
<message><source>The minimums of the strata add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>La somme des minimums par strate dépasse la limite de {limit:,} unités. Réduisez MIN_PER_STRATUM.</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>Le modèle {verb} {subject}, que l’étiquette ne contient pas.</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>Les modèles sont dans la boîte à outils de traitements, sous Modèles puis MapAssay.</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Impossible de copier les modèles dans « {folder} ». Vérifiez que vous pouvez y écrire. ({cause})</translation></message>
<message><source>The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. Leave STRATA_SIZE_UNIT empty, or rename the column.</source>
  <translation>Le nom de la colonne '{column}' de '{table}' indique {unit}, mais STRATA_SIZE_UNIT indique {given}. Laissez STRATA_SIZE_UNIT vide, ou renommez la colonne.</translation></message>
<message><source>The names of these columns do not give each its own year: {columns}. Rename them, as in ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.</source>
  <translation>Les noms de ces colonnes ne donnent pas à chacune sa propre année : {columns}. Renommez-les, comme ref_2015. Si aucun nom n’a d’année, vous pouvez indiquer dans PERIODS les périodes entre les colonnes.</translation></message>
<message><source>The next section has the other classes.</source>
  <translation>Les autres classes sont dans la section suivante.</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It is added to the sizes that are scored. By default the middle one.</source>
  <translation>Le nombre de sous-imagettes, ou la taille de bloc, pour les images, rasters et tables d’un seul réglage. Cette valeur s’ajoute au balayage. Par défaut, celle du milieu.</translation></message>
<message><source>The number of units that you can label. If you set neither this nor a margin, it is 500.</source>
  <translation>Les unités que vous pouvez étiqueter. Sans cette valeur ni marge : 500.</translation></message>
<message><source>The numbers are quantities, and not codes for classes or for no answer.</source>
  <translation>Les nombres sont des grandeurs, et non des codes de classe ou d’absence de réponse.</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>La sortie « Unités correctes et erronées » les contient toutes.</translation></message>
<message><source>The overall accuracy is {first} by the first label, and {either} if the map counts as right where it has either label.</source>
  <translation>La précision globale est de {first} selon la première étiquette, et de {either} si la carte est tenue pour juste là où elle a l’une ou l’autre.</translation></message>
<message><source>The periods {earlier} and {later} both hold the events of {year}. With a year of event, a period includes its first and its last year. Start the later period one year later.</source>
  <translation>Les périodes {earlier} et {later} contiennent toutes deux les événements de {year}. Avec une année d’événement, une période inclut sa première et sa dernière année. Commencez la seconde un an plus tard.</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>Le pilote « {name} » ne donne pas la taille de toutes les strates. Fournissez la carte de son tirage dans MAP, ou renseignez STRATA_TABLE.</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>Le pilote contient son propre plan d’échantillonnage ; les tailles de STRATA_TABLE n’ont donc pas été utilisées.</translation></message>
<message><source>The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To plan with it anyway, set ACCEPT to {check}.</source>
  <translation>L’échantillon pilote a échoué au contrôle {check}. Estimer la précision et la superficie en dirait ceci : {evidence} Pour l’utiliser malgré tout, mettez {check} dans ACCEPT.</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>Le pilote n’a pas de colonne nommée map ; la classe cartographiée de chaque unité a donc été déduite de sa strate.</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>Le pilote suffit. Exécutez « Estimer la précision et la superficie » sur celui-ci.</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>Le pilote n’a pas été tiré dans les strates de MAP et ne peut donc pas y être complété. Laissez MAP vide pour planifier selon les strates du pilote, ou tirez un pilote dans celles de MAP.</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>La colonne du pilote qui donne la classe réelle, sous forme de code ou de nom.</translation></message>
<message><source>The pilot's label is the change from {first} to {last}.</source>
  <translation>L’étiquette de l’échantillon pilote est le changement de {first} à {last}.</translation></message>
<message><source>The plan</source>
  <translation>Le plan</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all of them.</source>
  <translation>Le plan demande {size:,} unités, mais il n’y a que {pixels:,} pixels. Il est plafonné : il les prend tous.</translation></message>
<message><source>The plan has the formula's size, or more if its allocation and the minimum per stratum need more to meet the target.</source>
  <translation>Le plan a la taille de la formule, ou plus si son allocation et son minimum l'exigent pour atteindre l'objectif.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was met: half the interval is {reached:.2f}.</source>
  <translation>La marge prévue de {planned:.2f} points de pourcentage pour la précision globale est atteinte : la moitié de l’intervalle vaut {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half the interval is {reached:.2f}.</source>
  <translation>La marge prévue de {planned:.2f} points de pourcentage pour la précision globale n’est pas atteinte : la moitié de l’intervalle vaut {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned} was met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>La marge prévue de {planned} est atteinte pour {name} : la moitié de l'intervalle vaut {reached} de l'estimation.</translation></message>
<message><source>The planned margin of {planned} was not met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>La marge prévue de {planned} n'est pas atteinte pour {name} : la moitié de l'intervalle vaut {reached} de l'estimation.</translation></message>
<message><source>The points are pixel centres in shuffled order. Each carries its stratum and that stratum's size, so the sample alone is enough for Estimate accuracy and area. Fill in its field reference with a class code or name, and do not move or delete points.</source>
  <translation>Les points sont des centres de pixels, en ordre aléatoire. Chacun porte sa strate et la taille de celle-ci : l’échantillon suffit donc pour « Estimer la précision et la superficie ». Remplissez son champ reference avec un code ou un nom de classe, sans déplacer ni supprimer de points.</translation></message>
<message><source>The points of '{name}' could not be compared with the units' because one of them has no CRS. Check that the file belongs to this sample.</source>
  <translation>Les points de « {name} » n’ont pas pu être comparés à ceux des unités, car l’une des couches n’a pas de SCR. Vérifiez que le fichier appartient à cet échantillon.</translation></message>
<message><source>The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.</source>
  <translation>Les points s’étendent de {west} à {east} de gauche à droite, et de {south} à {north} de bas en haut.</translation></message>
<message><source>The points to label. A file that already holds labels is never overwritten.</source>
  <translation>Les points à étiqueter. Un fichier qui contient déjà des étiquettes n’est jamais écrasé.</translation></message>
<message><source>The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a sample of points instead.</source>
  <translation>Les polygones de « {table} » dépassent la limite de {limit:,} pixels. Tirez plutôt un échantillon de points.</translation></message>
<message><source>The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its centre.</source>
  <translation>Les polygones ont été reportés sur la grille de la carte : chaque pixel a pris la classe du polygone qui contient son centre.</translation></message>
<message><source>The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND with the code and name of each class.</source>
  <translation>Les étiquettes des polygones sont des noms ({labels}), mais les classes de la carte n’en ont pas. Fournissez dans LEGEND le code et le nom de chaque classe.</translation></message>
<message><source>The prediction '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. Otherwise give a raster of class codes.</source>
  <translation>La prédiction « {name} » semble continue : elle a des valeurs non entières ou plus de {most} valeurs, comme {value:.6g}. En mode binary, renseignez THRESHOLD, par exemple 0.5 pour des probabilités. Sinon, fournissez un raster de codes de classe.</translation></message>
<message><source>The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 negative.</source>
  <translation>La prédiction pour SHOW_SIZE et SHOW_SENSITIVITY. En mode binary, 1 est positif et 0 négatif.</translation></message>
<message><source>The prediction's values {values} were all taken as negative. If one means no data, list it in IGNORE.</source>
  <translation>Les valeurs {values} de la prédiction ont toutes été prises pour négatives. Si l’une signifie une absence de données, ajoutez-la à IGNORE.</translation></message>
<message><source>The probability p is that of '{name}', whose values were read {scale}.</source>
  <translation>La probabilité p est celle de '{name}', dont les valeurs ont été lues {scale}.</translation></message>
<message><source>The probability was read on the map's grid by nearest neighbour.</source>
  <translation>La probabilité a été lue sur la grille de la carte, au plus proche voisin.</translation></message>
<message><source>The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})</source>
  <translation>Impossible d’ouvrir le raster « {name} ». Vérifiez le chemin, ou exportez-le en GeoTIFF. ({cause})</translation></message>
<message><source>The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: copy or export it again. ({cause})</source>
  <translation>Le raster « {name} » est illisible vers la ligne {row:,}. Il est peut-être endommagé ou incomplet : copiez-le ou exportez-le de nouveau. ({cause})</translation></message>
<message><source>The raster '{name}' has no band {band}. Choose one from 1 to {count}.</source>
  <translation>Le raster « {name} » n’a pas de bande {band}. Choisissez-en une de 1 à {count}.</translation></message>
<message><source>The raster '{name}' holds complex numbers. Give a map of classes.</source>
  <translation>Le raster « {name} » contient des nombres complexes. Fournissez une carte de classes.</translation></message>
<message><source>The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})</source>
  <translation>Le raster « {name} » est endommagé ou incomplet. Copiez-le ou exportez-le de nouveau. ({cause})</translation></message>
<message><source>The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.</source>
  <translation>Les coordonnées du raster ne correspondent pas à son SCR, {crs} : elles tombent hors de la Terre. Assignez le bon SCR.</translation></message>
<message><source>The rasters have more than {most} classes. Check that both hold class codes, or merge classes first.</source>
  <translation>Les rasters ont plus de {most} classes. Vérifiez que tous deux contiennent des codes de classe, ou fusionnez d’abord des classes.</translation></message>
<message><source>The rasters have no valid pixel in common. {first} {second} Check that they show the same place, and the CRS and nodata of both.</source>
  <translation>Les rasters n’ont aucun pixel valide en commun. {first} {second} Vérifiez qu’ils couvrent le même lieu, ainsi que le SCR et la valeur NoData de chacun.</translation></message>
<message><source>The reference column holds this class's share, as a fraction or per cent. The rest are merged.</source>
  <translation>La colonne de référence contient la part de cette classe, en fraction ou en pourcentage. Les autres classes sont fusionnées.</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Les données de référence étaient un échantillon aléatoire simple (n = {units:,}), post-stratifié {by} (H = {strata:,}).</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>Les données de référence étaient un échantillon aléatoire simple (n = {units:,}).</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>Les données de référence étaient un échantillon aléatoire simple de grappes (n = {units:,} unités).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>Les données de référence étaient un échantillon aléatoire stratifié (n = {units:,}), avec les classes de la carte pour strates (H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) differed from the map classes.</source>
  <translation>Les données de référence étaient un échantillon aléatoire stratifié (n = {units:,}). Ses strates (H = {strata:,}) différaient des classes de la carte.</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>Les données de référence étaient un échantillon aléatoire stratifié (n = {units:,}, H = {strata:,} strates).</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>Les données de référence étaient un échantillon aléatoire stratifié de grappes (n = {units:,} unités, H = {strata:,} strates).</translation></message>
<message><source>The reference data were a systematic sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Les données de référence étaient un échantillon systématique (n = {units:,}), post-stratifié {by} (H = {strata:,}).</translation></message>
<message><source>The reference has no data</source>
  <translation>La référence n’a pas de données</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>La référence est un ensemble de polygones</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are not a probability sample.</source>
  <translation>La référence est formée de polygones ({polygons:,}) qui contiennent {pixels:,} pixels. Des polygones choisis à la main, comme pour l’entraînement, ne forment pas un échantillon probabiliste.</translation></message>
<message><source>The reference only</source>
  <translation>La référence seulement</translation></message>
<message><source>The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. Check that both are in the same unit. For a map of classes, use Estimate accuracy and area (estimate).</source>
  <translation>La référence va de {low:.4g} à {high:.4g}, mais la carte de {map_low:.4g} à {map_high:.4g}. Vérifiez que les deux sont dans la même unité. Pour une carte de classes, utilisez Estimer la précision et la superficie (estimate).</translation></message>
<message><source>The reference says</source>
  <translation>La référence indique</translation></message>
<message><source>The regression estimator used the map's known mean, with a least-squares slope in each stratum.</source>
  <translation>L’estimateur par régression a utilisé la moyenne connue de la carte, avec une pente des moindres carrés dans chaque strate.</translation></message>
<message><source>The regression estimator used the map's known mean, with one slope for all strata and g-weights in its variance.</source>
  <translation>L’estimateur par régression a utilisé la moyenne connue de la carte, avec une pente pour toutes les strates et des poids g dans sa variance.</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>Les lignes et les colonnes de « {table} » n’ont aucune classe en commun. Les lignes sont : {rows}. Les colonnes sont : {columns}. Donnez-leur les mêmes libellés, ou fournissez dans LEGEND une table qui relie codes et noms.</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>Les lignes de « {table} » ont été lues comme étant la carte.</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>Les lignes de « {table} » ont été lues comme étant la référence.</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>Les mêmes classes à une date ultérieure. Chaque changement entre les deux devient une classe.</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>De même pour les étiquettes, par exemple _QC.</translation></message>
<message><source>The same for the second model. With it, both models can be in one folder.</source>
  <translation>De même pour le second modèle. Les deux modèles peuvent ainsi être dans un même dossier.</translation></message>
<message><source>The same in each stratum</source>
  <translation>Autant dans chaque strate</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>La même graine donne le même résultat. À défaut, une graine est choisie, inscrite au journal et enregistrée dans les sorties.</translation></message>
<message><source>The same units were labelled for each of these years: {years}. Transitions compare the labels of two dates.</source>
  <translation>Les mêmes unités ont été étiquetées pour chacune de ces années : {years}. Les transitions comparent les étiquettes de deux dates.</translation></message>
<message><source>The same, for a simple random sample</source>
  <translation>De même, pour un échantillon aléatoire simple</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>L’échantillon ne permet pas de départager les deux cartes.</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>L’échantillon ne permet pas de dire si le classifieur est trop ou pas assez confiant.</translation></message>
<message><source>The sample cannot tell whether the rate rose or fell.</source>
  <translation>L’échantillon ne permet pas de dire si le rythme a augmenté ou baissé.</translation></message>
<message><source>The sample cannot tell which of the two maps has the smaller errors.</source>
  <translation>L’échantillon ne permet pas de dire laquelle des deux cartes a les plus petites erreurs.</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>L’échantillon contient son propre plan d’échantillonnage ; les strates fournies n’ont donc pas été utilisées. Pour les utiliser à la place, réglez DESIGN sur stratified.</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>L’échantillon n’a pas de SCR et ne se superposera donc pas à l’imagerie. Renseignez SAMPLE_CRS.</translation></message>
<message><source>The sample has used that seed, so the new units have seed {seed}.</source>
  <translation>L'échantillon a déjà utilisé cette graine ; les nouvelles unités ont donc la graine {seed}.</translation></message>
<message><source>The sample is analysed as a simple random sample, with no strata.</source>
  <translation>L’échantillon est analysé comme un échantillon aléatoire simple, sans strates.</translation></message>
<message><source>The sample is analysed as a stratified random sample.</source>
  <translation>L’échantillon est analysé comme un échantillon aléatoire stratifié.</translation></message>
<message><source>The sample is analysed as an equal-probability sample, stratified after the draw.</source>
  <translation>L’échantillon est analysé comme un échantillon à probabilités égales, stratifié après le tirage.</translation></message>
<message><source>The sample is analysed with no design, so no unit stands for more than itself.</source>
  <translation>L’échantillon est analysé sans plan d’échantillonnage : chaque unité ne représente qu’elle-même.</translation></message>
<message><source>The sample is not known to be a probability sample, so it cannot stand for the whole map and no areas are estimated.</source>
  <translation>Rien n’établit que l’échantillon est probabiliste : il ne peut donc pas représenter toute la carte, et aucune superficie n’est estimée.</translation></message>
<message><source>The sample passed automatic checks for {names}.</source>
  <translation>L'échantillon a passé les contrôles automatiques suivants : {names}.</translation></message>
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>L’échantillon ne montre aucune erreur. La carte peut néanmoins avoir des erreurs qu’il a manquées.</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>L’échantillon ne montre aucun défaut de calibration, ni en moyenne ni dans une zone de confiance.</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all of them.</source>
  <translation>La taille de l’échantillon est de {size:,}, mais la carte n’a que {pixels:,} pixels. L’échantillon est plafonné à ce nombre.</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>L’échantillon qui a été distribué. La sortie garde toutes ses unités et tous ses champs, et les étiquettes qu’il contient déjà ont une voix. Sans lui, les unités sont celles des fichiers d’étiquettes.</translation></message>
<message><source>The sample units were pixels, with a mean area of {area}.</source>
  <translation>Les unités d'échantillonnage étaient des pixels, d'une superficie moyenne de {area}.</translation></message>
<message><source>The sample units were {side:,.5g} m pixels.</source>
  <translation>Les unités d'échantillonnage étaient des pixels de {side:,.5g} m.</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>L’échantillon a été déclaré aléatoire simple.</translation></message>
<message><source>The sample was drawn in a part of this map. The figures describe that part, and not the other {share:.0%}.</source>
  <translation>L’échantillon a été tiré dans une partie de cette carte. Les chiffres décrivent cette partie, et non les {share:.0%} restants.</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>L’échantillon a été rééchantillonné pour contrôler les formules (réplications : {count:,}).</translation></message>
<message><source>The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert curve, the order was cut into parts of equal area, and one pixel was drawn at random from each part (Stevens and Olsen 2004; Lister and Scott 2009).</source>
  <translation>L'échantillon était spatialement équilibré. Les pixels de chaque strate ont été ordonnés le long d'une courbe de Hilbert, cet ordre a été coupé en parts de même surface, et un pixel a été tiré au hasard dans chaque part (Stevens and Olsen 2004; Lister and Scott 2009).</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>L’échantillon avec la classe de la carte et la classe de référence de chaque unité, dans un style qui permet d’examiner chaque erreur.</translation></message>
<message><source>The score also drew on other layers ({count} in all), each weighted by its agreement with the map.</source>
  <translation>Le score s'appuyait aussi sur d'autres couches ({count} au total), chacune pondérée par son accord avec la carte.</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>Les pixels évalués de l’étiquette sont tous positifs ou tous négatifs. Vérifiez LABEL_POSITIVE, et que la valeur NoData de l’étiquette n’est pas l’une de ses classes.</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>Les pixels évalués de la prédiction sont tous positifs ou tous négatifs. Vérifiez POSITIVE ou THRESHOLD, et que la valeur NoData de la prédiction n’est pas l’une de ses classes.</translation></message>
<message><source>The second map has the smaller errors.</source>
  <translation>La seconde carte a les plus petites erreurs.</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>La seconde carte est plus précise que la première.</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>La seconde carte, « {name} », a une précision globale de {second}, contre {first} pour la première.</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>La seconde moins la première donne {difference}.</translation></message>
<message><source>The second model has no prediction of this name.</source>
  <translation>Le second modèle n’a aucune prédiction de ce nom.</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>Le second graphique rapporte chaque classe à sa propre estimation, pour que les petites classes restent lisibles.</translation></message>
<message><source>The sensitivity is the share of a square that a class must cover to count there.</source>
  <translation>La sensibilité est la part d'un carré qu'une classe doit couvrir pour y compter.</translation></message>
<message><source>The server stopped sending '{name}' near row {row:,}. Check the connection and try again, or download the file. ({cause})</source>
  <translation>Le serveur a cessé d'envoyer '{name}' vers la ligne {row:,}. Vérifiez la connexion et réessayez, ou téléchargez le fichier. ({cause})</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>La part des unités confiées à deux interprètes, pour mesurer leur accord.</translation></message>
<message><source>The side of a pixel in metres, such as 30. It turns pixel counts into hectares.</source>
  <translation>Le côté d'un pixel en mètres, par exemple 30. Il convertit les nombres de pixels en hectares.</translation></message>
<message><source>The side of the picture round each unit, in pixels of the finest imagery.</source>
  <translation>Le côté de l'image autour de chaque unité, en pixels de l'image la plus fine.</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>La bande unique est la probabilité de la première classe, et son complément celle de la seconde. Un 0 vaut certitude de la seconde classe, sauf s’il est déclaré NoData.</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>Les sites ne forment pas un échantillon probabiliste : leurs étiquettes ne peuvent donner ni la précision de la carte ni les superficies. Pour cela, utilisez « Tirer un échantillon ».</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, the minimum per stratum and the strata's sizes.</source>
  <translation>La taille est la plus petite qui atteigne l’objectif avec cette allocation, ce minimum par strate et la taille des strates.</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>La taille de chaque strate : les colonnes stratum, et pixels ou area_ha. « Superficies des classes » produit une telle table.</translation></message>
<message><source>The size was given.</source>
  <translation>La taille a été imposée.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>Les tailles de STRATA_TABLE ne sont pas celles des classes de la carte, et le pilote n’indique pas la strate de chaque unité. Ajoutez-lui une colonne nommée stratum, ou laissez STRATA_TABLE vide.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>Les tailles de STRATA_TABLE ne sont pas celles des classes de la carte, et l’échantillon n’indique pas la strate de chaque unité. Renseignez STRATUM_FIELD ou STRATA. S’il s’agit bien des classes de la carte, réglez DESIGN sur stratified.</translation></message>
<message><source>The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not hectares. Multiply each by the total area. If the whole area really is one hectare, give the sizes in square metres, in a column called area_m2.</source>
  <translation>Les tailles de la colonne '{column}' de '{table}' ont pour somme 1 : ce sont sans doute des proportions et non des hectares. Multipliez chacune par la superficie totale. Si la superficie totale est vraiment d'un hectare, donnez les tailles en mètres carrés, dans une colonne nommée area_m2.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>Les strates totalisent {table:,.6g} ha, mais la carte couvre {map:,.6g} ha. Vérifiez STRATA_SIZE_UNIT, ou laissez MAP ou STRATA_TABLE vide.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>Les strates totalisent {table:,.6g} ha, mais la carte couvre {map:,.6g} ha. Vérifiez STRATA_SIZE_UNIT. Si les deux chiffres sont justes, réglez DESIGN sur stratified.</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>Les strates et leurs tailles viennent d’une table.</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>Les strates et leurs tailles ont été enregistrées dans l’échantillon lors du tirage.</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design sample, MAP is the strata raster that it wrote.</source>
  <translation>Les strates ne sont pas celles du tirage de « {name} » : leurs nombres de pixels diffèrent. Indiquez les mêmes MAP, IGNORE, MASK, TRAINING et TRAINING_DISTANCE qu’alors. Pour un échantillon issu de « Concevoir l'échantillon », MAP est le raster des strates alors produit.</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>Les strates sont les classes de « {name} », et leurs tailles y ont été comptées.</translation></message>
<message><source>The strata followed ranges of a mapped quantity, with breaks at {breaks}.</source>
  <translation>Les strates suivaient des plages d'une grandeur cartographiée, avec des seuils à {breaks}.</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>Les strates du tirage, si ce ne sont pas les classes de la carte.</translation></message>
<message><source>The strata subdivided the classes of the map from which the sample was drawn.</source>
  <translation>Les strates subdivisaient les classes de la carte dont l'échantillon a été tiré.</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>La table des strates avec la colonne units et, avec un pilote, more_units.</translation></message>
<message><source>The strata table with the column units.</source>
  <translation>La table des strates avec la colonne units.</translation></message>
<message><source>The strata were based on the changes of class between the maps of two dates.</source>
  <translation>Les strates reposaient sur les changements de classe entre les cartes de deux dates.</translation></message>
<message><source>The strata were made by dividing the map's classes, and were {names}.</source>
  <translation>Les strates ont été formées en divisant les classes de la carte : {names}.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. A larger sample lowers this risk.</source>
  <translation>La strate « {stratum} » est si peu échantillonnée qu’une seule unité de « {name} » qui y serait trouvée ajouterait {jump:,.0f} % à la superficie de cette classe. Un échantillon plus grand réduit ce risque.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>La strate « {stratum} » est si peu échantillonnée qu’une seule unité de « {name} » qui y serait trouvée ajouterait {jump:,.0f} % à la superficie de cette classe. Donnez-lui plus d’unités, ou isolez une zone tampon autour de la classe avec « Construire des strates ».</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>Les polygones des sous-régions avec leur précision et leurs superficies. Sortie créée seulement si des polygones sont fournis.</translation></message>
<message><source>The subregions</source>
  <translation>Les sous-régions</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>Impossible de lire la table « {name} ». Vérifiez le chemin, ou enregistrez-la de nouveau. ({cause})</translation></message>
<message><source>The table of transitions and the JSON output give the interval of every cell.</source>
  <translation>La table des transitions et la sortie JSON donnent l’intervalle de chaque cellule.</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as “Plan” (PLAN).</source>
  <translation>La colonne units de la table est le total de chaque strate. Modifiez-la au besoin, et donnez la table comme « Plan » (PLAN) à « Tirer un échantillon ».</translation></message>
<message><source>The tables and the JSON output have every period.</source>
  <translation>Les tables et la sortie JSON contiennent toutes les périodes.</translation></message>
<message><source>The target class's share of each stratum comes from the column expected_share.</source>
  <translation>La part de la classe cible dans chaque strate vient de la colonne expected_share.</translation></message>
<message><source>The target fixed_size needs SIZE: the units that you can label in all.</source>
  <translation>L’objectif fixed_size exige SIZE : le total des unités que vous pouvez étiqueter.</translation></message>
<message><source>The threshold was applied to one of three bands that are called red, green and blue. That is right for a band of scores, but not for a colour picture.</source>
  <translation>Le seuil a été appliqué à l’une de trois bandes dites rouge, verte et bleue. Cela convient à une bande de scores, mais pas à une image en couleurs.</translation></message>
<message><source>The tied units as a form that shows the competing readings, and nothing of the map.</source>
  <translation>Les unités à égalité, dans un formulaire qui montre les interprétations concurrentes et rien de la carte.</translation></message>
<message><source>The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first tile. BLOCK_PIXELS gives all tiles the same.</source>
  <translation>Les tuiles sont de tailles différentes, et leurs sous-imagettes aussi. Les tailles en pixels sont celles de la première tuile. BLOCK_PIXELS donne les mêmes à toutes les tuiles.</translation></message>
<message><source>The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT to tiles.</source>
  <translation>Les noms des tuiles ne montrent aucun événement à rééchantillonner. Renseignez EVENT_PATTERN, ou réglez BOOTSTRAP_UNIT sur tiles.</translation></message>
<message><source>The total area in hectares is not known, so only shares are given.</source>
  <translation>La superficie totale en hectares est inconnue ; seules les parts sont donc données.</translation></message>
<message><source>The total is quantity plus allocation, and allocation is exchange plus shift.</source>
  <translation>Le total est la quantité plus l’allocation, et l’allocation est l’échange plus le déplacement.</translation></message>
<message><source>The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.</source>
  <translation>Le total est la moyenne multipliée par la superficie en hectares ({area}). Pour des tonnes par hectare, il est donc en tonnes, et pour une fraction de couvert, en hectares. Pour un pourcentage de couvert, divisez-le par 100.</translation></message>
<message><source>The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the values.</source>
  <translation>Le total est la moyenne multipliée par le nombre de pixels ou de blocs ({count}) ; il est donc dans l’unité des valeurs.</translation></message>
<message><source>The total number of units, which is never exceeded. The default is 500, or more if that is too few to give each stratum its minimum.</source>
  <translation>Nombre total d’unités d’échantillonnage, jamais dépassé. Par défaut 500, ou plus si le minimum par strate l’exige.</translation></message>
<message><source>The two maps as a whole, in per cent</source>
  <translation>Les deux cartes dans leur ensemble, en pourcentage</translation></message>
<message><source>The two maps by class</source>
  <translation>Les deux cartes par classe</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>Les deux classes les plus probables, quel que soit leur ordre, des pixels qui ne sont pas sûrs.</translation></message>
<message><source>The two sides seem to have different codes or spellings for the same class, which counts as an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}</source>
  <translation>Les deux côtés semblent avoir des codes ou des graphies différents pour la même classe, ce qui compte comme une erreur. Seule la carte a : {map_only}. Seule la référence a : {reference_only}. {remedy}</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>La valeur p bilatérale de la différence est {value}. Elle repose sur l’approximation normale : si elle contredit l’intervalle, fiez-vous à l’intervalle.</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>Les pixels incertains de « {name} » valent {mean:.2f} en moyenne, ce qui est peu pour la plus élevée des probabilités de classe. Si ce raster contient la probabilité d’une seule classe, les sites sont faux : calculez-en d’abord la probabilité maximale.</translation></message>
<message><source>The unit's KML file could not be opened. Install Google Earth Pro, and check that the form has a CRS.</source>
  <translation>Le fichier KML de l'unité n'a pas pu être ouvert. Installez Google Earth Pro, et vérifiez que le formulaire a un SCR.</translation></message>
<message><source>The units are no probability sample, so the figures describe them alone.</source>
  <translation>Les unités ne forment pas un échantillon probabiliste ; les chiffres ne décrivent donc qu’elles.</translation></message>
<message><source>The units are still where they were drawn.</source>
  <translation>Les unités sont toujours là où elles ont été tirées.</translation></message>
<message><source>The units lay on a regular grid with a random start, and were analysed as if drawn at random.</source>
  <translation>Les unités étaient disposées sur un maillage régulier à origine aléatoire et ont été analysées comme si elles avaient été tirées au hasard.</translation></message>
<message><source>The units of every stratum lie in just one subregion, so each stratum was taken to lie within that subregion.</source>
  <translation>Les unités de chaque strate se trouvent dans une seule sous-région ; chaque strate a donc été supposée incluse dans celle-ci.</translation></message>
<message><source>The units of every stratum showed just one map class, so each stratum was taken to lie within that class.</source>
  <translation>Les unités de chaque strate ne montraient qu'une classe de la carte ; chaque strate a donc été supposée incluse dans cette classe.</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>Il a été déclaré que les unités ne forment pas un échantillon probabiliste.</translation></message>
<message><source>The units were labelled by {who}.</source>
  <translation>Les unités ont été étiquetées par {who}.</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>Les unités n’ont pas été pondérées. Si elles forment un échantillon probabiliste, fournissez la carte (MAP) ou les strates (STRATA) du tirage, ou réglez DESIGN sur simple.</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>Les unités ont été tirées par grappes à un degré ({clusters:,} au total) ; les variances ont donc été calculées entre grappes, et non entre unités.</translation></message>
<message><source>The units were taken in two stages, so variances were computed between the totals of the clusters ({clusters:,} in all).</source>
  <translation>Les unités ont été tirées à deux degrés ; les variances ont donc été calculées entre les totaux des grappes ({clusters:,} en tout).</translation></message>
<message><source>The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.</source>
  <translation>Les unités ont été pondérées par WEIGHT_FIELD seul. Aucune autre taille ni superficie n’a été utilisée.</translation></message>
<message><source>The usual design would give a margin of {margin} with as many units. It takes the map's classes as strata, and shares the units by area, with at least {floor} in each stratum where that fits.</source>
  <translation>Le plan habituel donnerait une marge de {margin} avec autant d'unités. Il prend les classes de la carte comme strates et répartit les unités selon la superficie, avec un minimum de {floor} si possible.</translation></message>
<message><source>The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.</source>
  <translation>La valeur 0 semble être un remplissage : elle borde '{name}', qui ne déclare pas de valeur sans donnée. Elle est comptée comme une classe, avec {share:.3g} % des pixels. Si c'est le fond, mettez {parameter} à 0.</translation></message>
<message><source>The value {value:g} looks like a code for no answer. If it is one, list it in REFERENCE_IGNORE for labels, or in IGNORE for the map.</source>
  <translation>La valeur {value:g} ressemble à un code d’absence de réponse. Si c’est le cas, ajoutez-la à REFERENCE_IGNORE pour les étiquettes, ou à IGNORE pour la carte.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the range of the band.</source>
  <translation>La valeur {value:g} correspond à la certitude, d’après l’étendue des valeurs de la bande.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the scale tag.</source>
  <translation>La valeur {value:g} correspond à la certitude, d’après la métadonnée d’échelle.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the sum of the bands.</source>
  <translation>La valeur {value:g} correspond à la certitude, d’après la somme des bandes.</translation></message>
<message><source>The value {value:g} means 100% probability, as given in SCALE.</source>
  <translation>La valeur {value:g} correspond à la certitude, comme indiqué dans SCALE.</translation></message>
<message><source>The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, declare it in the layer's properties, and build the strata again.</source>
  <translation>La valeur {value:g} de QUANTITY ressemble à une valeur NoData, mais elle a été comptée. Si c’en est une, déclarez-la dans les propriétés de la couche et reconstruisez les strates.</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>La valeur {value} est comptée comme une classe, mais ressemble à une valeur NoData. Si c’est le cas, ajoutez-la à IGNORE.</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>Les valeurs de « {name} » vont de {low:.4g} à {high:.4g} : elles ressemblent à des logits ou à des scores, et non à des probabilités. Appliquez softmax avant l’export. Si la plus basse est une valeur de remplissage, déclarez-la NoData.</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value for 100% probability as {parameter}.</source>
  <translation>Les valeurs de « {name} » vont de {low:.6g} à {high:.6g}, ce qui ne ressemble pas à des probabilités sur une échelle de 0 à {scales}. Si l’une est une valeur de remplissage, déclarez-la NoData ; sinon, indiquez dans {parameter} la valeur correspondant à la certitude.</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>La classe la plus faible est {name} : elle est cartographiée, mais ne figure jamais dans la référence.</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>La classe la plus faible est {name} : elle figure dans la référence, mais n’est jamais cartographiée.</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>La classe la plus faible, selon le score F1, est {name} : {users} de ce qui est cartographié dans cette classe est correct (précision de l’utilisateur), et la carte retrouve {producers} de ce qui en fait réellement partie (précision du producteur).</translation></message>
<message><source>The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or a relative weight.</source>
  <translation>La somme des poids de « {column} » est {total:,.6g}. Si ce n’est pas la superficie échantillonnée en hectares, les superficies et les totaux sont faux. Indiquez les hectares que représente chaque unité, et non une probabilité ou un poids relatif.</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>La marge d’erreur (±) est le chiffre usuel des rapports officiels. L’intervalle borné reste dans les valeurs possibles et tient compte des erreurs que l’échantillon a pu manquer : c’est donc le repère le plus sûr pour les classes rares.</translation></message>
<message><source>Their intervals overlap, so the order may be chance.</source>
  <translation>Leurs intervalles se chevauchent : l’ordre peut être dû au hasard.</translation></message>
<message><source>Their limits are bounded intervals.</source>
  <translation>Leurs limites sont celles d’intervalles bornés.</translation></message>
<message><source>Their limits are the estimate ± the margin, cut to the possible range.</source>
  <translation>Leurs limites sont l’estimation ± la marge d’erreur, tronquées aux valeurs possibles.</translation></message>
<message><source>Their pixels near another class become a stratum. Give * for all classes.</source>
  <translation>Leurs pixels proches d’une autre classe forment une strate. Indiquez * pour toutes les classes.</translation></message>
<message><source>Their units and their area are left out, and the estimates do not cover them.</source>
  <translation>Leurs unités et leur superficie sont exclues, et les estimations ne les couvrent pas.</translation></message>
<message><source>Theme: {name}</source>
  <translation>Thème : {name}</translation></message>
<message><source>There are few or no labelled units in {gap}, so the figures would not be valid there. If the sample was drawn in a part of the map, give that part as MASK. If the points were chosen by hand, set DESIGN to none.</source>
  <translation>Il y a peu ou pas d’unités étiquetées sur {gap} ; les chiffres n’y seraient pas valables. Si l’échantillon a été tiré dans une partie de la carte, donnez cette partie comme MASK. Si les points ont été choisis à la main, réglez DESIGN sur none.</translation></message>
<message><source>There are more than {limit:,} bands. Give a band for each class.</source>
  <translation>Il y a plus de {limit:,} bandes. Fournissez une bande par classe.</translation></message>
<message><source>There are more than {limit:,} classes. Check LABEL_FIELD.</source>
  <translation>Il y a plus de {limit:,} classes. Vérifiez LABEL_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.</source>
  <translation>Il y a plus de {limit:,} classes. Vérifiez REFERENCE_FIELD et MAP_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD.</source>
  <translation>Il y a plus de {limit:,} classes. Vérifiez REFERENCE_FIELD.</translation></message>
<message><source>There are no intervals: they need replicates, and at least two tiles or events.</source>
  <translation>Il n’y a pas d’intervalles : il faut des réplications, et au moins deux tuiles ou événements.</translation></message>
<message><source>There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise THRESHOLD.</source>
  <translation>Il n’y a aucun site, car aucun pixel n’a une probabilité supérieure à 0 et inférieure à {threshold:g}. Augmentez THRESHOLD.</translation></message>
<message><source>There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.</source>
  <translation>Il n’y a aucune strate à planifier. Renseignez MAP, STRATA_TABLE ou PILOT.</translation></message>
<message><source>There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.</source>
  <translation>Il y a trop peu d’unités pour que chaque interprète en reçoive une. Nommez moins d’interprètes, ou augmentez OVERLAP.</translation></message>
<message><source>There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Il y a {count:,} strates, et non {most:,}, car une strate ne mélange jamais classes ni régions. Pour en avoir moins, fusionnez des classes avec la colonne group de LEGEND, ou utilisez moins d’options.</translation></message>
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Il y a {count:,} strates. À raison de {each} unités chacune, cela en fait {units:,} à étiqueter. Pour en avoir moins, fusionnez des classes avec la colonne group de LEGEND, ou utilisez moins d’options.</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>Il y a {count:,} sous-régions et, avec autant de classes, la limite est de {limit:,}. Vérifiez la colonne qui les nomme, ou utilisez-en de plus grandes.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>Il n’y a aucune unité étiquetée dans ces strates : {strata}. Étiquetez-y des unités, ou planifiez sans PILOT.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's area out, list it in SKIP_STRATA.</source>
  <translation>Il n’y a aucune unité étiquetée dans ces strates : {strata}. {hint} Sinon, étiquetez-y des unités, ou fusionnez chacune avec une strate semblable : par exemple, saisissez {key}+{other} dans MERGE_STRATA. Pour exclure la superficie d’une strate, indiquez-la dans SKIP_STRATA.</translation></message>
<message><source>There is no map class, so only areas were estimated. For accuracies, give MAP or MAP_FIELD.</source>
  <translation>Il n’y a pas de classe de la carte ; seules les superficies ont donc été estimées. Pour les précisions, renseignez MAP ou MAP_FIELD.</translation></message>
<message><source>There is no stratum '{name}' to merge or leave out. The strata are: {strata}.</source>
  <translation>Il n’y a pas de strate « {name} » à fusionner ou à exclure. Les strates sont : {strata}.</translation></message>
<message><source>These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label it and run Estimate accuracy and area. The table made here serves as a strata table.</source>
  <translation>Ce sont des superficies cartographiées : les erreurs de la carte les biaisent. Pour des superficies à déclarer, tirez un échantillon, étiquetez-le et exécutez « Estimer la précision et la superficie ». La table produite ici sert de table des strates.</translation></message>
<message><source>These are the areas that the map shows. Every map has errors, so they are biased: to report areas with a margin of error, draw a sample, label it and estimate them from that.</source>
  <translation>Ce sont les superficies que montre la carte. Toute carte comportant des erreurs, elles sont biaisées : pour déclarer des superficies avec une marge d’erreur, tirez un échantillon, étiquetez-le et estimez-les à partir de celui-ci.</translation></message>
<message><source>These are the first units with each main confusion, by their id or else their row number.</source>
  <translation>Ce sont les premières unités de chaque confusion principale, désignées par leur identifiant ou, à défaut, leur numéro de ligne.</translation></message>
<message><source>These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).</source>
  <translation>Ces seuils suivent la règle du cumul des racines des fréquences (Dalenius et Hodges 1959).</translation></message>
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>Ces classes ne sont pas dans LEGEND : {classes}.</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a typing mistake or is not a class, correct the file.</source>
  <translation>Ces classes ne figurent que sur un axe de la matrice ; aucune de leurs unités ne compte donc comme correcte : {classes}. Si l’une est une faute de saisie ou n’est pas une classe, corrigez le fichier.</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>Ces classes sont entièrement proches des données d’entraînement et ne peuvent donc pas être évaluées : {names}.</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>Ces classes de la carte de l’échantillon ne sont pas dans LEGEND et ne peuvent donc pas être choisies : {names}.</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>Ces codes ne figurent que dans la prédiction ou que dans l’étiquette, et ont été évalués comme des classes : {codes}. Si l’un signifie nuage ou absence de données, ajoutez-le à IGNORE ou à LABEL_IGNORE.</translation></message>
<message><source>These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, or list them in IGNORE.</source>
  <translation>Ces codes de la carte ne sont pas dans LEGEND et sont comptés comme des classes : {codes}. Ajoutez-les à LEGEND, ou indiquez-les dans IGNORE.</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Ces codes ont été pris pour une même classe, bien que leurs noms diffèrent : {codes}. S’il s’agit de classes distinctes, donnez-leur des groupes différents dans LEGEND et REFERENCE_LEGEND.</translation></message>
<message><source>These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.</source>
  <translation>Ces colonnes n’ont pas d’étiquettes : {columns}. Remplissez-les, ou choisissez les autres dans DATE_FIELDS.</translation></message>
<message><source>These dates, classes and subregions would give {count:,} areas of change, and the limit is {limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.</source>
  <translation>Ces dates, classes et sous-régions donneraient {count:,} superficies de changement, pour une limite de {limit:,}. Utilisez moins de dates ou de sous-régions, ou groupez les classes dans LEGEND.</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>Ces chiffres décrivent la matrice telle que fournie</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>Ces chiffres ne décrivent que l’échantillon</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>Ces chiffres montrent à quel point le classifieur est sûr, et non à quelle fréquence il a raison. Pour le savoir, étiquetez un échantillon aléatoire ; les zones de confiance lui fournissent de bonnes strates.</translation></message>
<message><source>These labels are not classes of the map or of the legend: {labels}. If one means that there is no answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it is a typing mistake, correct it.</source>
  <translation>Ces étiquettes ne sont des classes ni de la carte ni de la légende : {labels}. Si l’une signifie l’absence de réponse, mettez-la dans REFERENCE_IGNORE. Si c’est une classe absente de la carte, ajoutez-la à LEGEND. Si c’est une faute, corrigez-la.</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>Ces étiquettes ne correspondent à la classe d’aucune bande : {labels}. Les bandes ont été lues comme les classes {classes}. Indiquez le code de chaque bande dans CLASSES, dans l’ordre des bandes. Si les étiquettes sont des noms, ou des classes inconnues du classifieur, fournissez toutes les classes dans LEGEND ; si elles signifient une absence de réponse, ajoutez-les à REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>Ces étiquettes ne correspondent à aucune classe : {labels}. Les classes de la carte sont : {classes}. Corrigez les étiquettes, ou ajoutez-les à LEGEND ou à REFERENCE_IGNORE.</translation></message>
<message><source>These labels match none of the form's classes, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>Ces étiquettes ne correspondent à aucune classe proposée et ont été conservées telles quelles : {labels}. Corrigez-les, ou ajoutez-les à LEGEND.</translation></message>
<message><source>These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check their band and nodata, and that higher values mean a likelier target class.</source>
  <translation>Ces couches de EVIDENCE concordent trop peu avec la carte et n’ont pas été utilisées : {names}. Vérifiez leur bande et leur valeur nodata, et que les valeurs élevées indiquent une classe cible plus probable.</translation></message>
<message><source>These layers were used: {names}.</source>
  <translation>Ces couches ont été utilisées : {names}.</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. {remedy}</source>
  <translation>Ces classes de la carte de '{table}' ont des unités mais pas de taille : {unknown}. Les strates sont : {strata}. {remedy}</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>Ces options donnent plus de {limit:,} strates, et chacune demanderait ses propres unités d’échantillonnage. Utilisez moins de régions, de seuils ou de distances, ou fusionnez des classes avec la colonne group de LEGEND.</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan assumes that you will label those that have no label yet.</source>
  <translation>Ces unités du pilote n’apprennent rien sur les erreurs : {reasons}. Elles restent dans l’échantillon, et le plan suppose que celles qui n’ont pas encore d’étiquette en recevront une.</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>Ces rasters sont sur une autre grille que le premier et ont été lus au plus proche voisin : {names}.</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>Ces régions ne contiennent aucun pixel de la carte et n’ont pas de strate : {names}.</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>Ces lignes de « {name} » n’ont pas de position utilisable ; personne ne pourrait donc les étiqueter : {rows}. Rétablissez leurs positions, ou vérifiez le SCR.</translation></message>
<message><source>These rows or columns of the matrix look like totals or accuracies of the others: {labels}. If they are classes, add them to LEGEND. If they are not, delete them.</source>
  <translation>Ces lignes ou colonnes de la matrice ressemblent à des totaux ou à des précisions des autres : {labels}. Si ce sont des classes, ajoutez-les à LEGEND. Sinon, supprimez-les.</translation></message>
<message><source>These second labels are not classes of the map, so they never agree with it: {labels}.</source>
  <translation>Ces secondes étiquettes ne sont pas des classes de la carte ; elles ne concordent donc jamais avec elle : {labels}.</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>Ces strates ont déjà plus d’unités que PLAN n’en demande, et les gardent : {strata}.</translation></message>
<message><source>These strata are so small that every pixel is a unit: {strata}.</source>
  <translation>Ces strates sont si petites que chaque pixel est une unité : {strata}.</translation></message>
<message><source>These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>Ces strates reçoivent moins de {few} unités, trop peu pour estimer leur précision de façon fiable : {strata}. Augmentez MIN_PER_STRATUM si leurs propres chiffres importent.</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>Ces strates ont une superficie nulle et ne figurent pas dans le plan : {strata}.</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>Ces strates n’ont qu’une unité chacune, trop peu pour estimer leur variance : {strata}. Donnez-leur-en davantage.</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>Ces strates n’ont qu’une unité ou grappe étiquetée, ce qui ne permet pas d’estimer leur variance : {strata}. Les erreurs types y supposent la plus grande variance possible. Étiquetez davantage d’unités.</translation></message>
<message><source>These subregions have too few labelled units, so they have no figures: {names}.</source>
  <translation>Ces sous-régions ont trop peu d'unités étiquetées et n'ont donc pas de chiffres : {names}.</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a typing mistake.</source>
  <translation>Ces totaux de « {table} » ne correspondent pas à leurs cellules : {totals}. Les cellules ont été utilisées. Vérifiez leur saisie.</translation></message>
<message><source>These units are not a probability sample, so there is no verdict on the classifier.</source>
  <translation>Ces unités ne forment pas un échantillon probabiliste ; il n’y a donc pas de verdict sur le classifieur.</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>Ces valeurs sont comptées comme des classes, mais ressemblent à des valeurs NoData : {values}. Si c’est le cas, ajoutez-les à IGNORE et à REFERENCE_IGNORE.</translation></message>
<message><source>They include those whose readings remained in conflict ({count:,}).</source>
  <translation>Elles comprennent celles dont les lectures sont restées en conflit ({count:,}).</translation></message>
<message><source>They were divided into rings at {limits} px.</source>
  <translation>Elles ont été divisées en anneaux à {limits} px.</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>Cet algorithme exige SciPy, absent de cette installation de QGIS. Installez le paquet python3-scipy (OSGeo4W, Linux) ou scipy (pip, conda).</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>Ce plan d’échantillonnage n’a pas de strates ; seul le total de PLAN a donc été utilisé.</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>Ce formulaire a perdu sa liste de classes. Retirez la couche et ajoutez de nouveau son fichier.</translation></message>
<message><source>This form has no unit {unit}.</source>
  <translation>Ce formulaire n'a pas d'unité {unit}.</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>Ce formulaire est temporaire : ses étiquettes seront perdues à la fermeture de QGIS. Recréez-le avec un fichier en sortie.</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>Il s’agit d’un échantillon aléatoire simple de pixels. Les strates ne servent qu’à post-stratifier les estimations.</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>Il s’agit d’un échantillon aléatoire stratifié de pixels, tiré sans remise.</translation></message>
<message><source>This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut into parts of equal area along a Hilbert curve, and one pixel was drawn from each part.</source>
  <translation>Il s’agit d’un échantillon aléatoire stratifié de pixels, réparti régulièrement dans chaque strate. Chaque strate a été découpée en parts de même superficie le long d’une courbe de Hilbert, et un pixel a été tiré dans chaque part.</translation></message>
<message><source>This is a systematic sample on a regular grid with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>Il s’agit d’un échantillon systématique sur un maillage régulier à origine aléatoire. Les strates ne servent qu’à post-stratifier les estimations.</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>Ce plan exige {size:,} unités, au-delà de la limite de {limit:,}. Acceptez une estimation moins précise ou réduisez SIZE.</translation></message>
<message><source>This project has no reference form. Add yours, or make one in MapAssay's start panel.</source>
  <translation>Ce projet n’a pas de formulaire de référence. Ajoutez le vôtre, ou créez-en un dans le panneau de démarrage de MapAssay.</translation></message>
<message><source>This review is not blind. If you correct only the labels that differ from the map, the map will seem more accurate than it is.</source>
  <translation>Cette révision n'est pas à l'aveugle. Si vous ne corrigez que les étiquettes qui diffèrent de la carte, la carte paraîtra plus exacte qu'elle ne l'est.</translation></message>
<message><source>This run reads several text files: {names}. Which of them are {encoding}? Name each in ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.</source>
  <translation>Cette exécution lit plusieurs fichiers texte : {names}. Lesquels sont en {encoding} ? Nommez chacun dans ENCODING, comme {first}:{encoding}, ou écrivez *:{encoding} pour tous.</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>Cet échantillon a été tiré par strates : donner le même poids à ses unités fausserait les superficies. Réglez DESIGN sur auto.</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are shown with fewer pixels, so small features may not show.</source>
  <translation>Ce réglage est un exemple, et non un optimum. SHOW_SIZE et SHOW_SENSITIVITY permettent d’en choisir un autre. Les grands rasters sont sous-échantillonnés : de petits objets peuvent ne pas apparaître.</translation></message>
<message><source>This summary is of the first model. The next section compares the two.</source>
  <translation>Ce résumé porte sur le premier modèle. La section suivante compare les deux.</translation></message>
<message><source>This unit changed</source>
  <translation>Cette unité a changé</translation></message>
<message><source>This unit has no place on the map. Skip it, or press X.</source>
  <translation>Cette unité n'a pas de position sur la carte. Passez-la, ou appuyez sur X.</translation></message>
<message><source>Thousands of hectares</source>
  <translation>Milliers d'hectares</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>Trois classes ou plus prennent la place les unes des autres.</translation></message>
<message><source>Three rows for each period and class.</source>
  <translation>Trois lignes par période et par classe.</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>Trois façons de répartir les mêmes {size:,} unités ; celle du plan est en gras. L’allocation proportionnelle suit la superficie des strates. L’allocation égale favorise la précision de l’utilisateur des classes rares. Celle de Neyman place les unités là où elles réduisent le plus la marge d’erreur visée.</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>Seuil pour une prédiction continue</translation></message>
<message><source>Tile</source>
  <translation>Tuile</translation></message>
<message><source>Tiles</source>
  <translation>Tuiles</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that also apply to new events, set BOOTSTRAP_UNIT to events.</source>
  <translation>Les tuiles d’un même événement tendent à se ressembler. Pour des intervalles valables pour de nouveaux événements, réglez BOOTSTRAP_UNIT sur events.</translation></message>
<message><source>Tiles scored</source>
  <translation>Tuiles évaluées</translation></message>
<message><source>Tiles scored against noisy labels</source>
  <translation>Tuiles évaluées par rapport à des étiquettes bruitées</translation></message>
<message><source>Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named as a mean of tiles.</source>
  <translation>Tuiles évaluées : {count:,}. Les scores sont cumulés sur les pixels de toutes les tuiles, sauf mention d’une moyenne des tuiles.</translation></message>
<message><source>Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).</source>
  <translation>Tuiles sans pixel valide à la fois dans la prédiction et dans l’étiquette : {count:,} ({names}).</translation></message>
<message><source>Tiles with the most wrong pixels after aggregation</source>
  <translation>Tuiles ayant le plus de pixels erronés après agrégation</translation></message>
<message><source>Title of the report</source>
  <translation>Titre du rapport</translation></message>
<message><source>To compare with the sample. Each needs its year in its name, or else give all in the order of time.</source>
  <translation>À comparer à l’échantillon. Chacune doit avoir son année dans son nom ; sinon, donnez-les toutes dans l’ordre chronologique.</translation></message>
<message><source>To have its area counted, give REGIONS and the map that the sample was drawn from.</source>
  <translation>Pour que sa superficie soit comptée, indiquez REGIONS et la carte d'où l'échantillon a été tiré.</translation></message>
<message><source>To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>Pour le conserver, prévoyez un SIZE plus grand avec l’objectif fixed_size.</translation></message>
<message><source>To label</source>
  <translation>À étiqueter</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>Pour l’atteindre, planifiez {size:,} unités avec l’objectif fixed_size.</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>À droite de 0, la seconde carte est meilleure ; à gauche, c’est la première.</translation></message>
<message><source>Tolerance for numbers</source>
  <translation>Tolérance pour les nombres</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>Trop peu de réplications, ou des strates avec très peu d’unités, peuvent causer un tel écart.</translation></message>
<message><source>Total</source>
  <translation>Total</translation></message>
<message><source>Total area (ha)</source>
  <translation>Superficie totale (ha)</translation></message>
<message><source>Total, from the labels alone</source>
  <translation>Total, d’après les seules étiquettes</translation></message>
<message><source>Total, with the help of the map</source>
  <translation>Total, à l’aide de la carte</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>Les totaux incluent les classes non affichées.</translation></message>
<message><source>Training data</source>
  <translation>Données d’entraînement</translation></message>
<message><source>Transitions</source>
  <translation>Transitions</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>Transforme un échantillon en GeoPackage prêt à étiqueter, dans QGIS, QField ou Mergin Maps.</translation></message>
<message><source>Tutorial</source>
  <translation>Tutoriel</translation></message>
<message><source>Two classes swap places.</source>
  <translation>Deux classes échangent leurs places.</translation></message>
<message><source>Two maps compared</source>
  <translation>Comparaison de deux cartes</translation></message>
<message><source>Two models compared</source>
  <translation>Comparaison de deux modèles</translation></message>
<message><source>Type, then press Enter.</source>
  <translation>Tapez, puis appuyez sur Entrée.</translation></message>
<message><source>Typical units to look at</source>
  <translation>Unités typiques à examiner</translation></message>
<message><source>Uncertain area</source>
  <translation>Superficie incertaine</translation></message>
<message><source>Uncertain area (ha)</source>
  <translation>Superficie incertaine (ha)</translation></message>
<message><source>Uncertain below</source>
  <translation>Incertain en dessous de</translation></message>
<message><source>Uncertain patches</source>
  <translation>Plages incertaines</translation></message>
<message><source>Uncertain patches by class</source>
  <translation>Plages incertaines par classe</translation></message>
<message><source>Uncertain pixels</source>
  <translation>Pixels incertains</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} events.</source>
  <translation>Sous chaque score figure son intervalle à {level:g} %, issu de {replicates:,} échantillons bootstrap des {units:,} événements.</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} tiles.</source>
  <translation>Sous chaque score figure son intervalle à {level:g} %, issu de {replicates:,} échantillons bootstrap des {units:,} tuiles.</translation></message>
<message><source>Undo (Ctrl+Z)</source>
  <translation>Annuler (Ctrl+Z)</translation></message>
<message><source>Unit</source>
  <translation>Unité</translation></message>
<message><source>Unit area</source>
  <translation>Superficie de l’unité</translation></message>
<message><source>Unit of area</source>
  <translation>Unité de superficie</translation></message>
<message><source>Unit of the unit area</source>
  <translation>Unité de mesure de cette superficie</translation></message>
<message><source>Unit {unit}</source>
  <translation>Unité {unit}</translation></message>
<message><source>Unit {unit} has been changed outside this window since, so its label was kept.</source>
  <translation>L'unité {unit} a été modifiée depuis hors de cette fenêtre, donc son étiquette a été conservée.</translation></message>
<message><source>Units</source>
  <translation>Unités</translation></message>
<message><source>Units after the merge</source>
  <translation>Unités après la fusion</translation></message>
<message><source>Units by stratum</source>
  <translation>Unités par strate</translation></message>
<message><source>Units differed in area, and each was weighted by its own.</source>
  <translation>Les unités étaient de superficie inégale, et chacune a été pondérée par la sienne.</translation></message>
<message><source>Units drawn</source>
  <translation>Unités tirées</translation></message>
<message><source>Units for {name}, in {file}: {units:,}</source>
  <translation>Unités pour {name}, dans {file} : {units:,}</translation></message>
<message><source>Units handed out: {part:,} of {whole:,}</source>
  <translation>Unités distribuées : {part:,} sur {whole:,}</translation></message>
<message><source>Units in all</source>
  <translation>Unités au total</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>Unités en conflit : {ids}.</translation></message>
<message><source>Units in the reference</source>
  <translation>Unités dans la référence</translation></message>
<message><source>Units in these strata, from left to right: {counts}.</source>
  <translation>Unités dans ces strates, de gauche à droite : {counts}.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map tends to be right where it was trained, so the accuracy may be too high.</source>
  <translation>Unités situées dans les données d’entraînement ou dans un rayon de {distance:,g} m de celles-ci : {count:,} sur {total:,}. Une carte tend à être correcte là où elle a été entraînée : la précision peut donc être surestimée.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it ({count:,}) were kept in the estimates.</source>
  <translation>Les unités situées dans les données d’entraînement ou dans un rayon de {distance:,g} m de celles-ci ({count:,}) ont été conservées dans les estimations.</translation></message>
<message><source>Units in {name}: {units:,}</source>
  <translation>Unités dans {name} : {units:,}</translation></message>
<message><source>Units labelled twice (%)</source>
  <translation>Unités étiquetées deux fois (%)</translation></message>
<message><source>Units left in conflict</source>
  <translation>Unités restant en conflit</translation></message>
<message><source>Units left out</source>
  <translation>Unités exclues</translation></message>
<message><source>Units left out that belong to no stratum: {count:,}.</source>
  <translation>Unités exclues n’appartenant à aucune strate : {count:,}.</translation></message>
<message><source>Units left out, by reason</source>
  <translation>Unités exclues, par motif</translation></message>
<message><source>Units left out, by stratum</source>
  <translation>Unités exclues, par strate</translation></message>
<message><source>Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.</source>
  <translation>Unités restées sans étiquette à cause d’un conflit : {count:,}. Étiquetez OUTPUT_CONFLICTS et refaites la fusion en le donnant dans ADJUDICATED. Ce sont les cas difficiles : les exclure biaise les estimations.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.</source>
  <translation>Des unités se trouvent dans des strates sans taille : {unknown}. Ajoutez celles-ci à STRATA_TABLE, ou corrigez le pilote.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to the strata, or check STRATUM_FIELD.</source>
  <translation>Des unités se trouvent dans des strates sans taille : {unknown}. Ajoutez celles-ci aux strates, ou vérifiez STRATUM_FIELD.</translation></message>
<message><source>Units needed to reach the target</source>
  <translation>Unités nécessaires pour atteindre l’objectif</translation></message>
<message><source>Units of '{name}' are missing. Give the whole sample, with no filter or selection.</source>
  <translation>Il manque des unités de « {name} ». Fournissez tout l’échantillon, sans filtre ni sélection.</translation></message>
<message><source>Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.</source>
  <translation>Des unités de plusieurs classes ont une année : {classes}. Indiquez celles à compter dans TARGET_CLASSES.</translation></message>
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>Unités hors de MAP : {count:,}. Vérifiez qu’il s’agit de la carte de cet échantillon, ainsi que le SCR.</translation></message>
<message><source>Units read more than once</source>
  <translation>Unités interprétées plusieurs fois</translation></message>
<message><source>Units still to draw</source>
  <translation>Unités restant à tirer</translation></message>
<message><source>Units that could not be used ({count:,}) are not counted in the sample size.</source>
  <translation>Les unités inutilisables ({count:,}) ne sont pas comptées dans la taille de l'échantillon.</translation></message>
<message><source>Units that differ from the map</source>
  <translation>Unités qui diffèrent de la carte</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>Unités que personne n’a étiquetées : {count:,}.</translation></message>
<message><source>Units that the usual design would need</source>
  <translation>Unités qu'il faudrait au plan habituel</translation></message>
<message><source>Units to hand out</source>
  <translation>Unités à distribuer</translation></message>
<message><source>Units used</source>
  <translation>Unités utilisées</translation></message>
<message><source>Units were left out: {reasons}. The estimates assume that they are like the other units of their stratum.</source>
  <translation>Des unités ont été exclues : {reasons}. Les estimations supposent qu’elles ressemblent aux autres unités de leur strate.</translation></message>
<message><source>Units whose readings all agree</source>
  <translation>Unités aux interprétations unanimes</translation></message>
<message><source>Units with a class</source>
  <translation>Unités ayant une classe</translation></message>
<message><source>Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. The rows were shuffled. To get new ids too, rename the field unit_id and run this again.</source>
  <translation>Les unités aux identifiants voisins sont souvent de la même strate : un identifiant laisse donc deviner ce qu’indique la carte. Les lignes ont été mélangées. Pour obtenir aussi de nouveaux identifiants, renommez le champ unit_id et relancez le traitement.</translation></message>
<message><source>Units with no class on this map ({count:,}) were left out of the tables that need it.</source>
  <translation>Les unités sans classe sur cette carte ({count:,}) ont été exclues des tableaux qui en ont besoin.</translation></message>
<message><source>Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from other images.</source>
  <translation>Unités sans image à aucune date : {count:,} ({ids}). Elles restent dans le formulaire ; étiquetez-les d'après d'autres images.</translation></message>
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>Les unités sans probabilités ont été exclues ({count:,}). Les chiffres décrivent la superficie qui a des probabilités.</translation></message>
<message><source>Units: {units:,}</source>
  <translation>Unités : {units:,}</translation></message>
<message><source>Units; a larger dot stands for more area</source>
  <translation>Unités ; un point plus gros représente plus de superficie</translation></message>
<message><source>Unknown id</source>
  <translation>Identifiant inconnu</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>Identifiants inconnus : écartés</translation></message>
<message><source>Unlabelled units</source>
  <translation>Unités sans étiquette</translation></message>
<message><source>Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>Les unités non étiquetées se concentrent dans ces strates : {strata}. Si c’étaient les plus difficiles à juger, les estimations sont biaisées. Étiquetez-les si possible.</translation></message>
<message><source>Unsure units</source>
  <translation>Unités incertaines</translation></message>
<message><source>Upper limit</source>
  <translation>Limite supérieure</translation></message>
<message><source>Upright lines and bands: {interval}.</source>
  <translation>Traits verticaux et bandes : {interval}.</translation></message>
<message><source>Upright lines: {interval}.</source>
  <translation>Traits verticaux : {interval}.</translation></message>
<message><source>Use these sites for field visits or more training data. They are not a probability sample: they were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas.</source>
  <translation>Utilisez ces sites pour des visites de terrain ou de nouvelles données d’entraînement. Ils ne forment pas un échantillon probabiliste : ils ont été choisis parce qu’ils sont douteux, et leurs étiquettes ne peuvent donc donner ni la précision de la carte ni ses superficies.</translation></message>
<message><source>Used</source>
  <translation>Utilisées</translation></message>
<message><source>User's</source>
  <translation>Utilisateur</translation></message>
<message><source>User's accuracy</source>
  <translation>Précision de l’utilisateur</translation></message>
<message><source>User's accuracy (%)</source>
  <translation>Précision de l’utilisateur (%)</translation></message>
<message><source>User's accuracy (precision) is how much of what the map shows as a class really is that class. Producer's accuracy (recall) is how much of the real class the map finds.</source>
  <translation>La précision de l’utilisateur (« précision » en apprentissage automatique) est la part de ce que la carte attribue à une classe qui en fait réellement partie. La précision du producteur (rappel) est la part de la classe réelle que la carte retrouve.</translation></message>
<message><source>User's accuracy, %</source>
  <translation>Précision de l’utilisateur, %</translation></message>
<message><source>Usual {level} interval</source>
  <translation>Intervalle usuel à {level}</translation></message>
<message><source>Valid in</source>
  <translation>Valides dans</translation></message>
<message><source>Valid in the map only</source>
  <translation>Valide dans la carte seulement</translation></message>
<message><source>Valid in the reference only</source>
  <translation>Valide dans la référence seulement</translation></message>
<message><source>Value</source>
  <translation>Valeur</translation></message>
<message><source>Value for 100% probability</source>
  <translation>Valeur pour une probabilité de 100 %</translation></message>
<message><source>Value to ignore</source>
  <translation>Valeur à ignorer</translation></message>
<message><source>Values besides nodata that mean no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>Valeurs autres que NoData qui ne sont pas une prédiction. Les pixels étiquetés qui en portent une sont dénombrés et affichés.</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>Valeurs du masque de nuages qui cachent l’étiquette</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>Valeurs qui signifient nuage ou absence de données sans être déclarées NoData, par exemple -1.</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>Valeurs à exclure en plus de NoData, par exemple 0,255. La valeur 0 est une classe, sauf si elle figure ici ou est NoData.</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>Les variances sont conditionnelles au nombre d’unités tombées dans chaque strate.</translation></message>
<message><source>Variances are those of a stratified random sample, so they may overstate the uncertainty.</source>
  <translation>Les variances sont celles d'un échantillon aléatoire stratifié, et peuvent donc surestimer l'incertitude.</translation></message>
<message><source>Variances within strata came from the differences between neighbours along the curve (Wolter 2007).</source>
  <translation>Les variances dans les strates proviennent des différences entre voisins le long de la courbe (Wolter 2007).</translation></message>
<message><source>Warnings</source>
  <translation>Avertissements</translation></message>
<message><source>Water</source>
  <translation>Eau</translation></message>
<message><source>Weight, in hectares</source>
  <translation>Poids, en hectares</translation></message>
<message><source>What are the rows? (you must choose)</source>
  <translation>Que sont les lignes ? (choix obligatoire)</translation></message>
<message><source>What became of every row</source>
  <translation>Devenir de chaque ligne</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>Ce que donneraient plus ou moins d’unités</translation></message>
<message><source>What should hold</source>
  <translation>Ce qui doit être vrai</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>Ce que le bootstrap rééchantillonne</translation></message>
<message><source>What this view shows</source>
  <translation>Ce que montre cette vue</translation></message>
<message><source>What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.</source>
  <translation>Dans quelle unité est la colonne '{column}' de '{table}' : hectares, kilomètres carrés, mètres carrés, acres ou pixels ? Son nom ne le dit pas. Réglez STRATA_SIZE_UNIT sur ha, km2, m2, acres ou pixels. Avec pixels, STRATA_PIXEL_SIZE donne des hectares.</translation></message>
<message><source>What was left out</source>
  <translation>Ce qui a été exclu</translation></message>
<message><source>Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Là où il ne vaut ni 0 ni nodata, l'étiquette n'est pas valide.</translation></message>
<message><source>Where the errors lie</source>
  <translation>Emplacement des erreurs</translation></message>
<message><source>Where the legend's groups are codes too: whether labels are codes of the map or of the groups.</source>
  <translation>Si les groupes de la légende sont aussi des codes : indique si les étiquettes sont des codes de la carte ou des groupes.</translation></message>
<message><source>Where the sites lie</source>
  <translation>Emplacement des sites</translation></message>
<message><source>Where the uncertainty comes from</source>
  <translation>Origine de l’incertitude</translation></message>
<message><source>Where the units lie</source>
  <translation>Emplacement des unités</translation></message>
<message><source>Where they disagree</source>
  <translation>Emplacement des désaccords</translation></message>
<message><source>Where {count:,} more clusters would help most</source>
  <translation>Où {count:,} grappes de plus seraient le plus utiles</translation></message>
<message><source>Where {count:,} more units would help most</source>
  <translation>Où {count:,} unités de plus seraient le plus utiles</translation></message>
<message><source>Whether each row is a class of the map or of the reference. There is no default, since a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Indique si chaque ligne est une classe de la carte ou de la référence. Il n’y a pas de valeur par défaut, car un mauvais choix inverserait la précision de l’utilisateur et celle du producteur.</translation></message>
<message><source>Whether the blind copies and the plot file get only the unlabelled units, or all.</source>
  <translation>Indique si les copies aveugles et le fichier de placettes reçoivent seulement les unités sans étiquette, ou toutes.</translation></message>
<message><source>Which units to go through (R)</source>
  <translation>Quelles unités parcourir (R)</translation></message>
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>En blanc : valide d’aucun côté, ou hors du masque.</translation></message>
<message><source>Whole area</source>
  <translation>Zone entière</translation></message>
<message><source>Whole period, {unit}</source>
  <translation>Période entière, {unit}</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>Marge d’erreur maximale des superficies cibles (± %)</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a PLAN.</source>
  <translation>Avec EXTEND, SIZE est le nouveau total. Indiquez plus que le nombre actuel d’unités ({earlier:,}), ou renseignez PLAN.</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>Avec LATER_MAP, {parameter} désigne des changements, et « {label} » n’en est pas un. Écrivez la classe antérieure, &gt; et la classe ultérieure, par exemple 1&gt;2, ou 1&gt;1 pour l’absence de changement.</translation></message>
<message><source>With a class</source>
  <translation>Avec une classe</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>Avec une carte, chaque plage est d’une seule classe, indiquée par son site.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>Avec un échantillon de taille {size:,}, prévoyez une marge d’erreur de {margin} sur la précision globale.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>Avec un échantillon de taille {size:,}, prévoyez une marge d’erreur d’au plus {margin} sur la superficie de chaque classe cible.</translation></message>
<message><source>With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at {level} confidence.</source>
  <translation>Avec un échantillon de {size:,}, attendez-vous à connaître la superficie de {classes} à environ {margin} près, au niveau de confiance de {level}.</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>Avec auto, elle vient de la métadonnée d’échelle ou, à défaut, de la somme des bandes. Un nombre l’emporte sur les deux.</translation></message>
<message><source>With dates, they are like 2010-2015,2015-2020. With a year of event, both end years count, so they are like 2011-2015,2016-2020. The last period is compared with the first.</source>
  <translation>Avec des dates, elles s’écrivent 2010-2015,2015-2020. Avec une année d’événement, les deux années extrêmes comptent : elles s’écrivent donc 2011-2015,2016-2020. La dernière période est comparée à la première.</translation></message>
<message><source>With fewer than {enough:,} units, a sample can miss the few large values or errors that matter most. If the quantity is skewed, or the map sometimes misses it altogether, the intervals can then be too narrow.</source>
  <translation>Avec moins de {enough:,} unités, un échantillon peut manquer les rares grandes valeurs ou erreurs qui comptent le plus. Si la grandeur est asymétrique, ou si la carte la manque parfois entièrement, les intervalles peuvent être trop étroits.</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one per stratum in EXPECTED_ACCURACY.</source>
  <translation>Sans précision attendue pour chaque strate, l’allocation de Neyman équivaut à l’allocation proportionnelle. Indiquez-en une par strate dans EXPECTED_ACCURACY.</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>Avec plusieurs classes, la sensibilité ne s’applique qu’aux classes de PRIORITY ; elle ne change donc rien ici.</translation></message>
<message><source>With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.</source>
  <translation>Avec ce TARGET, MARGIN est celle de l'exactitude globale. Pour une marge sur les surfaces de TARGET_CLASSES, mettez TARGET à class_area. Sinon, videz TARGET_CLASSES.</translation></message>
<message><source>Within a class, strata with neighbouring scores are joined if they are small or too many.</source>
  <translation>Dans une classe, les strates de scores voisins sont réunies si elles sont petites ou trop nombreuses.</translation></message>
<message><source>Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly near the edges of classes. A very good map may give a third of this margin. A map with whole patches wrong may give three times this margin, and save no labels. The estimates are unbiased in either case.</source>
  <translation>Sans étiquettes, nul ne peut savoir à quel point la carte se trompe. Ces chiffres supposent que les erreurs sont surtout près des bords des classes. Une très bonne carte peut donner le tiers de cette marge. Une carte dont des taches entières sont fausses peut en donner le triple, et n'économiser aucune étiquette. Les estimations sont sans biais dans les deux cas.</translation></message>
<message><source>Without the map, the same margin would need {times} times as many labels.</source>
  <translation>Sans la carte, la même marge demanderait {times} fois plus d’étiquettes.</translation></message>
<message><source>Workbook</source>
  <translation>Classeur</translation></message>
<message><source>Worst tiles</source>
  <translation>Pires tuiles</translation></message>
<message><source>Wrong</source>
  <translation>Erronée</translation></message>
<message><source>Wrong pixels</source>
  <translation>Pixels erronés</translation></message>
<message><source>Wrong: {count:,}</source>
  <translation>Erronées : {count:,}</translation></message>
<message><source>X</source>
  <translation>X</translation></message>
<message><source>X or longitude</source>
  <translation>X ou longitude</translation></message>
<message><source>Y</source>
  <translation>Y</translation></message>
<message><source>Y or latitude</source>
  <translation>Y ou latitude</translation></message>
<message><source>Year</source>
  <translation>Année</translation></message>
<message><source>Year of change</source>
  <translation>Année du changement</translation></message>
<message><source>Year of the event (instead of dates)</source>
  <translation>Année de l’événement (au lieu des dates)</translation></message>
<message><source>Years</source>
  <translation>Années</translation></message>
<message><source>Years in which a change can fall</source>
  <translation>Années où un changement peut survenir</translation></message>
<message><source>Years to label</source>
  <translation>Années à étiqueter</translation></message>
<message><source>Years with commas between them, such as 2015,2020. The form asks for the class in each.</source>
  <translation>Années séparées par des virgules, comme 2015,2020. Le formulaire demande la classe pour chacune.</translation></message>
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>Vos propres versions de ces modèles ont été conservées : {names}. Pour obtenir les nôtres, supprimez les vôtres de la boîte à outils et ajoutez de nouveau les modèles.</translation></message>
<message><source>Zone</source>
  <translation>Zone</translation></message>
<message><source>Zones and classes</source>
  <translation>Zones et classes</translation></message>
<message><source>Zoom in</source>
  <translation>Zoom avant</translation></message>
<message><source>Zoom out</source>
  <translation>Zoom arrière</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>il faut ici un nombre supérieur ou égal à 0.</translation></message>
<message><source>a share cannot be above 100%. For other numbers, use Estimate a quantity (estimatequantity).</source>
  <translation>une part ne peut pas dépasser 100 %. Pour d’autres nombres, utilisez Estimer une grandeur (estimatequantity).</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>une part ne peut pas être inférieure à 0. Laissez la cellule vide s’il n’y a pas de réponse.</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>il faut ici une part de 0 à 1, ou un pourcentage de 0 à 100.</translation></message>
<message><source>a weight above 0 is needed here, also for a unit with no label.</source>
  <translation>il faut ici un poids supérieur à 0, même pour une unité sans étiquette.</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>il faut ici un nombre entier d’unités.</translation></message>
<message><source>about {share:.0%} of the area</source>
  <translation>environ {share:.0%} de la zone</translation></message>
<message><source>about {share:.0%} of the stratum '{name}'</source>
  <translation>environ {share:.0%} de la strate '{name}'</translation></message>
<message><source>ac</source>
  <translation>ac</translation></message>
<message><source>acres</source>
  <translation>acres</translation></message>
<message><source>almost perfect</source>
  <translation>presque parfait</translation></message>
<message><source>an area above 0 is needed here.</source>
  <translation>il faut ici une superficie supérieure à 0.</translation></message>
<message><source>and {count:,} more</source>
  <translation>et {count:,} de plus</translation></message>
<message><source>any class</source>
  <translation>toute classe</translation></message>
<message><source>any other class</source>
  <translation>toute autre classe</translation></message>
<message><source>as 0 to {top}</source>
  <translation>sur une échelle de 0 à {top}</translation></message>
<message><source>as a map with the same codes</source>
  <translation>comme une carte aux mêmes codes</translation></message>
<message><source>by map class</source>
  <translation>par classe de la carte</translation></message>
<message><source>by strata other than the map classes</source>
  <translation>par des strates autres que les classes de la carte</translation></message>
<message><source>cannot interpret</source>
  <translation>non interprétable</translation></message>
<message><source>cells with no label</source>
  <translation>cellules sans libellé</translation></message>
<message><source>changes to the map after the draw</source>
  <translation>modifications de la carte après le tirage</translation></message>
<message><source>codes mistaken for quantities</source>
  <translation>codes pris pour des grandeurs</translation></message>
<message><source>column '{label}'</source>
  <translation>colonne « {label} »</translation></message>
<message><source>deleted units</source>
  <translation>unités supprimées</translation></message>
<message><source>duplicate locations</source>
  <translation>emplacements en double</translation></message>
<message><source>each year</source>
  <translation>chaque année</translation></message>
<message><source>edge {inner:g} to {outer:g} px</source>
  <translation>bordure de {inner:g} à {outer:g} px</translation></message>
<message><source>edge {outer:g} px</source>
  <translation>bordure de {outer:g} px</translation></message>
<message><source>every class</source>
  <translation>chaque classe</translation></message>
<message><source>fair</source>
  <translation>passable</translation></message>
<message><source>file {file}, row {row}</source>
  <translation>fichier {file}, ligne {row}</translation></message>
<message><source>from {low:.6g} (unlikely) to {high:.6g} (likely)</source>
  <translation>de {low:.6g} (peu probable) à {high:.6g} (probable)</translation></message>
<message><source>gaps in spatial coverage</source>
  <translation>lacunes de la couverture spatiale</translation></message>
<message><source>ha</source>
  <translation>ha</translation></message>
<message><source>hectares</source>
  <translation>hectares</translation></message>
<message><source>in no region</source>
  <translation>hors région</translation></message>
<message><source>interior</source>
  <translation>intérieur</translation></message>
<message><source>is about in balance</source>
  <translation>est à peu près équilibré</translation></message>
<message><source>it has too few cells, so it is not clear which classes they belong to. Write 0 in the empty ones.</source>
  <translation>elle a trop peu de cellules, si bien que leurs classes sont incertaines. Écrivez 0 dans les cellules vides.</translation></message>
<message><source>kha</source>
  <translation>kha</translation></message>
<message><source>km²</source>
  <translation>km²</translation></message>
<message><source>map</source>
  <translation>carte</translation></message>
<message><source>millions of hectares</source>
  <translation>millions d'hectares</translation></message>
<message><source>mismatched class codes</source>
  <translation>codes de classe discordants</translation></message>
<message><source>moderate</source>
  <translation>modéré</translation></message>
<message><source>moved points</source>
  <translation>points déplacés</translation></message>
<message><source>neither model is clearly better</source>
  <translation>aucun modèle n’est nettement meilleur</translation></message>
<message><source>no CRS</source>
  <translation>pas de SCR</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>aucun TIFF, PNG ou autre raster</translation></message>
<message><source>no probability</source>
  <translation>pas de probabilité</translation></message>
<message><source>no value</source>
  <translation>sans valeur</translation></message>
<message><source>none</source>
  <translation>aucune</translation></message>
<message><source>one interpreter</source>
  <translation>un interprète</translation></message>
<message><source>outside the buffer</source>
  <translation>hors zone tampon</translation></message>
<message><source>over-predicts</source>
  <translation>surestime</translation></message>
<message><source>overall_accuracy: its margin or standard error, in a stratified sample. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy : sa marge ou son erreur type, dans un échantillon stratifié. simple_random : sa marge, selon la formule de Cochran. class_area : une marge sur les surfaces des classes. fixed_size : le meilleur usage d'un nombre d'unités.</translation></message>
<message><source>p {sign} {limit:g}</source>
  <translation>p {sign} {limit:g}</translation></message>
<message><source>poor</source>
  <translation>mauvais</translation></message>
<message><source>reference</source>
  <translation>référence</translation></message>
<message><source>region {code}</source>
  <translation>région {code}</translation></message>
<message><source>row '{label}'</source>
  <translation>ligne « {label} »</translation></message>
<message><source>score {low:g} to {high:g}</source>
  <translation>score de {low:g} à {high:g}</translation></message>
<message><source>slight</source>
  <translation>faible</translation></message>
<message><source>some of these classes have no row. Export the matrix again.</source>
  <translation>certaines de ces classes n'ont pas de ligne. Exportez de nouveau la matrice.</translation></message>
<message><source>square kilometres</source>
  <translation>kilomètres carrés</translation></message>
<message><source>substantial</source>
  <translation>fort</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count} : {size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>la cellule est vide. Remplissez-la ou supprimez la ligne.</translation></message>
<message><source>the change from {before} in {first} to {after} in {last} ({area})</source>
  <translation>le passage de {before} en {first} à {after} en {last} ({area})</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>la classe « {label} » figure deux fois sur un axe. Gardez une seule matrice dans le fichier, avec chaque classe une seule fois.</translation></message>
<message><source>the first model is better</source>
  <translation>le premier modèle est meilleur</translation></message>
<message><source>the matrix seems to go on here. Join its parts into one block with no empty row, and delete any other table.</source>
  <translation>la matrice semble continuer ici. Réunissez ses parties en un bloc sans ligne vide et supprimez tout autre tableau.</translation></message>
<message><source>the name '{field}' is in use. Choose another.</source>
  <translation>le nom '{field}' est déjà utilisé. Choisissez-en un autre.</translation></message>
<message><source>the positive class</source>
  <translation>la classe positive</translation></message>
<message><source>the second model is better</source>
  <translation>le second modèle est meilleur</translation></message>
<message><source>the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in FRACTION_FIELDS.</source>
  <translation>les parts de cette unité totalisent {total:g}, et non {whole}. Corrigez-les, ou indiquez toutes les classes dans FRACTION_FIELDS.</translation></message>
<message><source>the unit does not lie in this stratum of the map. Restore its place, or give the original map.</source>
  <translation>l’unité ne se trouve pas dans cette strate de la carte. Rétablissez sa position, ou fournissez la carte d’origine.</translation></message>
<message><source>the unit's cluster is needed here.</source>
  <translation>il faut ici la grappe de l’unité.</translation></message>
<message><source>the whole matrix</source>
  <translation>toute la matrice</translation></message>
<message><source>this differs from other units of its stratum. Use one sample at a time, with its design fields as drawn.</source>
  <translation>cette valeur diffère de celle d’autres unités de sa strate. Utilisez un seul échantillon à la fois, avec les champs du plan d’échantillonnage tels qu’au tirage.</translation></message>
<message><source>this is a list with a map and a reference column, not a matrix. For one row per unit, use Estimate accuracy and area. Otherwise give a header with map, reference and count, then each pair of classes once, and delete all other rows.</source>
  <translation>ceci est une liste avec une colonne de carte et une colonne de référence, et non une matrice. Pour une ligne par unité, utilisez Estimer la précision et la superficie. Sinon, donnez un en-tête avec map, reference et count, puis chaque paire de classes une fois, et supprimez toutes les autres lignes.</translation></message>
<message><source>this is a share. Give each stratum's area or its pixel count.</source>
  <translation>ceci est une proportion. Indiquez la superficie de chaque strate ou son nombre de pixels.</translation></message>
<message><source>this number has no class in its row or above it. Label the row and the column, or put quotes round numbers that hold the separator.</source>
  <translation>ce nombre n'a pas de classe sur sa ligne ou au-dessus de lui. Nommez la ligne et la colonne, ou mettez entre guillemets les nombres qui contiennent le séparateur.</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>cette ligne et la première colonne peuvent être des codes de classe ou des effectifs. Donnez des libellés à la matrice, avec un mot comme « classe » dans la cellule d’angle.</translation></message>
<message><source>thousands of hectares</source>
  <translation>milliers d'hectares</translation></message>
<message><source>undeclared strata</source>
  <translation>strates non déclarées</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>non défini : {count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>sous-estime</translation></message>
<message><source>unknown labels</source>
  <translation>étiquettes inconnues</translation></message>
<message><source>unnamed</source>
  <translation>sans nom</translation></message>
<message><source>with its scale tag</source>
  <translation>avec sa métadonnée d’échelle</translation></message>
<message><source>within {outer:g} px of {names}</source>
  <translation>jusqu’à {outer:g} px de {names}</translation></message>
<message><source>{area:,.0f} m²</source>
  <translation>{area:,.0f} m²</translation></message>
<message><source>{area:,.7g} m²</source>
  <translation>{area:,.7g} m²</translation></message>
<message><source>{area} a year</source>
  <translation>{area} par an</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{code} (pixels: {count:,})</source>
  <translation>{code} (pixels : {count:,})</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{count:,} interpreters</source>
  <translation>{count:,} interprètes</translation></message>
<message><source>{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name the plot's column in CLUSTER_FIELD.</source>
  <translation>{count:,} des {units:,} unités répètent le lieu ou l’identifiant d’une autre ; les marges seraient trop étroites. Gardez une ligne par unité, ou utilisez Fusionner les étiquettes. Si les lignes sont des parties d’une placette, indiquez la colonne de la placette dans CLUSTER_FIELD.</translation></message>
<message><source>{date}, cloudy</source>
  <translation>{date}, nuageux</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>Étiquetées : {done:,} sur {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{first} and {last}</source>
  <translation>{first} et {last}</translation></message>
<message><source>{first} or {last}</source>
  <translation>{first} ou {last}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>entre {inner:g} et {outer:g} px de {names}</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval} : {limits}.</translation></message>
<message><source>{level} interval</source>
  <translation>Intervalle à {level}</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>{lower} à {upper}</translation></message>
<message><source>{low} to {high}, depending on the question</source>
  <translation>{low} à {high}, selon la question</translation></message>
<message><source>{names} in all years ({area})</source>
  <translation>{names} sur toutes les années ({area})</translation></message>
<message><source>{names} together ({area})</source>
  <translation>{names} ensemble ({area})</translation></message>
<message><source>{name} (adjudication)</source>
  <translation>{name} (arbitrage)</translation></message>
<message><source>{name} (stable)</source>
  <translation>{name} (stable)</translation></message>
<message><source>{name} ({gaps:,} of {units:,})</source>
  <translation>{name} ({gaps:,} sur {units:,})</translation></message>
<message><source>{name} cannot be opened as a layer or table: {value}</source>
  <translation>Impossible d’ouvrir {name} comme couche ou table : {value}</translation></message>
<message><source>{name} has no geometries. Give a vector layer.</source>
  <translation>{name} n’a pas de géométries. Fournissez une couche vecteur.</translation></message>
<message><source>{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.</source>
  <translation>{name} vaut « {text} ». Indiquez des nombres séparés par des virgules, par exemple 1,2,5.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers, each only once.</source>
  <translation>{name} vaut « {text} ». Indiquez des nombres entiers, chacun une seule fois.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers.</source>
  <translation>{name} vaut « {text} ». Indiquez des nombres entiers.</translation></message>
<message><source>{name} is '{text}'. Put % after every number or after none, and write decimals with a point, as in 0.5%,1%.</source>
  <translation>{name} vaut '{text}'. Mettez % après chaque nombre ou après aucun, et écrivez les décimales avec un point, comme 0.5%,1%.</translation></message>
<message><source>{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give this file as OUTPUT_JSON.</source>
  <translation>{name} est une couche ou une table : terminez son nom par .gpkg, .csv ou .geojson. Pour les chiffres en JSON, donnez ce fichier comme OUTPUT_JSON.</translation></message>
<message><source>{name} is about the classes of a map. Give MAP, or leave it out.</source>
  <translation>{name} porte sur les classes d’une carte. Fournissez MAP, ou n’utilisez pas cette option.</translation></message>
<message><source>{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start labelling, run this again and choose where to save it.</source>
  <translation>{name} est temporaire : QGIS supprime cette sortie à la fermeture, avec ses étiquettes. Avant d’étiqueter, relancez le traitement et choisissez où l’enregistrer.</translation></message>
<message><source>{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.</source>
  <translation>{name} s’écrit au format GeoTIFF. Indiquez un nom de fichier en .tif, et non « {file} ».</translation></message>
<message><source>{name} merges the classes of one side only, so no pixel could agree. Give the same groups in {other}. If both sides use the same codes, give the same table twice.</source>
  <translation>{name} ne regroupe les classes que d'un seul côté, si bien qu'aucun pixel ne pourrait concorder. Indiquez les mêmes groupes dans {other}. Si les deux côtés utilisent les mêmes codes, donnez deux fois la même table.</translation></message>
<message><source>{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.</source>
  <translation>{name} doit être un GeoPackage, seul format qui conserve un formulaire. Indiquez un nom de fichier en .gpkg.</translation></message>
<message><source>{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} distances, such as 1,3.</source>
  <translation>{name} doit valoir de 1 à {limit} pixels, et non des mètres. Pour des anneaux, indiquez jusqu’à {rings} distances, par exemple 1,3.</translation></message>
<message><source>{name} must be shares from 0 to 1, or per cent from 0 to 100.</source>
  <translation>{name} doit contenir des parts de 0 à 1, ou des pourcentages de 0 à 100.</translation></message>
<message><source>{name} needs {needed}. Give that too, or leave {name} empty.</source>
  <translation>{name} exige {needed}. Renseignez-le aussi, ou laissez {name} vide.</translation></message>
<message><source>{name} was not used. It applies only where TARGET is one of: {targets}.</source>
  <translation>{name} n’a pas été utilisé. Il ne s’applique que si TARGET a l’une de ces valeurs : {targets}.</translation></message>
<message><source>{name} would overwrite '{path}', which is also {other} or shares its side files. Choose another name.</source>
  <translation>{name} écraserait « {path} », qui est aussi {other} ou partage ses fichiers annexes. Choisissez un autre nom.</translation></message>
<message><source>{name}: not found in the reference sample.</source>
  <translation>{name} : classe absente de l’échantillon de référence.</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} points de pourcentage</translation></message>
<message><source>{number}%</source>
  <translation>{number} %</translation></message>
<message><source>{parameter} has '{name}', but the classes are: {classes}.</source>
  <translation>{parameter} contient '{name}', mais les classes sont : {classes}.</translation></message>
<message><source>{parameter} names '{label}', which is not a class of the map. Give codes or names from: {classes}.</source>
  <translation>{parameter} désigne « {label} », qui n’est pas une classe de la carte. Indiquez des codes ou des noms parmi : {classes}.</translation></message>
<message><source>{part:,} of {whole:,}</source>
  <translation>{part:,} sur {whole:,}</translation></message>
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
  <translation>{rows} {design} Non lus comme des classes : {labels}.</translation></message>
<message><source>{score} (%)</source>
  <translation>{score} (%)</translation></message>
<message><source>{score} against resolution</source>
  <translation>{score} selon la résolution</translation></message>
<message><source>{score}, pixel by pixel</source>
  <translation>{score}, pixel par pixel</translation></message>
<message><source>{score}: {verdict}. The difference is {difference} ({lower} to {upper}).</source>
  <translation>{score} : {verdict}. La différence est de {difference} ({lower} à {upper}).</translation></message>
<message><source>{sensitivity}: from {first} ({fine}) to {last} ({coarse}).</source>
  <translation>{sensitivity} : de {first} ({fine}) à {last} ({coarse}).</translation></message>
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity} : il {steps}.</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>{start:.3g} à {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject} : {title}</translation></message>
<message><source>{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that sheet to the front.</source>
  <translation>{text} Une seule feuille du classeur a été lue. Si la table est dans une autre ({sheets}), placez cette feuille en premier.</translation></message>
<message><source>{topic}: {label}</source>
  <translation>{topic} : {label}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>{verb} à partir de {pixels} px</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what} ({text}, mais les cellules donnent {sum:,.12g})</translation></message>
<message><source>{what} was higher in {last} than in {first}.</source>
  <translation>{what} : plus élevée en {last} qu'en {first}.</translation></message>
<message><source>{what} was lower in {last} than in {first}.</source>
  <translation>{what} : plus faible en {last} qu'en {first}.</translation></message>
<message><source>{what}, at {level} confidence</source>
  <translation>{what}, à {level} de confiance</translation></message>
<message><source>{what}, {unit} a year</source>
  <translation>{what}, {unit} par an</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{label}” ({name})</source>
  <translation>« {label} » ({name})</translation></message>
<message><source>“{name}”</source>
  <translation>« {name} »</translation></message>
<message><source>† A few units carry this figure, so the margin understates its uncertainty.</source>
  <translation>† Quelques unités portent ce chiffre ; la marge sous-estime donc son incertitude.</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† L’intervalle borné dépasse nettement l’estimation ± la marge d’erreur. Le chiffre repose sur peu d’unités, ou sur des erreurs que l’échantillon a pu manquer : la marge d’erreur sous-estime donc son incertitude.</translation></message>
<message><source>† {interval}. The usual ± margin would mislead here, because the figure rests on few units or the sample may have missed some cases.</source>
  <translation>† {interval}. La marge ± habituelle serait trompeuse ici, car le chiffre repose sur peu d'unités ou l'échantillon a pu manquer certains cas.</translation></message>
</context></TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context><name>MapAssay</name>
<message><source>% of all error</source>
  <translation>% всех ошибок</translation></message>
<message><source>% of the area</source>
  <translation>% площади</translation></message>
<message><source>% of the sample</source>
  <translation>% выборки</translation></message>
<message><source>% of the total</source>
  <translation>% итога</translation></message>
<message><source>'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to say which name is which code.</source>
  <translation>«{coded}» содержит коды классов, а «{named}» — их названия. Укажите LEGEND или MAP, чтобы сопоставить названия с кодами.</translation></message>
<message><source>'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.</source>
  <translation>'{field}' не может быть именем поля. Используйте до 50 букв, цифр и _, начиная с буквы.</translation></message>
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>«{key}» есть также в строке {row}. Оставьте одну из двух строк.</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>«{label}» ({count:,})</translation></message>
<message><source>'{map}' is '{reference}'</source>
  <translation>'{map}' — это '{reference}'</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>«{name}» ({share:.3g}% площади)</translation></message>
<message><source>'{name}' agrees too little with the map, so it has a weight of 0.</source>
  <translation>Слой «{name}» слишком слабо согласуется с картой, поэтому его вес равен 0.</translation></message>
<message><source>'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the stratum is not that of the unit with the same id. Leave it out, or merge it with its own sample.</source>
  <translation>'{name}' относится к другой выборке: в {differing:,} из {rows:,} строк начальное число или страта не совпадают с единицей с тем же номером. Исключите файл или объедините его с его собственной выборкой.</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>«{name}» относится к другой выборке. Точки дальше {limit:,.0f} м от единицы с тем же идентификатором: {far:,} из {rows:,}, например {ids}. {remedy}</translation></message>
<message><source>'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple random sample. If it was drawn by these classes, set DESIGN to stratified.</source>
  <translation>«{name}» занимает {area:.1%} площади, но содержит {share:.1%} единиц, поэтому это не простая случайная выборка. Если её отбирали по этим классам, задайте для DESIGN значение stratified.</translation></message>
<message><source>'{name}' does not say which classes there are. Give MAP or LEGEND.</source>
  <translation>В «{name}» не указано, какие есть классы. Укажите MAP или LEGEND.</translation></message>
<message><source>'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.</source>
  <translation>У растра «{name}» другая сетка или система координат. Он прочитан на сетке карты методом ближайшего соседа.</translation></message>
<message><source>'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a column that groups its polygons.</source>
  <translation>В «{name}» превышено предельное число регионов: {limit:,}. Выберите в REGION_FIELD столбец, группирующий полигоны.</translation></message>
<message><source>'{name}' has more than {limit:,} rows, which is the limit.</source>
  <translation>В «{name}» превышено предельное число строк: {limit:,}.</translation></message>
<message><source>'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.</source>
  <translation>У «{name}» нет системы координат, поэтому для участков есть пиксели, но нет гектаров. Назначьте систему координат.</translation></message>
<message><source>'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING and MIN_AREA_HA to 0.</source>
  <translation>У «{name}» нет системы координат, поэтому нет ни метров, ни гектаров. Назначьте систему координат или задайте для SPACING и MIN_AREA_HA значение 0.</translation></message>
<message><source>'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.</source>
  <translation>В «{name}» нет координат. Укажите точечный слой или задайте X_FIELD и Y_FIELD.</translation></message>
<message><source>'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata value and MASK.</source>
  <translation>В «{name}» нет пикселей с вероятностью: все они равны 0, без данных или исключены. Проверьте значение «нет данных» и MASK.</translation></message>
<message><source>'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. Check its nodata value and MASK.</source>
  <translation>В «{name}» нет пикселей с вероятностями: все они без данных, равны 0 во всех каналах или вне маски. Проверьте значение «нет данных» и MASK.</translation></message>
<message><source>'{name}' has no polygons. Give a layer of polygons.</source>
  <translation>В «{name}» нет полигонов. Укажите полигональный слой.</translation></message>
<message><source>'{name}' has no units. Give a sample, as from Draw sample.</source>
  <translation>В «{name}» нет единиц. Укажите выборку, например из алгоритма «Сформировать выборку».</translation></message>
<message><source>'{name}' has several bands. LAYERS takes rasters of one band: give this one as PROBABILITIES.</source>
  <translation>В «{name}» несколько каналов. LAYERS принимает одноканальные растры: укажите этот растр в PROBABILITIES.</translation></message>
<message><source>'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands are {bands}.</source>
  <translation>В '{name}' несколько каналов. Какой из них читать? Укажите его номер в {parameter}. Каналы: {bands}.</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>Объектов в «{name}»: {count:,}, но прочитать удалось только {rows:,}. Скопируйте файл заново или восстановите его. Если остальные удалены намеренно, экспортируйте слой в новый файл.</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>Размер «{name}» в пикселях — {width} × {height}, а «{label}» — {label_width} × {label_height}. Если геопривязка есть не у обоих, размеры должны совпадать.</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>«{name}» содержит несколько растров. Выберите один из них: {parts}.</translation></message>
<message><source>'{name}' holds strata, and not the quantity. As {parameter}, give the map of the quantity itself.</source>
  <translation>«{name}» содержит страты, а не величину. Укажите как {parameter} карту самой величины.</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>«{name}» содержит значение {value:.6g}, которое не является вероятностью по шкале от 0 до {certain:g}. Если это значение-заполнитель, объявите его как «нет данных»; если оно в канале меток, исключите этот канал из BANDS; если значения — логиты, сначала примените softmax. Иначе проверьте SCALE.</translation></message>
<message><source>'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.</source>
  <translation>'{name}' — это архив ZIP. Распакуйте его и укажите растр из него.</translation></message>
<message><source>'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, run Rasterize (vector to raster) with a field of class codes, and give the result.</source>
  <translation>'{name}' — векторный слой или таблица, а нужен растр. Для карты из полигонов запустите «Растеризация (вектор в растр)» с полем кодов классов и укажите результат.</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>«{name}» — веб-слой или виртуальный слой, значения пикселей которого нельзя подсчитать. Сначала экспортируйте классы в GeoTIFF.</translation></message>
<message><source>'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge labels on it, with the form as “Sample” (SAMPLE), and give the result here.</source>
  <translation>«{name}» — слепая копия дешифровщика, в ней нет плана выборки. Запустите для неё «Объединить метки», указав форму как «Выборка» (SAMPLE), и задайте здесь результат.</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>В «{name}» нет данных. Убедитесь, что выбраны нужные файл и лист.</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>Файл «{name}» указан дважды и совпал бы сам с собой. Укажите каждый файл один раз: в LABELS или в ADJUDICATED.</translation></message>
<message><source>'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its own program, and save the table as CSV UTF-8 or XLSX.</source>
  <translation>'{name}' не является текстовым файлом. Если это архив ZIP, распакуйте его. Иначе откройте файл в его программе и сохраните таблицу как CSV UTF-8 или XLSX.</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>«{name}» — не текст в кодировке {encoding}. Сохраните файл как CSV UTF-8 или укажите в ENCODING его кодировку, например {name}:cp1252. Другие варианты: cp1251, gbk и utf-16.</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>«{name}» — результат прежнего объединения, и у него один голос. Если указаны и вошедшие в него файлы, их метки учитываются дважды: укажите его в SAMPLE.</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>«{name}» похож на цветное изображение, а не на карту классов. Укажите исходный растр с кодами классов; при экспорте из QGIS выбирайте исходные данные, а не отрисованное изображение. Если канал {band} всё же содержит коды классов, сохраните его отдельно инструментом перестановки каналов или командой gdal_translate -b {band}.</translation></message>
<message><source>'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, its nodata, IGNORE and MASK, or give BREAKS.</source>
  <translation>В «{name}» меньше двух разных значений, поэтому границы подобрать нельзя. Проверьте канал, значение «нет данных», IGNORE и MASK или укажите BREAKS.</translation></message>
<message><source>'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).</source>
  <translation>Охват «{name}»: x от {west:.9g} до {east:.9g}, y от {south:.9g} до {north:.9g} ({crs}).</translation></message>
<message><source>'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.</source>
  <translation>Слой «{name}» прочитан с несохранёнными правками. Сохраните их, иначе расчёт нельзя будет повторить.</translation></message>
<message><source>'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or delete that one yourself.</source>
  <translation>Файл «{path}» не удаётся прочитать, поэтому в нём могут быть метки, которые будут потеряны. Выберите другой файл или удалите этот сами.</translation></message>
<message><source>'{path}' cannot be written. Check that the folder can be written to, that the disk has room and that no other program has the file open. ({cause})</source>
  <translation>Не удаётся записать «{path}». Убедитесь, что папка доступна для записи, на диске есть место и файл не открыт в другой программе. ({cause})</translation></message>
<message><source>'{path}' has no known layer format. End it in .gpkg or .csv.</source>
  <translation>Формат слоя «{path}» неизвестен. Укажите расширение .gpkg или .csv.</translation></message>
<message><source>'{path}' has several sheets or layers, which would all be lost. Choose another file.</source>
  <translation>В файле «{path}» несколько листов или слоёв, и все они будут потеряны. Выберите другой файл.</translation></message>
<message><source>'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose another file, or delete that one yourself.</source>
  <translation>Файл «{path}» содержит метки ({count:,}), которые пропадут при перезаписи. Выберите другой файл или удалите этот сами.</translation></message>
<message><source>'{path}' holds the layer '{layer}', which may have labels and has no place in a blind copy. Choose another folder.</source>
  <translation>Файл «{path}» содержит слой «{layer}», в котором могут быть метки и которого не должно быть в слепой копии. Выберите другую папку.</translation></message>
<message><source>'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS project and close it in other programs, or choose another name.</source>
  <translation>Файл '{path}' открыт или защищён, поэтому его нельзя заменить. Удалите его слой из проекта QGIS и закройте его в других программах или выберите другое имя.</translation></message>
<message><source>'{path}' is to be a workbook, so end it in .xlsx.</source>
  <translation>'{path}' будет книгой таблиц, поэтому имя должно оканчиваться на .xlsx.</translation></message>
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>Файл «{path}» изменился во время записи результата, и это изменение было бы потеряно. Запустите алгоритм ещё раз.</translation></message>
<message><source>'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the column of pixel counts in STRATA_SIZE_FIELD.</source>
  <translation>В '{table}' даны площади, а STRATA_PIXEL_SIZE нужен для числа пикселей. Оставьте его пустым или укажите столбец с числом пикселей в STRATA_SIZE_FIELD.</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>В «{table}» не указан размер ни одной страты. Заполните pixels или area_ha.</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>В «{table}» нет столбца «{name}». Имеющиеся столбцы: {found}. {remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>В «{table}» нет подписей, а числа не образуют квадрат (строк: {rows:,}; столбцов: {columns:,}). Укажите классы в первой строке и первом столбце.</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on both axes.</source>
  <translation>В '{table}' нет меток, поэтому классы пронумерованы от {first} до {last} в одном порядке по обеим осям.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>В «{table}» нет координат, которые нужны для MAP. Укажите точечный слой или таблицу со столбцами lon и lat либо x и y.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>В '{table}' нет координат, а для MAP они нужны. Если выборка получена по этой карте, не указывайте MAP: выборка хранит её классы и их размеры. Иначе укажите точечный слой или назовите столбцы координат в X_FIELD и Y_FIELD.</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>В «{table}» нет координат, которые нужны для {parameter}. Укажите точечный слой или столбцы координат в X_FIELD и Y_FIELD.</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>В «{table}» нет единиц в этих стратах: {strata}. Разметьте там единицы, прибавьте размер каждой к похожей страте или удалите её из STRATA_TABLE, чтобы исключить её площадь.</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>В «{table}» нет единиц. Проверьте фильтр и выделение.</translation></message>
<message><source>'{table}' has one row and no column that names the strata. If each column is a stratum, turn the table round: give each stratum a row, with the columns stratum and pixels or area_ha.</source>
  <translation>В '{table}' одна строка и нет столбца с названиями страт. Если каждый столбец — это страта, транспонируйте таблицу: по строке на страту, со столбцами stratum и pixels или area_ha.</translation></message>
<message><source>'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If several people labelled the same units, use Merge labels first.</source>
  <translation>В «{table}» есть строки, которые повторяют единицу или не были отобраны: {count:,}. Оставьте по одной строке на единицу. Если одни и те же единицы размечали несколько человек, сначала запустите «Объединить метки».</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>В «{table}» несколько столбцов с именем «{name}». Переименуйте все, кроме одного.</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>В «{table}» нет матрицы ошибок. Укажите классы в первой строке и первом столбце, разделяя ячейки запятыми, точками с запятой или табуляцией.</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>«{table}» содержит доли, проценты или площади, а не целые числа единиц. Для площадей и их интервалов нужно число единиц выборки в каждой ячейке. Укажите эти числа или не задавайте STRATA_TABLE.</translation></message>
<message><source>'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}</source>
  <translation>В '{table}' нет этих столбцов: {names}. Её столбцы: {found}. {remedy}</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>В «{table}» превышено предельное число классов: {limit:,}.</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>В «{table}» превышено предельное число страт: {limit:,}.</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>В «{table}» нет ни одного класса. Добавьте по строке на класс.</translation></message>
<message><source>'{table}' was read as a list of pairs with their counts.</source>
  <translation>'{table}' прочитана как список пар с их количествами.</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>«{table}», строка {row}, столбец «{column}»: {problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>«{table}», строка {row}: число полей — {found}, а в заголовке — {width}. Заключите в кавычки текст и числа, содержащие разделитель.</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>«{table}», строка {row}: {problem}</translation></message>
<message><source>'{text}' cannot be a count or an area.</source>
  <translation>'{text}' не может быть количеством или площадью.</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>«{text}» может означать {point:g} или {comma:g}. Запишите число без разделителя тысяч или добавьте десятичный знак.</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>в «{text}» десятичная запятая, а в других строках точки. Используйте что-то одно.</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>в «{text}» есть нечитаемые буквы. Задайте кодировку в свойствах слоя или сохраните файл в UTF-8.</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>в «{text}» нет знака процента, а в других ячейках он есть. Используйте одну единицу измерения и удалите строки и столбцы, не являющиеся классами.</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>«{text}» — не цвет. Запишите его в виде #1b7837 или 27,120,55.</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>«{text}» — не число. Укажите только число.</translation></message>
<message><source>'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round would swap user's and producer's accuracy. Correct ROWS or that cell.</source>
  <translation>по тексту «{text}» строки — это {stated}, но в ROWS указано {given}. При неверной ориентации точность пользователя и точность производителя поменяются местами. Исправьте ROWS или эту ячейку.</translation></message>
<message><source>0 gives no intervals.</source>
  <translation>При 0 интервалы не рассчитываются.</translation></message>
<message><source>0 or a fill value in every band</source>
  <translation>0 или значение-заполнитель во всех каналах</translation></message>
<message><source>0 where one class is certain, and 1 where all are equally probable.</source>
  <translation>0, если один класс достоверен, и 1, если все равновероятны.</translation></message>
<message><source>1 is ambiguous, 2 is in between and 3 is confident.</source>
  <translation>1 — неоднозначно, 2 — промежуточно, 3 — уверенно.</translation></message>
<message><source>A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>Файл CSV, TSV, TXT, XLSX, XLS, ODS или DBF с классами сверху и сбоку. В книге читается первый лист. Для интервалов и площадей нужны целые количества.</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>GeoPackage со всеми единицами и скрытой схемой выборки. Сохраните его в постоянной папке.</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>GeoTIFF с названием и цветом для каждой страты.</translation></message>
<message><source>A GeoTIFF. Keep it if you may want to add units later.</source>
  <translation>GeoTIFF. Сохраните его, если позже захотите добавить единицы.</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>GeoTIFF: 1 — совпадение, 2 — расхождение, 3 — действителен только на карте, 4 — только в эталоне.</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>Бутстреп лишь повторно использует имеющиеся единицы, поэтому не видит ошибок, пропущенных выборкой, и для редких классов его интервалы могут быть слишком узкими. Приводите показатели из других разделов.</translation></message>
<message><source>A check is not listed if the inputs do not allow it.</source>
  <translation>Проверка не указана, если исходные данные не позволяют её выполнить.</translation></message>
<message><source>A class</source>
  <translation>Класс</translation></message>
<message><source>A class at neither date</source>
  <translation>Нет класса на обе даты</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>Класс только на раннюю дату</translation></message>
<message><source>A class at the later date only</source>
  <translation>Класс только на позднюю дату</translation></message>
<message><source>A class's areas in the subregions do not add up to its area in the whole. For the whole, report the whole's own estimate.</source>
  <translation>Площади класса в подрегионах в сумме не равны его площади на всей территории. Для всей территории приводите её собственную оценку.</translation></message>
<message><source>A class, or a number such as tree cover or height. With auto, it is a number if the map is continuous or holds the strata of a quantity.</source>
  <translation>Класс или число, например древесный покров или высота. При auto это число, если карта непрерывная или содержит страты величины.</translation></message>
<message><source>A confidence level of {level:g}% is not possible. Give at least 50 and under 100, such as 95.</source>
  <translation>Доверительная вероятность {level:g}% недопустима. Укажите не менее 50 и менее 100, например 95.</translation></message>
<message><source>A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns it off.</source>
  <translation>Проверка стандартных ошибок повторным отбором внутри страт. Обычно 1000; 0 отключает её.</translation></message>
<message><source>A dash is a score that is undefined, as nothing is in its denominator.</source>
  <translation>Прочерк означает, что метрика не определена, так как её знаменатель равен нулю.</translation></message>
<message><source>A dash means that the reference does not have the class.</source>
  <translation>Прочерк означает, что класса нет в эталоне.</translation></message>
<message><source>A dash means that the sample shows no variance for the area.</source>
  <translation>Прочерк означает, что выборка не показывает дисперсии для этой площади.</translation></message>
<message><source>A dash means undefined, because the map or the reference does not have the class.</source>
  <translation>Прочерк означает «не определено», так как класса нет на карте или в эталоне.</translation></message>
<message><source>A dash means undefined: neither the map nor the reference has the class.</source>
  <translation>Прочерк означает «не определено»: класса нет ни на карте, ни в эталоне.</translation></message>
<message><source>A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy needs a unit that has it as reference.</source>
  <translation>Прочерк означает «не определено»: для точности пользователя нужна единица с этим классом на карте, а для точности производителя — с этим классом в эталоне.</translation></message>
<message><source>A dash stands for a percentage of an estimate of 0, which is undefined.</source>
  <translation>Прочерк означает процент от нулевой оценки, который не определён.</translation></message>
<message><source>A failed check stops the run, because the figures would probably be wrong. If you are sure that they are right, list the check's name here, such as uneven_cover. The report then opens by saying so.</source>
  <translation>Непройденная проверка останавливает расчёт, так как результаты, вероятно, были бы неверны. Если вы знаете, что это не так, укажите здесь её имя, например uneven_cover. Об этом будет сказано в начале отчёта.</translation></message>
<message><source>A file for each date, or a stack with dated bands. The form and the blind copies get small pictures (chips) and the values of each unit on each date.</source>
  <translation>Файл на каждую дату или стек с датированными каналами. В форму и слепые копии попадут небольшие изображения (фрагменты) и значения каждой единицы на каждую дату.</translation></message>
<message><source>A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were analysed as one sample.</source>
  <translation>Первый отбор (n = {first:,}) был дополнен новыми единицами (n = {added:,}), и все они анализировались как одна выборка.</translation></message>
<message><source>A first sample from MapAssay, with its labels. No stratum gets fewer units than it has.</source>
  <translation>Первая выборка из MapAssay с метками. Ни одна страта не получит меньше единиц, чем в ней уже есть.</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>Безошибочная карта достигла бы внешнего кольца на каждом луче.</translation></message>
<message><source>A folder with each chart of the report as an SVG file, for Word or Inkscape.</source>
  <translation>Папка с диаграммами отчёта в виде файлов SVG для Word или Inkscape.</translation></message>
<message><source>A form asks for a class at each date, or for one class and its year. Clear DATES or EVENT_YEARS.</source>
  <translation>Форма запрашивает класс на каждую дату либо один класс и его год. Очистите DATES или EVENT_YEARS.</translation></message>
<message><source>A form can ask at most {limit:,} questions.</source>
  <translation>Наибольшее число вопросов в форме: {limit:,}.</translation></message>
<message><source>A form from Make reference form needs only the target classes and the periods.</source>
  <translation>Для формы из «Создать эталонную форму» нужны только целевые классы и периоды.</translation></message>
<message><source>A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file are different dates, put its date in the name of each.</source>
  <translation>Форма вмещает не более {dates:,} дат по {bands} каналов. Укажите меньше. Если каналы файла относятся к разным датам, добавьте дату в имя каждого.</translation></message>
<message><source>A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>Форме нужна одна точка на единицу, а в «{name}» это не так. Сначала запустите «Центроиды» или «Разбить составную геометрию».</translation></message>
<message><source>A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and set ANSWER to class.</source>
  <translation>В форме, запрашивающей число, нет лет. Очистите DATES и EVENT_YEARS или укажите LEGEND и задайте для ANSWER значение class.</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>Разрыв линии означает, что точность не определена.</translation></message>
<message><source>A majority vote settled {count:,} of the labels.</source>
  <translation>Часть меток ({count:,}) определена большинством голосов.</translation></message>
<message><source>A margin on the areas of classes</source>
  <translation>Погрешность площадей классов</translation></message>
<message><source>A margin on the overall accuracy</source>
  <translation>Погрешность общей точности</translation></message>
<message><source>A mask for each date of the imagery, with 0 where the sky is clear.</source>
  <translation>Маска на каждую дату съёмки, со значением 0 там, где ясно.</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>По маске на тайл. Там, где в ней не 0 и не «нет данных», метка недействительна.</translation></message>
<message><source>A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. {remedy}</source>
  <translation>Минимум единиц на страту ({asked:,}) не помещается в выборку объёмом {size:,}, поэтому он снижен до {floor:,}. {remedy}</translation></message>
<message><source>A number</source>
  <translation>Число</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>Участок — это связная группа пикселей с наибольшей вероятностью ниже порога, а при наличии карты ещё и одного класса. Участки ранжируются по произведению площади на (1 минус средняя уверенность), и в глубине каждого ставится точка.</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>Участок состоит из пикселей с общей стороной, наибольшая вероятность которых ниже {limit:g}.</translation></message>
<message><source>A patch was skipped if its point lay within {metres:,.7g} m of a site.</source>
  <translation>Участок пропускался, если его точка лежала в пределах {metres:,.7g} м от выбранного места.</translation></message>
<message><source>A pixel belongs to the region that holds its centre.</source>
  <translation>Пиксель относится к региону, в котором лежит его центр.</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION can reverse that. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>Пиксель положителен при этом значении и выше, например 0.5 для вероятностей. THRESHOLD_DIRECTION меняет направление. Сначала применяются масштаб и смещение канала, как в QGIS.</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>Пиксель получает класс полигона, в котором лежит его центр. Там, где перекрываются полигоны разных классов, он исключается.</translation></message>
<message><source>A pixel that met both rules went to the buffer.</source>
  <translation>Пиксель, отвечавший обоим правилам, относили к буферу.</translation></message>
<message><source>A pixel whose highest probability is above this is confident.</source>
  <translation>Пиксель, наибольшая вероятность которого выше этого значения, считается уверенным.</translation></message>
<message><source>A pixel whose highest probability is below this is ambiguous.</source>
  <translation>Пиксель, наибольшая вероятность которого ниже этого значения, считается неоднозначным.</translation></message>
<message><source>A plan needs each stratum to lie within one map class, but the pilot has several in: {strata}. Give the MAP that the pilot was drawn from, or leave MAP out.</source>
  <translation>Для плана каждая страта должна лежать внутри одного класса карты, но в пилотной выборке эти страты содержат несколько: {strata}. Укажите карту MAP, по которой она отобрана, или не задавайте MAP.</translation></message>
<message><source>A plot file to upload there. Its export comes back through Merge labels.</source>
  <translation>Файл площадок для загрузки в этот сервис. Выгрузку из него принимает алгоритм «Объединить метки».</translation></message>
<message><source>A probability from 0 to 1.</source>
  <translation>Вероятность от 0 до 1.</translation></message>
<message><source>A raster of class codes. Its nodata is left out.</source>
  <translation>Растр с кодами классов. Значение «нет данных» исключается.</translation></message>
<message><source>A raster of class codes. The strata have its grid.</source>
  <translation>Растр с кодами классов. Страты строятся на его сетке.</translation></message>
<message><source>A raster whose values are the strata.</source>
  <translation>Растр, значения которого — страты.</translation></message>
<message><source>A raster whose values are the strata. Not needed with a strata table or a pilot.</source>
  <translation>Растр, значения которого — страты. Не нужен при наличии таблицы страт или пилотной выборки.</translation></message>
<message><source>A raster with a band for each class. A single band stands for two classes: p and 1 - p. If each class has its own raster, give them as LAYERS.</source>
  <translation>Растр с каналом для каждого класса. Единственный канал задаёт два класса: p и 1 - p. Если у каждого класса свой растр, укажите их в LAYERS.</translation></message>
<message><source>A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By default, the text before the first underscore, if that forms groups.</source>
  <translation>Регулярное выражение, первая группа которого — событие, например ^(EMSR[0-9]+). По умолчанию текст до первого подчёркивания, если он образует группы.</translation></message>
<message><source>A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>Регулярная решётка не может точно дать заданный объём. Единиц в ней: {units:,} при допустимых {size:,}.</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>Сумма по строке равна 100.</translation></message>
<message><source>A row for each date and class.</source>
  <translation>Строка для каждой даты и класса.</translation></message>
<message><source>A row for each figure, with its standard error and limits.</source>
  <translation>По строке на показатель, со стандартной ошибкой и границами.</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>По строке на каждую пару класса карты и класса эталона, в пикселях, гектарах и долях.</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>По строке на каждую пару класса карты и класса эталона, в единицах выборки и в долях площади.</translation></message>
<message><source>A row for each period and pair of classes.</source>
  <translation>Строка для каждого периода и пары классов.</translation></message>
<message><source>A row for each period, each step or year, and their difference.</source>
  <translation>Строка для каждого периода, шага или года и для их разности.</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>По строке на каждый подрегион и класс. Создаётся только при наличии подрегионов.</translation></message>
<message><source>A sample from MapAssay needs nothing more. For points from another tool, add the map and say how they were chosen. For a plain table, name its map class column and add a strata table.</source>
  <translation>Для выборки из MapAssay больше ничего не нужно. Для точек из другой программы добавьте карту и укажите, как их выбирали. Для обычной таблицы укажите столбец класса карты и добавьте таблицу страт.</translation></message>
<message><source>A sample from MapAssay needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>Для выборки из MapAssay нужны только вероятности. Для другой добавьте карту или страты, по которым она отобрана. Если каналы не соответствуют классам 1, 2, 3 и так далее, укажите коды их классов.</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>Объём выборки {size:,} превышает предельное число единиц: {limit:,}.</translation></message>
<message><source>A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise SIZE if you can.</source>
  <translation>Выборка объёмом {size:,} слишком мала, чтобы дать каждому важному классу около {asked:,} единиц. По возможности увеличьте SIZE.</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>Для второй карты нужна первая с классом в каждой единице. Укажите MAP или MAP_FIELD.</translation></message>
<message><source>A second map needs a first one. Give MAP or MAP_FIELD.</source>
  <translation>Для второй карты нужна первая. Укажите MAP или MAP_FIELD.</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>Вторая карта оценена на тех же единицах, а разность общей точности оценена по парным разностям.</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>Чувствительность задаётся в процентах: больше 0 и не больше 100. Для правила «любой пиксель» укажите очень малое значение, например 0.000001.</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>Доля или процент. При двух классах наибольшая вероятность не бывает ниже 0.5, поэтому порог должен быть выше.</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean 100% probability. If that is wrong, set SCALE.</source>
  <translation>У единственного канала нет суммы, по которой видна шкала. По его диапазону за полную уверенность принято значение {top}. Если это неверно, задайте SCALE.</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>Отдельная единица считается верной или ошибочной по преобладающему в ней эталонному классу.</translation></message>
<message><source>A slope for each stratum</source>
  <translation>Свой наклон в каждой страте</translation></message>
<message><source>A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or label more.</source>
  <translation>Для наклона в каждой страте нужно не менее 3 размеченных единиц в каждой. Задайте для SLOPES значение common или разметьте больше.</translation></message>
<message><source>A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a column map_mean to STRATA_TABLE, or set SLOPES to common.</source>
  <translation>Для наклона в каждой страте нужно среднее карты в каждой. Укажите растр страт как STRATA, добавьте столбец map_mean в STRATA_TABLE или задайте для SLOPES значение common.</translation></message>
<message><source>A slope for each stratum needs their exact sizes, and this sample only estimates them. Set SLOPES to common.</source>
  <translation>Для наклона в каждой страте нужны их точные размеры, а эта выборка лишь оценивает их. Задайте для SLOPES значение common.</translation></message>
<message><source>A span such as 2015-2024. The form asks for one class and the year of the change.</source>
  <translation>Период, например 2015-2024. Форма запрашивает один класс и год изменения.</translation></message>
<message><source>A stratified design samples each class separately, so rare ones get enough units. Simple ignores the classes. Systematic is a regular grid with a random start. Spread is stratified and covers each class evenly, which usually gives smaller margins.</source>
  <translation>Стратифицированная выборка отбирается в каждом классе отдельно, чтобы редким хватило единиц. Простая не учитывает классы. Систематическая — это регулярная решётка со случайным началом. Равномерная (spread) — это стратифицированная выборка, равномерно покрывающая каждый класс, что обычно уменьшает погрешность.</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of classes.</source>
  <translation>Для стратифицированной оценки нужен размер каждой страты. Укажите STRATA_TABLE, STRATA или MAP с классами.</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>Ошибки страты распределены между другими классами пропорционально ошибочной площади каждого из них. Пилотная выборка показала бы, где они на самом деле.</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>Подфрагмент положителен, если процент положительных среди его действительных пикселей не меньше чувствительности.</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>Подфрагмент положителен, если положительна как минимум такая доля его действительных пикселей. Всегда в процентах, то есть 0.5 — это полпроцента. По умолчанию 5,10,25,50,75.</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>Подфрагмент получает самый частый действительный класс, а при равенстве — наименьший код.</translation></message>
<message><source>A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units in every stratum.</source>
  <translation>Подрегиону нужно не менее {least} единиц в стратах, покрывающих более {share:.0f}% его площади. Чтобы получить показатели для каждого, задайте подрегионы как «Регионы» (REGIONS) в алгоритме «Построить страты» и отберите единицы в каждой страте.</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>В серии допустимо размеров: не более {sizes}, значений чувствительности: не более {sensitivities}. Укажите меньше.</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>Таблица со столбцами code, name и, при желании, color и group. Классы одной группы объединяются. Без неё названия и цвета берутся из стиля или таблицы атрибутов карты.</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>Таблица со столбцами code, name и, при желании, color. Без неё классы получают имена каналов.</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>Таблица со столбцами code и name для сопоставления названий с кодами и поиска недопустимых меток. Не нужна, если один из файлов — форма разметки, в которой классы уже заданы.</translation></message>
<message><source>A table with the columns field, title and choices. Put commas between the choices, or leave them out for free text.</source>
  <translation>Таблица со столбцами field, title и choices. Перечислите варианты через запятую или не указывайте их для свободного текста.</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Each number is the stratum's total, with any earlier units.</source>
  <translation>Таблица со столбцами stratum и units, например из алгоритма «Спланировать выборку». В units — итоговое число единиц.</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>Тайл с неопределённой метрикой, например полнотой при отсутствии положительных меток, подсчитывается, но в это среднее не входит.</translation></message>
<message><source>A unit as a whole agrees only if every question does, and is in conflict if any question is.</source>
  <translation>Единица согласована, только если согласованы все вопросы, и спорна, если спорен хотя бы один.</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>Уверенность для единицы — это вероятность её наиболее вероятного класса; единица верна, если этот класс совпадает с эталонной меткой. Каждый показатель — отношение двух сумм, взвешенных согласно схеме выборки (Stehman 2014).</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>Значение указано и как положительное, и как отрицательное. Укажите его один раз.</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>Целое число для каждого канала, например 10,20,30. По умолчанию 1, 2, 3 и так далее, а для Dynamic World — от 0 до 8. Единственному каналу нужны два кода: для p, затем для 1 - p.</translation></message>
<message><source>ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.</source>
  <translation>В ACCEPT указано «{name}», но такой проверки нет. Проверки: {checks}.</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA ({size})</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA ({size}; чувствительность {sensitivity:g}%)</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>ARLA не объединяет классы. Удалите из легенды столбец group или сначала перекодируйте растры.</translation></message>
<message><source>ARLA scores the map again in squares of several sizes, where small label errors count less.</source>
  <translation>ARLA заново оценивает карту по квадратам разных размеров, в которых мелкие ошибки метки значат меньше.</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA, вся серия</translation></message>
<message><source>About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.</source>
  <translation>Около {share:.0%} карты внутри MASK лежит вне территории отбора, и результаты там были бы неверны. Задайте маску, использованную при отборе, или сформируйте новую выборку.</translation></message>
<message><source>Above the threshold</source>
  <translation>Выше порога</translation></message>
<message><source>Above: estimate ± margin. Below: {interval}.</source>
  <translation>Вверху: оценка ± предельная ошибка. Внизу: {interval}.</translation></message>
<message><source>Accuracies were computed with no design weights and describe the sample only. No areas were estimated, as that needs a probability sample (Olofsson et al. 2014).</source>
  <translation>Показатели точности рассчитаны без выборочных весов и описывают только выборку. Площади не оценивались, так как для этого нужна вероятностная выборка (Olofsson et al. 2014).</translation></message>
<message><source>Accuracy</source>
  <translation>Точность</translation></message>
<message><source>Accuracy (%)</source>
  <translation>Точность (accuracy) (%)</translation></message>
<message><source>Accuracy against the share kept</source>
  <translation>Точность в зависимости от оставленной доли</translation></message>
<message><source>Accuracy and area</source>
  <translation>Точность и площади</translation></message>
<message><source>Accuracy by class</source>
  <translation>Точность по классам</translation></message>
<message><source>Accuracy by class and zone (%)</source>
  <translation>Точность по классам и зонам (%)</translation></message>
<message><source>Accuracy by either label, in per cent</source>
  <translation>Точность по любой из меток, в процентах</translation></message>
<message><source>Accuracy by subregion</source>
  <translation>Точность по подрегионам</translation></message>
<message><source>Accuracy of a bin</source>
  <translation>Точность в диапазоне</translation></message>
<message><source>Accuracy of the first map</source>
  <translation>Точность первой карты</translation></message>
<message><source>Accuracy of the second map</source>
  <translation>Точность второй карты</translation></message>
<message><source>Accuracy of what is kept</source>
  <translation>Точность оставленной части</translation></message>
<message><source>Accuracy profile</source>
  <translation>Профиль точности</translation></message>
<message><source>Accuracy was also computed with the map counted as right where it had a unit's first or second label.</source>
  <translation>Точность рассчитана также при условии, что карта верна, если совпадает с первой или второй меткой единицы.</translation></message>
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>Точность от {low:.0%} до {high:.0%}</translation></message>
<message><source>Acres</source>
  <translation>Акры</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>Метод агрегирования меток с адаптивным разрешением (Adaptive Resolution Label Aggregation) делит оба растра на подфрагменты и перед оценкой присваивает каждому один класс. Мелкие дефекты метки сглаживаются, а крупные ошибки модели остаются. Рядом приводятся попиксельные метрики и два базовых метода.</translation></message>
<message><source>Add a view</source>
  <translation>Добавить вид</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>Допишите, как получены эталонные метки: источник, его дату и правила разметки.</translation></message>
<message><source>Add or rename one.</source>
  <translation>Добавьте или переименуйте столбец.</translation></message>
<message><source>Add or rename them.</source>
  <translation>Добавьте или переименуйте их.</translation></message>
<message><source>Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>Добавьте классы в STRATA_TABLE и проверьте ROWS.</translation></message>
<message><source>Add the classes to STRATA_TABLE, or label them alike in both files.</source>
  <translation>Добавьте классы в STRATA_TABLE или обозначьте их одинаково в обоих файлах.</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>Добавить модели в панель инструментов анализа</translation></message>
<message><source>Add units in “{stratum}” too, as it may hide more than the sample found.</source>
  <translation>Добавьте единицы и в страту «{stratum}»: она может скрывать больше, чем нашла выборка.</translation></message>
<message><source>Adjudicated</source>
  <translation>Решено арбитром</translation></message>
<message><source>Adjudicated labels</source>
  <translation>Арбитражные метки</translation></message>
<message><source>Adjudication settled {count:,} of the labels.</source>
  <translation>Часть меток ({count:,}) определена арбитром.</translation></message>
<message><source>Against the estimate</source>
  <translation>Отличие от оценки</translation></message>
<message><source>Aggregated label</source>
  <translation>Агрегированная метка</translation></message>
<message><source>Aggregated prediction</source>
  <translation>Агрегированное предсказание</translation></message>
<message><source>Agree</source>
  <translation>Совпадение</translation></message>
<message><source>Agreement</source>
  <translation>Согласие</translation></message>
<message><source>Agreement (%)</source>
  <translation>Согласие (%)</translation></message>
<message><source>Agreement (framed)</source>
  <translation>Согласие (в рамке)</translation></message>
<message><source>Agreement in an error matrix</source>
  <translation>Согласие по матрице ошибок</translation></message>
<message><source>Agreement in the sample</source>
  <translation>Согласие в выборке</translation></message>
<message><source>Agreement in the sample (%)</source>
  <translation>Согласие в выборке (%)</translation></message>
<message><source>Agreement in the sample, at {level} confidence</source>
  <translation>Согласие в выборке при доверительном уровне {level}</translation></message>
<message><source>Agreement is how often, when one reading of a unit is this class, another is too.</source>
  <translation>Согласие показывает, как часто другой ответ по единице даёт этот класс, если его даёт один из ответов.</translation></message>
<message><source>Agreement is with the other readings of the same units. Interpreters known by an e-mail address are numbered; the row where each is first seen tells who it is.</source>
  <translation>Согласие рассчитано с другими ответами по тем же единицам. Дешифровщики, известные по адресу электронной почты, пронумерованы; кто это, видно по строке, где каждый встречается впервые.</translation></message>
<message><source>Agreement with a reference sample</source>
  <translation>Согласие с эталонной выборкой</translation></message>
<message><source>Agreement, pixel by pixel</source>
  <translation>Попиксельное согласие</translation></message>
<message><source>Alike</source>
  <translation>Совпало</translation></message>
<message><source>All classes</source>
  <translation>Все классы</translation></message>
<message><source>All done: every unit is labelled.</source>
  <translation>Готово: все единицы размечены.</translation></message>
<message><source>All figures (JSON)</source>
  <translation>Все показатели (JSON)</translation></message>
<message><source>All labels are the same, so the sample shows no variation and the mean has no margin. That does not prove it exact. Label more units.</source>
  <translation>Все метки одинаковы, поэтому выборка не показывает разброса и у среднего нет погрешности. Это не доказывает его точность. Разметьте больше единиц.</translation></message>
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>Все показатели получены из матрицы ошибок в долях площади; эталон принят за верный.</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>Все показатели рассчитаны непосредственно по матрице ошибок, без ошибок выборки.</translation></message>
<message><source>All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.</source>
  <translation>Все пиксели лежат в одном диапазоне QUANTITY. Проверьте, что BREAKS заданы в единицах её значений.</translation></message>
<message><source>All pixels of the label</source>
  <translation>Все пиксели метки</translation></message>
<message><source>All readings agree</source>
  <translation>Все ответы совпали</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>Единиц с несколькими ответами: {compared:,}; из них с полным совпадением ответов: {agreed:,}.</translation></message>
<message><source>All strata</source>
  <translation>Все страты</translation></message>
<message><source>All the tiles of an event together</source>
  <translation>Все тайлы события вместе</translation></message>
<message><source>All units</source>
  <translation>Все единицы</translation></message>
<message><source>All zones</source>
  <translation>Все зоны</translation></message>
<message><source>Allocation</source>
  <translation>Размещение</translation></message>
<message><source>Allocations compared</source>
  <translation>Сравнение способов размещения</translation></message>
<message><source>Allowing for missed errors</source>
  <translation>С учётом пропущенных ошибок</translation></message>
<message><source>Ambiguous</source>
  <translation>Неоднозначно</translation></message>
<message><source>Ambiguous (below {low:g})</source>
  <translation>Неоднозначно (ниже {low:g})</translation></message>
<message><source>Ambiguous below</source>
  <translation>Неоднозначно ниже</translation></message>
<message><source>Ambiguous, below {low:g}</source>
  <translation>Неоднозначно, ниже {low:g}</translation></message>
<message><source>Among so many, the extremes are partly chance.</source>
  <translation>При таком их числе крайние значения отчасти случайны.</translation></message>
<message><source>Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.</source>
  <translation>Общая точность в подрегионах меняется от {low} («{worst}») до {high} («{best}»).</translation></message>
<message><source>An accuracy of 50% is assumed: the worst case.</source>
  <translation>Принята точность 50%: наихудший случай.</translation></message>
<message><source>An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.</source>
  <translation>Эффективность 1 означает идеальную карту, а 0 — карту не лучше, чем одно среднее повсюду.</translation></message>
<message><source>An empty cell is 0.</source>
  <translation>Пустая ячейка — 0.</translation></message>
<message><source>Annual area of {classes}</source>
  <translation>Годовая площадь ({classes})</translation></message>
<message><source>Annual loss of {classes}</source>
  <translation>Годовые потери ({classes})</translation></message>
<message><source>Annual rates</source>
  <translation>Годовые темпы</translation></message>
<message><source>Another map of the same thing, to compare on the same units.</source>
  <translation>Другая карта того же явления, для сравнения на тех же единицах.</translation></message>
<message><source>Answered</source>
  <translation>С ответом</translation></message>
<message><source>Any map</source>
  <translation>Любая карта</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>Любая страта может увеличивать дисперсию, а значит, и предельную ошибку каждой площади. Наибольший вклад обычно даёт крупная страта с малым числом единиц, даже для площадей других классов.</translation></message>
<message><source>Any stratum with a single unit or cluster was given the largest variance possible.</source>
  <translation>Каждой страте с одной единицей или одним кластером приписана наибольшая возможная дисперсия.</translation></message>
<message><source>Appendix</source>
  <translation>Приложение</translation></message>
<message><source>Area (ha)</source>
  <translation>Площадь (га)</translation></message>
<message><source>Area (million ha)</source>
  <translation>Площадь (млн га)</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>Площадь (тыс. га)</translation></message>
<message><source>Area ({unit})</source>
  <translation>Площадь ({unit})</translation></message>
<message><source>Area assessed</source>
  <translation>Оценённая территория</translation></message>
<message><source>Area at each date</source>
  <translation>Площадь на каждую дату</translation></message>
<message><source>Area by class</source>
  <translation>Площадь по классам</translation></message>
<message><source>Area by confidence zone</source>
  <translation>Площадь по зонам уверенности</translation></message>
<message><source>Area by subregion and class, in {unit}</source>
  <translation>Площадь по подрегионам и классам, {unit}</translation></message>
<message><source>Area estimates</source>
  <translation>Оценки площадей</translation></message>
<message><source>Area in {unit}</source>
  <translation>Площадь, {unit}</translation></message>
<message><source>Area of each class, {unit}</source>
  <translation>Площадь каждого класса, {unit}</translation></message>
<message><source>Area of the class</source>
  <translation>Площадь класса</translation></message>
<message><source>Area of {classes}</source>
  <translation>Площадь ({classes})</translation></message>
<message><source>Area of {name}: {area}</source>
  <translation>Площадь ({name}): {area}</translation></message>
<message><source>Areas</source>
  <translation>Площади</translation></message>
<message><source>Areas and accuracies</source>
  <translation>Площади и точность</translation></message>
<message><source>As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was read {how}.</source>
  <translation>Как свидетельство о {target} слой «{name}» имеет вес {weight:g} при весе карты 1. Он прочитан {how}.</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>Аналогична таблице легенды карты, которая относится только к карте. Класс сопоставляется с классом карты с тем же названием или группой. Группой может быть и код карты.</translation></message>
<message><source>Assess an error matrix</source>
  <translation>Оценить по матрице ошибок</translation></message>
<message><source>Assumptions and method</source>
  <translation>Допущения и метод</translation></message>
<message><source>At least {count:,} of the units that were drawn are not in '{table}', and they are not just the last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole sample, and leave the label empty where there is none. To limit the area, give MASK.</source>
  <translation>В «{table}» нет части отобранных единиц (не менее {count:,}), и это не только последние. Намеренно удалённые или отфильтрованные единицы смещают все результаты. Задайте всю выборку и оставьте метку пустой там, где её нет. Чтобы ограничить территорию, задайте MASK.</translation></message>
<message><source>At or above the threshold</source>
  <translation>Не ниже порога</translation></message>
<message><source>At or below the threshold</source>
  <translation>Не выше порога</translation></message>
<message><source>At random over the whole map</source>
  <translation>Случайно по всей карте</translation></message>
<message><source>At random within each stratum</source>
  <translation>Случайно в каждой страте</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>При той же настройке: 1 — отрицательный в обоих, 2 — только в предсказании, 3 — только в метке, 4 — положительный в обоих, 5 — нет предсказания. При нескольких классах 1 — совпадение, 2 — расхождение.</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>Единицы, где наиболее вероятный класс не совпадает с классом карты: {count:,} из {units:,}. Если карта построена по этим вероятностям, проверьте коды в CLASSES и их порядок.</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS выбирает каналы из PROBABILITIES. При использовании LAYERS оставьте его пустым.</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS заменяет SUBPATCHES и PATCH_PIXELS. Укажите что-то одно.</translation></message>
<message><source>BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.</source>
  <translation>BREAKS может разбить только один растр. Укажите QUANTITY или PROBABILITY, но не оба.</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>В BREAKS нужны вероятности больше 0 и меньше 1, числом не более {limit}, например 0.5,0.8.</translation></message>
<message><source>BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.</source>
  <translation>В BREAKS должно быть не более {limit} значений QUANTITY, например 0,5,15.</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>В BUFFER_INTO не указан ни один класс карты помимо BUFFER_CLASSES. Укажите окружающие их классы или оставьте параметр пустым, чтобы взять все.</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS может быть не больше {buffer}, а SOFT_SIGMA — не больше {sigma}. Оба задаются в пикселях, а не в метрах.</translation></message>
<message><source>Back</source>
  <translation>Назад</translation></message>
<message><source>Back (Backspace)</source>
  <translation>Назад (Backspace)</translation></message>
<message><source>Band of the cloud mask</source>
  <translation>Канал маски облаков</translation></message>
<message><source>Band of the cloud masks</source>
  <translation>Канал масок облаков</translation></message>
<message><source>Band of the evidence</source>
  <translation>Канал свидетельств</translation></message>
<message><source>Band of the label</source>
  <translation>Канал метки</translation></message>
<message><source>Band of the labels</source>
  <translation>Канал меток</translation></message>
<message><source>Band of the later map</source>
  <translation>Канал более поздней карты</translation></message>
<message><source>Band of the map</source>
  <translation>Канал карты</translation></message>
<message><source>Band of the maps of the dates</source>
  <translation>Канал карт на даты</translation></message>
<message><source>Band of the prediction</source>
  <translation>Канал предсказания</translation></message>
<message><source>Band of the predictions</source>
  <translation>Канал предсказаний</translation></message>
<message><source>Band of the probability</source>
  <translation>Канал вероятности</translation></message>
<message><source>Band of the quantity</source>
  <translation>Канал величины</translation></message>
<message><source>Band of the reference</source>
  <translation>Канал эталона</translation></message>
<message><source>Band of the second map</source>
  <translation>Канал второй карты</translation></message>
<message><source>Band of the second model's predictions</source>
  <translation>Канал предсказаний второй модели</translation></message>
<message><source>Band of the strata raster</source>
  <translation>Канал растра страт</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>Канал {band} — канал меток или альфа-канал; он исключён.</translation></message>
<message><source>Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a date such as 2020-06-30, or a year, in the name of the file or of each band.</source>
  <translation>У канала {band} растра '{name}' нет даты ни в имени, ни в метаданных, ни в имени файла. Добавьте дату, например 2020-06-30, или год в имя файла или каждого канала.</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to 100% without it. Leave it out of BANDS or LAYERS.</source>
  <translation>Канал {band} в «{name}» похож на канал меток: он содержит целые числа, а остальные каналы и без него дают в сумме полную уверенность. Исключите его из BANDS или LAYERS.</translation></message>
<message><source>Band {band} of '{name}' was read.</source>
  <translation>Прочитан канал {band} растра '{name}'.</translation></message>
<message><source>Bands with probabilities</source>
  <translation>Каналы с вероятностями</translation></message>
<message><source>Because these margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the software's own, and its coverage was assessed by simulation.</source>
  <translation>Поскольку для редких классов эти предельные ошибки могут быть занижены, доверительные границы заданы ограниченными интервалами MapAssay. В них эффективный объём выборки по Korn and Graubard (1998) сочетается с поправкой на одну ненаблюдавшуюся единицу по Fay and Feuer (1997). Это собственное построение программы; его покрытие оценено моделированием.</translation></message>
<message><source>Before and after</source>
  <translation>До и после</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>Ниже диагонали уверенность классификатора завышена, выше — занижена. Если диапазонов много, один из них может отклониться от диагонали случайно.</translation></message>
<message><source>Below the threshold</source>
  <translation>Ниже порога</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>Помимо положительного значения ({positive}) метка содержит {values}, и одно из этих значений может означать облако или отсутствие данных. Укажите исключаемые в LABEL_IGNORE или все отрицательные в LABEL_NEGATIVE и проверьте LABEL_POSITIVE.</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>Помимо положительного значения ({positive}) предсказание содержит {values}, и одно из этих значений может означать отсутствие данных. Укажите исключаемые в IGNORE или все отрицательные в NEGATIVE и проверьте POSITIVE. Если предсказание непрерывное, задайте THRESHOLD.</translation></message>
<message><source>Between {low:g} and {high:g}</source>
  <translation>От {low:g} до {high:g}</translation></message>
<message><source>Beyond the axis</source>
  <translation>За пределами оси</translation></message>
<message><source>Beyond the reference's extent</source>
  <translation>За пределами охвата эталона</translation></message>
<message><source>Beyond the reference's extent, pixels are the map's own. All others are the reference's.</source>
  <translation>За пределами охвата эталона считаются пиксели карты, в остальных случаях — пиксели эталона.</translation></message>
<message><source>Binary scores one positive class, such as water. Multiclass compares class codes, which must mean the same on both sides.</source>
  <translation>В бинарном режиме оценивается один положительный класс, например вода. В многоклассовом сравниваются коды классов, которые должны означать одно и то же с обеих сторон.</translation></message>
<message><source>Bins of confidence</source>
  <translation>Диапазоны уверенности</translation></message>
<message><source>Blank</source>
  <translation>Пусто</translation></message>
<message><source>Block sizes (pixels)</source>
  <translation>Размеры блоков (пиксели)</translation></message>
<message><source>Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million pixels get it only if it is set, as it is slow.</source>
  <translation>Размывает метку фильтром Гаусса с этой сигмой. По умолчанию 2, но для данных свыше 4 млн пикселей применяется, только если задан явно, так как работает медленно.</translation></message>
<message><source>Bootstrap</source>
  <translation>Бутстреп</translation></message>
<message><source>Bootstrap cross-check</source>
  <translation>Проверка бутстрепом</translation></message>
<message><source>Bootstrap replicates</source>
  <translation>Число повторений бутстрепа</translation></message>
<message><source>Both MAP and STRATA_TABLE were given. The strata come from the table.</source>
  <translation>Указаны и MAP, и STRATA_TABLE. Страты взяты из таблицы.</translation></message>
<message><source>Both maps were read at the same units, so only units where one is right and the other wrong tell them apart. The rest of this report is about the first map.</source>
  <translation>Обе карты считаны в одних и тех же единицах, поэтому их различают только единицы, где одна верна, а другая ошибочна. Остальная часть отчёта относится к первой карте.</translation></message>
<message><source>Both models are scored on the same tiles and pixels, and compared. Their values must mean the same.</source>
  <translation>Обе модели оцениваются на одних и тех же тайлах и пикселях и сравниваются. Их значения должны иметь одинаковый смысл.</translation></message>
<message><source>Both rasters were cut into square blocks from the top left, and partial blocks were kept.</source>
  <translation>Оба растра разделены на квадратные блоки от левого верхнего угла, неполные блоки сохранены.</translation></message>
<message><source>Bounded limits for shares and accuracies are MapAssay's own construction from Korn and Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the limits of confidence and accuracy (Zou and Donner 2008).</source>
  <translation>Ограниченные интервалы для долей и точности — собственная разработка MapAssay на основе Korn and Graubard (1998) и Fay and Feuer (1997), проверенная моделированием. Интервал разрыва объединяет интервалы уверенности и точности (Zou and Donner 2008).</translation></message>
<message><source>Bounded limits keep their confidence level for rare classes too. Normal limits are the estimate plus and minus the margin. Reports show the margin either way.</source>
  <translation>Ограниченный интервал (bounded) сохраняет доверительную вероятность и для редких классов. Обычный (normal) — это оценка плюс-минус предельная ошибка. В отчётах предельная ошибка приводится в обоих случаях.</translation></message>
<message><source>Bounded or usual {level} interval</source>
  <translation>Ограниченный или обычный интервал {level}</translation></message>
<message><source>Bounded {level} interval</source>
  <translation>Ограниченный интервал {level}</translation></message>
<message><source>Breaks of the probability or quantity</source>
  <translation>Границы вероятности или величины</translation></message>
<message><source>Brier score</source>
  <translation>Показатель Брайера</translation></message>
<message><source>Buffer ({size})</source>
  <translation>Буфер ({size})</translation></message>
<message><source>Buffer baseline (pixels)</source>
  <translation>Базовый метод с буфером (пиксели)</translation></message>
<message><source>Buffer only into these classes</source>
  <translation>Буфер только в этих классах</translation></message>
<message><source>Buffer round these classes</source>
  <translation>Буфер вокруг этих классов</translation></message>
<message><source>Buffer strata held the pixels of {into} within {distance} px of {names}.</source>
  <translation>Буферные страты включали пиксели ({into}) в пределах {distance} пикс. от классов: {names}.</translation></message>
<message><source>Buffer width (pixels)</source>
  <translation>Ширина буфера (пиксели)</translation></message>
<message><source>Build strata</source>
  <translation>Построить страты</translation></message>
<message><source>But first, in this order, it takes any of these classes that reaches its threshold: {classes}.</source>
  <translation>Но прежде он получает первый из этих классов, достигший своего порога: {classes}.</translation></message>
<message><source>By bin of confidence</source>
  <translation>По диапазонам уверенности</translation></message>
<message><source>By class</source>
  <translation>По классам</translation></message>
<message><source>By class, it is over-confident where it maps {classes}.</source>
  <translation>Уверенность завышена там, где классификатор выбирает эти классы: {classes}.</translation></message>
<message><source>By class, it is under-confident where it maps {classes}.</source>
  <translation>Уверенность занижена там, где классификатор выбирает эти классы: {classes}.</translation></message>
<message><source>By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS.</source>
  <translation>По умолчанию WGS 84, если числа могут быть градусами, иначе система координат карты.</translation></message>
<message><source>By default, every question is merged. Otherwise give the one column or question to merge, or several columns with commas between them, one for each interpreter.</source>
  <translation>Если не менять, объединяются все вопросы. Иначе укажите один столбец или вопрос либо несколько столбцов через запятую, по одному на дешифровщика.</translation></message>
<message><source>By hand</source>
  <translation>Вручную</translation></message>
<message><source>By interpreter</source>
  <translation>По дешифровщикам</translation></message>
<message><source>By most likely class</source>
  <translation>По наиболее вероятному классу</translation></message>
<message><source>By period</source>
  <translation>По периодам</translation></message>
<message><source>By question</source>
  <translation>По вопросам</translation></message>
<message><source>By range of the mapped value</source>
  <translation>По диапазонам значения на карте</translation></message>
<message><source>By stratum</source>
  <translation>По стратам</translation></message>
<message><source>By the textbook formula</source>
  <translation>По формуле из учебника</translation></message>
<message><source>By the variance above</source>
  <translation>По дисперсии выше</translation></message>
<message><source>By threshold</source>
  <translation>По порогам</translation></message>
<message><source>By year</source>
  <translation>По годам</translation></message>
<message><source>By zone of confidence</source>
  <translation>По зонам уверенности</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>В CLASSES нужно по одному коду на класс в порядке каналов. Требуется кодов: {count:,}, указано: {given:,}. Единственный канал задаёт два класса.</translation></message>
<message><source>CLOUDS has no mask for these dates, so they count as clear: {dates}.</source>
  <translation>В CLOUDS нет масок для этих дат, поэтому они считаются ясными: {dates}.</translation></message>
<message><source>CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.</source>
  <translation>CLOUDS отмечает все единицы как облачные на все даты. Там, где ясно, маска должна быть равна 0.</translation></message>
<message><source>CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.</source>
  <translation>CLOUDS отмечает облака на IMAGERY. Задайте также IMAGERY.</translation></message>
<message><source>CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY are {dates}.</source>
  <translation>В CLOUDS нужна одна маска на каждую дату IMAGERY. Даты масок: {masks}; даты IMAGERY: {dates}.</translation></message>
<message><source>CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95.</source>
  <translation>CONFIDENCE задаётся в процентах: больше 0 и меньше 100. Укажите, например, 95.</translation></message>
<message><source>CRS</source>
  <translation>Система координат</translation></message>
<message><source>CRS of the coordinates</source>
  <translation>Система координат</translation></message>
<message><source>Calibration error (points)</source>
  <translation>Ошибка калибровки (п. п.)</translation></message>
<message><source>Calibration of the probabilities</source>
  <translation>Калибровка вероятностей</translation></message>
<message><source>Cancelled. Nothing was written.</source>
  <translation>Отменено. Ничего не записано.</translation></message>
<message><source>Cannot interpret</source>
  <translation>Не дешифрируется</translation></message>
<message><source>Cell, in the CRS's unit</source>
  <translation>Ячейка, в ед. системы координат</translation></message>
<message><source>Centre (Home)</source>
  <translation>По центру (Home)</translation></message>
<message><source>Change</source>
  <translation>Изменение</translation></message>
<message><source>Change in {period}</source>
  <translation>Изменение в {period}</translation></message>
<message><source>Change is estimated in hectares, which needs a probability sample and the area of its strata. Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.</source>
  <translation>Изменения оцениваются в гектарах, для чего нужны вероятностная выборка и площади её страт. Укажите STRATA_TABLE с площадями или с пикселями и STRATA_PIXEL_SIZE либо растр страт.</translation></message>
<message><source>Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD instead.</source>
  <translation>Для оценки изменений нужны столбцы от 2 до {limit} дат, а в '{table}' найдено: {count}. Выберите их в DATE_FIELDS. Если у каждой единицы один класс и год события, выберите YEAR_FIELD.</translation></message>
<message><source>Change over time</source>
  <translation>Изменения во времени</translation></message>
<message><source>Changes: {count}</source>
  <translation>Изменений: {count}</translation></message>
<message><source>Charts</source>
  <translation>Диаграммы</translation></message>
<message><source>Check</source>
  <translation>Проверка</translation></message>
<message><source>Check calibration</source>
  <translation>Проверить калибровку</translation></message>
<message><source>Check the codes in CLASSES and their order.</source>
  <translation>Проверьте коды в CLASSES и их порядок.</translation></message>
<message><source>Checks</source>
  <translation>Проверки</translation></message>
<message><source>Chip size (pixels)</source>
  <translation>Размер фрагмента (пиксели)</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>Выберите below (ниже), если положительны низкие значения, как у воды в радиолокационном обратном рассеянии.</translation></message>
<message><source>Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>Выберите способ построения страт: укажите LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY или REGIONS. Чтобы использовать классы карты как есть, передайте саму карту алгоритму «Сформировать выборку».</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>Выберите один из них в {parameter}.</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>Выберите один или несколько способов: изменения между двумя датами, буфер вокруг редких классов, края классов, зоны уверенности или регионы. Затем укажите растр страт как карту в алгоритме «Сформировать выборку».</translation></message>
<message><source>Choose the imagery in the list above.</source>
  <translation>Выберите снимки в списке выше.</translation></message>
<message><source>Choose the places to check.</source>
  <translation>Выберите места для проверки.</translation></message>
<message><source>Choose them as {parameters}.</source>
  <translation>Выберите их в {parameters}.</translation></message>
<message><source>Class</source>
  <translation>Класс</translation></message>
<message><source>Class accuracy</source>
  <translation>Точность классов</translation></message>
<message><source>Class accuracy in the sample</source>
  <translation>Точность классов в выборке</translation></message>
<message><source>Class areas</source>
  <translation>Площади классов</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>Площади классов, общая точность, точность пользователя и точность производителя оценены по эталонным меткам (Olofsson et al. 2014) по формулам Stehman (2014) для одной страты.</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>Площади классов оценены по эталонным меткам (Olofsson et al. 2014) по формулам Stehman (2014).</translation></message>
<message><source>Class at each date</source>
  <translation>Класс на каждую дату</translation></message>
<message><source>Class codes</source>
  <translation>Коды классов</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>Коды классов или непрерывные значения с порогом. Читается на сетке метки.</translation></message>
<message><source>Class column of the polygons</source>
  <translation>Столбец классов полигонов</translation></message>
<message><source>Class in {year}</source>
  <translation>Класс в {year} году</translation></message>
<message><source>Class probabilities</source>
  <translation>Вероятности классов</translation></message>
<message><source>Class {code}</source>
  <translation>Класс {code}</translation></message>
<message><source>Classes</source>
  <translation>Классы</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>Классы сопоставляются по коду либо по названию или группе, если они есть в легендах. Если коды карты и эталона различаются, задайте для каждого таблицу легенды.</translation></message>
<message><source>Classes by size</source>
  <translation>Классы по размеру</translation></message>
<message><source>Classes in doubt</source>
  <translation>Спорные классы</translation></message>
<message><source>Classes that are not targets may get too few units for precise figures of their own.</source>
  <translation>Нецелевым классам может достаться слишком мало единиц для надёжных собственных оценок.</translation></message>
<message><source>Classes to choose from: {names}</source>
  <translation>Предлагаемые классы: {names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>Классы сопоставлены по кодам.</translation></message>
<message><source>Classes were split by a score for how likely each pixel was to be {names}, judged from the map at the pixel and in squares of several sizes round it.</source>
  <translation>Классы были разделены по баллу, который показывает, насколько вероятно, что пиксель — это {names}; балл рассчитан по карте в самом пикселе и в квадратах нескольких размеров вокруг него.</translation></message>
<message><source>Classes were split by a score for how mixed the mapped classes round each pixel were.</source>
  <translation>Классы были разделены по баллу, который показывает степень смешения классов карты вокруг каждого пикселя.</translation></message>
<message><source>Classes were split by region ({count} in all).</source>
  <translation>Классы были разделены по регионам (всего {count}).</translation></message>
<message><source>Classes were split by the classifier's confidence, with breaks at {breaks}.</source>
  <translation>Классы были разделены по уверенности классификатора с границами {breaks}.</translation></message>
<message><source>Classes whose area matters</source>
  <translation>Классы, площадь которых важна</translation></message>
<message><source>Clear this answer</source>
  <translation>Очистить этот ответ</translation></message>
<message><source>Cloud mask</source>
  <translation>Маска облаков</translation></message>
<message><source>Cloud masks</source>
  <translation>Маски облаков</translation></message>
<message><source>Cloudy</source>
  <translation>Облачно</translation></message>
<message><source>Cluster</source>
  <translation>Кластер</translation></message>
<message><source>Clusters</source>
  <translation>Кластеры</translation></message>
<message><source>Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>Формула Кокрена даёт единиц: {size:,}. Здесь n = z² p (1 − p) / e², где p — это EXPECTED_ACCURACY или 50%, если оно не задано.</translation></message>
<message><source>Codes of the labels</source>
  <translation>Коды меток</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>Коды или названия, исключаемые помимо значения «нет данных», например -1,Облако.</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>Коды или названия, например 3,4. Для class_area по умолчанию все классы. Для fixed_size по умолчанию приоритет у общей точности.</translation></message>
<message><source>Codes or names, such as 3,4. If empty, the sample serves all classes and overall accuracy.</source>
  <translation>Коды или названия, например 3,4. Если пусто, выборка служит всем классам и общей точности.</translation></message>
<message><source>Codes or names, with commas between them. With dates, these are the classes whose loss is measured, such as forest. With a year of event, they are the events, such as deforestation.</source>
  <translation>Коды или названия через запятую. С датами это классы, потери которых измеряются, например лес. С годом события это сами события, например обезлесение.</translation></message>
<message><source>Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>Для Collect Earth Online нужны целочисленные идентификаторы не больше {limit:,}, а в unit_id есть другие. Переименуйте это поле, и единицы получат новые идентификаторы.</translation></message>
<message><source>Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. Split its rows among several projects, and give all their exports to Merge labels.</source>
  <translation>Collect Earth Online принимает не более {limit:,} площадок в одном проекте, а в OUTPUT_CEO их {plots:,}. Разделите строки между несколькими проектами и передайте все их выгрузки в «Объединить метки».</translation></message>
<message><source>Columns × rows</source>
  <translation>Столбцы × строки</translation></message>
<message><source>Command that repeats it</source>
  <translation>Команда для повторения</translation></message>
<message><source>Commission</source>
  <translation>Ложное включение</translation></message>
<message><source>Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's accuracy. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>Ошибка включения равна 100% минус точность пользователя. Ошибка пропуска равна 100% минус точность производителя. Каждая ошибка затрагивает два класса, поэтому сумма по классам вдвое больше расхождения карты.</translation></message>
<message><source>Commonest confusions</source>
  <translation>Самые частые перепутывания</translation></message>
<message><source>Compare a map with a full reference</source>
  <translation>Сравнить карту со сплошным эталоном</translation></message>
<message><source>Compare the wrong units with the right ones nearby: where more units were drawn, more errors show.</source>
  <translation>Сравнивайте ошибочные единицы с верными поблизости: где отобрано больше единиц, там видно и больше ошибок.</translation></message>
<message><source>Compared</source>
  <translation>Сравнено</translation></message>
<message><source>Compared with</source>
  <translation>В сравнении с</translation></message>
<message><source>Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area.</source>
  <translation>Попиксельно сравнивает карту с эталонным растром или полигонами, в пикселях и по истинной площади.</translation></message>
<message><source>Comparison with a full reference</source>
  <translation>Сравнение со сплошным эталоном</translation></message>
<message><source>Confidence</source>
  <translation>Уверенность</translation></message>
<message><source>Confidence at least</source>
  <translation>Уверенность не ниже</translation></message>
<message><source>Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how often the classifier is right.</source>
  <translation>Уверенность — это не точность. Используйте результат в алгоритме «Построить страты» и разметьте выборку, чтобы узнать, как часто классификатор прав.</translation></message>
<message><source>Confidence level (%)</source>
  <translation>Доверительная вероятность (%)</translation></message>
<message><source>Confidence limits are the estimate ± this margin, cut to the possible range.</source>
  <translation>Доверительные границы — оценка ± эта предельная ошибка с усечением до возможных пределов.</translation></message>
<message><source>Confidence limits use Student's t, widened for skewness as in Hall (1992).</source>
  <translation>Доверительные границы основаны на t-распределении Стьюдента и расширены с учётом асимметрии по Hall (1992).</translation></message>
<message><source>Confidence of the classifier</source>
  <translation>Уверенность классификатора</translation></message>
<message><source>Confidence zones</source>
  <translation>Зоны уверенности</translation></message>
<message><source>Confident</source>
  <translation>Уверенно</translation></message>
<message><source>Confident (%)</source>
  <translation>Уверенно (%)</translation></message>
<message><source>Confident (above {high:g})</source>
  <translation>Уверенно (выше {high:g})</translation></message>
<message><source>Confident above</source>
  <translation>Уверенно выше</translation></message>
<message><source>Confident, above {high:g}</source>
  <translation>Уверенно, выше {high:g}</translation></message>
<message><source>Conflicting units</source>
  <translation>Спорные единицы</translation></message>
<message><source>Conflicts</source>
  <translation>Конфликты</translation></message>
<message><source>Conflicts to settle</source>
  <translation>Неразрешённые конфликты</translation></message>
<message><source>Contents</source>
  <translation>Содержание</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>Не удаётся преобразовать координаты из {source} в {target}. Проверьте системы координат обоих слоёв.</translation></message>
<message><source>Correct the labels, or give the classes that mean the same one group in LEGEND.</source>
  <translation>Исправьте метки или задайте одну группу в LEGEND классам с одинаковым смыслом.</translation></message>
<message><source>Could not be interpreted</source>
  <translation>Не удалось дешифрировать</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>Подсчёт пикселей карты даёт смещённые площади, так как её ошибки не компенсируют друг друга. Оценки учитывают ошибки, выявленные выборкой, и приводить следует именно их.</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>Подсчитывает пиксели каждого класса карты и даёт их истинную площадь в гектарах в любой системе координат.</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>Проверка показателей точности, в процентах</translation></message>
<message><source>Cross-check of the areas, in {unit}</source>
  <translation>Проверка площадей, {unit}</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>Проверка долей, в процентах</translation></message>
<message><source>DATES is '{text}'. Give different years with commas between them, such as 2015,2020.</source>
  <translation>В DATES указано '{text}'. Укажите разные годы через запятую, например 2015,2020.</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>Чем темнее, тем больше; шкалы раздельные. Пустая ячейка — 0.</translation></message>
<message><source>Date</source>
  <translation>Дата</translation></message>
<message><source>Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.</source>
  <translation>Дат съёмки: {count:,}, с {first} по {last}. Каналы: {bands}.</translation></message>
<message><source>Decision</source>
  <translation>Решение</translation></message>
<message><source>Deforestation</source>
  <translation>Обезлесение</translation></message>
<message><source>Delete them from the matrix or, if they are classes, add them to LEGEND.</source>
  <translation>Удалите их из матрицы или, если это классы, добавьте их в LEGEND.</translation></message>
<message><source>Design</source>
  <translation>Схема выборки</translation></message>
<message><source>Design sample</source>
  <translation>Спроектировать выборку</translation></message>
<message><source>Differ</source>
  <translation>Расхождение</translation></message>
<message><source>Difference</source>
  <translation>Разность</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>Разность (процентные пункты)</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>Отличие от оценки (%)</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>Разность общей точности</translation></message>
<message><source>Differences between dates or periods were computed for each unit, so their standard errors include the covariance that comes from using the same units.</source>
  <translation>Разности между датами или периодами вычислены для каждой единицы, поэтому их стандартные ошибки учитывают ковариацию из-за использования одних и тех же единиц.</translation></message>
<message><source>Disagreement (% of the area)</source>
  <translation>Расхождение (% площади)</translation></message>
<message><source>Disagreement (% of the sample)</source>
  <translation>Расхождение (% выборки)</translation></message>
<message><source>Disagreement (% of the total)</source>
  <translation>Расхождение (% итога)</translation></message>
<message><source>Disagreement was split into quantity and allocation (Pontius and Millones 2011), and allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the terms of Landis and Koch (1977).</source>
  <translation>Расхождение разложено на количество и размещение (Pontius and Millones 2011), а размещение — на обмен и сдвиг (Pontius and Santacruz 2014). Каппа описана в терминах Landis and Koch (1977).</translation></message>
<message><source>Distance from training data (m)</source>
  <translation>Расстояние от обучающих данных (м)</translation></message>
<message><source>Distances are straight lines between pixel centres, and include their upper limit. Pixels that are left out start no buffer or edge.</source>
  <translation>Расстояния измеряются по прямой между центрами пикселей и включают верхнюю границу. От исключённых пикселей буфер и край не строятся.</translation></message>
<message><source>Distances cannot be measured round '{name}'. Check that its CRS is right.</source>
  <translation>Не удаётся измерить расстояния вокруг «{name}». Проверьте, верна ли система координат.</translation></message>
<message><source>Do step {number} first.</source>
  <translation>Сначала выполните шаг {number}.</translation></message>
<message><source>Does the map over- or understate a class?</source>
  <translation>Завышает или занижает ли карта площадь классов?</translation></message>
<message><source>Done</source>
  <translation>Готово</translation></message>
<message><source>Done (%)</source>
  <translation>Готово (%)</translation></message>
<message><source>Doubt (ha)</source>
  <translation>Сомнение (га)</translation></message>
<message><source>Draw sample</source>
  <translation>Сформировать выборку</translation></message>
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN).</source>
  <translation>Алгоритм «Сформировать выборку» может дополнять только собственные стратифицированные и простые выборки. Дополните эту пилотную выборку в инструменте, где она создана, или сформируйте новую, указав таблицу этого плана в «План» (PLAN).</translation></message>
<message><source>Drawn by area</source>
  <translation>Отбор по площади</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>Отобраны, но отсутствуют в слое</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>Формирует вероятностную выборку пикселей карты, для которых затем нужно указать, что там находится на самом деле.</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN не находит события в этих именах тайлов: {names}. Измените выражение так, чтобы оно подходило ко всем.</translation></message>
<message><source>EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN — не регулярное выражение. Укажите, например, ^([^_]+)_. ({cause})</translation></message>
<message><source>EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.</source>
  <translation>В EVENT_YEARS указано '{text}'. Укажите первый и последний год, например 2015-2024.</translation></message>
<message><source>EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.</source>
  <translation>EVIDENCE показывает, насколько вероятны определённые классы. Укажите эти классы или оставьте EVIDENCE пустым.</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>Число значений в EXPECTED_ACCURACY — {given:,}, а число страт — {count:,}. Укажите одно значение или по одному на страту в таком порядке: {strata}.</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>Число значений в EXPECTED_ACCURACY — {given}, а число страт карты — {count}. Укажите по одному на страту в порядке их кодов.</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>Параметр EXPECTED_ACCURACY не использован, так как ошибки видны по пилотной выборке.</translation></message>
<message><source>Each bootstrap sample is used for both models. Each interval holds for its score alone, so among many scores a few may leave out 0 by chance. An interval that includes 0 does not show that the models are equally good.</source>
  <translation>Каждая бутстреп-выборка используется для обеих моделей. Каждый интервал относится только к своей метрике, поэтому среди многих метрик некоторые интервалы могут случайно не включать 0. Интервал, включающий 0, не доказывает, что модели одинаково хороши.</translation></message>
<message><source>Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its share of the area, in case errors lie where none are expected.</source>
  <translation>Каждый важный класс получает единиц: около {floor:,} или больше. Ни одна страта не получает намного меньше своей доли площади — на случай ошибок там, где их не ждут.</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>Доля каждого класса в подрегионе, в процентах</translation></message>
<message><source>Each figure used the units that were labelled at its dates, weighted anew within each stratum.</source>
  <translation>Для каждого показателя взяты единицы, размеченные на его даты, с пересчётом весов внутри каждой страты.</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>У каждого файла один голос по каждой единице; побеждает метка с наибольшим числом голосов. Ответ «Не дешифрируется» учитывается как класс. При равенстве голосов единица остаётся без метки и попадает в форму конфликтов: сохраните её в GeoPackage, разметьте и повторите объединение, указав её как арбитражные метки.</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>Каждая линия начинается с попиксельной метрики и показывает среднее по классам.</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>Каждая линия начинается с попиксельной метрики. Чем ниже чувствительность, тем меньше пикселей нужно, чтобы весь подфрагмент стал положительным.</translation></message>
<message><source>Each matrix compares the labels of two dates. Land that changed and changed back between them counts as unchanged, so a long period is not the sum of its steps.</source>
  <translation>Каждая матрица сравнивает метки двух дат. Земля, которая между ними изменилась и вернулась в прежний класс, считается неизменной, поэтому длинный период не равен сумме своих шагов.</translation></message>
<message><source>Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.</source>
  <translation>Каждый фрагмент со стороной {side:,} пикс. разделён на s × s почти равных подфрагментов.</translation></message>
<message><source>Each pixel was counted as {area}, its planar area in the map's projection ({crs}).</source>
  <translation>Площадь каждого пикселя принята равной {area} — его площади на плоскости в проекции карты ({crs}).</translation></message>
<message><source>Each pixel was counted as {area}.</source>
  <translation>Площадь каждого пикселя принята равной {area}.</translation></message>
<message><source>Each pixel was counted with its planar area in the map's projection ({crs}).</source>
  <translation>Каждый пиксель учтён с его площадью на плоскости в проекции карты ({crs}).</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid, with no resampling, because the map's coordinate system ({crs}) does not preserve area.</source>
  <translation>Каждый пиксель учтён с его истинной площадью на эллипсоиде, без передискретизации, так как система координат карты ({crs}) не сохраняет площади.</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid.</source>
  <translation>Каждый пиксель учтён с его истинной площадью на эллипсоиде.</translation></message>
<message><source>Each raster, as one patch, was cut into s × s nearly equal subpatches.</source>
  <translation>Каждый растр как один фрагмент разделён на s × s почти равных подфрагментов.</translation></message>
<message><source>Each row is a class of the map</source>
  <translation>Каждая строка — класс карты</translation></message>
<message><source>Each row is a class of the reference</source>
  <translation>Каждая строка — класс эталона</translation></message>
<message><source>Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be counted as one unit. Give this table to Assess an error matrix.</source>
  <translation>Каждая строка «{table}» похожа на пару классов с числом в «{column}», но была бы учтена как одна единица. Передайте эту таблицу в «Оценить по матрице ошибок».</translation></message>
<message><source>Each row or each column of '{table}' adds up to 100%, so the sizes of the classes are lost and most accuracies would be wrong. Give counts, or shares of the whole.</source>
  <translation>Каждая строка или каждый столбец «{table}» даёт в сумме 100%, поэтому размеры классов утрачены и большинство показателей точности были бы неверны. Укажите числа единиц или доли от общего итога.</translation></message>
<message><source>Each stratum analysed kept its full weight.</source>
  <translation>Каждая анализируемая страта сохранила полный вес.</translation></message>
<message><source>Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.</source>
  <translation>Число единиц в каждой страте — не менее {floor:,}; если пикселей в ней меньше, берутся все.</translation></message>
<message><source>Each stratum in the estimate keeps its full area. This assumes that its units left out are like its others, and gives a bias if they were harder to map.</source>
  <translation>Каждая страта в оценке сохраняет полную площадь. Предполагается, что её исключённые единицы похожи на остальные; если их было труднее картографировать, возникает смещение.</translation></message>
<message><source>Each stratum's share of an area's variance, in per cent</source>
  <translation>Доля каждой страты в дисперсии площади, в процентах</translation></message>
<message><source>Each subregion's figures come from the units that fell in it, so they are less certain than the whole's.</source>
  <translation>Показатели подрегиона получены по попавшим в него единицам, поэтому они менее надёжны, чем для всей территории.</translation></message>
<message><source>Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed.</source>
  <translation>Каждый тайл — это фрагмент, с геопривязкой или обычный PNG или TIFF. Файлы сопоставляются по имени без учёта окончаний вроде _pred и _LabelHand. Файлы без пары и нечитаемые перечисляются.</translation></message>
<message><source>Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too.</source>
  <translation>У каждой единицы был свой вес. Площади равны суммам весов, поэтому общая площадь тоже является оценкой.</translation></message>
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>Каждая единица выборки взвешивается по площади, которую она представляет, как рекомендуют Olofsson et al. (2014).</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>Каждая единица взвешена по площади, которую она представляет. Все показатели точности получены из этой матрицы.</translation></message>
<message><source>Each unit needs a class at each date, or else one class and the year of its event. With dates you also get each class's area at each date, and the hectares that went from class to class.</source>
  <translation>Каждой единице нужен класс на каждую дату либо один класс и год события. С датами вы также получите площадь каждого класса на каждую дату и гектары, перешедшие из класса в класс.</translation></message>
<message><source>Each unit stands for the hectares in the column '{column}'.</source>
  <translation>Каждая единица представляет число гектаров из столбца «{column}».</translation></message>
<message><source>Each unit was labelled with a class and the year of its event. A period includes its first and its last year, and its annual rate is its area divided by that number of years.</source>
  <translation>Каждой единице присвоены класс и год события. Период включает первый и последний год, а его годовой темп равен площади, делённой на это число лет.</translation></message>
<message><source>Each year</source>
  <translation>Каждый год</translation></message>
<message><source>Earlier class</source>
  <translation>Прежний класс</translation></message>
<message><source>Earlier name</source>
  <translation>Прежнее название</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>Прежняя выборка для дополнения</translation></message>
<message><source>Edge inside these classes</source>
  <translation>Край внутри этих классов</translation></message>
<message><source>Edge strata held the pixels of {names} within {distance} px of another class.</source>
  <translation>Краевые страты включали пиксели ({names}) в пределах {distance} пикс. от другого класса.</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>Ширина края (пиксели)</translation></message>
<message><source>Efficiency</source>
  <translation>Эффективность</translation></message>
<message><source>Either label</source>
  <translation>Любая из меток</translation></message>
<message><source>Encoding of text tables</source>
  <translation>Кодировка текстовых таблиц</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>Окончание имён меток</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>Окончание имён предсказаний</translation></message>
<message><source>Ending of the second model's names</source>
  <translation>Окончание имён второй модели</translation></message>
<message><source>Entropy</source>
  <translation>Энтропия</translation></message>
<message><source>Equal</source>
  <translation>Равное</translation></message>
<message><source>Error</source>
  <translation>Ошибка</translation></message>
<message><source>Error (% of the class)</source>
  <translation>Ошибка (% класса)</translation></message>
<message><source>Error matrix</source>
  <translation>Матрица ошибок</translation></message>
<message><source>Error matrix ({unit})</source>
  <translation>Матрица ошибок ({unit})</translation></message>
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum gets too few units. If such errors do not exist, the margin will be narrower.</source>
  <translation>Частоты ошибок взяты из пилотной выборки. Ещё не встреченная ошибка учитывается с весом до половины единицы, чтобы ни одна страта не осталась обделённой. Если таких ошибок нет, предельная ошибка будет меньше.</translation></message>
<message><source>Errors</source>
  <translation>Ошибки</translation></message>
<message><source>Errors by class</source>
  <translation>Ошибки по классам</translation></message>
<message><source>Errors of the first model</source>
  <translation>Ошибки первой модели</translation></message>
<message><source>Errors of the map</source>
  <translation>Ошибки карты</translation></message>
<message><source>Errors of the second model</source>
  <translation>Ошибки второй модели</translation></message>
<message><source>Errors:</source>
  <translation>Ошибки:</translation></message>
<message><source>Estimate</source>
  <translation>Оценка</translation></message>
<message><source>Estimate a quantity</source>
  <translation>Оценить величину</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>Оценить точность и площади</translation></message>
<message><source>Estimate change over time</source>
  <translation>Оценить изменения во времени</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Оценка ± погрешность</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Оценка ± пред. ошибка</translation></message>
<message><source>Estimated area</source>
  <translation>Оценка площади</translation></message>
<message><source>Estimated areas at {level} confidence</source>
  <translation>Оценки площадей при доверительном уровне {level}</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>Оценка доли площади в процентах</translation></message>
<message><source>Estimated size ({unit})</source>
  <translation>Оценка размера ({unit})</translation></message>
<message><source>Estimated, {unit}</source>
  <translation>Оценка, {unit}</translation></message>
<message><source>Estimates</source>
  <translation>Оценки</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>Оценивает по размеченной выборке точность карты и истинную площадь каждого класса с доверительными интервалами.</translation></message>
<message><source>Estimates how much was lost each year, and whether that rate rose or fell, with intervals.</source>
  <translation>Оценивает ежегодные потери и то, вырос или снизился их темп, с интервалами.</translation></message>
<message><source>Estimates of a quantity</source>
  <translation>Оценки величины</translation></message>
<message><source>Event</source>
  <translation>Событие</translation></message>
<message><source>Event in a tile's name</source>
  <translation>Событие в имени тайла</translation></message>
<message><source>Events</source>
  <translation>События</translation></message>
<message><source>Events with no year</source>
  <translation>События без года</translation></message>
<message><source>Events with no year cover {area}. They are in none of these figures.</source>
  <translation>События без года занимают {area}. Они не входят ни в один из этих показателей.</translation></message>
<message><source>Every cell of '{table}' is 0 or empty. Fill in the counts.</source>
  <translation>Все ячейки «{table}» пусты или равны 0. Внесите числа единиц.</translation></message>
<message><source>Every class's mapped area lies within the interval of its estimate, so the sample shows no clear over- or understatement.</source>
  <translation>Площадь каждого класса по карте лежит в интервале её оценки, поэтому выборка не показывает явного завышения или занижения.</translation></message>
<message><source>Every figure at full precision, for scripts.</source>
  <translation>Все показатели без округления, для скриптов.</translation></message>
<message><source>Every pixel is confident.</source>
  <translation>Все пиксели классифицированы уверенно.</translation></message>
<message><source>Every pixel was compared.</source>
  <translation>Сравнены все пиксели.</translation></message>
<message><source>Every reference label is a known class.</source>
  <translation>Каждая эталонная метка — известный класс.</translation></message>
<message><source>Every sample unit was used.</source>
  <translation>Использованы все единицы выборки.</translation></message>
<message><source>Every setting</source>
  <translation>Все настройки</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>В каждой страте нужна размеченная единица. Разметьте больше единиц или объедините страты.</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>Любые два ответа по единице образуют пару, поэтому три ответа дают три пары.</translation></message>
<message><source>Every unit is labelled already. To have them read again, set DEAL to all.</source>
  <translation>Все единицы уже размечены. Для повторной разметки задайте для DEAL значение all.</translation></message>
<message><source>Evidence of those classes</source>
  <translation>Свидетельства об этих классах</translation></message>
<message><source>Example: {command}</source>
  <translation>Пример: {command}</translation></message>
<message><source>Exchange</source>
  <translation>Обмен</translation></message>
<message><source>Expected accuracy (%)</source>
  <translation>Ожидаемая точность (%)</translation></message>
<message><source>Expected area (ha)</source>
  <translation>Ожидаемая площадь (га)</translation></message>
<message><source>Expected calibration error</source>
  <translation>Ожидаемая ошибка калибровки</translation></message>
<message><source>Expected share (%)</source>
  <translation>Ожидаемая доля (%)</translation></message>
<message><source>Expected user's accuracies</source>
  <translation>Ожидаемые значения точности пользователя</translation></message>
<message><source>Expected user's accuracy</source>
  <translation>Ожидаемая точность пользователя</translation></message>
<message><source>Extent</source>
  <translation>Охват</translation></message>
<message><source>F1</source>
  <translation>F1</translation></message>
<message><source>F1 at the finest and at the coarsest size:</source>
  <translation>F1 при самом мелком и самом крупном размере:</translation></message>
<message><source>F1 score</source>
  <translation>Мера F1</translation></message>
<message><source>F1 score (%)</source>
  <translation>Мера F1 (%)</translation></message>
<message><source>F1 score and IoU by class</source>
  <translation>Мера F1 и IoU по классам</translation></message>
<message><source>F1 score weighted by class size</source>
  <translation>Мера F1, взвешенная по размеру классов</translation></message>
<message><source>F1, pixel by pixel</source>
  <translation>F1, попиксельно</translation></message>
<message><source>FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off.</source>
  <translation>FPC неприменима к выборке с WEIGHT_FIELD. Отключите FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>Для FPC нужен размер каждой страты в пикселях, не меньший, чем объём выборки в ней. Добавьте число пикселей или отключите FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>Для FPC нужен размер каждой страты в пикселях. Добавьте число пикселей или отключите FPC.</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>В FRACTION_FIELDS нужен столбец для каждого класса. Для доли одного класса используйте TARGET_CLASS.</translation></message>
<message><source>Failed checks to overrule</source>
  <translation>Непройденные проверки, которые нужно игнорировать</translation></message>
<message><source>Failed checks were overruled, so these figures may be wrong</source>
  <translation>Непройденные проверки проигнорированы, поэтому результаты могут быть неверны</translation></message>
<message><source>Failed, and overruled</source>
  <translation>Не пройдена, проигнорирована</translation></message>
<message><source>Far away</source>
  <translation>Далеко</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>Объект {row} в «{name}» состоит из нескольких точек, а единица выборки — это одна точка. Сначала запустите «Разбить составную геометрию».</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>Минимум единиц в страте</translation></message>
<message><source>Field</source>
  <translation>Поле</translation></message>
<message><source>Figure</source>
  <translation>Показатель</translation></message>
<message><source>Figures are rounded to what their margin supports.</source>
  <translation>Числа округлены в соответствии с их предельной ошибкой.</translation></message>
<message><source>Figures by subregion</source>
  <translation>Показатели по подрегионам</translation></message>
<message><source>File</source>
  <translation>Файл</translation></message>
<message><source>Files</source>
  <translation>Файлы</translation></message>
<message><source>Files and rows</source>
  <translation>Файлы и строки</translation></message>
<message><source>Files not scored</source>
  <translation>Неоценённые файлы</translation></message>
<message><source>Files read</source>
  <translation>Прочитанные файлы</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>Файлы, не оценённые из-за отсутствия пары, неоднозначности или ошибки чтения: {count:,} ({files}).</translation></message>
<message><source>Find out from the input</source>
  <translation>Определить по данным</translation></message>
<message><source>Find sites to review</source>
  <translation>Найти места для проверки</translation></message>
<message><source>Findings</source>
  <translation>Выводы</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>Определяет, сколько единиц и в каких стратах нужно разметить, чтобы получить оценки нужной точности.</translation></message>
<message><source>Finite population correction</source>
  <translation>Поправка на конечность совокупности</translation></message>
<message><source>First add your map to the project, or open an example.</source>
  <translation>Сначала добавьте свою карту в проект или откройте пример.</translation></message>
<message><source>First clear date</source>
  <translation>Первая безоблачная дата</translation></message>
<message><source>First label</source>
  <translation>Первая метка</translation></message>
<message><source>First map</source>
  <translation>Первая карта</translation></message>
<message><source>First model</source>
  <translation>Первая модель</translation></message>
<message><source>First seen in</source>
  <translation>Впервые встречается</translation></message>
<message><source>First year</source>
  <translation>Первый год</translation></message>
<message><source>Folder of a second model's predictions</source>
  <translation>Папка предсказаний второй модели</translation></message>
<message><source>Folder of blind copies</source>
  <translation>Папка слепых копий</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>Папка масок облаков</translation></message>
<message><source>Folder of labels</source>
  <translation>Папка меток</translation></message>
<message><source>Folder of predictions</source>
  <translation>Папка предсказаний</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all.</source>
  <translation>Для файлов CSV не в UTF-8: cp1252 (Западная Европа, Америка), cp1251, gbk или utf-16. Если текстовых файлов несколько, укажите каждый, например sample.csv:cp1252, или напишите *:cp1252 для всех.</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>Для размещения Неймана: по одному на страту в порядке их кодов, например 70,60,90,95.</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>Для SUBPATCHES: размер фрагментов модели, например 512. По умолчанию каждый растр — один фрагмент.</translation></message>
<message><source>For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the true mean and total from a sample, with intervals.</source>
  <translation>Для карты чисел, например сомкнутости крон, высоты или биомассы. Оценивает по выборке ошибки карты, истинное среднее и сумму, с интервалами.</translation></message>
<message><source>For a sample that brings its own weights: the column with the hectares that each unit stands for.</source>
  <translation>Для выборки с собственными весами: столбец с числом гектаров, которое представляет каждая единица.</translation></message>
<message><source>For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of {size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).</source>
  <translation>Для простой случайной выборки запустите «Сформировать выборку» со значением simple в «Схема выборки» (DESIGN) и объёмом {size}. Для стратифицированной того же объёма укажите таблицу плана в «План» (PLAN).</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>Для страты без размеченных единиц: 3+4 объединяет страты 3 и 4 в одну. Группы разделяйте запятыми.</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>Для таблицы. Обычные имена, такие как lat, определяются автоматически.</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>Для таблицы. Обычные имена, такие как lon, определяются автоматически.</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>Для работы в группе перечислите дешифровщиков. Каждый получит слепую копию с частью единиц, а алгоритм «Объединить метки» снова соберёт копии вместе. Файл, в котором есть хотя бы один ответ, никогда не перезаписывается.</translation></message>
<message><source>For annual rates of loss and their difference, give TARGET_CLASSES.</source>
  <translation>Чтобы получить годовые темпы потерь и их разность, укажите TARGET_CLASSES.</translation></message>
<message><source>For dated pictures and a chart, set “Imagery with dates” when you make the form.</source>
  <translation>Чтобы получить фрагменты по датам и график, задайте «Снимки с датами» при создании формы.</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>Для fixed_size: общее число единиц, включая пилотные.</translation></message>
<message><source>For maps with several bands.</source>
  <translation>Для карт с несколькими каналами.</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>Для overall_accuracy, в долях: 0.01 даёт предельную ошибку около 2 процентных пунктов.</translation></message>
<message><source>For points from another tool. It gives the study area and, if they are its classes, the strata.</source>
  <translation>Для точек из другого инструмента. Она задаёт область исследования и страты, если ими служат её классы.</translation></message>
<message><source>For the areas of classes, per cent of each class's area. For overall accuracy, percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy.</source>
  <translation>Для площадей классов — в процентах от площади каждого класса. Для общей точности — в процентных пунктах. Если не задано: 5, а для overall_accuracy — TARGET_SE.</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>Для основных показателей стандартные ошибки по бутстрепу и по формулам различаются максимум на {gap}.</translation></message>
<message><source>For the report and the workbook. Other tables and the JSON stay in hectares.</source>
  <translation>Для отчёта и книги таблиц. Остальные таблицы и JSON остаются в гектарах.</translation></message>
<message><source>For the share of a stratum's units outside its two largest draws, the variance of a random sample was taken.</source>
  <translation>Для доли единиц страты, не входящих в два её крупнейших отбора, использована дисперсия случайной выборки.</translation></message>
<message><source>For the share of the units that could not be used, the variance of a random sample was taken.</source>
  <translation>Для доли единиц, которые не удалось использовать, взята дисперсия случайной выборки.</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>Для единиц, отобранных кластерами, например пикселей пробной площади: столбец с обозначением кластера.</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>Для единиц разной площади, отобранных с равной вероятностью: столбец с этой площадью.</translation></message>
<message><source>Forest gain</source>
  <translation>Прирост леса</translation></message>
<message><source>Form</source>
  <translation>Форма</translation></message>
<message><source>Formula</source>
  <translation>Формула</translation></message>
<message><source>Fractional labels: one column per class</source>
  <translation>Долевые метки: по столбцу на класс</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>Долевые метки: один целевой класс</translation></message>
<message><source>From class to class, {unit}</source>
  <translation>Из класса в класс, {unit}</translation></message>
<message><source>From each date to the next</source>
  <translation>От каждой даты к следующей</translation></message>
<message><source>From the map</source>
  <translation>По карте</translation></message>
<message><source>From the sample</source>
  <translation>По выборке</translation></message>
<message><source>Further questions</source>
  <translation>Дополнительные вопросы</translation></message>
<message><source>Gain</source>
  <translation>Прирост</translation></message>
<message><source>Gain and loss</source>
  <translation>Прирост и потери</translation></message>
<message><source>Gain, loss and net change</source>
  <translation>Прирост, потери и чистое изменение</translation></message>
<message><source>Gain, loss and net change, {unit}</source>
  <translation>Прирост, потеря и чистое изменение, {unit}</translation></message>
<message><source>Gap (points)</source>
  <translation>Разрыв (п. п.)</translation></message>
<message><source>Get the report.</source>
  <translation>Получите отчёт.</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>Сюда записывается NAME.gpkg для каждого дешифровщика: с идентификаторами и положением, но без схемы выборки и прежних меток.</translation></message>
<message><source>Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not both.</source>
  <translation>Укажите DATE_FIELDS для класса на каждую дату или YEAR_FIELD для года события, но не оба сразу.</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>Укажите в OUTPUT файл для растра страт.</translation></message>
<message><source>Give a map of classes as MAP, or a map of numbers as QUANTITY.</source>
  <translation>Укажите карту классов как MAP или карту чисел как QUANTITY.</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>Укажите карту или таблицу страт и ожидаемые значения точности. Или укажите размеченную пилотную выборку: тогда ошибки будут определены по ней, а план покажет, сколько ещё единиц нужно каждой страте.</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>Укажите коды или названия классов через запятую или * для всех. Если задана более поздняя карта, указывайте изменения: 1&gt;2, Лес&gt;Пашня или Лес&gt;* для всех переходов из леса.</translation></message>
<message><source>Give each class the same label on both axes of the matrix.</source>
  <translation>Дайте каждому классу одинаковую метку на обеих осях матрицы.</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>Укажите либо PROBABILITIES — растр с каналом для каждого класса, либо LAYERS — по растру на класс.</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>Укажите один эталон: растр в REFERENCE или полигоны в REFERENCE_POLYGONS.</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>Укажите в MAP карту, по которой отобрана пилотная выборка, или добавьте этот столбец.</translation></message>
<message><source>Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Дайте классам с одним смыслом одно имя или группу в LEGEND и REFERENCE_LEGEND.</translation></message>
<message><source>Give the conflicts of this sample.</source>
  <translation>Укажите конфликты этой выборки.</translation></message>
<message><source>Give the map as MAP, or choose the column with its classes as MAP_FIELD.</source>
  <translation>Укажите карту в MAP или выберите столбец с её классами в MAP_FIELD.</translation></message>
<message><source>Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows and columns are joined by their labels, and an empty cell is 0.</source>
  <translation>Укажите матрицу в том виде, в каком вы её набрали или экспортировали. Заголовки, итоги и столбцы точности можно оставить. Строки и столбцы сопоставляются по подписям, пустая ячейка считается равной 0.</translation></message>
<message><source>Give the sample too, and the result is ready for Estimate accuracy and area.</source>
  <translation>Укажите также выборку, и результат будет готов для алгоритма «Оценить точность и площади».</translation></message>
<message><source>Give the strata raster to Draw sample as its map. Each stratum lies within one map class.</source>
  <translation>Укажите растр страт как карту в алгоритме «Сформировать выборку». Каждая страта лежит внутри одного класса карты.</translation></message>
<message><source>Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier score, and the accuracy that is gained by masking uncertain pixels.</source>
  <translation>Выдаёт словесный вывод, диаграмму надёжности, ожидаемую ошибку калибровки, показатель Брайера и прирост точности от маскирования неуверенных пикселей.</translation></message>
<message><source>Gives accuracies, and with a strata table areas, from an error matrix that you already have.</source>
  <translation>Рассчитывает по готовой матрице ошибок показатели точности, а при наличии таблицы страт — и площади.</translation></message>
<message><source>Gives the classes and their names, instead of a legend table.</source>
  <translation>Задаёт классы и их названия вместо таблицы легенды.</translation></message>
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes to choose from. Without either, the classes are the sample's own.</source>
  <translation>Задаёт точные контуры пикселей, а если нет таблицы легенды, то и предлагаемые классы. Если нет ни того, ни другого, классы берутся из самой выборки.</translation></message>
<message><source>Go to unit ({key})</source>
  <translation>Перейти к единице ({key})</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>Используется вместе с SHOW_SIZE. По умолчанию средняя в списке.</translation></message>
<message><source>Grids</source>
  <translation>Сетки</translation></message>
<message><source>Gross gain</source>
  <translation>Валовой прирост</translation></message>
<message><source>Gross loss</source>
  <translation>Валовые потери</translation></message>
<message><source>Hectares</source>
  <translation>Гектары</translation></message>
<message><source>Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION.</source>
  <translation>Здесь 1 — положительный класс, а 0 — отрицательный. Проверьте POSITIVE, LABEL_POSITIVE и THRESHOLD_DIRECTION.</translation></message>
<message><source>High</source>
  <translation>Высокая</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>Наибольшая F1 в серии</translation></message>
<message><source>Histogram of confidence</source>
  <translation>Гистограмма уверенности</translation></message>
<message><source>Histogram of the reference values</source>
  <translation>Гистограмма эталонных значений</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>Содержит коды или названия классов. Если не задан — столбец reference.</translation></message>
<message><source>How classes were joined</source>
  <translation>Как сопоставлены классы</translation></message>
<message><source>How pixels were counted</source>
  <translation>Как подсчитаны пиксели</translation></message>
<message><source>How precisely the accuracies are known</source>
  <translation>Насколько надёжно оценена точность</translation></message>
<message><source>How sites were chosen</source>
  <translation>Как выбраны места</translation></message>
<message><source>How the probabilities were read</source>
  <translation>Как прочитаны вероятности</translation></message>
<message><source>How the scores were made</source>
  <translation>Как получены метрики</translation></message>
<message><source>How the strata were made</source>
  <translation>Как построены страты</translation></message>
<message><source>How the two were matched</source>
  <translation>Как совмещены карта и эталон</translation></message>
<message><source>How the units were decided</source>
  <translation>Как приняты решения по единицам</translation></message>
<message><source>How units are shared among strata: by area, equally, or by area and expected error, which gives the most precise overall accuracy.</source>
  <translation>Как единицы распределяются по стратам: по площади, поровну или по площади и ожидаемой ошибке, что даёт самую точную оценку общей точности.</translation></message>
<message><source>How units are shared among strata: by area, equally, or where they help the target most (neyman). If it is not set: the one that needs the fewest labels, or proportional for simple_random.</source>
  <translation>Как единицы распределяются по стратам: по площади, поровну или туда, где они полезнее всего для цели (neyman). Если не задано — способ, требующий меньше всего меток, а для simple_random — proportional.</translation></message>
<message><source>How were the points chosen?</source>
  <translation>Как выбирали точки?</translation></message>
<message><source>How were the points of '{table}' chosen? The figures depend on it, and the file does not say. If at random within each class of this map, set DESIGN to stratified. If at random or on a grid over the whole map, set it to simple. If by hand, as training points are, set it to none. If within other strata, such as an older map, give those as STRATA or STRATA_TABLE.</source>
  <translation>Как выбирали точки «{table}»? От этого зависят результаты, а в файле это не указано. Если случайно внутри каждого класса этой карты, задайте для DESIGN значение stratified. Если случайно или по сетке на всей карте — simple. Если вручную, как обучающие точки, — none. Если внутри других страт, например по старой карте, задайте их как STRATA или STRATA_TABLE.</translation></message>
<message><source>How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.</source>
  <translation>Как выбраны единицы «{table}»? Если случайно или по сетке, задайте для DESIGN значение simple. Если внутри страт, укажите STRATA или STRATA_TABLE. Если вручную, задайте для DESIGN значение none.</translation></message>
<message><source>IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.</source>
  <translation>В IMAGERY нет значений ни для одной единицы. Проверьте, покрывают ли снимки выборку, и их системы координат.</translation></message>
<message><source>INTERPRETERS has '{name}' twice. Give each person a name of their own.</source>
  <translation>Имя «{name}» указано в INTERPRETERS дважды. Дайте каждому своё имя.</translation></message>
<message><source>INTERPRETERS has more than {limit:,} names, which is the limit.</source>
  <translation>В INTERPRETERS превышено предельное число имён: {limit:,}.</translation></message>
<message><source>Id</source>
  <translation>ID</translation></message>
<message><source>Id column</source>
  <translation>Столбец идентификаторов</translation></message>
<message><source>If empty, all other classes. Each gets a buffer stratum of its own.</source>
  <translation>Если не задано — во всех остальных классах. Каждый получает свою буферную страту.</translation></message>
<message><source>If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest.</source>
  <translation>Если не задано, берётся тег масштаба канала либо 1, 100, 255 или 10000 в зависимости от значений.</translation></message>
<message><source>If fewer are found, a warning says why.</source>
  <translation>Если найдено меньше, причина указывается в предупреждении.</translation></message>
<message><source>If large errors are rare, these intervals can be too narrow even with several hundred units.</source>
  <translation>Если большие ошибки редки, эти интервалы могут быть слишком узкими даже при нескольких сотнях единиц.</translation></message>
<message><source>If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” (PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the sample as “Earlier sample to top up” (EXTEND).</source>
  <translation>Если предельная ошибка окажется слишком большой, передайте размеченную выборку в «Спланировать выборку» как «Размеченная пилотная выборка» (PILOT). Затем запустите «Сформировать выборку» на растре страт, указав этот план как «План» (PLAN), а выборку как «Прежняя выборка для дополнения» (EXTEND).</translation></message>
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>Если выборка стратифицирована по классам карты, добавьте таблицу страт с размером каждого класса. Без неё показатели описывают выборку, а не всю карту.</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>Если это простая случайная или систематическая выборка, задайте для DESIGN значение simple.</translation></message>
<message><source>If this unit changed, click “This unit changed” before its class.</source>
  <translation>Если эта единица изменилась, нажмите «Эта единица изменилась» до выбора класса.</translation></message>
<message><source>If you have not labelled all units yet, finish that first.</source>
  <translation>Если вы ещё не разметили все единицы, сначала закончите разметку.</translation></message>
<message><source>Image date</source>
  <translation>Дата снимка</translation></message>
<message><source>Imagery</source>
  <translation>Снимки</translation></message>
<message><source>Imagery with dates</source>
  <translation>Снимки с датами</translation></message>
<message><source>In a stratum that was left out</source>
  <translation>В исключённой страте</translation></message>
<message><source>In between</source>
  <translation>Промежуточно</translation></message>
<message><source>In between ({low:g} to {high:g})</source>
  <translation>Промежуточно (от {low:g} до {high:g})</translation></message>
<message><source>In binary mode, if there are several: all of them. A value that is not listed anywhere is then an error.</source>
  <translation>В бинарном режиме, если их несколько: перечислите все. Тогда нигде не указанное значение вызовет ошибку.</translation></message>
<message><source>In binary mode, if there are several: all of them. This keeps a cloud code from passing as negative.</source>
  <translation>В бинарном режиме, если их несколько: перечислите все. Тогда код облака не будет принят за отрицательное значение.</translation></message>
<message><source>In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold.</source>
  <translation>В бинарном режиме: одно или несколько значений, например 1 или 2,3. При заданном пороге не используется.</translation></message>
<message><source>In binary mode: one value or several. It is often 255 in PNG masks.</source>
  <translation>В бинарном режиме: одно или несколько значений. В масках PNG это часто 255.</translation></message>
<message><source>In brief</source>
  <translation>Кратко</translation></message>
<message><source>In conflict</source>
  <translation>С конфликтом</translation></message>
<message><source>In conflict, so unlabelled</source>
  <translation>Конфликт, без метки</translation></message>
<message><source>In each subregion ({count:,}), a class's area is its estimated share times the subregion's known area. Where a raster showed the strata, their parts within the subregion served as post-strata.</source>
  <translation>В каждом подрегионе ({count:,}) площадь класса равна его оценённой доле, умноженной на известную площадь подрегиона. Если страты были заданы растром, их части внутри подрегиона служили постстратами.</translation></message>
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is skipped.</source>
  <translation>В метрах на местности при любой системе координат. Участок, слишком близкий к лучшему месту, пропускается.</translation></message>
<message><source>In multiclass mode: a table with the columns code and name, and optionally color.</source>
  <translation>В многоклассовом режиме: таблица со столбцами code, name и, при желании, color.</translation></message>
<message><source>In multiclass mode: codes that take a subpatch, in this order, once they reach the sensitivity. Write 3:10 to give class 3 its own threshold of 10%.</source>
  <translation>В многоклассовом режиме: коды, которые в этом порядке занимают подфрагмент, достигнув чувствительности. Запись 3:10 задаёт классу 3 собственный порог 10%.</translation></message>
<message><source>In no labelled polygon</source>
  <translation>Вне размеченных полигонов</translation></message>
<message><source>In no subregion</source>
  <translation>Вне подрегионов</translation></message>
<message><source>In or near training data</source>
  <translation>В обучающих данных или рядом</translation></message>
<message><source>In other classes at both dates</source>
  <translation>В других классах на обе даты</translation></message>
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>Вместо SUBPATCHES: стороны квадратных блоков. Для одной сцены по умолчанию 4,8,16,32,64,128.</translation></message>
<message><source>In polygons of different classes</source>
  <translation>В полигонах разных классов</translation></message>
<message><source>In proportion to area</source>
  <translation>Пропорционально площади</translation></message>
<message><source>In round {number} (n = {units:,}), the units were labelled by {who}.</source>
  <translation>На этапе {number} (n = {units:,}) единицы размечены {who}.</translation></message>
<message><source>In the legend but at no sample unit, and so not listed: {names}.</source>
  <translation>Есть в легенде, но ни в одной единице выборки, поэтому не приведены: {names}.</translation></message>
<message><source>In the legend but in neither the map nor the sample, and so not listed: {names}.</source>
  <translation>Есть в легенде, но нет ни на карте, ни в выборке, поэтому не приведены: {names}.</translation></message>
<message><source>In the legend but not in the matrix, and so not listed: {names}.</source>
  <translation>Есть в легенде, но не в матрице, поэтому не приведены: {names}.</translation></message>
<message><source>In the map</source>
  <translation>На карте</translation></message>
<message><source>In the order of the class codes. All are read on the grid of the first.</source>
  <translation>В порядке кодов классов. Все читаются на сетке первого растра.</translation></message>
<message><source>In the reference</source>
  <translation>В эталоне</translation></message>
<message><source>In the target classes at both dates</source>
  <translation>В целевых классах на обе даты</translation></message>
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>В зоне «{zone}» уверенность завышена на {gap}.</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>В зоне «{zone}» уверенность занижена на {gap}.</translation></message>
<message><source>In these strata, no unit has all the labels that one of the figures needs: {strata}. Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).</source>
  <translation>В этих стратах ни у одной единицы нет всех меток, нужных для одного из показателей: {strata}. Разметьте в них больше единиц или объедините каждую страту с похожей (MERGE_STRATA).</translation></message>
<message><source>In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the units in the order of their ids, or give the labelled part of the area as MASK.</source>
  <translation>Есть часть ({gap}), где меток мало или нет, и результаты там были бы неверны. Размечайте единицы в порядке их номеров или задайте размеченную часть территории как MASK.</translation></message>
<message><source>Inputs</source>
  <translation>Исходные данные</translation></message>
<message><source>Instead of one label: the columns with each class's share of the unit, as fractions or per cent, such as cover_forest,cover_water. Each name ends in its class's code or name.</source>
  <translation>Вместо одной метки: столбцы с долей каждого класса в единице выборки, в долях или процентах, например cover_forest,cover_water. Имя каждого столбца оканчивается кодом или названием класса.</translation></message>
<message><source>Interpreter</source>
  <translation>Дешифровщик</translation></message>
<message><source>Interpreters</source>
  <translation>Дешифровщики</translation></message>
<message><source>Intersection over union, IoU (%)</source>
  <translation>Пересечение к объединению, IoU (%)</translation></message>
<message><source>Interval</source>
  <translation>Интервал</translation></message>
<message><source>Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a size: more is finer. For tiles and patches the default is 2,4,8,16,32,64.</source>
  <translation>На сколько частей делится каждая сторона фрагмента, например 2,4,8. Это число, а не размер: чем больше, тем мельче. Для тайлов и фрагментов по умолчанию 2,4,8,16,32,64.</translation></message>
<message><source>Invalid label</source>
  <translation>Недопустимая метка</translation></message>
<message><source>IoU</source>
  <translation>IoU</translation></message>
<message><source>It changed in {year}</source>
  <translation>Изменилось в {year}</translation></message>
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>Она дополняет прежнюю выборку, единицы которой ({earlier:,}) сохраняют идентификаторы и метки. Новых единиц: {new:,}.</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>Выдаёт сводные метрики и средние по тайлам, метрики по событиям, бутстреп-интервалы и худшие тайлы. Приводите всю серию, а не выбирайте лучшую настройку.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in a size that you or a formula set. If a stratum has fewer pixels, all of them are taken. In strata from Design sample, it counts for each class that matters.</source>
  <translation>Снижается с предупреждением, если не умещается в объём, заданный вами или формулой. Меньшая страта берётся целиком. В стратах из «Спроектировать выборку» относится к каждому важному классу.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in the sample size. If a stratum has fewer pixels, all of them are taken.</source>
  <translation>Снижается с предупреждением, если не укладывается в объём выборки. Страта меньшего размера берётся целиком.</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>Неясно, как составить пары из этих файлов: {files}.</translation></message>
<message><source>It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, delete them. If they are, spell each alike on both axes, or add it to LEGEND.</source>
  <translation>Неясно, являются ли классами эти строки или столбцы матрицы: {labels}. Если нет, удалите их. Если да, запишите каждый класс одинаково на обеих осях или добавьте его в LEGEND.</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>Может быть той же папкой, если файлы различаются окончаниями имён.</translation></message>
<message><source>It replaces the usual heading.</source>
  <translation>Заменяет обычный заголовок.</translation></message>
<message><source>It splits the map's classes by where errors are likely, shares the units among those strata, and spreads them evenly. Name the classes whose area matters, and give a sample size or a margin. The report says what margin to expect.</source>
  <translation>Делит классы карты по тому, где вероятны ошибки, распределяет единицы между этими стратами и размещает их равномерно. Укажите классы, площадь которых важна, и объём выборки или предельную ошибку. Отчёт покажет ожидаемую предельную ошибку.</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the second most probable class, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>Записывает наибольшую вероятность каждого пикселя, а по запросу — её класс, второй класс, отрыв между ними, энтропию и три зоны уверенности. При равенстве выбирается первый канал.</translation></message>
<message><source>Its area is known from its polygons, and its classes add up to that area.</source>
  <translation>Его площадь известна по полигонам, и классы в сумме дают эту площадь.</translation></message>
<message><source>Its cells are not whole counts, so the figures describe the matrix and have no intervals.</source>
  <translation>Её ячейки — не целые числа единиц, поэтому показатели описывают матрицу и не имеют интервалов.</translation></message>
<message><source>Its cells are shares or areas. The figures hold for the whole map only if the matrix does.</source>
  <translation>Её ячейки — доли или площади. Показатели верны для всей карты, только если для неё верна матрица.</translation></message>
<message><source>Its limits are the difference ± its margin.</source>
  <translation>Её границы — разность ± её предельная ошибка.</translation></message>
<message><source>Its limits combine the bounded intervals of the two shares where only one map is right, by the method of Zou and Donner (2008).</source>
  <translation>Её границы получены методом Zou and Donner (2008) из ограниченных интервалов двух долей, в которых верна только одна из карт.</translation></message>
<message><source>Its pixels are all of one class.</source>
  <translation>Все его пиксели относятся к одному классу.</translation></message>
<message><source>Its size is estimated from the sample too, and may differ from the area within its boundary.</source>
  <translation>Его размер тоже оценён по выборке и может отличаться от площади в его границах.</translation></message>
<message><source>Its standard error is {se}.</source>
  <translation>Её стандартная ошибка — {se}.</translation></message>
<message><source>Its units, ids and labels are copied to the output, and new units are added up to the size or plan. Give the same map and options as when it was drawn.</source>
  <translation>Её единицы, идентификаторы и метки копируются в результат, а новые единицы добавляются до заданного объёма или плана. Укажите ту же карту и те же параметры, что и при её формировании.</translation></message>
<message><source>Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled sample, and reports their progress and agreement.</source>
  <translation>Объединяет по идентификатору копии дешифровщиков, таблицы и выгрузки Collect Earth Online в одну размеченную выборку и сообщает о ходе работы и согласии.</translation></message>
<message><source>Kappa</source>
  <translation>Каппа</translation></message>
<message><source>Kappa is undefined, because the map and the reference have one class only.</source>
  <translation>Каппа не определена, так как на карте и в эталоне только один класс.</translation></message>
<message><source>Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.</source>
  <translation>Каппа равна {kappa}; по Landis and Koch (1977) это «{wording}» согласие.</translation></message>
<message><source>Keeping only confident pixels</source>
  <translation>Если оставить только уверенные пиксели</translation></message>
<message><source>Kept from an earlier merge</source>
  <translation>Из прежнего объединения</translation></message>
<message><source>Key classes</source>
  <translation>Ключевые классы</translation></message>
<message><source>Kind</source>
  <translation>Вид</translation></message>
<message><source>Kind of answer</source>
  <translation>Вид ответа</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>Виды расхождения</translation></message>
<message><source>Known area ({unit})</source>
  <translation>Известная площадь ({unit})</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Альфа Криппендорфа</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
  <translation>Альфа Криппендорфа равна 1, если все ответы совпадают, и 0, если они совпадают с частотой случайного угадывания. Эти показатели получены до арбитража и описывают сравниваемые единицы: по площади они не взвешены. Согласные между собой дешифровщики могут ошибаться оба.</translation></message>
<message><source>LABELS holds more than {limit:,} units, which is the limit.</source>
  <translation>В LABELS превышено предельное число единиц: {limit:,}.</translation></message>
<message><source>LABELS is empty. Give at least one layer or table of labels.</source>
  <translation>Параметр LABELS пуст. Укажите хотя бы один слой или таблицу с метками.</translation></message>
<message><source>LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.</source>
  <translation>В LEGEND нет ни одного из классов «{table}»: {classes}. Добавьте их как коды или названия.</translation></message>
<message><source>LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.</source>
  <translation>LOW и HIGH должны быть от 0 до 1, причём LOW не больше HIGH, например 0.5 и 0.8.</translation></message>
<message><source>LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher than HIGH.</source>
  <translation>LOW равно {low:g}, а HIGH — {high:g}. Укажите вероятности от 0 до 1, причём LOW не больше HIGH.</translation></message>
<message><source>Label</source>
  <translation>Метка</translation></message>
<message><source>Label and prediction:</source>
  <translation>Метка и предсказание:</translation></message>
<message><source>Label column</source>
  <translation>Столбец меток</translation></message>
<message><source>Label counted</source>
  <translation>Учтённая метка</translation></message>
<message><source>Label every unit in the field reference, in the order of unit_id and without looking at the map. Then run Estimate accuracy and area on the labelled sample.</source>
  <translation>Разметьте каждую единицу в поле reference, по порядку unit_id и не глядя на карту. Затем запустите для размеченной выборки «Оценить точность и площади».</translation></message>
<message><source>Label hidden by the cloud mask</source>
  <translation>Метка скрыта маской облаков</translation></message>
<message><source>Label to ignore</source>
  <translation>Исключаемая метка</translation></message>
<message><source>Label values to leave out</source>
  <translation>Исключаемые значения метки</translation></message>
<message><source>Labelled</source>
  <translation>Размечено</translation></message>
<message><source>Labelled at</source>
  <translation>Время разметки</translation></message>
<message><source>Labelled in '{name}': {done:,} of {total:,}.</source>
  <translation>Размечено в '{name}': {done:,} из {total:,}.</translation></message>
<message><source>Labelled only</source>
  <translation>Только в метке</translation></message>
<message><source>Labelled pilot sample</source>
  <translation>Размеченная пилотная выборка</translation></message>
<message><source>Labelled pixels</source>
  <translation>Размеченные пиксели</translation></message>
<message><source>Labelled pixels with no prediction</source>
  <translation>Размеченные пиксели без предсказания</translation></message>
<message><source>Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those labelled). Compare models only on the same pixels.</source>
  <translation>Размеченные пиксели без предсказания, не учтённые ни в одной метрике: {count:,} ({share:.3g}% размеченных). Сравнивайте модели только на одних и тех же пикселях.</translation></message>
<message><source>Labelled sample</source>
  <translation>Размеченная выборка</translation></message>
<message><source>Labelled, but with no prediction</source>
  <translation>Размечены, но без предсказания</translation></message>
<message><source>Labelling window</source>
  <translation>Окно разметки</translation></message>
<message><source>Labels</source>
  <translation>Метки</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>Метки, не соответствующие классам: не учтены</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan adds units to replace them.</source>
  <translation>Метки, означающие отсутствие ответа, например облако или -1. План восполняет их единицы.</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>Метки, означающие отсутствие ответа, например облако или -1. Их единицы подсчитываются и исключаются.</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>Метки, имеющие приоритет над всеми голосами, например размеченные конфликты прежних объединений.</translation></message>
<message><source>Labels to leave out</source>
  <translation>Исключаемые метки</translation></message>
<message><source>Land within this distance of the training data counts as part of it. It is in metres, whatever the CRS.</source>
  <translation>Ширина зоны вокруг обучающих данных, которая считается их частью, в метрах при любой системе координат.</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>Для больших данных медленные базовые методы применяются только по запросу: задайте BUFFER_PIXELS и SOFT_SIGMA.</translation></message>
<message><source>Largest number of strata</source>
  <translation>Наибольшее число страт</translation></message>
<message><source>Last clear date</source>
  <translation>Последняя безоблачная дата</translation></message>
<message><source>Last minus first</source>
  <translation>Последний минус первый</translation></message>
<message><source>Last period's annual rate minus the first's, in hectares</source>
  <translation>Годовой темп последнего периода минус темп первого, в гектарах</translation></message>
<message><source>Last year</source>
  <translation>Последний год</translation></message>
<message><source>Later class</source>
  <translation>Последующий класс</translation></message>
<message><source>Later map, for change strata</source>
  <translation>Более поздняя карта, для страт изменений</translation></message>
<message><source>Later name</source>
  <translation>Последующее название</translation></message>
<message><source>Latitude</source>
  <translation>Широта</translation></message>
<message><source>Layer</source>
  <translation>Слой</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>Наименьшее расстояние между местами (м)</translation></message>
<message><source>Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the points were drawn at random within each class of the map. Choose simple if they were drawn at random or on a grid over the whole map. Choose none if they were chosen by hand; you then get no areas.</source>
  <translation>Оставьте auto для выборки из MapAssay или если задаёте страты. Выберите stratified, если точки отбирали случайно внутри каждого класса карты. Выберите simple, если их отбирали случайно или по сетке на всей карте. Выберите none, если их выбирали вручную; тогда площадей не будет.</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>Исключите этот файл или проверьте его систему координат и ID_FIELD.</translation></message>
<message><source>Leave out the % sign, and give the number in the map's unit.</source>
  <translation>Уберите знак % и укажите число в единицах карты.</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>Исключает пиксели в пределах этого расстояния от другого класса метки. По умолчанию 2, но для данных свыше 4 млн пикселей применяется, только если задан явно.</translation></message>
<message><source>Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller area. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>Маскирование пикселей ниже порога уверенности повышает точность ценой площади. Порог, выбранный потому, что здесь он выглядит лучшим, на новой выборке сработает немного хуже.</translation></message>
<message><source>Left out</source>
  <translation>Исключено</translation></message>
<message><source>Legend table</source>
  <translation>Таблица легенды</translation></message>
<message><source>Legend table of the reference</source>
  <translation>Таблица легенды эталона</translation></message>
<message><source>Limits</source>
  <translation>Границы</translation></message>
<message><source>List them in LABEL_IGNORE or, if they are classes, in LEGEND.</source>
  <translation>Укажите их в LABEL_IGNORE или, если это классы, в LEGEND.</translation></message>
<message><source>List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.</source>
  <translation>Укажите их в REFERENCE_IGNORE или, если это классы, в REFERENCE_LEGEND.</translation></message>
<message><source>Loading…</source>
  <translation>Загрузка…</translation></message>
<message><source>Longitude</source>
  <translation>Долгота</translation></message>
<message><source>Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles are shown with fewer pixels, so small features may not show.</source>
  <translation>Просмотрите их первыми: ошибка может быть в метке. Изображения попиксельные. Большие тайлы прорежены, поэтому мелкие объекты могут быть не видны.</translation></message>
<message><source>Loss</source>
  <translation>Потери</translation></message>
<message><source>Loss is a change from a target class to any other class between one date and the next. The annual rate of a period is the sum of these losses divided by its length in years.</source>
  <translation>Потеря — это переход из целевого класса в любой другой между соседними датами. Годовой темп периода равен сумме этих потерь, делённой на его длину в годах.</translation></message>
<message><source>Low</source>
  <translation>Низкая</translation></message>
<message><source>Lower limit</source>
  <translation>Нижняя граница</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>Наименьшая F1 в серии</translation></message>
<message><source>MAP is also given as imagery, so the interpreters would see what it says. Take it out of IMAGERY and CLOUDS.</source>
  <translation>MAP указана и как снимок, поэтому дешифровщики увидели бы её классы. Уберите её из IMAGERY и CLOUDS.</translation></message>
<message><source>MAPS agree better with the labels in the opposite order of time. Check that each map has the right year in its name.</source>
  <translation>MAPS лучше согласуются с метками в обратном хронологическом порядке. Проверьте, что в имени каждой карты указан верный год.</translation></message>
<message><source>MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a year of the labels in each map's name, or one map for every date, in the order of time. The maps are: {maps}.</source>
  <translation>MAPS не удаётся сопоставить с датами меток. Нужен класс на каждую дату, а также либо год меток в имени каждой карты, либо по карте на каждую дату в хронологическом порядке. Карты: {maps}.</translation></message>
<message><source>MARGIN and TARGET_SE both set the precision. Give only one of them.</source>
  <translation>И MARGIN, и TARGET_SE задают точность. Укажите только один из них.</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>В MARGIN нужен процент больше 0 и не больше 100, например 10.</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK или IGNORE отсекает части страт, поэтому область исследования рассматривается как подрегион: её размер тоже оценивается по выборке.</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Main findings</source>
  <translation>Основные результаты</translation></message>
<message><source>Majority</source>
  <translation>Большинство</translation></message>
<message><source>Make reference form</source>
  <translation>Создать форму разметки</translation></message>
<message><source>Manual</source>
  <translation>Руководство</translation></message>
<message><source>Map</source>
  <translation>Карта</translation></message>
<message><source>Map accuracy and area estimates</source>
  <translation>Точность карты и оценки площадей</translation></message>
<message><source>Map against reference</source>
  <translation>Карта относительно эталона</translation></message>
<message><source>Map and reference agree</source>
  <translation>Карта и эталон совпадают</translation></message>
<message><source>Map and reference disagree</source>
  <translation>Карта и эталон расходятся</translation></message>
<message><source>Map class</source>
  <translation>Класс карты</translation></message>
<message><source>Map class (instead of a map)</source>
  <translation>Класс карты (вместо карты)</translation></message>
<message><source>Map class (rows)</source>
  <translation>Класс карты (строки)</translation></message>
<message><source>Map classes</source>
  <translation>Классы карты</translation></message>
<message><source>Map equals reference</source>
  <translation>Карта равна эталону</translation></message>
<message><source>Map in rows, reference in columns</source>
  <translation>Карта в строках, эталон в столбцах</translation></message>
<message><source>Map of a quantity, to cut into ranges</source>
  <translation>Карта величины для разбиения на диапазоны</translation></message>
<message><source>Map or strata</source>
  <translation>Карта или страты</translation></message>
<message><source>Map that the sample was drawn from</source>
  <translation>Карта, по которой отобрана выборка</translation></message>
<message><source>Map value to ignore</source>
  <translation>Исключаемое значение карты</translation></message>
<message><source>Map values to leave out</source>
  <translation>Исключаемые значения карты</translation></message>
<message><source>MapAssay labelling</source>
  <translation>Разметка MapAssay</translation></message>
<message><source>MapAssay manual</source>
  <translation>Руководство MapAssay</translation></message>
<message><source>Mapped</source>
  <translation>По карте</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>Площадь по карте и её оценка</translation></message>
<message><source>Mapped against reference area</source>
  <translation>Площадь по карте и по эталону</translation></message>
<message><source>Mapped area</source>
  <translation>Площадь по карте</translation></message>
<message><source>Mapped area ({unit})</source>
  <translation>Площадь по карте ({unit})</translation></message>
<message><source>Mapped area by class</source>
  <translation>Площадь каждого класса по карте</translation></message>
<message><source>Mapped class areas</source>
  <translation>Площади классов по карте</translation></message>
<message><source>Mapped value</source>
  <translation>Значение по карте</translation></message>
<message><source>Mapped value (instead of a map)</source>
  <translation>Значение по карте (вместо карты)</translation></message>
<message><source>Mapped, {unit}</source>
  <translation>По карте, {unit}</translation></message>
<message><source>Mapped: {area}</source>
  <translation>На карте: {area}</translation></message>
<message><source>Maps</source>
  <translation>Карты</translation></message>
<message><source>Maps of the dates</source>
  <translation>Карты на даты</translation></message>
<message><source>Margin</source>
  <translation>Отрыв</translation></message>
<message><source>Margin (%)</source>
  <translation>Предельная ошибка (%)</translation></message>
<message><source>Margin (%), instead of a size</source>
  <translation>Предельная ошибка (%) вместо объёма</translation></message>
<message><source>Margin and sample size</source>
  <translation>Предельная ошибка и объём выборки</translation></message>
<message><source>Margin cut by about</source>
  <translation>Снижение пред. ошибки, около</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>Пред. ошибка общей точности (± п. п.)</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>Пред. ошибка площади целевого класса (± %)</translation></message>
<message><source>Margin to expect (%)</source>
  <translation>Ожидаемая предельная ошибка (%)</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>Пред. ошибка, % оценки</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>Предельные ошибки и интервалы рассчитаны в предположении простой случайной выборки кластеров.</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>Предельные ошибки и интервалы рассчитаны в предположении простой случайной выборки и занижены, если единицы лежат рядом, как в обучающих полигонах.</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>Предельные ошибки равны стандартной ошибке, умноженной на z, при доверительной вероятности {level}. Они верны, если верны допущения, и меняются от выборки к выборке. Для редкого класса ограниченный интервал оценки будет шире.</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>Ожидаемые предельные ошибки точности (± процентные пункты)</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>Ожидаемые предельные ошибки площадей (± % от площади класса)</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>Важно, только если страты заданы числом единиц и их площадь определяется по выборке.</translation></message>
<message><source>Maximum probability</source>
  <translation>Максимальная вероятность</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>Максимальная вероятность и уверенность</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>Максимальная вероятность, для страт уверенности</translation></message>
<message><source>Mean</source>
  <translation>Среднее</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>Средняя мера F1 (макро)</translation></message>
<message><source>Mean absolute error (MAE)</source>
  <translation>Средняя абсолютная ошибка (MAE)</translation></message>
<message><source>Mean and total</source>
  <translation>Среднее и сумма</translation></message>
<message><source>Mean confidence</source>
  <translation>Средняя уверенность</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>Средняя уверенность (%)</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>Средняя уверенность — {confidence}, точность — {accuracy}. Уверенность минус точность — {gap} (интервал {level}: {limits}).</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>Средняя уверенность минус точность</translation></message>
<message><source>Mean error (map minus reference)</source>
  <translation>Средняя ошибка (карта минус эталон)</translation></message>
<message><source>Mean maximum probability</source>
  <translation>Средняя максимальная вероятность</translation></message>
<message><source>Mean of a period</source>
  <translation>Среднее за период</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>Среднее по тайлам: все тайлы равнозначны</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>Средняя точность производителя</translation></message>
<message><source>Mean squared error</source>
  <translation>Средний квадрат ошибки</translation></message>
<message><source>Mean squared error, second map minus first</source>
  <translation>Средний квадрат ошибки, вторая карта минус первая</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>Средняя точность пользователя</translation></message>
<message><source>Mean, from the labels alone</source>
  <translation>Среднее, только по меткам</translation></message>
<message><source>Mean, with the help of the map</source>
  <translation>Среднее, с помощью карты</translation></message>
<message><source>Mean, with the help of the map if possible</source>
  <translation>Среднее, по возможности с помощью карты</translation></message>
<message><source>Meaning</source>
  <translation>Смысл</translation></message>
<message><source>Means and errors were weighted by the area that each unit stands for.</source>
  <translation>Средние и ошибки взвешены по площади, которую представляет каждая единица.</translation></message>
<message><source>Means are over the classes for which the measure is defined.</source>
  <translation>Средние рассчитаны по классам, для которых показатель определён.</translation></message>
<message><source>Measure</source>
  <translation>Показатель</translation></message>
<message><source>Medium</source>
  <translation>Средняя</translation></message>
<message><source>Merge labels</source>
  <translation>Объединить метки</translation></message>
<message><source>Merged labels</source>
  <translation>Объединённые метки</translation></message>
<message><source>Merged sample</source>
  <translation>Объединённая выборка</translation></message>
<message><source>Method</source>
  <translation>Метод</translation></message>
<message><source>Methods</source>
  <translation>Методы</translation></message>
<message><source>Mha</source>
  <translation>млн га</translation></message>
<message><source>Middle {level} of replicates</source>
  <translation>Центральные {level} повторений</translation></message>
<message><source>Millions of hectares</source>
  <translation>Миллионы гектаров</translation></message>
<message><source>More sampling would narrow the margin of {name} most in the stratum “{stratum}”.</source>
  <translation>Предельную ошибку класса {name} сильнее всего уменьшат новые единицы в страте «{stratum}».</translation></message>
<message><source>More than the pilot has</source>
  <translation>Сверх пилотной выборки</translation></message>
<message><source>More units</source>
  <translation>Добавить единиц</translation></message>
<message><source>More where errors are expected</source>
  <translation>Больше там, где ожидаются ошибки</translation></message>
<message><source>Most likely class</source>
  <translation>Наиболее вероятный класс</translation></message>
<message><source>Most probable class</source>
  <translation>Наиболее вероятный класс</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>Наиболее вероятный класс по зонам уверенности</translation></message>
<message><source>Most readings agree</source>
  <translation>Большинство ответов совпало</translation></message>
<message><source>Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were chosen by hand, set DESIGN to none. If they were drawn at random, name their column in CLUSTER_FIELD.</source>
  <translation>Большинство единиц лежит сплошными блоками соседних пикселей, как обучающие данные. Если блоки выбирали вручную, задайте для DESIGN значение none. Если их отбирали случайно, укажите их столбец в CLUSTER_FIELD.</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>Большинство единиц «{table}» лежит вне растра «{name}», но попадает на него, если поменять x и y: похоже, широта и долгота перепутаны. X должен быть долготой или восточной координатой.</translation></message>
<message><source>Name</source>
  <translation>Название</translation></message>
<message><source>Name in the map</source>
  <translation>Название на карте</translation></message>
<message><source>Name in the reference</source>
  <translation>Название в эталоне</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>Задаёт названия классов, а если другие страты неизвестны, то и страты. Оценивается всегда наиболее вероятный класс.</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>Имена через запятую. Каждый получает слепую копию в папке копий.</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>Сужает интервалы, если выборка охватывает значительную часть страты. Требует размеров страт в пикселях.</translation></message>
<message><source>Needed only if the raster has several bands and its layer is not styled on one of them.</source>
  <translation>Нужен, только если в растре несколько каналов, а стиль слоя не задан по одному из них.</translation></message>
<message><source>Needed only if the tiles have several bands.</source>
  <translation>Нужен, только если в тайлах несколько каналов.</translation></message>
<message><source>Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>Нужно, если имя столбца не указывает единицу, как area_km2. Для единицы не из списка выберите pixels: вы получите доли, но не гектары.</translation></message>
<message><source>Negative</source>
  <translation>Отрицательный</translation></message>
<message><source>Negative in both</source>
  <translation>Отрицательный в обоих</translation></message>
<message><source>Negative values of the label</source>
  <translation>Отрицательные значения метки</translation></message>
<message><source>Negative values of the prediction</source>
  <translation>Отрицательные значения предсказания</translation></message>
<message><source>Neither</source>
  <translation>Нигде</translation></message>
<message><source>Net change</source>
  <translation>Чистое изменение</translation></message>
<message><source>Net change in {period}</source>
  <translation>Чистое изменение за {period}</translation></message>
<message><source>Net change in {period}, {unit}</source>
  <translation>Чистое изменение за {period}, {unit}</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as “Earlier sample to top up” (EXTEND).</source>
  <translation>Далее запустите «Сформировать выборку», указав таблицу этого плана в «План» (PLAN), а пилотную выборку — в «Прежняя выборка для дополнения» (EXTEND).</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first.</source>
  <translation>Далее запустите «Сформировать выборку», указав таблицу этого плана в «План» (PLAN). Перед этим можно изменить её столбец units.</translation></message>
<message><source>Next: {step}</source>
  <translation>Далее: {step}</translation></message>
<message><source>Neyman</source>
  <translation>По Нейману</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>Ожидаемая площадь равна нулю ({classes}), поэтому никакая выборка не обеспечит заданную относительно неё предельную ошибку. Выберите другие TARGET_CLASSES или задайте в какой-либо страте ожидаемую долю больше 0.</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>Слепые копии не созданы, так как в INTERPRETERS никто не указан.</translation></message>
<message><source>No change</source>
  <translation>Без изменений</translation></message>
<message><source>No change (framed)</source>
  <translation>Без изменений (в рамке)</translation></message>
<message><source>No class in the second map</source>
  <translation>Нет класса на второй карте</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>Нет маски облаков с таким именем.</translation></message>
<message><source>No data</source>
  <translation>Нет данных</translation></message>
<message><source>No data in a band that may have had some probability</source>
  <translation>Нет данных в канале, который мог иметь долю вероятности</translation></message>
<message><source>No data or ignored on both sides</source>
  <translation>Нет данных или исключены с обеих сторон</translation></message>
<message><source>No design and no stratum sizes were given.</source>
  <translation>Схема выборки и размеры страт не заданы.</translation></message>
<message><source>No difference</source>
  <translation>Нет разницы</translation></message>
<message><source>No estimate</source>
  <translation>Нет оценки</translation></message>
<message><source>No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.</source>
  <translation>Ожидаемая точность не задана, поэтому каждый класс считается верным на {accuracy:.0f}% или больше, если он занимает большую часть карты. Чтобы план соответствовал вашей карте, укажите EXPECTED_ACCURACY или PILOT.</translation></message>
<message><source>No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.</source>
  <translation>Ни один файл в SECOND_PREDICTIONS не совпадает по имени с тайлом первой модели. Файлы: {files}. Тайлы: {tiles}. Если у имён необычное окончание, укажите его в SECOND_SUFFIX.</translation></message>
<message><source>No finite population correction was applied.</source>
  <translation>Поправка на конечность совокупности не применялась.</translation></message>
<message><source>No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are {ids}. Check the file and ID_FIELD.</source>
  <translation>Ни один идентификатор в столбце «{column}» файла «{name}» не принадлежит единице. В столбце: {found}; у единиц: {ids}. Проверьте файл и ID_FIELD.</translation></message>
<message><source>No label</source>
  <translation>Нет метки</translation></message>
<message><source>No label has this name.</source>
  <translation>Нет метки с таким именем.</translation></message>
<message><source>No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check LABEL_FIELD, or give a LEGEND with these names.</source>
  <translation>Ни одна метка в «{name}» не соответствует классу: {labels}. Классы: {classes}. Проверьте LABEL_FIELD или укажите LEGEND с этими названиями.</translation></message>
<message><source>No label: nodata or ignored</source>
  <translation>Нет метки: нет данных или исключены</translation></message>
<message><source>No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show the same place, the CRS of both, and REFERENCE_FIELD.</source>
  <translation>Ни один размеченный полигон не содержит центра действительного пикселя. {first} {second} Убедитесь, что слои показывают одно место, и проверьте обе системы координат и REFERENCE_FIELD.</translation></message>
<message><source>No labelled unit fell in {strata}, so the sample was not post-stratified. The plain estimates cover the whole map, but are less precise.</source>
  <translation>В эти страты не попало размеченных единиц, поэтому постстратификация не выполнялась: {strata}. Простые оценки охватывают всю карту, но менее точны.</translation></message>
<message><source>No location</source>
  <translation>Нет координат</translation></message>
<message><source>No map class at the unit</source>
  <translation>Нет класса карты в единице</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>Классы карты не заданы, поэтому в отчёте есть площади, но нет точности.</translation></message>
<message><source>No more units of this kind.</source>
  <translation>Таких единиц больше нет.</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>Не удалось оценить ни одной пары тайлов. {cause}</translation></message>
<message><source>No picture here.</source>
  <translation>Здесь нет изображения.</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>Нет пикселей с этими классами из PRIORITY: {codes}.</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>На карте нет пикселей, достаточно удалённых от обучающих данных. Уменьшите TRAINING_DISTANCE.</translation></message>
<message><source>No pixel was left out.</source>
  <translation>Ни один пиксель не исключён.</translation></message>
<message><source>No place is counted as several independent units.</source>
  <translation>Ни одно место не учтено как несколько независимых единиц.</translation></message>
<message><source>No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>Ни один узел решётки не попал на карту. Увеличьте SIZE или задайте для DESIGN значение simple.</translation></message>
<message><source>No prediction</source>
  <translation>Нет предсказания</translation></message>
<message><source>No prediction has this name.</source>
  <translation>Нет предсказания с таким именем.</translation></message>
<message><source>No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: {labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and LABEL_SUFFIX. Subfolders are not searched.</source>
  <translation>Ни одному предсказанию не соответствует по имени ровно одна метка. Предсказания: {predictions}. Метки: {labels}. Укажите то, что следует за общей частью имён, в PREDICTION_SUFFIX и LABEL_SUFFIX. Вложенные папки не просматриваются.</translation></message>
<message><source>No probabilities at the unit</source>
  <translation>Нет вероятностей в единице</translation></message>
<message><source>No probability, or 0</source>
  <translation>Нет вероятности или 0</translation></message>
<message><source>No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Ни один регион из «{regions}» не покрывает центров пикселей «{name}». Убедитесь, что в слое есть полигоны с названиями и они перекрывают карту, и проверьте обе системы координат.</translation></message>
<message><source>No row of LABELS has an id. Check the files and ID_FIELD.</source>
  <translation>Ни в одной строке LABELS нет идентификатора. Проверьте файлы и ID_FIELD.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If strata are small enough to label whole, turn FPC on here and in the estimate.</source>
  <translation>Никакая выборка не достигнет этой цели: наибольшая возможная, объёмом {size:,}, даёт предельную ошибку {margin:.3g}%. Снизьте требования к точности оценок или уберите самые редкие классы из TARGET_CLASSES. Если страты настолько малы, что их можно разметить целиком, включите FPC здесь и при оценке.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES.</source>
  <translation>Никакая выборка не достигнет этой цели: наибольшая возможная, объёмом {size:,}, даёт предельную ошибку {margin:.3g}%. Укажите большее значение MARGIN в процентах или уберите самые редкие классы из TARGET_CLASSES.</translation></message>
<message><source>No sample reaches the target with this allocation.</source>
  <translation>При таком размещении никакая выборка не достигает цели.</translation></message>
<message><source>No stratum</source>
  <translation>Нет страты</translation></message>
<message><source>No stratum sizes were given, so the figures describe the sample, not the whole map.</source>
  <translation>Размеры страт не заданы, поэтому показатели описывают выборку, а не всю карту.</translation></message>
<message><source>No tile has a pixel that is valid in both prediction and label. Check their nodata, IGNORE, LABEL_IGNORE and the cloud masks.</source>
  <translation>Ни в одном тайле нет пикселей, действительных и в предсказании, и в метке. Проверьте их значения «нет данных», IGNORE, LABEL_IGNORE и маски облаков.</translation></message>
<message><source>No tile has a wrong pixel.</source>
  <translation>Ни в одном тайле нет ошибочных пикселей.</translation></message>
<message><source>No unit is drawn in or near it. The area left out is reported, here and in the estimate.</source>
  <translation>В их пределах и рядом с ними единицы не отбираются. Исключённая площадь указывается здесь и при оценке.</translation></message>
<message><source>No unit lies in a polygon of '{name}'. Check the CRS of both.</source>
  <translation>Ни одна единица не лежит в полигонах «{name}». Проверьте системы координат обоих слоёв.</translation></message>
<message><source>No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that the units lie on the map.</source>
  <translation>Ни одну единицу из «{table}» нельзя использовать: {reasons}. Заполните столбец «{column}» и убедитесь, что единицы лежат на карте.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.</source>
  <translation>Ни одна единица «{table}» не попадает на «{name}». Проверьте обе системы координат; для таблицы задайте SAMPLE_CRS.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its own CRS.</source>
  <translation>Ни одна единица из «{table}» не попадает на «{name}». Проверьте системы координат обоих; таблицу загрузите как точечный слой в её собственной системе координат.</translation></message>
<message><source>No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and YEAR_FIELD.</source>
  <translation>Ни у одной единицы целевых классов нет года в столбце '{column}'. Проверьте TARGET_CLASSES и YEAR_FIELD.</translation></message>
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>Ни одна использованная единица не лежит в обучающих данных или в пределах {distance:,g} м от них.</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>Ни одна единица не размечена дважды, поэтому согласие измерить нельзя.</translation></message>
<message><source>No units were taken out of the sample, except from the end of its shuffled order.</source>
  <translation>Из выборки не удалены единицы, кроме последних в её случайном порядке.</translation></message>
<message><source>No unlabelled unit passes the layer's filter.</source>
  <translation>Ни одна неразмеченная единица не проходит фильтр слоя.</translation></message>
<message><source>Noisy labels</source>
  <translation>Зашумлённые метки</translation></message>
<message><source>Not labelled</source>
  <translation>Не размечены</translation></message>
<message><source>Not read</source>
  <translation>Нет ответов</translation></message>
<message><source>Not saved: the form is read-only, or another program has locked it. Make it writable or close that program, then try again.</source>
  <translation>Не сохранено: форма доступна только для чтения или заблокирована другой программой. Разрешите запись или закройте эту программу и повторите попытку.</translation></message>
<message><source>Not saved: the layer is being edited. Save or discard those edits, then try again.</source>
  <translation>Не сохранено: слой редактируется. Сохраните или отмените правки и повторите попытку.</translation></message>
<message><source>Not saved: the unit cannot be read from the file. Remove the layer and add it again.</source>
  <translation>Не сохранено: не удаётся прочитать единицу из файла. Удалите слой и добавьте его снова.</translation></message>
<message><source>Not shown, for lack of a location: {count:,}.</source>
  <translation>Не показано из-за отсутствия координат: {count:,}.</translation></message>
<message><source>Not valid</source>
  <translation>Недействительно</translation></message>
<message><source>Notes</source>
  <translation>Примечания</translation></message>
<message><source>Nothing in the sample points to other strata than those that were used.</source>
  <translation>Ничто в выборке не указывает на иные страты, чем использованные.</translation></message>
<message><source>Number of sites</source>
  <translation>Число мест</translation></message>
<message><source>Number of strata</source>
  <translation>Число страт</translation></message>
<message><source>Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. Otherwise it is in conflict. To change this limit, set TOLERANCE.</source>
  <translation>Числа согласуются, если различаются не более чем на {tolerance:g}; тогда единица получает их среднее. Иначе возникает конфликт. Чтобы изменить этот предел, задайте TOLERANCE.</translation></message>
<message><source>Numbers that differ by no more than this give their mean. Left empty, it is a fifth of the range between the answers' quartiles. Set it to merge plain tables as numbers.</source>
  <translation>Числа, различающиеся не более чем на эту величину, дают своё среднее. Если поле пусто, это пятая часть размаха между квартилями ответов. Задайте его, чтобы объединить обычные таблицы как числа.</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>Для OUTPUT_CEO нужны градусы, но у выборки нет системы координат. Задайте SAMPLE_CRS.</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>В OVERLAP нужен процент от 0 до 100.</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>Равной ширины, от 0 до 1. Чем меньше диапазонов, тем уже интервалы.</translation></message>
<message><source>Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly lower one in {lower}. The difference is not clear in {unclear}.</source>
  <translation>Настроек ARLA, при которых F1 второй модели явно выше: {higher}; явно ниже: {lower}; без явной разницы: {unclear}.</translation></message>
<message><source>Off the map</source>
  <translation>Вне карты</translation></message>
<message><source>Omission</source>
  <translation>Пропуск</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>На сетке в градусах или Web Mercator считается, что в выборке из другого инструмента все пиксели имели равную вероятность отбора, и она взвешивается по площади ячеек. Включите, если равную вероятность имел каждый гектар.</translation></message>
<message><source>On a map value to ignore</source>
  <translation>На исключаемом значении карты</translation></message>
<message><source>On a regular grid</source>
  <translation>По регулярной сетке</translation></message>
<message><source>On average the map is too high.</source>
  <translation>В среднем карта завышает значения.</translation></message>
<message><source>On average the map is too low.</source>
  <translation>В среднем карта занижает значения.</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>Один файл HTML, который не требует подключения к сети и удобен для печати.</translation></message>
<message><source>One XLSX file with a sheet for each table, headed in words.</source>
  <translation>Один файл XLSX: по листу на таблицу, с заголовками в виде слов.</translation></message>
<message><source>One class against the rest</source>
  <translation>Один класс против остальных</translation></message>
<message><source>One common slope is safe. A separate one for each stratum needs many units in each.</source>
  <translation>Один общий наклон надёжен. Для отдельного наклона в каждой страте нужно много единиц в каждой.</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>Предел для одного объединения — файлов: {files:,}, строк во всех файлах: {rows:,}.</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>Для каждого вида показана одна точка из {step:,}.</translation></message>
<message><source>One raster per tile. Subfolders and sidecar files are skipped.</source>
  <translation>По растру на тайл. Вложенные папки и вспомогательные файлы пропускаются.</translation></message>
<message><source>One row per bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>По строке на диапазон: доля площади, средняя уверенность, точность и разрыв между ними.</translation></message>
<message><source>One row per class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>По строке на класс: его площадь на карте и в эталоне и показатели точности.</translation></message>
<message><source>One row per class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>По строке на класс: площадь по карте, оценка площади и показатели точности с границами интервалов.</translation></message>
<message><source>One row per class: stratum, name, pixels, area_ha and share.</source>
  <translation>По строке на класс: stratum, name, pixels, area_ha и share.</translation></message>
<message><source>One row per setting, with the pixel scores and the baselines.</source>
  <translation>По строке на настройку, включая попиксельные метрики и базовые методы.</translation></message>
<message><source>One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>По строке на настройку: сводные метрики с границами интервалов, средние по тайлам (_tmean) и тайлы с неопределённой метрикой (_undef).</translation></message>
<message><source>One row per stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>По строке на страту: stratum, name, pixels, area_ha, share и map_class.</translation></message>
<message><source>One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>По строке на тайл: попиксельные метрики и метрики при SHOW_SIZE и SHOW_SENSITIVITY (arla_).</translation></message>
<message><source>One row per unit, with its label in the column reference. The column decision says how the label was reached.</source>
  <translation>По строке на единицу: метка в reference и способ её выбора в decision.</translation></message>
<message><source>One slope for all strata</source>
  <translation>Один наклон для всех страт</translation></message>
<message><source>One unit could also greatly change the area of these classes: {classes}.</source>
  <translation>Одна единица может резко исказить площадь и этих классов: {classes}.</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>Одно значение или по одному на страту в порядке их кодов или строк таблицы, например 70,60,90,95. В долях или процентах. Если не задана — столбец таблицы, иначе около 80, а для simple_random — 50.</translation></message>
<message><source>Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>Дополнить можно только стратифицированную, равномерную или простую выборку из алгоритма «Сформировать выборку», а «{name}» к ним не относится. Сформируйте новую выборку.</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>Геопривязка есть только у одного растра. Их размеры одинаковы, и они совмещены попиксельно.</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>Остались только пропущенные единицы: {count:,}</translation></message>
<message><source>Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.</source>
  <translation>Предлагаются только классы, встречающиеся в выборке. Чтобы получить все, укажите MAP или LEGEND.</translation></message>
<message><source>Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it were not used. If a class is among them, move it next to the others.</source>
  <translation>В '{table}' прочитан только первый блок чисел. '{label}' (строка {row}) и всё, что идёт дальше, не использованы. Если там есть класс, перенесите его к остальным.</translation></message>
<message><source>Only the first is right</source>
  <translation>Верна только первая</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Здесь показаны только первые {shown:,} из {total:,}. Все есть в файле JSON.</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>Эти классы есть только на карте, поэтому все их пиксели считаются ошибками: {classes}. Если какой-то из них не класс, укажите его в IGNORE. Если в эталоне он называется иначе, задайте ему группу в LEGEND.</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>Эти классы есть только в эталоне, поэтому все их пиксели считаются ошибками: {classes}. Если какой-то из них не класс, например облако, укажите его в REFERENCE_IGNORE. Если на карте он называется иначе, задайте ему группу в REFERENCE_LEGEND.</translation></message>
<message><source>Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up {share:.3g}% of it, and would all count as errors. {remedy}</source>
  <translation>Только в эталоне есть эти коды, которые обычно означают отсутствие данных или ответа: {codes}. Они составляют {share:.3g}% эталона и все считались бы ошибками. {remedy}</translation></message>
<message><source>Only the second is right</source>
  <translation>Верна только вторая</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>Использованы только выделенные или отфильтрованные объекты «{name}». Если это выборка, показатели верны, только если эти объекты составляют её целиком.</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Здесь показаны только крупнейшие: {shown:,} из {total:,}. Все есть в файле JSON.</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>Показаны только страты с наибольшим вкладом: {shown:,} из {total:,}.</translation></message>
<message><source>Only units with no label</source>
  <translation>Только единицы без метки</translation></message>
<message><source>Open an example</source>
  <translation>Открыть пример</translation></message>
<message><source>Or reference polygons</source>
  <translation>Или эталонные полигоны</translation></message>
<message><source>Other class</source>
  <translation>Другой класс</translation></message>
<message><source>Other classes</source>
  <translation>Прочие классы</translation></message>
<message><source>Other measures</source>
  <translation>Другие показатели</translation></message>
<message><source>Other strata</source>
  <translation>Прочие страты</translation></message>
<message><source>Outside the mask</source>
  <translation>Вне маски</translation></message>
<message><source>Over the whole map</source>
  <translation>По всей карте</translation></message>
<message><source>Overall accuracy</source>
  <translation>Общая точность</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>Общая точность (%)</translation></message>
<message><source>Overall accuracy, at {level} confidence</source>
  <translation>Общая точность при доверительном уровне {level}</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>Общая точность, взвешенная по площади</translation></message>
<message><source>Overall accuracy: {accuracy}.</source>
  <translation>Общая точность: {accuracy}.</translation></message>
<message><source>PERIODS has '{text}', which is not a period. Give the first and the last year of each, with commas between the periods.</source>
  <translation>В PERIODS есть '{text}', но это не период. Укажите первый и последний год каждого периода, разделяя периоды запятыми.</translation></message>
<message><source>PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at one of those, as in {example}.</source>
  <translation>В PERIODS есть год {year}, но метки относятся к {years}. Каждый период должен начинаться и заканчиваться одним из них, например {example}.</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so all their pixels are taken: {strata}.</source>
  <translation>PLAN требует больше единиц, чем пикселей в этих стратах, поэтому число единиц в них ограничено: {strata}.</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>В PLAN не запрошено ни одной единицы. Заполните столбец units.</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN не даёт единиц этим стратам карты: {strata}. Добавьте их в план или исключите из совокупности с помощью IGNORE.</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>Страта «{name}» из PLAN отсутствует на карте или указана в плане дважды. Страты карты: {strata}.</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN требует {units:,} ед., что больше SIZE. Оставьте SIZE пустым или измените план.</translation></message>
<message><source>POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
  <translation>POSITIVE не меняет направление THRESHOLD. Очистите POSITIVE и, если положительными считаются низкие значения, задайте для THRESHOLD_DIRECTION значение below.</translation></message>
<message><source>PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.</source>
  <translation>PRIORITY содержит «{item}». Укажите коды классов, например 3,2 или 3:10,2:25.</translation></message>
<message><source>PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.</source>
  <translation>PRIORITY предназначен для нескольких классов. Задайте для MODE значение multiclass или очистите PRIORITY.</translation></message>
<message><source>Pairs</source>
  <translation>Пары</translation></message>
<message><source>Pairs most often in doubt</source>
  <translation>Самые частые спорные пары</translation></message>
<message><source>Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, but may overstate the agreement between people.</source>
  <translation>Пары ответов одного и того же дешифровщика в разных файлах: {count:,}. Они учтены, но могут завышать согласие между людьми.</translation></message>
<message><source>Pairs of readings, by class</source>
  <translation>Пары ответов по классам</translation></message>
<message><source>Pairs of readings, by interpreter</source>
  <translation>Пары ответов по дешифровщикам</translation></message>
<message><source>Passed</source>
  <translation>Пройдена</translation></message>
<message><source>Patches</source>
  <translation>Участки</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>Участки ранжируются по величине сомнения: площадь, умноженная на (1 минус средняя уверенность). Каждое место — центр пикселя в глубине своего участка.</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>Исключено участков меньше {area:,g} га: {count:,}.</translation></message>
<message><source>Per cent of each target class's area. With no target class, points of overall accuracy.</source>
  <translation>Проценты площади каждого целевого класса. Без целевого класса — пункты общей точности.</translation></message>
<message><source>Per cent of the sample</source>
  <translation>Проценты от выборки</translation></message>
<message><source>Per cent of the total</source>
  <translation>Проценты от итога</translation></message>
<message><source>Perfect calibration</source>
  <translation>Идеальная калибровка</translation></message>
<message><source>Period</source>
  <translation>Период</translation></message>
<message><source>Periods to compare</source>
  <translation>Сравниваемые периоды</translation></message>
<message><source>Photo</source>
  <translation>Фото</translation></message>
<message><source>Pilot</source>
  <translation>Пилотная выборка</translation></message>
<message><source>Pilot: labels to leave out</source>
  <translation>Пилотная выборка: исключаемые метки</translation></message>
<message><source>Pilot: reference label</source>
  <translation>Пилотная выборка: эталонная метка</translation></message>
<message><source>Pixel by pixel</source>
  <translation>Попиксельно</translation></message>
<message><source>Pixel by pixel and pooled, with the {level:g}% interval of second minus first:</source>
  <translation>Попиксельно по всем тайлам, с {level:g}%-м интервалом разности (вторая минус первая):</translation></message>
<message><source>Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.</source>
  <translation>Попиксельно модель {verb} ({subject}): площадь отличается от площади в метке не более чем на {share:.0%}.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.</source>
  <translation>Попиксельно модель {verb} ({subject}): она выделяет на {share} меньше, чем метка.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.</source>
  <translation>Попиксельно модель {verb} ({subject}): она выделяет на {share} больше, чем метка.</translation></message>
<message><source>Pixels</source>
  <translation>Пиксели</translation></message>
<message><source>Pixels compared</source>
  <translation>Сравнено пикселей</translation></message>
<message><source>Pixels counted</source>
  <translation>Учтено пикселей</translation></message>
<message><source>Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.</source>
  <translation>Просмотрено пикселей: {count:,}; вероятности по шкале от 0 до {top}.</translation></message>
<message><source>Pixels in more than one region: {count:,}. Each was given to the region that comes first in the layer.</source>
  <translation>Пиксели, попавшие в несколько регионов: {count:,}. Каждый отнесён к региону, который идёт в слое первым.</translation></message>
<message><source>Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Пиксели в обучающих данных или рядом с ними ({area:,.2f} га, {share:.3g}% карты) исключены из отбора. Оценки на них не распространяются.</translation></message>
<message><source>Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Пиксели в обучающих данных или рядом с ними ({share:.3g}% карты) исключены из отбора. Оценки на них не распространяются.</translation></message>
<message><source>Pixels in the reference</source>
  <translation>Пикселей в эталоне</translation></message>
<message><source>Pixels left out</source>
  <translation>Исключённые пиксели</translation></message>
<message><source>Pixels left out because a band has no data there and might have changed the result: {count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of 0 to 255.</source>
  <translation>Пиксели, исключённые из-за отсутствия данных в канале, который мог изменить результат: {count:,}. Убедитесь, что значение «нет данных» не является и вероятностью, как 255 по шкале от 0 до 255.</translation></message>
<message><source>Pixels left out because they lie in polygons of different classes: {count:,}. Correct the overlaps to have them compared.</source>
  <translation>Пиксели, исключённые из-за того, что лежат в полигонах разных классов: {count:,}. Чтобы сравнить их, устраните перекрытия.</translation></message>
<message><source>Pixels left out, by reason</source>
  <translation>Исключённые пиксели по причинам</translation></message>
<message><source>Pixels scored</source>
  <translation>Оценено пикселей</translation></message>
<message><source>Pixels scored and left out</source>
  <translation>Оценённые и исключённые пиксели</translation></message>
<message><source>Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the reference.</source>
  <translation>Пиксели, действительные только с одной стороны, исключены: {mapped:,} на карте и {reference:,} в эталоне.</translation></message>
<message><source>Pixels valid in the map only</source>
  <translation>Пиксели, действительные только на карте</translation></message>
<message><source>Pixels valid in the reference only</source>
  <translation>Пиксели, действительные только в эталоне</translation></message>
<message><source>Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they are, with no rescaling.</source>
  <translation>Пиксели, сумма вероятностей которых не равна 1: {count:,}. Их значения использованы как есть, без нормировки.</translation></message>
<message><source>Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will not cover them.</source>
  <translation>Пиксели с классом только на одну дату: {count:,}. Они не входят ни в одну страту, поэтому оценки на них не распространятся.</translation></message>
<message><source>Pixels with a tie for first place, which went to the earlier band: {count:,}.</source>
  <translation>Пиксели с равенством наибольших вероятностей, где выбран канал с меньшим номером: {count:,}.</translation></message>
<message><source>Pixels with no data in some bands, which were read as 0: {count:,}.</source>
  <translation>Пиксели без данных в части каналов, где значения приняты за 0: {count:,}.</translation></message>
<message><source>Pixels with no prediction that are positive in the label: {count:,}.</source>
  <translation>Пиксели без предсказания, положительные в метке: {count:,}.</translation></message>
<message><source>Plan (instead of a size)</source>
  <translation>План (вместо объёма)</translation></message>
<message><source>Plan for</source>
  <translation>Цель плана</translation></message>
<message><source>Plan sample</source>
  <translation>Спланировать выборку</translation></message>
<message><source>Plot {plot} of '{table}' has several sample points, but a unit has one label. Set ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to one row.</source>
  <translation>На площадке {plot} в «{table}» несколько точек выборки, а у единицы одна метка. Укажите в ID_FIELD столбец с идентификатором каждой точки, например sampleid, или сведите каждую площадку к одной строке.</translation></message>
<message><source>Plots flagged with no answer: read as “cannot interpret”</source>
  <translation>Площадки с флагом и без ответа: прочитаны как «не дешифрируется»</translation></message>
<message><source>Plots for Collect Earth Online</source>
  <translation>Площадки для Collect Earth Online</translation></message>
<message><source>Points by rank, with the area, mean confidence and class of their patches.</source>
  <translation>Точки в порядке ранга с площадью, средней уверенностью и классом их участков.</translation></message>
<message><source>Points far from their unit: set aside</source>
  <translation>Точки вдали от своей единицы: не учтены</translation></message>
<message><source>Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept.</source>
  <translation>Точки из алгоритма «Сформировать выборку» или другого источника либо таблица с координатами. Метки сохраняются.</translation></message>
<message><source>Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a random one. Put each back at its drawn_x and drawn_y, and label that place.</source>
  <translation>Точек, которые уже не там, где были отобраны: {count:,} (строки {rows}). Перемещённая точка не случайна. Верните каждую в её drawn_x и drawn_y и разметьте это место.</translation></message>
<message><source>Points that lie on another class than the one that they were drawn in, though the map is the same: {count:,}. They have been moved, and a moved point is not a random one. Restore their places.</source>
  <translation>Точек, лежащих не в том классе, в котором их отобрали, хотя карта та же: {count:,}. Их переместили, а перемещённая точка не случайна. Верните их на места.</translation></message>
<message><source>Points, or a table with one row per unit. A sample from MapAssay brings its own design.</source>
  <translation>Точки или таблица, где каждая строка — единица выборки. Выборка из MapAssay уже содержит свою схему.</translation></message>
<message><source>Polygons</source>
  <translation>Полигоны</translation></message>
<message><source>Polygons by which each class is split. Pixels outside all polygons get strata of their own.</source>
  <translation>Полигоны, по которым делится каждый класс. Пиксели вне полигонов образуют отдельные страты.</translation></message>
<message><source>Polygons left out because they have no label: {count:,}.</source>
  <translation>Полигоны, исключённые из-за отсутствия метки: {count:,}.</translation></message>
<message><source>Polygons left out because they hold no pixel centre of the map: {count:,}.</source>
  <translation>Полигоны, исключённые из-за того, что в них нет центров пикселей карты: {count:,}.</translation></message>
<message><source>Polygons of the same name are one region. If empty, the column called name is used, or each polygon is a region.</source>
  <translation>Одноимённые полигоны образуют один регион. Если не задан, берётся столбец name, иначе каждый полигон считается регионом.</translation></message>
<message><source>Polygons that limit the study area. A pixel counts if its centre is inside.</source>
  <translation>Полигоны, ограничивающие область исследования. Пиксель учитывается, если его центр лежит внутри.</translation></message>
<message><source>Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which nobody would use, and it hides whether the errors are of quantity or of allocation.</source>
  <translation>Pontius and Millones (2011) не рекомендуют каппу: она сравнивает карту со случайной, которой никто не стал бы пользоваться, и не показывает, связаны ли ошибки с количеством или с размещением.</translation></message>
<message><source>Pooled and per tile</source>
  <translation>Сводно и по тайлам</translation></message>
<message><source>Pooled: every pixel counts the same</source>
  <translation>Сводно: все пиксели равнозначны</translation></message>
<message><source>Positive</source>
  <translation>Положительный</translation></message>
<message><source>Positive in both</source>
  <translation>Положительный в обоих</translation></message>
<message><source>Positive value of the label</source>
  <translation>Положительное значение метки</translation></message>
<message><source>Positive value of the prediction</source>
  <translation>Положительное значение предсказания</translation></message>
<message><source>Precision</source>
  <translation>Точность (precision)</translation></message>
<message><source>Precision, pixel by pixel</source>
  <translation>Точность (precision), попиксельно</translation></message>
<message><source>Precision, recall, F1 and IoU are means over the classes for which they are defined.</source>
  <translation>Точность (precision), полнота, F1 и IoU усреднены по классам, для которых они определены.</translation></message>
<message><source>Predicted only</source>
  <translation>Только в предсказании</translation></message>
<message><source>Prediction</source>
  <translation>Предсказание</translation></message>
<message><source>Prediction and label were each aggregated over their own valid pixels. Each pixel then took the class of its subpatch, and scores count the pixels that are valid in both.</source>
  <translation>Предсказание и метка агрегированы каждое по своим действительным пикселям. Полученные классы присвоены обратно пикселям, а в метриках учтены пиксели, действительные в обоих растрах.</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>Исключаемые значения предсказания</translation></message>
<message><source>Prepare the sample for labelling.</source>
  <translation>Подготовьте выборку к разметке.</translation></message>
<message><source>Priority classes</source>
  <translation>Приоритетные классы</translation></message>
<message><source>Priority, then majority</source>
  <translation>Приоритет, затем большинство</translation></message>
<message><source>Probabilities as one raster per class</source>
  <translation>Вероятности по одному растру на класс</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>Вероятности могут быть от 0 до 1, 100, 255 или 10000. Исключаются канал с именем label, как в Dynamic World, и пиксели, равные 0 во всех каналах.</translation></message>
<message><source>Probability layers</source>
  <translation>Слои вероятностей</translation></message>
<message><source>Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the map, the more it counts.</source>
  <translation>Слои вероятности или другие карты того же явления на любой сетке. Каждый учитывается в той мере, в какой согласуется с картой.</translation></message>
<message><source>Producer's</source>
  <translation>Производителя</translation></message>
<message><source>Producer's accuracy</source>
  <translation>Точность производителя</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>Точность производителя (%)</translation></message>
<message><source>Producer's accuracy, %</source>
  <translation>Точность производителя, %</translation></message>
<message><source>Progress</source>
  <translation>Ход работы</translation></message>
<message><source>Proportional</source>
  <translation>Пропорциональное</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>QGIS не может показать GeoPackage, в пути которого есть код вида %20. Чтобы увидеть «{path}», сначала переименуйте файл или его папку.</translation></message>
<message><source>Quantity</source>
  <translation>Количество</translation></message>
<message><source>Question</source>
  <translation>Вопрос</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>В REFERENCE_IGNORE указано «{word}», но это не число и не название из легенды эталона. Укажите коды через запятую, например 0,255.</translation></message>
<message><source>RMSE of the map</source>
  <translation>RMSE карты</translation></message>
<message><source>Raise SIZE to keep it.</source>
  <translation>Чтобы сохранить его, увеличьте SIZE.</translation></message>
<message><source>Random seed</source>
  <translation>Начальное число генератора</translation></message>
<message><source>Rank</source>
  <translation>Ранг</translation></message>
<message><source>Ranked by the area that they affect</source>
  <translation>По убыванию затронутой площади</translation></message>
<message><source>Ranked by their share of the sample</source>
  <translation>По убыванию доли в выборке</translation></message>
<message><source>Ranked by their share of the total</source>
  <translation>По убыванию доли в общем итоге</translation></message>
<message><source>Ranks the largest and least certain patches as places for a field visit or more training data.</source>
  <translation>Ранжирует самые крупные и наименее уверенные участки как места для полевого обследования или сбора новых обучающих данных.</translation></message>
<message><source>Rare classes, such as forest loss. The areas that the map missed usually lie near those that it found.</source>
  <translation>Редкие классы, например потери леса. То, что карта пропустила, обычно лежит рядом с ними.</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>Растры с разными системами координат, размерами ячеек или охватом сравниваются на сетке эталона методом ближайшего соседа. Полигоны накладываются на сетку карты. Пиксели, действительные только с одной стороны, подсчитываются и исключаются.</translation></message>
<message><source>Rate ({unit} a year)</source>
  <translation>Темп ({unit} в год)</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>Невзвешенная точность: совпавшие единицы</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>Невзвешенная и взвешенная точность различаются, так как единицы представляют разные площади; карту описывает только взвешенная.</translation></message>
<message><source>Read once</source>
  <translation>Один ответ</translation></message>
<message><source>Read the warnings below before you use these figures.</source>
  <translation>Прежде чем использовать эти цифры, прочитайте предупреждения ниже.</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>Для чтения растра нужна GDAL. Установите пакет gdal (conda) или python3-gdal (Linux) и перезапустите Python.</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>Ответ в предшествующем файле</translation></message>
<message><source>Reading in the later file</source>
  <translation>Ответ в последующем файле</translation></message>
<message><source>Readings</source>
  <translation>Ответы</translation></message>
<message><source>Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.</source>
  <translation>Результаты, различавшиеся не более чем на {tolerance:g}, считались совпавшими и усреднялись.</translation></message>
<message><source>Reason</source>
  <translation>Причина</translation></message>
<message><source>Recall</source>
  <translation>Полнота</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>Полнота, попиксельно</translation></message>
<message><source>Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.</source>
  <translation>Перекодируйте один из растров или используйте бинарный режим с POSITIVE и LABEL_POSITIVE.</translation></message>
<message><source>Record of this run</source>
  <translation>Протокол запуска</translation></message>
<message><source>Reference</source>
  <translation>Эталон</translation></message>
<message><source>Reference class</source>
  <translation>Класс эталона</translation></message>
<message><source>Reference class (columns)</source>
  <translation>Класс эталона (столбцы)</translation></message>
<message><source>Reference class to ignore</source>
  <translation>Исключаемый класс эталона</translation></message>
<message><source>Reference classes to leave out</source>
  <translation>Исключаемые классы эталона</translation></message>
<message><source>Reference collection</source>
  <translation>Сбор эталонных данных</translation></message>
<message><source>Reference label</source>
  <translation>Эталонная метка</translation></message>
<message><source>Reference labels were fractions, and a unit counted towards each class by the share that it held.</source>
  <translation>Эталонные метки были долевыми, и единица учтена в каждом классе соответственно его доле в ней.</translation></message>
<message><source>Reference raster</source>
  <translation>Эталонный растр</translation></message>
<message><source>Reference value</source>
  <translation>Эталонное значение</translation></message>
<message><source>References</source>
  <translation>Литература</translation></message>
<message><source>Region name column</source>
  <translation>Столбец названий регионов</translation></message>
<message><source>Regions</source>
  <translation>Регионы</translation></message>
<message><source>Reliability</source>
  <translation>Надёжность</translation></message>
<message><source>Reliability by bin</source>
  <translation>Надёжность по диапазонам</translation></message>
<message><source>Reliability diagram</source>
  <translation>Диаграмма надёжности</translation></message>
<message><source>Remove this view</source>
  <translation>Убрать этот вид</translation></message>
<message><source>Repeat</source>
  <translation>Повтор</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>Повторы: учтён только первый ответ</translation></message>
<message><source>Report</source>
  <translation>Отчёт</translation></message>
<message><source>Resampling ignores that the sample was spread, so its standard errors are usually larger.</source>
  <translation>Повторная выборка не учитывает равномерное размещение единиц, поэтому её стандартные ошибки обычно больше.</translation></message>
<message><source>Resampling tiles gives intervals for these events only. Resampling events gives wider intervals that also apply to new events, but it needs many events.</source>
  <translation>Тайлы дают интервалы для данных событий. События дают более широкие интервалы, применимые к новым событиям, но их нужно много.</translation></message>
<message><source>Result</source>
  <translation>Результат</translation></message>
<message><source>Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix.</source>
  <translation>Возвращённые копии, таблицы CSV или Excel и выгрузки Collect Earth Online в любом сочетании.</translation></message>
<message><source>Revisit (Enter)</source>
  <translation>Вернуться (Enter)</translation></message>
<message><source>Right</source>
  <translation>Верно</translation></message>
<message><source>Right and wrong units</source>
  <translation>Верные и ошибочные единицы</translation></message>
<message><source>Right: {count:,}</source>
  <translation>Верно: {count:,}</translation></message>
<message><source>Root mean squared error (RMSE)</source>
  <translation>Среднеквадратическая ошибка (RMSE)</translation></message>
<message><source>Rough: under {least} units</source>
  <translation>Грубая оценка: единиц меньше {least}</translation></message>
<message><source>Row</source>
  <translation>Строка</translation></message>
<message><source>Rows</source>
  <translation>Строки</translation></message>
<message><source>Rows are the map and columns are the reference. Off the diagonal, a row shows what the map wrongly put into a class (commission), and a column shows what it missed (omission).</source>
  <translation>Строки — карта, столбцы — эталон. Вне диагонали строка показывает, что карта ошибочно отнесла к классу (ложное включение), а столбец — что она пропустила (пропуск).</translation></message>
<message><source>Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their coordinates in the file.</source>
  <translation>Строки «{name}», которые не удалось загрузить в QGIS и которые не использованы: {count:,}. Проверьте их координаты в файле.</translation></message>
<message><source>Rows set aside because no unit has their id: {count:,} ({ids}).</source>
  <translation>Строки, не учтённые из-за того, что их идентификатор не принадлежит ни одной единице: {count:,} ({ids}).</translation></message>
<message><source>Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add them to LEGEND.</source>
  <translation>Строки, не учтённые из-за того, что их метка не соответствует ни одному классу: {count:,} ({labels}). Исправьте метки или добавьте их в LEGEND.</translation></message>
<message><source>Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points back and check their labels.</source>
  <translation>Строки, не учтённые из-за того, что их точка лежит далеко от единицы: {count:,} ({ids}). Верните точки на место и проверьте их метки.</translation></message>
<message><source>Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the first of each counts.</source>
  <translation>Строки с повторным ответом: {count:,}, из них с другой меткой: {differing:,}. В каждом случае учтена только первая.</translation></message>
<message><source>Rule</source>
  <translation>Правило</translation></message>
<message><source>Run and versions</source>
  <translation>Запуск и версии</translation></message>
<message><source>SCALE is '{text}'. Give auto, or a number above 0 such as 1000.</source>
  <translation>SCALE равно '{text}'. Укажите auto или число больше 0, например 1000.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. Clear SIZE to let MARGIN set the size.</source>
  <translation>SIZE слишком мал для MARGIN. Ожидаемая предельная ошибка — {margin:.3g}% при цели {target:.3g}%. Очистите SIZE, чтобы объём определялся по MARGIN.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. {remedy}</source>
  <translation>SIZE слишком мал для MARGIN. Ожидайте погрешность {margin:.3g}% при цели {target:.3g}%. {remedy}</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE равно {size:,}, но нужно не менее {fewest:,} ед.: каждой страте нужна одна, а единицы пилотной выборки входят в SIZE. Увеличьте SIZE.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE равно {size:,}, но единица нужна каждой страте, а их {fewest:,}. Увеличьте SIZE, исключите значения с помощью IGNORE или задайте для DESIGN значение simple.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with the group column of LEGEND.</source>
  <translation>SIZE равен {size:,}, но каждой страте нужна единица, а страт {fewest:,}. Увеличьте SIZE или объедините классы с помощью столбца group в LEGEND.</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>После SKIP_STRATA не остаётся размеченных единиц. Укажите меньше страт.</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES и BLOCK_PIXELS принимают целые числа от 1, например 4,8,16.</translation></message>
<message><source>Safe for rare classes</source>
  <translation>Надёжно для редких классов</translation></message>
<message><source>Sample</source>
  <translation>Выборка</translation></message>
<message><source>Sample design</source>
  <translation>Схема выборки</translation></message>
<message><source>Sample plan</source>
  <translation>План выборки</translation></message>
<message><source>Sample size</source>
  <translation>Объём выборки</translation></message>
<message><source>Sample units</source>
  <translation>Единицы выборки</translation></message>
<message><source>Sample units left out of these figures: {count:,}.</source>
  <translation>Единицы выборки, не вошедшие в эти показатели: {count:,}.</translation></message>
<message><source>Sample units used</source>
  <translation>Использовано единиц выборки</translation></message>
<message><source>Sampling</source>
  <translation>Выборка</translation></message>
<message><source>Saved unit {unit}: {name}</source>
  <translation>Сохранена единица {unit}: {name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>Экономит единицы, если выборка охватывает значительную часть страты. Включите её и при оценке.</translation></message>
<message><source>Say what is really at each place.</source>
  <translation>Укажите, что на самом деле находится в каждом месте.</translation></message>
<message><source>Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to reference if each row is a reference class. Both are common, and a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Укажите ориентацию матрицы: задайте для ROWS значение map, если строки — классы карты, или reference, если строки — классы эталона. Распространены оба варианта, а при ошибке точность пользователя и точность производителя поменяются местами.</translation></message>
<message><source>Score against a noisy label (ARLA)</source>
  <translation>Оценить по зашумлённой метке (ARLA)</translation></message>
<message><source>Score tiles against noisy labels (ARLA)</source>
  <translation>Оценить тайлы по зашумлённым меткам (ARLA)</translation></message>
<message><source>Scored: valid in both</source>
  <translation>Оценены: действительны в обоих</translation></message>
<message><source>Scores</source>
  <translation>Метрики</translation></message>
<message><source>Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions.</source>
  <translation>Оценивает папку тайлов с предсказаниями по папке зашумлённых меток при разных разрешениях.</translation></message>
<message><source>Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of resolutions.</source>
  <translation>Оценивает предсказание по метке, которая зашумлена или частично скрыта облаками, при разных разрешениях.</translation></message>
<message><source>Scores against a noisy label</source>
  <translation>Метрики по зашумлённой метке</translation></message>
<message><source>Scores against resolution</source>
  <translation>Метрики в зависимости от разрешения</translation></message>
<message><source>Scores by class</source>
  <translation>Метрики по классам</translation></message>
<message><source>Scores by method</source>
  <translation>Метрики по методам</translation></message>
<message><source>Scores by tile</source>
  <translation>Метрики по тайлам</translation></message>
<message><source>Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</source>
  <translation>Метрики рассчитаны методом Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</translation></message>
<message><source>Scores pooled within each event</source>
  <translation>Сводные метрики по каждому событию</translation></message>
<message><source>Scoring</source>
  <translation>Оценивание</translation></message>
<message><source>Second choice</source>
  <translation>Второй вариант</translation></message>
<message><source>Second label</source>
  <translation>Вторая метка</translation></message>
<message><source>Second labels</source>
  <translation>Вторые метки</translation></message>
<message><source>Second map</source>
  <translation>Вторая карта</translation></message>
<message><source>Second map's column (instead of a map)</source>
  <translation>Столбец второй карты (вместо карты)</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>Общая точность второй карты минус общая точность первой</translation></message>
<message><source>Second minus first</source>
  <translation>Вторая минус первая</translation></message>
<message><source>Second model</source>
  <translation>Вторая модель</translation></message>
<message><source>Second model: {problem}</source>
  <translation>Вторая модель: {problem}</translation></message>
<message><source>Second most probable class</source>
  <translation>Второй по вероятности класс</translation></message>
<message><source>Seed</source>
  <translation>Начальное число</translation></message>
<message><source>Seed of the sample</source>
  <translation>Начальное число выборки</translation></message>
<message><source>Seed used</source>
  <translation>Использованное начальное число</translation></message>
<message><source>Seed: {seed}</source>
  <translation>Начальное число: {seed}</translation></message>
<message><source>Selected date</source>
  <translation>Выбранная дата</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>Значения чувствительности (%)</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>Чувствительность для подробного показа (%)</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>Чувствительность {sensitivity:g}%</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>Укажите в LABEL_FIELD вопрос для объединения или слова, которые есть только в нём. Вопросы в «{table}»: {questions}.</translation></message>
<message><source>Several classes</source>
  <translation>Несколько классов</translation></message>
<message><source>Share (%)</source>
  <translation>Доля (%)</translation></message>
<message><source>Share of all doubt (%)</source>
  <translation>Доля всех сомнений (%)</translation></message>
<message><source>Share of the area (%)</source>
  <translation>Доля площади (%)</translation></message>
<message><source>Share of the area kept (%)</source>
  <translation>Доля оставленной площади (%)</translation></message>
<message><source>Share of the area that is ambiguous</source>
  <translation>Доля площади с неоднозначной классификацией</translation></message>
<message><source>Share of the area that is confident</source>
  <translation>Доля площади с уверенной классификацией</translation></message>
<message><source>Share of the area, in per cent</source>
  <translation>Доля площади в процентах</translation></message>
<message><source>Share of the units (%)</source>
  <translation>Доля единиц (%)</translation></message>
<message><source>Share of the units kept (%)</source>
  <translation>Доля оставленных единиц (%)</translation></message>
<message><source>Sheet</source>
  <translation>Лист</translation></message>
<message><source>Shift</source>
  <translation>Сдвиг</translation></message>
<message><source>Show or hide</source>
  <translation>Показать или скрыть</translation></message>
<message><source>Shows where a classifier is sure and where it is not, from its class probabilities.</source>
  <translation>По вероятностям классов показывает, где классификатор уверен, а где нет.</translation></message>
<message><source>Side</source>
  <translation>Сторона</translation></message>
<message><source>Side of a patch (pixels)</source>
  <translation>Сторона фрагмента (пиксели)</translation></message>
<message><source>Side of a subpatch, in pixels</source>
  <translation>Сторона подфрагмента, пиксели</translation></message>
<message><source>Side of the threshold that is positive</source>
  <translation>Положительная сторона порога</translation></message>
<message><source>Simple random</source>
  <translation>Простая случайная</translation></message>
<message><source>Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their labels, but hardly anywhere else. A map that was corrected at these points looks far better than it is. Give the map as it was, or draw a new sample for the corrected one.</source>
  <translation>После отбора карта изменилась в точках выборки ({count:,}), в основном на их метки, но почти нигде больше. Карта, исправленная в этих точках, выглядит намного лучше, чем она есть. Задайте исходную карту или сформируйте новую выборку для исправленной.</translation></message>
<message><source>Single tiles</source>
  <translation>Отдельные тайлы</translation></message>
<message><source>Sites</source>
  <translation>Места</translation></message>
<message><source>Sites by rank</source>
  <translation>Места по рангу</translation></message>
<message><source>Sites found</source>
  <translation>Найдено мест</translation></message>
<message><source>Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise THRESHOLD or relax those two.</source>
  <translation>Найдено мест: {found:,}, запрошено: {count:,}. Неуверенных участков: {patches:,}. Меньше MIN_AREA_HA: {small:,}. В пределах SPACING от выбранного места: {near:,}. Чтобы получить больше мест, увеличьте THRESHOLD или ослабьте эти два условия.</translation></message>
<message><source>Sites to review</source>
  <translation>Места для проверки</translation></message>
<message><source>Sites: {sites:,}. Uncertain patches: {count:,}.</source>
  <translation>Мест: {sites:,}. Неуверенных участков: {count:,}.</translation></message>
<message><source>Size</source>
  <translation>Размер</translation></message>
<message><source>Size and sensitivity describe the model under different conditions. They are not for tuning: report the whole range beside the pixel scores. An error that fades at coarser sizes is local, such as a shifted edge or a gap in the label. One that stays is large.</source>
  <translation>Размер и чувствительность описывают модель в разных условиях. Они не предназначены для подбора: приводите весь диапазон рядом с попиксельными метриками. Ошибка, исчезающая при укрупнении, локальна, например сдвиг края или пропуск в метке. Сохраняющаяся ошибка — крупная.</translation></message>
<message><source>Size of each stratum</source>
  <translation>Размер каждой страты</translation></message>
<message><source>Size to show in detail</source>
  <translation>Размер для подробного показа</translation></message>
<message><source>Sizes and sensitivities describe the model under different conditions. Report the scores of all settings, and do not pick the best.</source>
  <translation>Размеры и значения чувствительности описывают модель в разных условиях. Приводите всю серию, а не выбирайте лучший результат.</translation></message>
<message><source>Skew-corrected {level} interval</source>
  <translation>Интервал {level} с поправкой на асимметрию</translation></message>
<message><source>Skip (Enter)</source>
  <translation>Пропустить (Enter)</translation></message>
<message><source>Slopes of the regression</source>
  <translation>Наклоны регрессии</translation></message>
<message><source>Small patches may not show at this size. The output “Agreement” has every pixel.</source>
  <translation>При таком размере мелкие участки могут быть не видны. Все пиксели есть в результате «Согласие».</translation></message>
<message><source>Smaller patches get no site.</source>
  <translation>На меньших участках места не выбираются.</translation></message>
<message><source>Smallest patch (ha)</source>
  <translation>Наименьший участок (га)</translation></message>
<message><source>Soft label (sigma {size})</source>
  <translation>Мягкая метка (сигма {size})</translation></message>
<message><source>Soft-label baseline: sigma (pixels)</source>
  <translation>Базовый метод с мягкой меткой: сигма (пиксели)</translation></message>
<message><source>Some strata were merged after the draw, which left {count:,}.</source>
  <translation>После отбора некоторые страты были объединены, и их осталось {count:,}.</translation></message>
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>Часть неуверенных пикселей лежит за пределами Земли, поэтому SPACING нельзя измерить. Проверьте систему координат растра и значение «нет данных» или задайте для SPACING значение 0.</translation></message>
<message><source>Some units have no label at these dates: {dates}. They are left out only of the figures that need those dates, which assume that they are like the other units of their stratum.</source>
  <translation>У некоторых единиц нет метки на эти даты: {dates}. Они исключены только из показателей, которым нужны эти даты; предполагается, что они подобны другим единицам своей страты.</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>Часть единиц лежит за пределами Земли. Проверьте систему координат выборки или задайте SAMPLE_CRS.</translation></message>
<message><source>Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no period, so the annual rates are too low. Add their years if you can.</source>
  <translation>У некоторых единиц целевых классов нет года ({count:,}). Их площадь показана, но не входит ни в один период, поэтому годовые темпы занижены. По возможности укажите годы.</translation></message>
<message><source>Some units stay in conflict ({count:,}), because the files have only one reading of them, and it may be one that the earlier merge already saw. Give all the files as LABELS, or give a ruling as ADJUDICATED.</source>
  <translation>Некоторые единицы остаются в конфликте ({count:,}): в файлах есть только одна их интерпретация, и она могла уже войти в прошлое объединение. Укажите все файлы в LABELS или задайте решение в ADJUDICATED.</translation></message>
<message><source>Space</source>
  <translation>Пробел</translation></message>
<message><source>Split by how likely these classes are</source>
  <translation>Делить по вероятности этих классов</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>Делит классы карты на страты, выделяя места вероятных ошибок, чтобы та же точность оценок достигалась при меньшем числе меток.</translation></message>
<message><source>Spread evenly within each stratum</source>
  <translation>Равномерно в каждой страте</translation></message>
<message><source>Spread sites across classes</source>
  <translation>Распределить места по классам</translation></message>
<message><source>Square kilometres</source>
  <translation>Квадратные километры</translation></message>
<message><source>Square metres</source>
  <translation>Квадратные метры</translation></message>
<message><source>Stable forest</source>
  <translation>Стабильный лес</translation></message>
<message><source>Stable non-forest</source>
  <translation>Стабильные нелесные земли</translation></message>
<message><source>Standard error</source>
  <translation>Стандартная ошибка</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>Стандартная ошибка общей точности</translation></message>
<message><source>Standard error of that difference</source>
  <translation>Стандартная ошибка этой разности</translation></message>
<message><source>Standard error of that mean</source>
  <translation>Стандартная ошибка этого среднего</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>Стандартная ошибка общей точности</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>Стандартные ошибки рассчитаны в предположении простой случайной выборки кластеров.</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>Стандартные ошибки рассчитаны в предположении простой случайной выборки.</translation></message>
<message><source>Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} confidence are {z:.2f} times the standard error.</source>
  <translation>Стандартные ошибки отношений найдены линеаризацией Тейлора, а предельные ошибки при доверительной вероятности {level} равны стандартной ошибке, умноженной на {z:.2f}.</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>Стандартные ошибки проверены масштабированным бутстрепом Rao and Wu (1988) с повторным отбором единиц отбора внутри страт, если они есть (повторений: {replicates:,}; начальное число: {seed}).</translation></message>
<message><source>Start here. Draws a sample that needs few labels, from the map alone.</source>
  <translation>Начните отсюда. По одной лишь карте строит выборку, которой нужно мало меток.</translation></message>
<message><source>Start panel</source>
  <translation>Начальная панель</translation></message>
<message><source>Statistics</source>
  <translation>Статистика</translation></message>
<message><source>Strata</source>
  <translation>Страты</translation></message>
<message><source>Strata for sampling</source>
  <translation>Страты для выборки</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They need labels but add little precision. To avoid them, split fewer classes or use fewer options.</source>
  <translation>Страты размером менее {least} пикс.: {count:,}. Они требуют меток, но мало что дают; чтобы их избежать, делите меньше классов или используйте меньше параметров.</translation></message>
<message><source>Strata raster</source>
  <translation>Растр страт</translation></message>
<message><source>Strata table</source>
  <translation>Таблица страт</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>Таблица страт (вместо карты)</translation></message>
<message><source>Strata table: pixel size (m)</source>
  <translation>Таблица страт: размер пикселя (м)</translation></message>
<message><source>Strata table: size column</source>
  <translation>Таблица страт: столбец размеров</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>Таблица страт: столбец страт</translation></message>
<message><source>Strata table: what unit are the sizes in?</source>
  <translation>Таблица страт: в каких единицах даны размеры?</translation></message>
<message><source>Strata to leave out</source>
  <translation>Исключаемые страты</translation></message>
<message><source>Strata to merge</source>
  <translation>Объединяемые страты</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>Исключены страты: {strata}. Оценки не распространяются на занятые ими {share:.3g}% площади.</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>Страты объединены: {name}. В оценках предполагается, что карта в них одинаково точна.</translation></message>
<message><source>Strata with neighbouring scores are joined until there are no more than this.</source>
  <translation>Страты с соседними баллами объединяются, пока их число превышает это значение.</translation></message>
<message><source>Stratum</source>
  <translation>Страта</translation></message>
<message><source>Study area</source>
  <translation>Область исследования</translation></message>
<message><source>Subpatches per side</source>
  <translation>Подфрагментов по стороне</translation></message>
<message><source>Subregion</source>
  <translation>Подрегион</translation></message>
<message><source>Subregion polygons</source>
  <translation>Полигоны подрегионов</translation></message>
<message><source>Subregion polygons: name</source>
  <translation>Полигоны подрегионов: название</translation></message>
<message><source>Subregions</source>
  <translation>Подрегионы</translation></message>
<message><source>Subregions ({count:,}) were treated as domains of the same design: units outside a subregion counted as zero, so its variances allow for the chance number of units within it.</source>
  <translation>Подрегионы ({count:,}) рассматривались как области изучения (домены) той же схемы выборки: единицы вне подрегиона принимались за ноль, поэтому его дисперсии учитывают случайность числа единиц в нём.</translation></message>
<message><source>Subregions as polygons, instead of a column. With the map, their areas are counted.</source>
  <translation>Подрегионы в виде полигонов вместо столбца. Если задана карта, их площади подсчитываются.</translation></message>
<message><source>Subregions by accuracy</source>
  <translation>Подрегионы по точности</translation></message>
<message><source>Subregions overlap. Units in several, each counted in the first only: {count:,}.</source>
  <translation>Подрегионы перекрываются. Единицы, попавшие в несколько подрегионов и учтённые только в первом: {count:,}.</translation></message>
<message><source>Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of {all_classes:,}. The JSON output has them all.</source>
  <translation>Показаны крупнейшие подрегионы ({shown:,} из {total:,}) и крупнейшие классы ({classes:,} из {all_classes:,}). Все есть в файле JSON.</translation></message>
<message><source>Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata.</source>
  <translation>Например, 3,8,9,10 для классов сцены Sentinel-2. По умолчанию все, кроме 0 и «нет данных».</translation></message>
<message><source>Such as _unet, before the extension. Only files that have it are used. The usual endings need not be given.</source>
  <translation>Например, _unet, перед расширением. Используются только файлы с этим окончанием. Обычные окончания указывать не нужно.</translation></message>
<message><source>Such as tree cover, height or biomass. With it, no map of classes is needed.</source>
  <translation>Например, сомкнутость крон, высота или биомасса. Карта классов тогда не нужна.</translation></message>
<message><source>Summary</source>
  <translation>Сводка</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>В TARGET_CLASS указано «{name}», но классы карты такие: {classes}.</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.</source>
  <translation>В TARGET_CLASSES указано «{name}», но такого класса на карте нет. Классы: {classes}.</translation></message>
<message><source>TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.</source>
  <translation>В TARGET_SE нужна доля больше 0 и меньше 0.5, например 0.01 для одного процентного пункта.</translation></message>
<message><source>THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.</source>
  <translation>THRESHOLD создаёт два класса. Задайте для MODE значение binary или очистите THRESHOLD.</translation></message>
<message><source>THRESHOLD must be above 0 and at most 1, or per cent up to 100.</source>
  <translation>В THRESHOLD нужно значение больше 0 и не больше 1 или процент до 100.</translation></message>
<message><source>TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies elsewhere.</source>
  <translation>TRAINING не затрагивает ни одного пикселя области исследования. Проверьте систему координат или оставьте параметр пустым, если данные лежат в другом месте.</translation></message>
<message><source>Target</source>
  <translation>Цель</translation></message>
<message><source>Target classes</source>
  <translation>Целевые классы</translation></message>
<message><source>Tests whether a classifier is right as often as its probabilities say, on a labelled sample weighted by its design.</source>
  <translation>Проверяет по размеченной выборке, взвешенной согласно её схеме, прав ли классификатор так часто, как следует из его вероятностей.</translation></message>
<message><source>That changes with scale, from fine to coarse:</source>
  <translation>Это меняется с масштабом, от детального к грубому:</translation></message>
<message><source>That does not change with scale: it holds throughout the sweep.</source>
  <translation>От масштаба это не зависит и сохраняется во всей серии.</translation></message>
<message><source>The ARLA setting is an example and not a best one. The table of scores and the JSON file have every setting.</source>
  <translation>Настройка ARLA — пример, а не лучший вариант. Все настройки есть в таблице метрик и файле JSON.</translation></message>
<message><source>The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 (always certain and right) to 2 (always certain and wrong). Use it to compare classifiers on the same sample.</source>
  <translation>Показатель Брайера, {score} ({limits}), оценивает вероятности всех классов по шкале от 0 (всегда уверен и прав) до 2 (всегда уверен и неправ). Используйте его для сравнения классификаторов на одной выборке.</translation></message>
<message><source>The CRS '{crs}' is not known. Give a code such as EPSG:4326.</source>
  <translation>Система координат «{crs}» неизвестна. Укажите код, например EPSG:4326.</translation></message>
<message><source>The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery in a file of its own.</source>
  <translation>В GeoPackage уже есть таблица '{table}', не относящаяся к этой форме. Сохраните форму со снимками в отдельный файл.</translation></message>
<message><source>The JSON output has all pairs.</source>
  <translation>Все пары есть в файле JSON.</translation></message>
<message><source>The accuracies side by side</source>
  <translation>Сопоставление показателей точности</translation></message>
<message><source>The aim is to know overall accuracy to within {margin}, at {level} confidence.</source>
  <translation>Цель — оценить общую точность с предельной ошибкой {margin} при доверительной вероятности {level}.</translation></message>
<message><source>The aim is to know the area of {classes} to within {margin}, at {level} confidence.</source>
  <translation>Цель — оценить площадь ({classes}) с предельной ошибкой {margin} при доверительной вероятности {level}.</translation></message>
<message><source>The aim is to spread a sample of {size:,} over the strata.</source>
  <translation>Цель — распределить по стратам выборку объёмом {size:,}.</translation></message>
<message><source>The amounts match, but the places are wrong.</source>
  <translation>Количество совпадает, но места неверны.</translation></message>
<message><source>The analysis was done with MapAssay {version}.</source>
  <translation>Анализ выполнен в MapAssay {version}.</translation></message>
<message><source>The analysis was done with MapAssay.</source>
  <translation>Анализ выполнен в MapAssay.</translation></message>
<message><source>The area assessed was {area}, measured in the map's projection ({crs}).</source>
  <translation>Оценённая площадь составила {area} в проекции карты ({crs}).</translation></message>
<message><source>The area assessed was {area}.</source>
  <translation>Площадь оценённой территории составила {area}.</translation></message>
<message><source>The areas and all other figures of this report come from the first label.</source>
  <translation>Площади и все прочие показатели этого отчёта получены по первой метке.</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>Площади рассчитаны по пикселям, действительным и на карте, и в эталоне.</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>Приведены площади эталонных классов.</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>Наибольшее различие площадей ({name}): на карте {mapped}, в эталоне {reference}.</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>Сумма каналов «{name}» местами равна {certain:g}, но для {share:.0%} пикселей это не так. Возможно, это мозаика с разными шкалами или в растре есть канал меток. Если сумма вероятностей может быть иной, задайте SCALE.</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.</source>
  <translation>Сумма каналов '{name}' в основном лежит между {low:.5g} и {high:.5g}, а не равна 1, 100, 255 или 10000. Возможно, это логиты или голоса, среди них есть канал меток или не хватает класса. Если это вероятности в другой шкале или их сумма может быть любой, укажите в SCALE значение, означающее полную уверенность.</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>Используемые каналы, например 1,2,3. По умолчанию все, кроме канала с именем label.</translation></message>
<message><source>The best use of a number of units</source>
  <translation>Лучшее использование заданного числа единиц</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>Тайлов или событий для бутстрепа всего {count}, поэтому его интервалы, вероятно, слишком узки.</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and do not estimate true accuracy or area.</source>
  <translation>Базовый метод с буфером исключает пиксели вблизи другого класса метки. Метод с мягкой меткой размывает её классы фильтром Гаусса и суммирует нечёткие частоты. Оба реализованы в MapAssay по-своему и могут отличаться от описанных в статье. Все метрики измеряют согласие с меткой и не являются оценками истинной точности или площади.</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>В буфере нет пикселей. Проверьте BUFFER_CLASSES, BUFFER_INTO и BUFFER_PIXELS.</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>Буфер исключает {share} оценённых пикселей.</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>Для ошибки калибровки дан обычный интервал, нижняя граница которого снижена на ошибку, ожидаемую из-за шума. Вывод основан на интервале общего разрыва. Зона или класс упоминаются в нём, только если их интервал не включает 0 после поправки на их число (Бонферрони).</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>Ячейки карты и эталона совпадают, но охваты различаются, поэтому сравнение выполнено в области перекрытия, без передискретизации.</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>На графиках показана часть значений чувствительности. Все они есть в таблице настроек.</translation></message>
<message><source>The check for {name} failed, and was overruled.</source>
  <translation>Проверка на {name} не была пройдена и была отменена.</translation></message>
<message><source>The check {check} failed, and was overruled with ACCEPT. {evidence}</source>
  <translation>Проверка {check} не пройдена и проигнорирована через ACCEPT. {evidence}</translation></message>
<message><source>The check {check} failed. {evidence} If you are sure that the figures would be right anyway, set ACCEPT to {check}. The report will then say so.</source>
  <translation>Проверка {check} не пройдена. {evidence} Если вы уверены, что результаты всё равно будут верны, укажите {check} в ACCEPT. Это будет отмечено в отчёте.</translation></message>
<message><source>The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.</source>
  <translation>Фрагменты слишком велики для формы (единиц: {units:,}; дат: {dates:,}; каналов: {bands}; пикселей в стороне: {side}). Уменьшите CHIP_PIXELS или укажите меньше дат или каналов.</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>Коды классов слишком велики для GeoTIFF. Перекодируйте их или отключите растровые результаты.</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>Классы чередуются, и от каждого берётся лучший из оставшихся участков.</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>Классы, принимаемые за верные, в любой системе координат и на любой сетке.</translation></message>
<message><source>The classes that lead the report. Give codes or names, with commas between them.</source>
  <translation>Классы, с которых начинается отчёт. Укажите коды или названия через запятую.</translation></message>
<message><source>The classes whose area matters most. Give * to serve all classes: they are then split by how mixed the map is round each pixel.</source>
  <translation>Классы, площадь которых важнее всего. Укажите * для всех классов: тогда они делятся по степени смешения классов вокруг каждого пикселя.</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>Калибровка классификатора нарушена в части диапазона, хотя в среднем разрыва не видно.</translation></message>
<message><source>The classifier is most often unsure between {first} and {second}.</source>
  <translation>Чаще всего классификатор колеблется между двумя классами: {first} и {second}.</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>Уверенность классификатора завышена в одном диапазоне и занижена в другом.</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>Уверенность классификатора завышена: он прав реже, чем заявляет.</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>Уверенность классификатора занижена: он прав чаще, чем заявляет.</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>Вероятность класса, выбранного классификатором. 0 считается отсутствием данных.</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with no probability get strata of their own.</source>
  <translation>Вероятность класса, выбранного классификатором. Пиксели без неё образуют отдельные страты.</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>Единицы кластера «{name}» лежат в нескольких стратах. Укажите страту, в которой отобран каждый кластер (STRATUM_FIELD), с идентификаторами кластеров, не повторяющимися между стратами, или задайте для DESIGN значение simple.</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>Код класса, занявшего второе место.</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>Код класса с наибольшей вероятностью.</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>Коды в CLASSES слишком велики для растра. Используйте не более девяти цифр.</translation></message>
<message><source>The codes of the legend's groups</source>
  <translation>Коды групп легенды</translation></message>
<message><source>The codes seem to be swapped or shifted. Most of each of these map classes is one other class in the reference: {pairs}. {remedy}</source>
  <translation>Похоже, коды переставлены или сдвинуты. Большая часть каждого из этих классов карты в эталоне относится к другому классу: {pairs}. {remedy}</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>Число разных значений в столбце «{column}» превышает {limit:,}. Выберите в REFERENCE_FIELD столбец с классами.</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>Текст в столбце «{column}» слишком длинный для «{path}». Укажите расширение .gpkg или .csv.</translation></message>
<message><source>The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>Столбец «{column}» содержит классы, например {labels}, а не числа. Для классов используйте «Оценить точность и площади» (estimate).</translation></message>
<message><source>The column '{column}' holds measured numbers, not classes. Use Estimate a quantity (estimatequantity).</source>
  <translation>Столбец «{column}» содержит измеренные числа, а не классы. Используйте «Оценить величину» (estimatequantity).</translation></message>
<message><source>The column '{column}' holds shares, but change needs classes.</source>
  <translation>В столбце '{column}' доли, а для оценки изменений нужны классы.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>Столбец «{column}» содержит доли, а не классы. Выберите в REFERENCE_FIELD столбец с классами.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>Столбец «{column}» содержит доли, а не классы. Назовите в TARGET_CLASS класс, к которому они относятся. Если это другая величина, используйте «Оценить величину» (estimatequantity).</translation></message>
<message><source>The column '{column}' holds values that are not years: {values}. Write each year with four digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.</source>
  <translation>В столбце '{column}' есть значения, не являющиеся годами: {values}. Записывайте год четырьмя цифрами. Если значение означает, что год неизвестен, укажите его в REFERENCE_IGNORE.</translation></message>
<message><source>The column '{column}' looks as if it holds the strata of the draw, but it differs from the strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as STRATA.</source>
  <translation>Столбец «{column}» похож на страты отбора, но отличается от используемых страт в {count:,} из {units:,} единиц. Если выборку отбирали по нему, укажите его в STRATUM_FIELD и задайте размеры в STRATA_TABLE или задайте растр этих страт как STRATA.</translation></message>
<message><source>The column '{column}' looks like sampling weights, but the units would be weighted without it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.</source>
  <translation>Столбец «{column}» похож на выборочные веса, но единицы были бы взвешены без него. Если в нём число гектаров, которое представляет каждая единица, выберите его как WEIGHT_FIELD.</translation></message>
<message><source>The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. Restore the word that it had, which is one of these: {kinds}.</source>
  <translation>В столбце design таблицы '{table}' стоит '{kind}', поэтому неизвестно, как была сформирована выборка. Верните исходное слово, одно из следующих: {kinds}.</translation></message>
<message><source>The column expected_share describes one class, but TARGET_CLASSES has several. Name one, or remove the column and give expected accuracies or a PILOT.</source>
  <translation>Столбец expected_share описывает один класс, а в TARGET_CLASSES их несколько. Укажите один или удалите столбец и задайте ожидаемые значения точности или PILOT.</translation></message>
<message><source>The column that names each unit's subregion. Each gets its own figures, and their areas add up.</source>
  <translation>Столбец с подрегионом каждой единицы. Показатели рассчитываются для каждого подрегиона, а их площади в сумме дают общую.</translation></message>
<message><source>The column that names the polygons. Those with the same name are one subregion.</source>
  <translation>Столбец с названиями полигонов. Одноимённые полигоны образуют один подрегион.</translation></message>
<message><source>The column that names the strata, if it is not called stratum.</source>
  <translation>Столбец с обозначениями страт, если он называется не stratum.</translation></message>
<message><source>The column that names the units. A file without it is joined by unit_id, or else by plotid.</source>
  <translation>Столбец с идентификаторами единиц. Файл без него присоединяется по unit_id, иначе по plotid.</translation></message>
<message><source>The column with a second choice of class, for accuracy by either label. A column called second_ref is found automatically.</source>
  <translation>Столбец со вторым вариантом класса, для точности по любой из меток. Столбец second_ref находится автоматически.</translation></message>
<message><source>The column with each unit's class or value in a second map.</source>
  <translation>Столбец с классом или значением каждой единицы на второй карте.</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found automatically.</source>
  <translation>Столбец с классом каждой единицы на карте. Столбец map или map_class определяется автоматически.</translation></message>
<message><source>The column with each unit's mapped value. A column called map is found automatically.</source>
  <translation>Столбец со значением по карте для каждой единицы. Столбец map находится автоматически.</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>Столбец со стратой каждой единицы. По умолчанию столбец stratum, иначе класс карты.</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>Столбец с размерами, если он называется не pixels и не area_ha.</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>Столбец с истинным классом в виде кода или названия. Единицы с пустым значением подсчитываются и исключаются.</translation></message>
<message><source>The column with the true number. Units where it is empty are counted and left out.</source>
  <translation>Столбец с истинным числом. Единицы, где он пуст, подсчитываются и исключаются.</translation></message>
<message><source>The column with the year in which each unit changed. A column called year is found automatically.</source>
  <translation>Столбец с годом изменения каждой единицы. Столбец с именем year находится автоматически.</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>Столбцы stratum и pixels или area_ha. Необязательные: expected_users_accuracy; expected_share — часть страты, действительно относящаяся к целевому классу; map_class — если страты дробят классы карты.</translation></message>
<message><source>The columns, each with its year in its name. Columns such as ref_2015 are found automatically.</source>
  <translation>Столбцы, в имени каждого из которых есть год. Столбцы вида ref_2015 находятся автоматически.</translation></message>
<message><source>The conflicts have no imagery, which only a GeoPackage can hold. To see it, save OUTPUT_CONFLICTS as a .gpkg file.</source>
  <translation>В слое конфликтов нет снимков: их может хранить только GeoPackage. Чтобы увидеть их, сохраните OUTPUT_CONFLICTS в файл .gpkg.</translation></message>
<message><source>The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Системы координат различаются, поэтому карта прочитана на сетке эталона методом ближайшего соседа: каждый пиксель эталона сравнивался с пикселем карты под его центром.</translation></message>
<message><source>The data that the map was trained on. Units in or near it are flagged and counted.</source>
  <translation>Данные, на которых обучался классификатор карты. Единицы в их пределах или рядом с ними помечаются и подсчитываются.</translation></message>
<message><source>The design fields disagree between units, as if samples were mixed. Use one sample at a time.</source>
  <translation>Поля схемы у разных единиц не согласуются, как если бы выборки смешали. Используйте по одной выборке за раз.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE.</source>
  <translation>Поля схемы выборки в «{table}» пусты. Восстановите их либо удалите и укажите MAP или STRATA_TABLE.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.</source>
  <translation>Поля схемы выборки в «{table}» пусты. Восстановите их или укажите STRATA или STRATA_TABLE.</translation></message>
<message><source>The dot is this plan. Halving a margin takes about four times the units.</source>
  <translation>Точка — этот план. Чтобы вдвое снизить предельную ошибку, нужно примерно вчетверо больше единиц.</translation></message>
<message><source>The earlier sample is not a spread one, so the new units follow its design and are not spread either.</source>
  <translation>Прежняя выборка не является равномерной, поэтому новые единицы отбираются по её схеме и тоже не распределяются равномерно.</translation></message>
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>В краевой полосе нет пикселей. Проверьте EDGE_CLASSES и EDGE_PIXELS.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>Матрица ошибок выражена в долях площади (Olofsson et al. 2014); площади классов, общая точность, точность пользователя и точность производителя оценены как отношения оценок сумм, что распространяет формулы Stehman (2014) на такие единицы.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>Матрица ошибок выражена в долях площади (Olofsson et al. 2014); площади классов, общая точность, точность пользователя и точность производителя оценены по формулам Stehman (2014), допускающим отличие страт от классов карты.</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>Матрица ошибок выражена в долях площади; площади классов, общая точность, точность пользователя и точность производителя оценены по ней с помощью формул Olofsson et al. (2014) для стратифицированной выборки в общем виде Stehman (2014).</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>При принятых ошибках эти классы более чем вдвое больше, чем на карте: {classes}. Если это не так, выборка слишком мала. Проверьте ожидания для крупных страт или используйте PILOT.</translation></message>
<message><source>The errors to expect come from the strata's scores. They are a guess that suits maps whose errors lie mostly near the edges of classes.</source>
  <translation>Ожидаемые ошибки получены из баллов страт. Это предположение подходит для карт, где ошибки лежат в основном у границ классов.</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>Оценки не распространяются на эти исключённые страты: {names}.</translation></message>
<message><source>The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as years with no event. Check that the interpreters looked at them.</source>
  <translation>События в выборке относятся к {seen}, но PERIODS охватывает больше. Остальные годы считаются годами без событий. Проверьте, что дешифровщики их просматривали.</translation></message>
<message><source>The example cannot be saved in '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Не удаётся сохранить пример в '{folder}'. Проверьте права на запись. ({cause})</translation></message>
<message><source>The example is in '{folder}'. Now click step 1.</source>
  <translation>Пример находится в '{folder}'. Теперь нажмите шаг 1.</translation></message>
<message><source>The expected accuracies are those given in EXPECTED_ACCURACY.</source>
  <translation>Ожидаемые значения точности заданы в EXPECTED_ACCURACY.</translation></message>
<message><source>The expected accuracies come from the column expected_users_accuracy.</source>
  <translation>Ожидаемые значения точности взяты из столбца expected_users_accuracy.</translation></message>
<message><source>The expected calibration error, {error} ({limits}), is the mean size of the gap over the bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about {noise} on this sample, so compare it with that and not with 0.</source>
  <translation>Ожидаемая ошибка калибровки, {error} ({limits}), — это средняя величина разрыва по приведённым ниже диапазонам. Выборочный шум её завышает: идеально откалиброванный классификатор показал бы на этой выборке около {noise}, поэтому сравнивайте её с этим значением, а не с 0.</translation></message>
<message><source>The exports word their question differently: {questions}. Check that it is the same one.</source>
  <translation>В выгрузках вопрос сформулирован по-разному: {questions}. Убедитесь, что это один и тот же вопрос.</translation></message>
<message><source>The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover the study area, they do not stand for the whole map, and polygons that trained it will flatter it.</source>
  <translation>Показатели описывают только территорию внутри эталонных полигонов ({count:,}). Если полигоны не покрывают область исследования, показатели не характеризуют всю карту, а полигоны, использованные для обучения, завысят её точность.</translation></message>
<message><source>The figures describe the area that has probabilities.</source>
  <translation>Показатели описывают территорию, для которой есть вероятности.</translation></message>
<message><source>The figures describe the ground that the reference covers, and have no margins. If your reference is a sample, use Estimate accuracy and area.</source>
  <translation>Показатели описывают территорию, покрытую эталоном, и не имеют предельных ошибок. Если ваш эталон — выборка, используйте алгоритм «Оценить точность и площади».</translation></message>
<message><source>The figures describe these units alone, not the map.</source>
  <translation>Показатели описывают только эти единицы, а не карту.</translation></message>
<message><source>The finite population correction is applied. Turn FPC on in the estimate too.</source>
  <translation>Применена поправка на конечность совокупности. Включите FPC и при оценке.</translation></message>
<message><source>The finite population correction was applied.</source>
  <translation>Применена поправка на конечность совокупности.</translation></message>
<message><source>The first choice weighs each stratum's share of the variance against the units that it already has. The second also allows that a large stratum may hide a class that its few units missed. Where the two differ, add units to both.</source>
  <translation>Первый вариант сопоставляет долю страты в дисперсии с числом уже имеющихся в ней единиц. Второй учитывает также, что большая страта может скрывать класс, пропущенный её немногими единицами. Если они различаются, добавьте единицы в обе страты.</translation></message>
<message><source>The first map has the smaller errors.</source>
  <translation>У первой карты ошибки меньше.</translation></message>
<message><source>The first map is more accurate than the second.</source>
  <translation>Первая карта точнее второй.</translation></message>
<message><source>The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them lacks is left out for both. The other sections describe the first model.</source>
  <translation>Первая модель — «{first}», вторая — «{second}». Тайл или пиксель, которого нет у одной из них, исключается для обеих. Остальные разделы описывают первую модель.</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>Здесь показаны первые {shown:,} из {total:,}. Все есть в слое и в файле JSON.</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>Показаны первые {shown} из {count:,}. Все есть в файле JSON.</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>Не удаётся прочитать папку «{path}». Проверьте путь. ({cause})</translation></message>
<message><source>The form asks for a number.</source>
  <translation>Форма запрашивает число.</translation></message>
<message><source>The form needs the field '{field}' for its answers, but '{name}' has other values in it. Rename that field.</source>
  <translation>Поле '{field}' нужно форме для ответов, но в '{name}' оно содержит другие значения. Переименуйте это поле.</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>Форма предлагает классы по названиям и скрывает данные карты. Её стиль показывает контур каждого пикселя и то, размечен ли он. После разметки передайте её алгоритму «Оценить точность и площади».</translation></message>
<message><source>The form to label</source>
  <translation>Форма для разметки</translation></message>
<message><source>The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no minimum per stratum.</source>
  <translation>Формула Olofsson et al. (2014) даёт единиц: {size:,}. Здесь n = (Σ W S / стандартная ошибка)², а S² = U (1 − U) для страты с весом W и точностью U. Она предполагает размещение Неймана без минимума.</translation></message>
<message><source>The gap is confidence minus accuracy: above 0 is over-confident.</source>
  <translation>Разрыв — это уверенность минус точность: если он больше 0, уверенность завышена.</translation></message>
<message><source>The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Сетки различаются, поэтому карта прочитана на сетке эталона методом ближайшего соседа: каждый пиксель эталона сравнивался с пикселем карты под его центром.</translation></message>
<message><source>The grids differ, so the prediction was read on the label's grid by nearest neighbour.</source>
  <translation>Сетки различаются, поэтому предсказание прочитано на сетке метки методом ближайшего соседа.</translation></message>
<message><source>The groups of LEGEND were not applied: each band stays a class of its own.</source>
  <translation>Группы из LEGEND не применены: каждый канал остаётся отдельным классом.</translation></message>
<message><source>The highest probability minus the second highest, from 0 to 1.</source>
  <translation>Наибольшая вероятность минус вторая по величине, от 0 до 1.</translation></message>
<message><source>The highest probability of each pixel, from 0 to 1.</source>
  <translation>Наибольшая вероятность каждого пикселя, от 0 до 1.</translation></message>
<message><source>The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})</source>
  <translation>Не удаётся прочитать снимки в '{name}'. Скопируйте файл заново или создайте новую форму. ({cause})</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}), and Krippendorff's alpha was {alpha}.</source>
  <translation>Исходные результаты совпали для {share} единиц, дешифрированных несколько раз (n = {units:,}); альфа Криппендорфа составила {alpha}.</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}).</source>
  <translation>Исходные результаты совпали для {share} единиц, дешифрированных несколько раз (n = {units:,}).</translation></message>
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>Для копий дешифровщиков нужна папка. Задайте OUTPUT_FOLDER.</translation></message>
<message><source>The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
  <translation>Интервал включает 0, но также и разрывы более {gap:g} п. п. Чтобы сузить его, разметьте больше единиц.</translation></message>
<message><source>The interval includes 0. That does not show that the maps are equally good: they may differ by any amount within it.</source>
  <translation>Интервал включает 0. Это не доказывает, что карты одинаково хороши: они могут различаться на любую величину в его пределах.</translation></message>
<message><source>The interval rules out an average gap of over {gap:g} points.</source>
  <translation>Интервал исключает средний разрыв более {gap:g} п. п.</translation></message>
<message><source>The intervals cover sampling error only, and take those labels as correct.</source>
  <translation>Интервалы учитывают только ошибку выборки, а эти метки принимаются за верные.</translation></message>
<message><source>The label '{label}' is the name of several classes: {codes}. Give them different names in LEGEND, or the same group.</source>
  <translation>Метка «{label}» — название нескольких классов: {codes}. Дайте им в LEGEND разные названия или одну группу.</translation></message>
<message><source>The label '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.</source>
  <translation>Метка «{name}» похожа на непрерывную: в ней есть дробные значения или число значений превышает {most}, например {value:.6g}. Укажите растр с кодами классов или добавьте значение в LABEL_IGNORE.</translation></message>
<message><source>The label at the same setting.</source>
  <translation>Метка при той же настройке.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names in place of codes.</source>
  <translation>Метка {label} — одновременно код карты и код другой группы в LEGEND. Дайте группам названия вместо кодов.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names instead of codes, or a legend of the groups alone.</source>
  <translation>Метка {label} — одновременно код карты и код другой группы в LEGEND. Дайте группам названия вместо кодов или укажите легенду только из групп.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Set REFERENCE_CODES to map or groups, to say which the labels use.</source>
  <translation>Метка {label} — одновременно код карты и код другой группы в LEGEND. Задайте для REFERENCE_CODES значение map или groups, чтобы указать, какие коды используются в метках.</translation></message>
<message><source>The label's values {values} were all taken as negative. If one means cloud or no data, list it in LABEL_IGNORE.</source>
  <translation>Все значения метки {values} отнесены к отрицательному классу. Если одно из них означает облако или отсутствие данных, укажите его в LABEL_IGNORE.</translation></message>
<message><source>The labelled units are spread over the whole area.</source>
  <translation>Размеченные единицы распределены по всей территории.</translation></message>
<message><source>The largest distance between pixel centres. The default is 1. A list such as 1,3 gives rings.</source>
  <translation>Между центрами пикселей, включительно; если не задана — 1. Список, например 1,3, даёт кольца.</translation></message>
<message><source>The largest distance between pixel centres. The default is 2. A list such as 1,3 gives rings.</source>
  <translation>Между центрами пикселей, включительно; если не задана — 2. Список, например 1,3, даёт кольца.</translation></message>
<message><source>The largest net change in {period} was that of {name}: {change}.</source>
  <translation>Наибольшее чистое изменение в {period} — у класса {name}: {change}.</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>В слое «{name}» есть несохранённые правки, а результат заменил бы его файл. Сохраните их и выберите другой файл.</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>Слой «{name}» повреждён или неполон. Скопируйте его заново или восстановите. ({cause})</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>Уровень всех интервалов, в процентах.</translation></message>
<message><source>The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. For a quantity, give values in its unit, or leave this empty to have them chosen.</source>
  <translation>Границы зон уверенности, в долях или процентах; если пусто, 0.5,0.8. Для величины — значения в её единицах измерения; если пусто, подбираются автоматически.</translation></message>
<message><source>The limits of a difference join those of its two parts (Zou and Donner 2008).</source>
  <translation>Границы разности объединяют границы двух её частей (Zou and Donner 2008).</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>Списки различаются по длине: {lengths}. Укажите по одному значению на единицу.</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>Карта «{name}» изменилась во время чтения. Запустите алгоритм снова.</translation></message>
<message><source>The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its mapped areas cannot be compared with the estimates. Check MASK and IGNORE.</source>
  <translation>Карта '{name}' покрывает {mapped:,.0f} га, а выборка представляет {total:,.0f} га. Поэтому площади по карте нельзя сравнивать с оценками. Проверьте MASK и IGNORE.</translation></message>
<message><source>The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, list them in IGNORE.</source>
  <translation>На карте '{name}' есть классы, которыми не помечена ни одна единица: {classes}. Если они означают отсутствие данных, укажите их в IGNORE.</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>На карте «{name}» более {limit:,} разных значений, поэтому она похожа на непрерывную. Сначала переклассифицируйте её. Для оценки карты величины используйте «Оценить величину» (estimatequantity).</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>У карты «{name}» нет системы координат; принята система координат эталона.</translation></message>
<message><source>The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. Assign its CRS.</source>
  <translation>У карты «{name}» нет системы координат, поэтому её площадь неизвестна и она может не уточнить оценку. Назначьте ей систему координат.</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>У карты «{name}» нет системы координат, поэтому есть пиксели и доли, но нет гектаров. Назначьте ей систему координат.</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>На карте «{name}» не осталось пикселей для подсчёта: все они без данных, исключены или вне маски. Проверьте значение «нет данных», IGNORE и MASK.</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>На карте «{name}» есть значения вроде {value:.6g}, поэтому она похожа на непрерывную или передискретизированную. Укажите карту с целыми кодами классов, передискретизированную только методом ближайшего соседа, или укажите значение в IGNORE. Для оценки карты величины используйте «Оценить величину» (estimatequantity).</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>Карта совпадает с эталоном в {share} единиц выборки.</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>По оценке, карта совпадает с эталоном на {share} площади.</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>Карта совпадает с эталоном на {share} сравниваемой площади.</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>Карта совпадает с эталоном для {share} общего итога матрицы.</translation></message>
<message><source>The map also makes the mean and the total more precise, so that fewer labels give the same margin.</source>
  <translation>Карта также уточняет среднее и сумму, так что для той же погрешности нужно меньше меток.</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>Карта и эталон полностью совпадают.</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>Общее число классов карты и эталона превышает предел: {limit:,}. Объедините часть классов с помощью столбца group в легендах.</translation></message>
<message><source>The map and the reference hold a few whole numbers and mostly agree exactly, so they look like class codes. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>Карта и эталон содержат несколько целых чисел и в основном точно совпадают, поэтому похожи на коды классов. Для классов используйте «Оценить точность и площади» (estimate).</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>У карты и эталона общая сетка, поэтому передискретизация не выполнялась.</translation></message>
<message><source>The map and the reference use the same codes for their classes.</source>
  <translation>На карте и в эталоне у классов одни и те же коды.</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>Карта в целом, в процентах</translation></message>
<message><source>The map covers the sampled area, and was not corrected at the sample's points.</source>
  <translation>Карта покрывает территорию выборки и не исправлялась в её точках.</translation></message>
<message><source>The map had {side:,.5g} m pixels.</source>
  <translation>Размер пикселя карты составлял {side:,.5g} м.</translation></message>
<message><source>The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures would be applied to land that it does not show. Give the part that it covers as MASK, or give the whole map.</source>
  <translation>На карте нет класса примерно на {share:.0%} территории выборки (единиц: {count:,}), и результаты были бы распространены на местность, которой на ней нет. Задайте покрытую часть как MASK или задайте всю карту.</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>У карты нет системы координат, поэтому площадь её пикселей неизвестна.</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>На карте нет данных или вне её охвата</translation></message>
<message><source>The map has no pixel of {names}, so no class was split by its score.</source>
  <translation>На карте нет пикселей {names}, поэтому ни один класс не разделён по баллу.</translation></message>
<message><source>The map has only one class, so no margin can be forecast for its area. If the rest of the study area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.</source>
  <translation>На карте только один класс, поэтому предельную ошибку его площади предсказать нельзя. Если остальная территория — nodata, выделите её в отдельный класс. Иначе очистите TARGET_CLASSES.</translation></message>
<message><source>The map has too much or too little of a class.</source>
  <translation>Класса на карте слишком много или слишком мало.</translation></message>
<message><source>The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.</source>
  <translation>На карте слишком мало данных для систематической выборки такого объёма. Обрежьте её или задайте для DESIGN значение simple.</translation></message>
<message><source>The map only</source>
  <translation>Только на карте</translation></message>
<message><source>The map overstates {name}: it shows {mapped}, above the interval of {limits}.</source>
  <translation>Карта завышает площадь ({name}): она показывает {mapped}, что выше интервала {limits}.</translation></message>
<message><source>The map shows</source>
  <translation>На карте</translation></message>
<message><source>The map to assess, in the unit of the reference values.</source>
  <translation>Оцениваемая карта, в тех же единицах измерения, что и эталонные значения.</translation></message>
<message><source>The map to assess. Its class is read at each unit.</source>
  <translation>Оцениваемая карта. Её класс считывается в каждой единице.</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>Карта занижает площадь ({name}): она показывает {mapped}, что ниже интервала {limits}.</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>Карту сравнивали с эталонными метками (n = {units:,}), о которых неизвестно, образуют ли они вероятностную выборку.</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>Карту сравнивали с эталоном «{name}» во всех пикселях, действительных в обоих источниках ({pixels:,}).</translation></message>
<message><source>The map was not used to make the estimate more precise. That needs at least 2 labelled units or clusters in each stratum, and 3 in all.</source>
  <translation>Карта не использована для уточнения оценки. Для этого нужно не менее 2 размеченных единиц или кластеров в каждой страте и 3 всего.</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>Стратами служат классы карты, их размеры взяты из таблицы.</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>Стратами служат классы карты, их размеры подсчитаны по ней. Это верно для выборки, стратифицированной по этим классам, а также для простой случайной или систематической (постстратификация).</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>Классы карты чередуются, чтобы места достались и редким.</translation></message>
<message><source>The map's codes</source>
  <translation>Коды карты</translation></message>
<message><source>The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was not used to make the estimate more precise. Check that both come from the same map and the same area, and check the sample's design.</source>
  <translation>Среднее карты равно {known:.4g}, но её значения в единицах выборки указывают на {seen:.4g}, поэтому карта не использована для уточнения оценки. Проверьте, что оба числа относятся к одной карте и одной территории, и проверьте план выборки.</translation></message>
<message><source>The map's mean over the sampled area is not known, so the map could not make the estimate more precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.</source>
  <translation>Среднее карты по обследованной территории неизвестно, поэтому карта не смогла уточнить оценку. Укажите MAP, покрывающую ровно страты выборки, или столбец map_mean в STRATA_TABLE.</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>Размеры классов по самой карте неизвестны, поэтому не показаны.</translation></message>
<message><source>The map's own mean is {mean}.</source>
  <translation>Среднее самой карты равно {mean}.</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>Площадь по карте лежит вне интервала и у этих классов: {names}.</translation></message>
<message><source>The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so that all MAPS use the codes of the labels.</source>
  <translation>В картах '{earlier}' и '{later}' у одних и тех же классов разные коды. Переклассифицируйте одну, чтобы все MAPS использовали коды меток.</translation></message>
<message><source>The maps against the sample</source>
  <translation>Карты в сравнении с выборкой</translation></message>
<message><source>The margin is a forecast</source>
  <translation>Предельная ошибка — это прогноз</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>Предельная ошибка обычная, при доверительной вероятности {level}: стандартная ошибка, умноженная на {z:.2f}.</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Маска не покрывает ни одного центра пикселя «{name}». Убедитесь, что в ней есть полигоны и они перекрывают карту, и проверьте обе системы координат.</translation></message>
<message><source>The minimums of the strata add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>Сумма минимумов превышает предельное число единиц: {limit:,}. Уменьшите MIN_PER_STRATUM.</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>Модель {verb} ({subject}): в метке этого класса нет.</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>Модели находятся в панели инструментов анализа, в разделе «Модели», группа MapAssay.</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Не удаётся скопировать модели в «{folder}». Проверьте права на запись. ({cause})</translation></message>
<message><source>The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. Leave STRATA_SIZE_UNIT empty, or rename the column.</source>
  <translation>Имя столбца '{column}' таблицы '{table}' указывает {unit}, а STRATA_SIZE_UNIT — {given}. Оставьте STRATA_SIZE_UNIT пустым или переименуйте столбец.</translation></message>
<message><source>The names of these columns do not give each its own year: {columns}. Rename them, as in ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.</source>
  <translation>Имена этих столбцов не задают каждому свой год: {columns}. Переименуйте их по образцу ref_2015. Если года нет ни в одном имени, можно перечислить периоды между столбцами в PERIODS.</translation></message>
<message><source>The next section has the other classes.</source>
  <translation>Остальные классы даны в следующем разделе.</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It is added to the sizes that are scored. By default the middle one.</source>
  <translation>Число подфрагментов или размер блока для изображений, растров и таблиц одной настройки. Добавляется в серию. По умолчанию средний в списке.</translation></message>
<message><source>The number of units that you can label. If you set neither this nor a margin, it is 500.</source>
  <translation>Сколько единиц вы можете разметить. Если не задано ни это, ни предельная ошибка: 500.</translation></message>
<message><source>The numbers are quantities, and not codes for classes or for no answer.</source>
  <translation>Числа являются величинами, а не кодами классов или отсутствия ответа.</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>Все они есть в результате «Верные и ошибочные единицы».</translation></message>
<message><source>The overall accuracy is {first} by the first label, and {either} if the map counts as right where it has either label.</source>
  <translation>Общая точность равна {first} по первой метке и {either}, если карта считается верной при совпадении с любой из меток.</translation></message>
<message><source>The periods {earlier} and {later} both hold the events of {year}. With a year of event, a period includes its first and its last year. Start the later period one year later.</source>
  <translation>События {year} года входят в оба периода: {earlier} и {later}. С годом события период включает первый и последний год. Начните более поздний период на год позже.</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>Пилотная выборка «{name}» содержит размеры не всех страт. Укажите карту MAP, по которой она отобрана, или STRATA_TABLE.</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>Пилотная выборка содержит собственную схему, поэтому размеры из STRATA_TABLE не использованы.</translation></message>
<message><source>The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To plan with it anyway, set ACCEPT to {check}.</source>
  <translation>Пилотная выборка не прошла проверку {check}. «Оценить точность и площади» сообщил бы о ней: {evidence} Чтобы всё же использовать её, укажите {check} в ACCEPT.</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>В пилотной выборке нет столбца map, поэтому класс карты для каждой единицы определён по её страте.</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>Пилотной выборки достаточно. Запустите для неё «Оценить точность и площади».</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>Пилотная выборка отобрана не по стратам из MAP, поэтому дополнить её по ним нельзя. Не задавайте MAP, чтобы планировать по её собственным стратам, или сформируйте пилотную выборку по этим.</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>Столбец пилотной выборки с истинным классом в виде кода или названия.</translation></message>
<message><source>The pilot's label is the change from {first} to {last}.</source>
  <translation>Метка пилотной выборки — изменение от {first} к {last}.</translation></message>
<message><source>The plan</source>
  <translation>План</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all of them.</source>
  <translation>План требует {size:,} ед., но пикселей всего {pixels:,}. Он ограничен этим числом и включает их все.</translation></message>
<message><source>The plan has the formula's size, or more if its allocation and the minimum per stratum need more to meet the target.</source>
  <translation>Объём плана равен объёму по формуле или больше, если при его размещении и минимуме цель иначе не достигается.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was met: half the interval is {reached:.2f}.</source>
  <translation>Плановая предельная ошибка общей точности {planned:.2f} п. п. достигнута: половина интервала составляет {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half the interval is {reached:.2f}.</source>
  <translation>Плановая предельная ошибка общей точности {planned:.2f} п. п. не достигнута: половина интервала составляет {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned} was met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>Плановая предельная ошибка {planned} для класса {name} достигнута: половина интервала составляет {reached} оценки.</translation></message>
<message><source>The planned margin of {planned} was not met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>Плановая предельная ошибка {planned} для класса {name} не достигнута: половина интервала составляет {reached} оценки.</translation></message>
<message><source>The points are pixel centres in shuffled order. Each carries its stratum and that stratum's size, so the sample alone is enough for Estimate accuracy and area. Fill in its field reference with a class code or name, and do not move or delete points.</source>
  <translation>Точки — это центры пикселей в случайном порядке. Каждая хранит свою страту и её размер, поэтому алгоритму «Оценить точность и площади» достаточно самой выборки. Заполните поле reference кодом или названием класса; не перемещайте и не удаляйте точки.</translation></message>
<message><source>The points of '{name}' could not be compared with the units' because one of them has no CRS. Check that the file belongs to this sample.</source>
  <translation>Точки «{name}» не удалось сравнить с точками единиц, так как у одного из слоёв нет системы координат. Убедитесь, что файл относится к этой выборке.</translation></message>
<message><source>The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.</source>
  <translation>Точки охватывают от {west} до {east} слева направо и от {south} до {north} снизу вверх.</translation></message>
<message><source>The points to label. A file that already holds labels is never overwritten.</source>
  <translation>Точки для разметки. Файл, в котором уже есть метки, никогда не перезаписывается.</translation></message>
<message><source>The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a sample of points instead.</source>
  <translation>В полигонах «{table}» превышено предельное число пикселей: {limit:,}. Сформируйте вместо них выборку точек.</translation></message>
<message><source>The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its centre.</source>
  <translation>Полигоны наложены на сетку карты: каждый пиксель получил класс полигона, в котором лежит его центр.</translation></message>
<message><source>The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND with the code and name of each class.</source>
  <translation>Метки полигонов — названия ({labels}), а у классов карты названий нет. Укажите LEGEND с кодом и названием каждого класса.</translation></message>
<message><source>The prediction '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. Otherwise give a raster of class codes.</source>
  <translation>Предсказание «{name}» похоже на непрерывное: в нём есть дробные значения или число значений превышает {most}, например {value:.6g}. В бинарном режиме задайте THRESHOLD, например 0.5 для вероятностей. Иначе укажите растр с кодами классов.</translation></message>
<message><source>The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 negative.</source>
  <translation>Предсказание при SHOW_SIZE и SHOW_SENSITIVITY. В бинарном режиме 1 — положительный класс, 0 — отрицательный.</translation></message>
<message><source>The prediction's values {values} were all taken as negative. If one means no data, list it in IGNORE.</source>
  <translation>Все значения предсказания {values} отнесены к отрицательному классу. Если одно из них означает отсутствие данных, укажите его в IGNORE.</translation></message>
<message><source>The probability p is that of '{name}', whose values were read {scale}.</source>
  <translation>Вероятность p взята из '{name}'; значения прочитаны {scale}.</translation></message>
<message><source>The probability was read on the map's grid by nearest neighbour.</source>
  <translation>Вероятность прочитана на сетке карты методом ближайшего соседа.</translation></message>
<message><source>The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})</source>
  <translation>Не удаётся открыть растр «{name}». Проверьте путь или экспортируйте его в GeoTIFF. ({cause})</translation></message>
<message><source>The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: copy or export it again. ({cause})</source>
  <translation>Растр «{name}» не читается около строки {row:,}. Возможно, он повреждён или неполон: скопируйте или экспортируйте его заново. ({cause})</translation></message>
<message><source>The raster '{name}' has no band {band}. Choose one from 1 to {count}.</source>
  <translation>В растре «{name}» нет канала {band}. Выберите канал от 1 до {count}.</translation></message>
<message><source>The raster '{name}' holds complex numbers. Give a map of classes.</source>
  <translation>Растр «{name}» содержит комплексные числа. Укажите карту классов.</translation></message>
<message><source>The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})</source>
  <translation>Растр «{name}» повреждён или неполон. Скопируйте или экспортируйте его заново. ({cause})</translation></message>
<message><source>The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.</source>
  <translation>Координаты растра не соответствуют его системе координат {crs}: они лежат за пределами Земли. Назначьте верную систему координат.</translation></message>
<message><source>The rasters have more than {most} classes. Check that both hold class codes, or merge classes first.</source>
  <translation>Число классов в растрах превышает {most}. Убедитесь, что оба содержат коды классов, или сначала объедините классы.</translation></message>
<message><source>The rasters have no valid pixel in common. {first} {second} Check that they show the same place, and the CRS and nodata of both.</source>
  <translation>У растров нет общих действительных пикселей. {first} {second} Убедитесь, что они показывают одно место, и проверьте систему координат и значение «нет данных» обоих.</translation></message>
<message><source>The reference column holds this class's share, as a fraction or per cent. The rest are merged.</source>
  <translation>Столбец эталона содержит долю этого класса, в долях или процентах. Остальные классы объединяются.</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Эталонные данные — простая случайная выборка (n = {units:,}) с постстратификацией {by} (H = {strata:,}).</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>Эталонными данными служила простая случайная выборка (n = {units:,}).</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>Эталонными данными служила простая случайная выборка кластеров (число единиц n = {units:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>Эталонными данными служила стратифицированная случайная выборка (n = {units:,}) с классами карты в качестве страт (H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) differed from the map classes.</source>
  <translation>Эталонными данными служила стратифицированная случайная выборка (n = {units:,}). Её страты (H = {strata:,}) отличались от классов карты.</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>Эталонными данными служила стратифицированная случайная выборка (n = {units:,}, число страт H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>Эталонными данными служила стратифицированная случайная выборка кластеров (число единиц n = {units:,}, число страт H = {strata:,}).</translation></message>
<message><source>The reference data were a systematic sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Эталонные данные — систематическая выборка (n = {units:,}) с постстратификацией {by} (H = {strata:,}).</translation></message>
<message><source>The reference has no data</source>
  <translation>В эталоне нет данных</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>Эталон — набор полигонов</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are not a probability sample.</source>
  <translation>Эталон состоит из полигонов (полигонов: {polygons:,}, пикселей в них: {pixels:,}). Полигоны, выбранные вручную, как для обучения, не образуют вероятностную выборку.</translation></message>
<message><source>The reference only</source>
  <translation>Только в эталоне</translation></message>
<message><source>The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. Check that both are in the same unit. For a map of classes, use Estimate accuracy and area (estimate).</source>
  <translation>Эталон меняется от {low:.4g} до {high:.4g}, а карта — от {map_low:.4g} до {map_high:.4g}. Проверьте, что единицы измерения одинаковы. Для карты классов используйте «Оценить точность и площади» (estimate).</translation></message>
<message><source>The reference says</source>
  <translation>В эталоне</translation></message>
<message><source>The regression estimator used the map's known mean, with a least-squares slope in each stratum.</source>
  <translation>Регрессионная оценка использует известное среднее карты, с наклоном по методу наименьших квадратов в каждой страте.</translation></message>
<message><source>The regression estimator used the map's known mean, with one slope for all strata and g-weights in its variance.</source>
  <translation>Регрессионная оценка использует известное среднее карты, с одним наклоном для всех страт и g-весами в дисперсии.</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>У строк и столбцов «{table}» нет общих классов. Строки: {rows}. Столбцы: {columns}. Подпишите их одинаково или укажите таблицу LEGEND, связывающую коды и названия.</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>Строки «{table}» прочитаны как классы карты.</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>Строки «{table}» прочитаны как классы эталона.</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>Те же классы на более позднюю дату. Каждое изменение между двумя картами становится классом.</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>То же для меток, например _QC.</translation></message>
<message><source>The same for the second model. With it, both models can be in one folder.</source>
  <translation>То же для второй модели. Так обе модели могут быть в одной папке.</translation></message>
<message><source>The same in each stratum</source>
  <translation>Поровну в каждой страте</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>Одно и то же начальное число даёт один и тот же результат. Если оно не задано, то выбирается автоматически, выводится в журнал и сохраняется в результатах.</translation></message>
<message><source>The same units were labelled for each of these years: {years}. Transitions compare the labels of two dates.</source>
  <translation>Одни и те же единицы размечены для каждого из этих лет: {years}. Переходы сравнивают метки двух дат.</translation></message>
<message><source>The same, for a simple random sample</source>
  <translation>То же для простой случайной выборки</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>Выборка не позволяет различить две карты.</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>По выборке нельзя сказать, завышена или занижена уверенность классификатора.</translation></message>
<message><source>The sample cannot tell whether the rate rose or fell.</source>
  <translation>По выборке нельзя сказать, вырос темп или снизился.</translation></message>
<message><source>The sample cannot tell which of the two maps has the smaller errors.</source>
  <translation>По выборке нельзя сказать, у какой из двух карт ошибки меньше.</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>Выборка содержит собственную схему, поэтому заданные страты не использованы. Чтобы использовать их, задайте для DESIGN значение stratified.</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>У выборки нет системы координат, поэтому она не совместится со снимками. Задайте SAMPLE_CRS.</translation></message>
<message><source>The sample has used that seed, so the new units have seed {seed}.</source>
  <translation>Это начальное число уже использовано в выборке, поэтому для новых единиц взято число {seed}.</translation></message>
<message><source>The sample is analysed as a simple random sample, with no strata.</source>
  <translation>Выборка анализируется как простая случайная, без страт.</translation></message>
<message><source>The sample is analysed as a stratified random sample.</source>
  <translation>Выборка анализируется как стратифицированная случайная.</translation></message>
<message><source>The sample is analysed as an equal-probability sample, stratified after the draw.</source>
  <translation>Выборка анализируется как равновероятная, стратифицированная после отбора.</translation></message>
<message><source>The sample is analysed with no design, so no unit stands for more than itself.</source>
  <translation>Выборка анализируется без учёта схемы, поэтому каждая единица представляет только саму себя.</translation></message>
<message><source>The sample is not known to be a probability sample, so it cannot stand for the whole map and no areas are estimated.</source>
  <translation>Неизвестно, является ли выборка вероятностной, поэтому она не может представлять всю карту и площади не оцениваются.</translation></message>
<message><source>The sample passed automatic checks for {names}.</source>
  <translation>Выборка прошла автоматические проверки на {names}.</translation></message>
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>В выборке ошибок нет. Но на карте могут быть ошибки, которые выборка пропустила.</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>Выборка не выявила нарушений калибровки ни в среднем, ни в какой-либо зоне уверенности.</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all of them.</source>
  <translation>Объём выборки — {size:,}, но пикселей на карте всего {pixels:,}. Выборка ограничена этим числом.</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>Выборка, розданная дешифровщикам. В результате сохраняются все её единицы и поля, а уже имеющиеся метки получают голос. Без неё единицы берутся из файлов меток.</translation></message>
<message><source>The sample units were pixels, with a mean area of {area}.</source>
  <translation>Единицами выборки были пиксели средней площадью {area}.</translation></message>
<message><source>The sample units were {side:,.5g} m pixels.</source>
  <translation>Единицами выборки были пиксели размером {side:,.5g} м.</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>Выборка объявлена простой случайной.</translation></message>
<message><source>The sample was drawn in a part of this map. The figures describe that part, and not the other {share:.0%}.</source>
  <translation>Выборка отобрана на части этой карты. Результаты описывают эту часть, а не остальные {share:.0%}.</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>Для проверки формул выполнен повторный отбор из выборки (повторений: {count:,}).</translation></message>
<message><source>The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert curve, the order was cut into parts of equal area, and one pixel was drawn at random from each part (Stevens and Olsen 2004; Lister and Scott 2009).</source>
  <translation>Выборка была пространственно сбалансированной. Пиксели каждой страты упорядочили вдоль кривой Гильберта, разделили на части равной площади и из каждой части случайно выбрали один пиксель (Stevens and Olsen 2004; Lister and Scott 2009).</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>Выборка с классом карты и эталона для каждой единицы, оформленная так, чтобы можно было просмотреть каждую ошибку.</translation></message>
<message><source>The score also drew on other layers ({count} in all), each weighted by its agreement with the map.</source>
  <translation>В балле учтены и другие слои (всего {count}), каждый с весом по его согласию с картой.</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>Оценённые пиксели метки все положительны или все отрицательны. Проверьте LABEL_POSITIVE и убедитесь, что значение «нет данных» метки не совпадает с одним из её классов.</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>Оценённые пиксели предсказания все положительны или все отрицательны. Проверьте POSITIVE или THRESHOLD и убедитесь, что значение «нет данных» предсказания не совпадает с одним из его классов.</translation></message>
<message><source>The second map has the smaller errors.</source>
  <translation>У второй карты ошибки меньше.</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>Вторая карта точнее первой.</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>Общая точность второй карты, «{name}», — {second} против {first} у первой.</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>Разность между второй и первой — {difference}.</translation></message>
<message><source>The second model has no prediction of this name.</source>
  <translation>У второй модели нет предсказания с таким именем.</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>На второй панели каждый класс отнесён к собственной оценке, чтобы были видны и малые классы.</translation></message>
<message><source>The sensitivity is the share of a square that a class must cover to count there.</source>
  <translation>Чувствительность — это доля квадрата, которую класс должен занимать, чтобы быть в нём учтённым.</translation></message>
<message><source>The server stopped sending '{name}' near row {row:,}. Check the connection and try again, or download the file. ({cause})</source>
  <translation>Сервер перестал передавать '{name}' около строки {row:,}. Проверьте соединение и повторите попытку или скачайте файл. ({cause})</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>Доля единиц, которые получат два дешифровщика, чтобы измерить их согласие.</translation></message>
<message><source>The side of a pixel in metres, such as 30. It turns pixel counts into hectares.</source>
  <translation>Сторона пикселя в метрах, например 30. Переводит число пикселей в гектары.</translation></message>
<message><source>The side of the picture round each unit, in pixels of the finest imagery.</source>
  <translation>Сторона изображения вокруг каждой единицы, в пикселях самого детального снимка.</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>Единственный канал — вероятность первого класса, а остаток — вероятность второго. Значение 0 считается полной уверенностью во втором классе, если оно не объявлено как «нет данных».</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>Эти места не образуют вероятностную выборку, поэтому по их меткам нельзя оценить точность карты или площади. Для этого используйте алгоритм «Сформировать выборку».</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, the minimum per stratum and the strata's sizes.</source>
  <translation>Объём — наименьший, при котором цель достигается с данными размещением, минимумом и размерами страт.</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>Размер каждой страты: столбцы stratum и pixels или area_ha. Такую таблицу создаёт алгоритм «Площади классов».</translation></message>
<message><source>The size was given.</source>
  <translation>Объём был задан.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>Размеры в STRATA_TABLE не совпадают с размерами классов карты, а в пилотной выборке не указано, к какой страте относится каждая единица. Добавьте в неё столбец stratum или не задавайте STRATA_TABLE.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>Размеры в STRATA_TABLE не совпадают с размерами классов карты, а в выборке не указано, к какой страте относится каждая единица. Укажите STRATUM_FIELD или STRATA. Если страты — это классы карты, задайте для DESIGN значение stratified.</translation></message>
<message><source>The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not hectares. Multiply each by the total area. If the whole area really is one hectare, give the sizes in square metres, in a column called area_m2.</source>
  <translation>Размеры в столбце '{column}' таблицы '{table}' в сумме дают 1, поэтому похожи на доли, а не на гектары. Умножьте каждый на общую площадь. Если вся площадь действительно равна одному гектару, укажите размеры в квадратных метрах в столбце с именем area_m2.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>Сумма площадей страт — {table:,.6g} га, а карта покрывает {map:,.6g} га. Проверьте STRATA_SIZE_UNIT либо не задавайте MAP или STRATA_TABLE.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>Сумма площадей страт — {table:,.6g} га, а карта покрывает {map:,.6g} га. Проверьте STRATA_SIZE_UNIT. Если верно и то и другое, задайте для DESIGN значение stratified.</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>Страты и их размеры взяты из таблицы.</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>Страты и их размеры записаны в выборку при её формировании.</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design sample, MAP is the strata raster that it wrote.</source>
  <translation>Это не те страты, по которым отобрана выборка «{name}»: число пикселей в них другое. Укажите те же MAP, IGNORE, MASK, TRAINING и TRAINING_DISTANCE, что и тогда. Для выборки из алгоритма «Спроектировать выборку» MAP — это созданный им растр страт.</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>Стратами служат классы растра «{name}», их размеры подсчитаны по нему.</translation></message>
<message><source>The strata followed ranges of a mapped quantity, with breaks at {breaks}.</source>
  <translation>Страты соответствовали диапазонам картографированной величины с границами {breaks}.</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>Страты, по которым шёл отбор, если это не классы карты.</translation></message>
<message><source>The strata subdivided the classes of the map from which the sample was drawn.</source>
  <translation>Страты были частями классов карты, по которой отбиралась выборка.</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>Таблица страт со столбцом units, а при наличии пилотной выборки — и more_units.</translation></message>
<message><source>The strata table with the column units.</source>
  <translation>Таблица страт со столбцом units.</translation></message>
<message><source>The strata were based on the changes of class between the maps of two dates.</source>
  <translation>Страты были основаны на изменениях класса между картами на две даты.</translation></message>
<message><source>The strata were made by dividing the map's classes, and were {names}.</source>
  <translation>Страты получены делением классов карты: {names}.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. A larger sample lowers this risk.</source>
  <translation>Выборка в страте «{stratum}» так разрежена, что одна найденная там единица класса «{name}» увеличила бы его площадь на {jump:,.0f}%. Выборка большего объёма снижает этот риск.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>Выборка в страте «{stratum}» так разрежена, что одна найденная там единица класса «{name}» увеличила бы его площадь на {jump:,.0f}%. Дайте страте больше единиц или выделите буфер вокруг класса алгоритмом «Построить страты».</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>Полигоны подрегионов с их точностью и площадями. Создаётся, только если заданы полигоны.</translation></message>
<message><source>The subregions</source>
  <translation>Подрегионы</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>Не удаётся прочитать таблицу «{name}». Проверьте путь или сохраните её заново. ({cause})</translation></message>
<message><source>The table of transitions and the JSON output give the interval of every cell.</source>
  <translation>Интервал каждой ячейки есть в таблице переходов и в JSON.</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as “Plan” (PLAN).</source>
  <translation>Столбец units таблицы — итоговое число единиц в каждой страте. При желании измените его и укажите таблицу как «План» (PLAN) в алгоритме «Сформировать выборку».</translation></message>
<message><source>The tables and the JSON output have every period.</source>
  <translation>Все периоды есть в таблицах и в JSON.</translation></message>
<message><source>The target class's share of each stratum comes from the column expected_share.</source>
  <translation>Доля целевого класса в каждой страте взята из столбца expected_share.</translation></message>
<message><source>The target fixed_size needs SIZE: the units that you can label in all.</source>
  <translation>Для цели fixed_size нужен SIZE: общее число единиц, которое вы можете разметить.</translation></message>
<message><source>The threshold was applied to one of three bands that are called red, green and blue. That is right for a band of scores, but not for a colour picture.</source>
  <translation>Порог применён к одному из трёх каналов, обозначенных как красный, зелёный и синий. Это верно для канала с оценками модели, но не для цветного изображения.</translation></message>
<message><source>The tied units as a form that shows the competing readings, and nothing of the map.</source>
  <translation>Единицы с равенством голосов в виде формы, которая показывает спорные ответы, но не данные карты.</translation></message>
<message><source>The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first tile. BLOCK_PIXELS gives all tiles the same.</source>
  <translation>Тайлы различаются по размеру, а с ними и подфрагменты. Размеры в пикселях даны для первого тайла. BLOCK_PIXELS задаёт одинаковые размеры для всех тайлов.</translation></message>
<message><source>The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT to tiles.</source>
  <translation>В именах тайлов нет событий для повторного отбора. Укажите EVENT_PATTERN или задайте для BOOTSTRAP_UNIT значение tiles.</translation></message>
<message><source>The total area in hectares is not known, so only shares are given.</source>
  <translation>Общая площадь в гектарах неизвестна, поэтому приведены только доли.</translation></message>
<message><source>The total is quantity plus allocation, and allocation is exchange plus shift.</source>
  <translation>Итог — это количество плюс размещение, а размещение — обмен плюс сдвиг.</translation></message>
<message><source>The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.</source>
  <translation>Сумма равна среднему, умноженному на площадь в гектарах ({area}). Для тонн на гектар она выражена в тоннах, а для доли покрытия — в гектарах. Для процентов покрытия разделите её на 100.</translation></message>
<message><source>The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the values.</source>
  <translation>Сумма равна среднему, умноженному на число пикселей или блоков ({count}), поэтому выражена в тех же единицах, что и значения.</translation></message>
<message><source>The total number of units, which is never exceeded. The default is 500, or more if that is too few to give each stratum its minimum.</source>
  <translation>Общее число единиц; никогда не превышается. Если не задан — 500 или больше, если того требует минимум для страт.</translation></message>
<message><source>The two maps as a whole, in per cent</source>
  <translation>Две карты в целом, в процентах</translation></message>
<message><source>The two maps by class</source>
  <translation>Две карты по классам</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>Два наиболее вероятных класса (в любом порядке) для пикселей вне уверенной зоны.</translation></message>
<message><source>The two sides seem to have different codes or spellings for the same class, which counts as an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}</source>
  <translation>Похоже, у двух сторон разные коды или написания одного класса, а это считается ошибкой. Только на карте: {map_only}. Только в эталоне: {reference_only}. {remedy}</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>Двустороннее p-значение для разности: {value}. Оно основано на нормальном приближении, поэтому при расхождении с интервалом ориентируйтесь на интервал.</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>Среднее значение неуверенных пикселей «{name}» — {mean:.2f}, что мало для наибольшей из вероятностей классов. Если растр содержит вероятность одного класса, места выбраны неверно: сначала рассчитайте по нему максимальную вероятность.</translation></message>
<message><source>The unit's KML file could not be opened. Install Google Earth Pro, and check that the form has a CRS.</source>
  <translation>Не удалось открыть KML-файл единицы. Установите Google Earth Pro и проверьте, что у формы есть система координат.</translation></message>
<message><source>The units are no probability sample, so the figures describe them alone.</source>
  <translation>Единицы не образуют вероятностную выборку, поэтому показатели описывают только их.</translation></message>
<message><source>The units are still where they were drawn.</source>
  <translation>Единицы находятся там, где были отобраны.</translation></message>
<message><source>The units lay on a regular grid with a random start, and were analysed as if drawn at random.</source>
  <translation>Единицы располагались по регулярной решётке со случайным началом и анализировались как отобранные случайно.</translation></message>
<message><source>The units of every stratum lie in just one subregion, so each stratum was taken to lie within that subregion.</source>
  <translation>Единицы каждой страты лежат лишь в одном подрегионе, поэтому принято, что страта лежит внутри него.</translation></message>
<message><source>The units of every stratum showed just one map class, so each stratum was taken to lie within that class.</source>
  <translation>Единицы каждой страты относились лишь к одному классу карты, поэтому принято, что страта лежит внутри этого класса.</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>Указано, что единицы не образуют вероятностную выборку.</translation></message>
<message><source>The units were labelled by {who}.</source>
  <translation>Единицы размечены {who}.</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>Единицы не взвешены. Если это вероятностная выборка, укажите MAP или STRATA, по которым она отобрана, или задайте для DESIGN значение simple.</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>Единицы получены одноступенчатым кластерным отбором (всего кластеров: {clusters:,}), поэтому дисперсии рассчитаны между кластерами, а не между единицами.</translation></message>
<message><source>The units were taken in two stages, so variances were computed between the totals of the clusters ({clusters:,} in all).</source>
  <translation>Единицы отобраны в две ступени, поэтому дисперсии рассчитаны между суммами по кластерам (всего {clusters:,}).</translation></message>
<message><source>The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.</source>
  <translation>Единицы взвешены только по WEIGHT_FIELD. Другие размеры и площади не использовались.</translation></message>
<message><source>The usual design would give a margin of {margin} with as many units. It takes the map's classes as strata, and shares the units by area, with at least {floor} in each stratum where that fits.</source>
  <translation>Обычная схема при том же числе единиц дала бы предельную ошибку {margin}. В ней страты — это классы карты, а единицы делятся по площади, с минимумом {floor}, если он умещается.</translation></message>
<message><source>The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.</source>
  <translation>Значение 0 похоже на заполнитель: оно лежит по краю '{name}', где не задано значение «нет данных». Оно считается классом с долей {share:.3g}% пикселей. Если это фон, задайте {parameter} равным 0.</translation></message>
<message><source>The value {value:g} looks like a code for no answer. If it is one, list it in REFERENCE_IGNORE for labels, or in IGNORE for the map.</source>
  <translation>Значение {value:g} похоже на код отсутствия ответа. Если это так, укажите его в REFERENCE_IGNORE для меток или в IGNORE для карты.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the range of the band.</source>
  <translation>Значение {value:g} означает полную уверенность, судя по диапазону канала.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the scale tag.</source>
  <translation>Значение {value:g} означает полную уверенность, судя по тегу масштаба.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the sum of the bands.</source>
  <translation>Значение {value:g} означает полную уверенность, судя по сумме каналов.</translation></message>
<message><source>The value {value:g} means 100% probability, as given in SCALE.</source>
  <translation>Значение {value:g} означает полную уверенность, как задано в SCALE.</translation></message>
<message><source>The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, declare it in the layer's properties, and build the strata again.</source>
  <translation>Значение {value:g} в QUANTITY похоже на «нет данных», но было учтено. Если это так, объявите его в свойствах слоя и постройте страты заново.</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>Значение {value} учтено как класс, но похоже на «нет данных». Если это так, укажите его в IGNORE.</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>Значения «{name}» лежат в пределах от {low:.4g} до {high:.4g} и похожи на логиты или баллы, а не на вероятности. Перед экспортом примените softmax. Если наименьшее — значение-заполнитель, объявите его как «нет данных».</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value for 100% probability as {parameter}.</source>
  <translation>Значения «{name}» лежат в пределах от {low:.6g} до {high:.6g} и не похожи на вероятности по шкале от 0 до {scales}. Если одно из них — значение-заполнитель, объявите его как «нет данных»; иначе укажите в {parameter} значение полной уверенности.</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>Самый слабый класс — {name}: он выделен на карте, но ни разу не встречается в эталоне.</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>Самый слабый класс — {name}: он есть в эталоне, но ни разу не выделен на карте.</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>Самый слабый класс по мере F1 — {name}: из отнесённого к нему на карте верно {users} (точность пользователя), а из действительно относящегося к нему карта находит {producers} (точность производителя).</translation></message>
<message><source>The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or a relative weight.</source>
  <translation>Сумма весов в «{column}» равна {total:,.6g}. Если это не обследованная площадь в гектарах, площади и суммы неверны. Укажите число гектаров, которое представляет каждая единица, а не вероятность или относительный вес.</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>В официальной отчётности обычно приводят предельную ошибку (±). Ограниченный интервал не выходит за возможные пределы и учитывает ошибки, которые выборка могла пропустить, поэтому для редких классов он надёжнее.</translation></message>
<message><source>Their intervals overlap, so the order may be chance.</source>
  <translation>Их интервалы перекрываются, поэтому порядок может быть случайным.</translation></message>
<message><source>Their limits are bounded intervals.</source>
  <translation>Их границы заданы ограниченными интервалами.</translation></message>
<message><source>Their limits are the estimate ± the margin, cut to the possible range.</source>
  <translation>Их границы — оценка ± предельная ошибка с усечением до возможных пределов.</translation></message>
<message><source>Their pixels near another class become a stratum. Give * for all classes.</source>
  <translation>Их пиксели вблизи другого класса становятся стратой. Укажите * для всех классов.</translation></message>
<message><source>Their units and their area are left out, and the estimates do not cover them.</source>
  <translation>Их единицы и площадь исключаются, и оценки на них не распространяются.</translation></message>
<message><source>Theme: {name}</source>
  <translation>Тема: {name}</translation></message>
<message><source>There are few or no labelled units in {gap}, so the figures would not be valid there. If the sample was drawn in a part of the map, give that part as MASK. If the points were chosen by hand, set DESIGN to none.</source>
  <translation>Есть часть ({gap}), где размеченных единиц мало или нет, и результаты там были бы неверны. Если выборку отбирали на части карты, задайте эту часть как MASK. Если точки выбирали вручную, задайте для DESIGN значение none.</translation></message>
<message><source>There are more than {limit:,} bands. Give a band for each class.</source>
  <translation>Число каналов превышает {limit:,}. Укажите по каналу на класс.</translation></message>
<message><source>There are more than {limit:,} classes. Check LABEL_FIELD.</source>
  <translation>Число классов превышает {limit:,}. Проверьте LABEL_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.</source>
  <translation>Число классов превышает {limit:,}. Проверьте REFERENCE_FIELD и MAP_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD.</source>
  <translation>Классов больше {limit:,}. Проверьте REFERENCE_FIELD.</translation></message>
<message><source>There are no intervals: they need replicates, and at least two tiles or events.</source>
  <translation>Интервалов нет: для них нужны повторения и хотя бы два тайла или события.</translation></message>
<message><source>There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise THRESHOLD.</source>
  <translation>Мест нет, так как ни у одного пикселя нет вероятности больше 0 и меньше {threshold:g}. Увеличьте THRESHOLD.</translation></message>
<message><source>There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.</source>
  <translation>Нет страт для планирования. Укажите MAP, STRATA_TABLE или PILOT.</translation></message>
<message><source>There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.</source>
  <translation>Единиц слишком мало, чтобы хватило каждому дешифровщику. Укажите меньше дешифровщиков или увеличьте OVERLAP.</translation></message>
<message><source>There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Число страт: {count:,}, а не {most:,}, так как страта никогда не смешивает классы или регионы. Чтобы страт стало меньше, объедините классы с помощью столбца group в LEGEND или используйте меньше параметров.</translation></message>
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Число страт: {count:,}. При {each} ед. в каждой придётся разметить {units:,} ед. Чтобы страт стало меньше, объедините классы с помощью столбца group в LEGEND или используйте меньше параметров.</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>Число подрегионов — {count:,}, а предел при таком числе классов — {limit:,}. Проверьте столбец с их названиями или используйте более крупные подрегионы.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>В этих стратах нет размеченных единиц: {strata}. Разметьте там единицы или планируйте без PILOT.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's area out, list it in SKIP_STRATA.</source>
  <translation>В этих стратах нет размеченных единиц: {strata}. {hint} Иначе разметьте там единицы или объедините каждую страту с похожей: например, введите {key}+{other} в MERGE_STRATA. Чтобы исключить площадь страты, укажите её в SKIP_STRATA.</translation></message>
<message><source>There is no map class, so only areas were estimated. For accuracies, give MAP or MAP_FIELD.</source>
  <translation>Класса карты нет, поэтому оценены только площади. Для оценки точности укажите MAP или MAP_FIELD.</translation></message>
<message><source>There is no stratum '{name}' to merge or leave out. The strata are: {strata}.</source>
  <translation>Нет страты «{name}», которую можно объединить или исключить. Страты: {strata}.</translation></message>
<message><source>These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label it and run Estimate accuracy and area. The table made here serves as a strata table.</source>
  <translation>Это площади по карте: они смещены из-за её ошибок. Чтобы получить площади для отчётности, сформируйте выборку, разметьте её и запустите «Оценить точность и площади». Созданная здесь таблица служит таблицей страт.</translation></message>
<message><source>These are the areas that the map shows. Every map has errors, so they are biased: to report areas with a margin of error, draw a sample, label it and estimate them from that.</source>
  <translation>Это площади, показанные на карте. Ошибки есть на любой карте, поэтому площади смещены. Чтобы привести площади с предельной ошибкой, сформируйте выборку, разметьте её и оцените их по ней.</translation></message>
<message><source>These are the first units with each main confusion, by their id or else their row number.</source>
  <translation>Это первые единицы с каждым из основных перепутываний, по идентификатору или, если его нет, по номеру строки.</translation></message>
<message><source>These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).</source>
  <translation>Эти границы выбраны по правилу накопленного корня из частот (Dalenius and Hodges 1959).</translation></message>
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>Этих классов нет в LEGEND: {classes}.</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a typing mistake or is not a class, correct the file.</source>
  <translation>Эти классы есть только на одной оси матрицы, поэтому ни одна их единица не считается верной: {classes}. Если это опечатка или вовсе не класс, исправьте файл.</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>Эти классы целиком лежат рядом с обучающими данными, поэтому оценить их нельзя: {names}.</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>Этих классов карты, по которой отобрана выборка, нет в LEGEND, поэтому выбрать их нельзя: {names}.</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>Эти коды есть только в предсказании или только в метке и оценены как классы: {codes}. Если один из них означает облако или отсутствие данных, укажите его в IGNORE или LABEL_IGNORE.</translation></message>
<message><source>These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, or list them in IGNORE.</source>
  <translation>Этих кодов карты нет в LEGEND, и они считаются классами: {codes}. Добавьте их в LEGEND или укажите в IGNORE.</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Эти коды приняты за один класс, хотя их названия различаются: {codes}. Если это разные классы, задайте им разные группы в LEGEND и REFERENCE_LEGEND.</translation></message>
<message><source>These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.</source>
  <translation>В этих столбцах нет меток: {columns}. Заполните их или выберите остальные в DATE_FIELDS.</translation></message>
<message><source>These dates, classes and subregions would give {count:,} areas of change, and the limit is {limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.</source>
  <translation>Эти даты, классы и подрегионы дали бы площадей изменений: {count:,}, а предел — {limit:,}. Возьмите меньше дат или подрегионов либо сгруппируйте классы в LEGEND.</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>Эти показатели описывают матрицу в заданном виде</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>Эти показатели описывают только выборку</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>Эти показатели говорят о том, насколько классификатор уверен, а не о том, как часто он прав. Чтобы узнать это, разметьте случайную выборку; зоны уверенности — хорошие страты для неё.</translation></message>
<message><source>These labels are not classes of the map or of the legend: {labels}. If one means that there is no answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it is a typing mistake, correct it.</source>
  <translation>Эти метки не являются классами карты или легенды: {labels}. Если метка означает отсутствие ответа, укажите её в REFERENCE_IGNORE. Если это класс, которого нет на карте, добавьте его в LEGEND. Если это опечатка, исправьте её.</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>Эти метки не соответствуют классу ни одного канала: {labels}. Каналы прочитаны как классы {classes}. Укажите код каждого канала в CLASSES в порядке каналов. Если метки — это названия или классы, которых нет у классификатора, укажите LEGEND со всеми классами; если они означают отсутствие ответа, укажите их в REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>Эти метки не соответствуют ни одному классу: {labels}. Классы карты: {classes}. Исправьте метки, добавьте их в LEGEND или укажите в REFERENCE_IGNORE.</translation></message>
<message><source>These labels match none of the form's classes, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>Эти метки не соответствуют ни одному из предлагаемых классов и оставлены как есть: {labels}. Исправьте их или добавьте в LEGEND.</translation></message>
<message><source>These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check their band and nodata, and that higher values mean a likelier target class.</source>
  <translation>Эти слои EVIDENCE слишком слабо согласуются с картой и не использованы: {names}. Проверьте их канал и значение «нет данных», а также то, что большие значения означают более вероятный целевой класс.</translation></message>
<message><source>These layers were used: {names}.</source>
  <translation>Использованы слои: {names}.</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. {remedy}</source>
  <translation>У этих классов карты в '{table}' есть единицы, но нет размера: {unknown}. Страты: {strata}. {remedy}</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>При этих параметрах число страт превышает {limit:,}, и каждой нужны свои единицы выборки. Уменьшите число регионов, границ или расстояний либо объедините классы с помощью столбца group в LEGEND.</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan assumes that you will label those that have no label yet.</source>
  <translation>Эти единицы пилотной выборки ничего не говорят об ошибках: {reasons}. Они остаются в выборке, и план предполагает, что ещё не размеченные будут размечены.</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>Сетка этих растров отличается от сетки первого, они прочитаны методом ближайшего соседа: {names}.</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>В этих регионах нет пикселей карты, и страт для них нет: {names}.</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>У этих строк «{name}» нет пригодных координат, поэтому разметить их невозможно: {rows}. Восстановите их положение или проверьте систему координат.</translation></message>
<message><source>These rows or columns of the matrix look like totals or accuracies of the others: {labels}. If they are classes, add them to LEGEND. If they are not, delete them.</source>
  <translation>Эти строки или столбцы матрицы похожи на итоги или точности остальных: {labels}. Если это классы, добавьте их в LEGEND. Если нет, удалите их.</translation></message>
<message><source>These second labels are not classes of the map, so they never agree with it: {labels}.</source>
  <translation>Эти вторые метки не являются классами карты, поэтому никогда с ней не совпадают: {labels}.</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>В этих стратах уже больше единиц, чем требует PLAN, и все они сохраняются: {strata}.</translation></message>
<message><source>These strata are so small that every pixel is a unit: {strata}.</source>
  <translation>Эти страты настолько малы, что каждый пиксель входит в выборку: {strata}.</translation></message>
<message><source>These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>Эти страты получают менее {few} ед., что слишком мало для надёжной оценки точности: {strata}. Если важны их собственные показатели, увеличьте MIN_PER_STRATUM.</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>Эти страты не имеют площади и не вошли в план: {strata}.</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>В этих стратах по одной единице, что слишком мало для оценки дисперсии: {strata}. Дайте им больше.</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>В этих стратах только по одной размеченной единице или кластеру, и их дисперсию оценить нельзя: {strata}. В стандартных ошибках для них принята наибольшая возможная дисперсия. Разметьте больше единиц.</translation></message>
<message><source>These subregions have too few labelled units, so they have no figures: {names}.</source>
  <translation>В этих подрегионах слишком мало размеченных единиц, поэтому показателей для них нет: {names}.</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a typing mistake.</source>
  <translation>Эти итоги в «{table}» не сходятся с ячейками: {totals}. Использованы ячейки. Проверьте, нет ли в них опечатки.</translation></message>
<message><source>These units are not a probability sample, so there is no verdict on the classifier.</source>
  <translation>Эти единицы не образуют вероятностную выборку, поэтому вывод о классификаторе не делается.</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>Эти значения учтены как классы, но похожи на «нет данных»: {values}. Если это так, укажите их в IGNORE и REFERENCE_IGNORE.</translation></message>
<message><source>They include those whose readings remained in conflict ({count:,}).</source>
  <translation>В их числе единицы с неразрешённым конфликтом результатов ({count:,}).</translation></message>
<message><source>They were divided into rings at {limits} px.</source>
  <translation>Они были разделены на кольца на расстоянии {limits} пикс.</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>Этому алгоритму нужна библиотека SciPy, которой нет в этой установке QGIS. Установите пакет python3-scipy (OSGeo4W, Linux) или scipy (pip, conda).</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>В этой схеме нет страт, поэтому из PLAN взят только итог.</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>В этой форме потерян список классов. Удалите слой и снова добавьте его файл.</translation></message>
<message><source>This form has no unit {unit}.</source>
  <translation>В этой форме нет единицы {unit}.</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>Эта форма временная: при закрытии QGIS её метки будут потеряны. Создайте форму заново, сохранив результат в файл.</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>Это простая случайная выборка пикселей. Страты служат только для постстратификации оценок.</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>Это стратифицированная случайная бесповторная выборка пикселей.</translation></message>
<message><source>This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut into parts of equal area along a Hilbert curve, and one pixel was drawn from each part.</source>
  <translation>Это стратифицированная случайная выборка пикселей, равномерно распределённая по каждой страте. Страта разделена вдоль кривой Гильберта на части равной площади, и из каждой части отобран один пиксель.</translation></message>
<message><source>This is a systematic sample on a regular grid with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>Это систематическая выборка по регулярной решётке со случайным началом. Страты служат только для постстратификации оценок.</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>Этот план требует {size:,} ед., что выше предела {limit:,}. Снизьте требования к точности оценок или уменьшите SIZE.</translation></message>
<message><source>This project has no reference form. Add yours, or make one in MapAssay's start panel.</source>
  <translation>В этом проекте нет формы разметки. Добавьте свою или создайте её на начальной панели MapAssay.</translation></message>
<message><source>This review is not blind. If you correct only the labels that differ from the map, the map will seem more accurate than it is.</source>
  <translation>Эта проверка не слепая. Если исправлять только метки, которые отличаются от карты, карта покажется точнее, чем она есть.</translation></message>
<message><source>This run reads several text files: {names}. Which of them are {encoding}? Name each in ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.</source>
  <translation>Этот запуск читает несколько текстовых файлов: {names}. Какие из них в {encoding}? Укажите каждый в ENCODING, например {first}:{encoding}, или напишите *:{encoding} для всех.</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>Эта выборка отобрана по стратам, поэтому равные веса единиц дали бы неверные площади. Задайте для DESIGN значение auto.</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are shown with fewer pixels, so small features may not show.</source>
  <translation>Эта настройка — пример, а не лучший вариант. Другую можно выбрать через SHOW_SIZE и SHOW_SENSITIVITY. Большие растры прорежены, поэтому мелкие объекты могут быть не видны.</translation></message>
<message><source>This summary is of the first model. The next section compares the two.</source>
  <translation>Эта сводка относится к первой модели. В следующем разделе модели сравниваются.</translation></message>
<message><source>This unit changed</source>
  <translation>Эта единица изменилась</translation></message>
<message><source>This unit has no place on the map. Skip it, or press X.</source>
  <translation>У этой единицы нет места на карте. Пропустите её или нажмите X.</translation></message>
<message><source>Thousands of hectares</source>
  <translation>Тысячи гектаров</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>Три класса или более вытесняют друг друга.</translation></message>
<message><source>Three rows for each period and class.</source>
  <translation>Три строки для каждого периода и класса.</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>Три способа разместить одно и то же число единиц ({size:,}); выбранный в плане выделен жирным. Пропорциональное размещение следует площадям страт. Равное выгодно для оценки точности пользователя редких классов. Размещение Неймана направляет единицы туда, где они сильнее всего снижают предельную ошибку целевого показателя.</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>Порог для непрерывного предсказания</translation></message>
<message><source>Tile</source>
  <translation>Тайл</translation></message>
<message><source>Tiles</source>
  <translation>Тайлы</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that also apply to new events, set BOOTSTRAP_UNIT to events.</source>
  <translation>Тайлы одного события обычно похожи. Чтобы интервалы были применимы к новым событиям, задайте для BOOTSTRAP_UNIT значение events.</translation></message>
<message><source>Tiles scored</source>
  <translation>Оценено тайлов</translation></message>
<message><source>Tiles scored against noisy labels</source>
  <translation>Оценка тайлов по зашумлённым меткам</translation></message>
<message><source>Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named as a mean of tiles.</source>
  <translation>Оценено тайлов: {count:,}. Метрики сводные, по пикселям всех тайлов, если не указано, что это среднее по тайлам.</translation></message>
<message><source>Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).</source>
  <translation>Тайлы без пикселей, действительных и в предсказании, и в метке: {count:,} ({names}).</translation></message>
<message><source>Tiles with the most wrong pixels after aggregation</source>
  <translation>Тайлы с наибольшим числом ошибочных пикселей после агрегирования</translation></message>
<message><source>Title of the report</source>
  <translation>Заголовок отчёта</translation></message>
<message><source>To compare with the sample. Each needs its year in its name, or else give all in the order of time.</source>
  <translation>Для сравнения с выборкой. В имени каждой нужен год; иначе укажите все в хронологическом порядке.</translation></message>
<message><source>To have its area counted, give REGIONS and the map that the sample was drawn from.</source>
  <translation>Чтобы его площадь была подсчитана, задайте REGIONS и карту, по которой отобрана выборка.</translation></message>
<message><source>To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>Чтобы сохранить его, задайте больший SIZE с целью fixed_size.</translation></message>
<message><source>To label</source>
  <translation>Не размечено</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>Чтобы достичь её, запланируйте {size:,} ед. с целью fixed_size.</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>Справа от 0 лучше вторая карта, слева — первая.</translation></message>
<message><source>Tolerance for numbers</source>
  <translation>Допуск для чисел</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>Такое расхождение возможно при малом числе повторений или при стратах с очень малым числом единиц.</translation></message>
<message><source>Total</source>
  <translation>Итого</translation></message>
<message><source>Total area (ha)</source>
  <translation>Общая площадь (га)</translation></message>
<message><source>Total, from the labels alone</source>
  <translation>Сумма, только по меткам</translation></message>
<message><source>Total, with the help of the map</source>
  <translation>Сумма, с помощью карты</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>Итоги включают и непоказанные классы.</translation></message>
<message><source>Training data</source>
  <translation>Обучающие данные</translation></message>
<message><source>Transitions</source>
  <translation>Переходы</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>Превращает выборку в GeoPackage, готовый к разметке в QGIS, QField или Mergin Maps.</translation></message>
<message><source>Tutorial</source>
  <translation>Учебный пример</translation></message>
<message><source>Two classes swap places.</source>
  <translation>Два класса меняются местами.</translation></message>
<message><source>Two maps compared</source>
  <translation>Сравнение двух карт</translation></message>
<message><source>Two models compared</source>
  <translation>Сравнение двух моделей</translation></message>
<message><source>Type, then press Enter.</source>
  <translation>Введите и нажмите Enter.</translation></message>
<message><source>Typical units to look at</source>
  <translation>Типичные единицы для просмотра</translation></message>
<message><source>Uncertain area</source>
  <translation>Площадь неуверенных участков</translation></message>
<message><source>Uncertain area (ha)</source>
  <translation>Площадь неуверенных участков (га)</translation></message>
<message><source>Uncertain below</source>
  <translation>Неуверенно ниже</translation></message>
<message><source>Uncertain patches</source>
  <translation>Неуверенные участки</translation></message>
<message><source>Uncertain patches by class</source>
  <translation>Неуверенные участки по классам</translation></message>
<message><source>Uncertain pixels</source>
  <translation>Неуверенные пиксели</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} events.</source>
  <translation>Под каждой метрикой — её {level:g}%-й интервал (бутстреп-выборок: {replicates:,}; событий: {units:,}).</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} tiles.</source>
  <translation>Под каждой метрикой — её {level:g}%-й интервал (бутстреп-выборок: {replicates:,}; тайлов: {units:,}).</translation></message>
<message><source>Undo (Ctrl+Z)</source>
  <translation>Отменить (Ctrl+Z)</translation></message>
<message><source>Unit</source>
  <translation>Единица</translation></message>
<message><source>Unit area</source>
  <translation>Площадь единицы выборки</translation></message>
<message><source>Unit of area</source>
  <translation>Единица площади</translation></message>
<message><source>Unit of the unit area</source>
  <translation>Единица измерения площади единицы выборки</translation></message>
<message><source>Unit {unit}</source>
  <translation>Единица {unit}</translation></message>
<message><source>Unit {unit} has been changed outside this window since, so its label was kept.</source>
  <translation>Единицу {unit} с тех пор изменили вне этого окна, поэтому её метка сохранена.</translation></message>
<message><source>Units</source>
  <translation>Единицы</translation></message>
<message><source>Units after the merge</source>
  <translation>Единицы после объединения</translation></message>
<message><source>Units by stratum</source>
  <translation>Единицы по стратам</translation></message>
<message><source>Units differed in area, and each was weighted by its own.</source>
  <translation>Единицы различались по площади, и каждая взвешена по своей.</translation></message>
<message><source>Units drawn</source>
  <translation>Отобрано единиц</translation></message>
<message><source>Units for {name}, in {file}: {units:,}</source>
  <translation>{name}, файл {file}, единиц: {units:,}</translation></message>
<message><source>Units handed out: {part:,} of {whole:,}</source>
  <translation>Роздано единиц: {part:,} из {whole:,}</translation></message>
<message><source>Units in all</source>
  <translation>Всего единиц</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>Единицы с конфликтом: {ids}.</translation></message>
<message><source>Units in the reference</source>
  <translation>Единиц в эталоне</translation></message>
<message><source>Units in these strata, from left to right: {counts}.</source>
  <translation>Число единиц в этих стратах, слева направо: {counts}.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map tends to be right where it was trained, so the accuracy may be too high.</source>
  <translation>Единицы в обучающих данных или в пределах {distance:,g} м от них: {count:,} из {total:,}. В местах обучения карта обычно верна, поэтому точность может быть завышена.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it ({count:,}) were kept in the estimates.</source>
  <translation>Единицы в обучающих данных или в пределах {distance:,g} м от них ({count:,}) оставлены в оценках.</translation></message>
<message><source>Units in {name}: {units:,}</source>
  <translation>Единиц ({name}): {units:,}</translation></message>
<message><source>Units labelled twice (%)</source>
  <translation>Единицы, размечаемые дважды (%)</translation></message>
<message><source>Units left in conflict</source>
  <translation>Единицы с неразрешённым конфликтом</translation></message>
<message><source>Units left out</source>
  <translation>Исключённые единицы</translation></message>
<message><source>Units left out that belong to no stratum: {count:,}.</source>
  <translation>Исключённые единицы вне страт: {count:,}.</translation></message>
<message><source>Units left out, by reason</source>
  <translation>Исключённые единицы по причинам</translation></message>
<message><source>Units left out, by stratum</source>
  <translation>Исключённые единицы по стратам</translation></message>
<message><source>Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.</source>
  <translation>Единицы, оставшиеся без метки из-за конфликта: {count:,}. Разметьте OUTPUT_CONFLICTS и повторите объединение, указав этот файл в ADJUDICATED. Это трудные случаи, поэтому их исключение смещает оценки.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.</source>
  <translation>Есть единицы в стратах без размера: {unknown}. Добавьте эти страты в STRATA_TABLE или исправьте пилотную выборку.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to the strata, or check STRATUM_FIELD.</source>
  <translation>Есть единицы в стратах без размера: {unknown}. Добавьте эти страты или проверьте STRATUM_FIELD.</translation></message>
<message><source>Units needed to reach the target</source>
  <translation>Нужно единиц для достижения цели</translation></message>
<message><source>Units of '{name}' are missing. Give the whole sample, with no filter or selection.</source>
  <translation>В «{name}» не хватает единиц. Укажите всю выборку, без фильтра и выделения.</translation></message>
<message><source>Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.</source>
  <translation>Год указан у единиц нескольких классов: {classes}. Укажите нужные в TARGET_CLASSES.</translation></message>
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>Единицы вне MAP: {count:,}. Убедитесь, что это карта данной выборки, и проверьте систему координат.</translation></message>
<message><source>Units read more than once</source>
  <translation>Единицы с несколькими ответами</translation></message>
<message><source>Units still to draw</source>
  <translation>Осталось отобрать единиц</translation></message>
<message><source>Units that could not be used ({count:,}) are not counted in the sample size.</source>
  <translation>Единицы, которые не удалось использовать ({count:,}), не входят в объём выборки.</translation></message>
<message><source>Units that differ from the map</source>
  <translation>Единицы, отличающиеся от карты</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>Единицы, которые никто не разметил: {count:,}.</translation></message>
<message><source>Units that the usual design would need</source>
  <translation>Единиц потребовалось бы при обычной схеме</translation></message>
<message><source>Units to hand out</source>
  <translation>Единицы для раздачи</translation></message>
<message><source>Units used</source>
  <translation>Использовано единиц</translation></message>
<message><source>Units were left out: {reasons}. The estimates assume that they are like the other units of their stratum.</source>
  <translation>Часть единиц исключена: {reasons}. В оценках предполагается, что они похожи на остальные единицы своей страты.</translation></message>
<message><source>Units whose readings all agree</source>
  <translation>Единицы, где все ответы совпали</translation></message>
<message><source>Units with a class</source>
  <translation>Единицы с классом</translation></message>
<message><source>Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. The rows were shuffled. To get new ids too, rename the field unit_id and run this again.</source>
  <translation>Единицы с соседними идентификаторами часто относятся к одной страте, поэтому идентификатор подсказывает класс карты. Строки перемешаны. Чтобы получить и новые идентификаторы, переименуйте поле unit_id и запустите алгоритм снова.</translation></message>
<message><source>Units with no class on this map ({count:,}) were left out of the tables that need it.</source>
  <translation>Единицы без класса на этой карте ({count:,}) исключены из таблиц, которым она нужна.</translation></message>
<message><source>Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from other images.</source>
  <translation>Единиц без снимков на все даты: {count:,} ({ids}). Они остаются в форме; разметьте их по другим снимкам.</translation></message>
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>Единицы без вероятностей исключены ({count:,}). Показатели описывают территорию, для которой есть вероятности.</translation></message>
<message><source>Units: {units:,}</source>
  <translation>Единиц: {units:,}</translation></message>
<message><source>Units; a larger dot stands for more area</source>
  <translation>Единицы; чем крупнее точка, тем больше площадь</translation></message>
<message><source>Unknown id</source>
  <translation>Неизвестный ID</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>Неизвестные идентификаторы: не учтены</translation></message>
<message><source>Unlabelled units</source>
  <translation>Единицы без метки</translation></message>
<message><source>Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>Неразмеченные единицы сосредоточены в этих стратах: {strata}. Если это были трудные случаи, оценки смещены. По возможности разметьте их.</translation></message>
<message><source>Unsure units</source>
  <translation>Сомнительные единицы</translation></message>
<message><source>Upper limit</source>
  <translation>Верхняя граница</translation></message>
<message><source>Upright lines and bands: {interval}.</source>
  <translation>Вертикальные линии и полосы: {interval}.</translation></message>
<message><source>Upright lines: {interval}.</source>
  <translation>Вертикальные линии: {interval}.</translation></message>
<message><source>Use these sites for field visits or more training data. They are not a probability sample: they were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas.</source>
  <translation>Используйте эти места для полевого обследования или сбора новых обучающих данных. Это не вероятностная выборка: они выбраны как сомнительные, поэтому по их меткам нельзя оценить точность карты или площади.</translation></message>
<message><source>Used</source>
  <translation>Учтено</translation></message>
<message><source>User's</source>
  <translation>Пользователя</translation></message>
<message><source>User's accuracy</source>
  <translation>Точность пользователя</translation></message>
<message><source>User's accuracy (%)</source>
  <translation>Точность пользователя (%)</translation></message>
<message><source>User's accuracy (precision) is how much of what the map shows as a class really is that class. Producer's accuracy (recall) is how much of the real class the map finds.</source>
  <translation>Точность пользователя (precision) показывает, какая часть отнесённого картой к классу действительно является этим классом. Точность производителя (полнота, recall) — какую часть реального класса находит карта.</translation></message>
<message><source>User's accuracy, %</source>
  <translation>Точность пользователя, %</translation></message>
<message><source>Usual {level} interval</source>
  <translation>Обычный интервал {level}</translation></message>
<message><source>Valid in</source>
  <translation>Где действительны</translation></message>
<message><source>Valid in the map only</source>
  <translation>Действительны только на карте</translation></message>
<message><source>Valid in the reference only</source>
  <translation>Действительны только в эталоне</translation></message>
<message><source>Value</source>
  <translation>Значение</translation></message>
<message><source>Value for 100% probability</source>
  <translation>Значение для вероятности 100%</translation></message>
<message><source>Value to ignore</source>
  <translation>Исключаемое значение</translation></message>
<message><source>Values besides nodata that mean no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>Значения помимо «нет данных», которые не являются предсказанием. Размеченные пиксели с ними подсчитываются и отображаются.</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>Значения маски облаков, скрывающие метку</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>Значения, которые означают облако или отсутствие данных, но не объявлены как «нет данных», например -1.</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>Значения, исключаемые помимо «нет данных», например 0,255. Значение 0 считается классом, если оно не указано здесь и не объявлено как «нет данных».</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>Дисперсии условные: при фактическом числе единиц, попавших в каждую страту.</translation></message>
<message><source>Variances are those of a stratified random sample, so they may overstate the uncertainty.</source>
  <translation>Дисперсии рассчитаны как для стратифицированной случайной выборки, поэтому могут завышать неопределённость.</translation></message>
<message><source>Variances within strata came from the differences between neighbours along the curve (Wolter 2007).</source>
  <translation>Дисперсии внутри страт получены из разностей между соседями вдоль кривой (Wolter 2007).</translation></message>
<message><source>Warnings</source>
  <translation>Предупреждения</translation></message>
<message><source>Water</source>
  <translation>Вода</translation></message>
<message><source>Weight, in hectares</source>
  <translation>Вес, в гектарах</translation></message>
<message><source>What are the rows? (you must choose)</source>
  <translation>Что в строках? (нужно выбрать)</translation></message>
<message><source>What became of every row</source>
  <translation>Что стало с каждой строкой</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>Что даст большее или меньшее число единиц</translation></message>
<message><source>What should hold</source>
  <translation>Что должно выполняться</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>Единица отбора в бутстрепе</translation></message>
<message><source>What this view shows</source>
  <translation>Что показывает этот вид</translation></message>
<message><source>What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.</source>
  <translation>В каких единицах столбец '{column}' таблицы '{table}': в гектарах, квадратных километрах, квадратных метрах, акрах или пикселях? Из его имени это не видно. Задайте STRATA_SIZE_UNIT: ha, km2, m2, acres или pixels. При pixels гектары даёт STRATA_PIXEL_SIZE.</translation></message>
<message><source>What was left out</source>
  <translation>Что исключено</translation></message>
<message><source>Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Там, где значение не 0 и не «нет данных», метка недействительна.</translation></message>
<message><source>Where the errors lie</source>
  <translation>Расположение ошибок</translation></message>
<message><source>Where the legend's groups are codes too: whether labels are codes of the map or of the groups.</source>
  <translation>Если группы легенды тоже заданы кодами: являются ли метки кодами карты или кодами групп.</translation></message>
<message><source>Where the sites lie</source>
  <translation>Расположение мест</translation></message>
<message><source>Where the uncertainty comes from</source>
  <translation>Источники неопределённости</translation></message>
<message><source>Where the units lie</source>
  <translation>Расположение единиц</translation></message>
<message><source>Where they disagree</source>
  <translation>Где есть расхождения</translation></message>
<message><source>Where {count:,} more clusters would help most</source>
  <translation>Где дополнительные кластеры ({count:,}) полезнее всего</translation></message>
<message><source>Where {count:,} more units would help most</source>
  <translation>Где дополнительные единицы ({count:,}) полезнее всего</translation></message>
<message><source>Whether each row is a class of the map or of the reference. There is no default, since a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Чему соответствует строка: классу карты или классу эталона. Значения по умолчанию нет, так как при ошибке точность пользователя и точность производителя поменялись бы местами.</translation></message>
<message><source>Whether the blind copies and the plot file get only the unlabelled units, or all.</source>
  <translation>Попадут ли в слепые копии и файл площадок только неразмеченные единицы или все.</translation></message>
<message><source>Which units to go through (R)</source>
  <translation>Какие единицы просматривать (R)</translation></message>
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>Белым показаны пиксели, недействительные с обеих сторон или лежащие вне маски.</translation></message>
<message><source>Whole area</source>
  <translation>Вся территория</translation></message>
<message><source>Whole period, {unit}</source>
  <translation>За весь период, {unit}</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>Наибольшая пред. ошибка площади целевого класса (± %)</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a PLAN.</source>
  <translation>При EXTEND параметр SIZE — это новый общий объём. Укажите больше, чем уже есть единиц ({earlier:,}), или задайте PLAN.</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>При заданном LATER_MAP в {parameter} указываются изменения, а «{label}» — не изменение. Запишите ранний класс, знак &gt; и поздний класс, например 1&gt;2 или 1&gt;1 при отсутствии изменений.</translation></message>
<message><source>With a class</source>
  <translation>С классом</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>При наличии карты каждый участок относится к одному классу, который указывается для его места.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>При объёме выборки {size:,} ожидаемая предельная ошибка общей точности — {margin}.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>При объёме выборки {size:,} ожидаемая предельная ошибка площади каждого целевого класса — не более {margin}.</translation></message>
<message><source>With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at {level} confidence.</source>
  <translation>При объёме выборки {size:,} площадь ({classes}) будет известна с предельной ошибкой около {margin} при доверительной вероятности {level}.</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>При auto определяется по тегу масштаба, иначе по сумме каналов. Заданное число имеет приоритет.</translation></message>
<message><source>With dates, they are like 2010-2015,2015-2020. With a year of event, both end years count, so they are like 2011-2015,2016-2020. The last period is compared with the first.</source>
  <translation>С датами они имеют вид 2010-2015,2015-2020. С годом события учитываются оба крайних года, поэтому вид такой: 2011-2015,2016-2020. Последний период сравнивается с первым.</translation></message>
<message><source>With fewer than {enough:,} units, a sample can miss the few large values or errors that matter most. If the quantity is skewed, or the map sometimes misses it altogether, the intervals can then be too narrow.</source>
  <translation>Если единиц меньше {enough:,}, выборка может пропустить немногие большие значения или ошибки, которые важнее всего. Если величина распределена асимметрично или карта иногда совсем её пропускает, интервалы могут оказаться слишком узкими.</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one per stratum in EXPECTED_ACCURACY.</source>
  <translation>Без ожидаемой точности для каждой страты размещение Неймана совпадает с пропорциональным. Укажите в EXPECTED_ACCURACY по значению на страту.</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>При нескольких классах чувствительность действует только для классов из PRIORITY, поэтому здесь она ничего не меняет.</translation></message>
<message><source>With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.</source>
  <translation>При этом TARGET параметр MARGIN относится к общей точности. Для погрешности площадей TARGET_CLASSES задайте TARGET равным class_area. Иначе очистите TARGET_CLASSES.</translation></message>
<message><source>Within a class, strata with neighbouring scores are joined if they are small or too many.</source>
  <translation>Внутри класса страты с соседними баллами объединяются, если они малы или их слишком много.</translation></message>
<message><source>Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly near the edges of classes. A very good map may give a third of this margin. A map with whole patches wrong may give three times this margin, and save no labels. The estimates are unbiased in either case.</source>
  <translation>Без меток нельзя узнать, насколько ошибается карта. Эти числа предполагают, что ошибки лежат в основном у границ классов. Очень хорошая карта может дать треть этой предельной ошибки. Карта с целыми ошибочными участками может дать втрое большую предельную ошибку и не сэкономить меток. В обоих случаях оценки не смещены.</translation></message>
<message><source>Without the map, the same margin would need {times} times as many labels.</source>
  <translation>Без карты для той же погрешности понадобилось бы в {times} раза больше меток.</translation></message>
<message><source>Workbook</source>
  <translation>Книга таблиц</translation></message>
<message><source>Worst tiles</source>
  <translation>Худшие тайлы</translation></message>
<message><source>Wrong</source>
  <translation>Ошибочно</translation></message>
<message><source>Wrong pixels</source>
  <translation>Ошибочные пиксели</translation></message>
<message><source>Wrong: {count:,}</source>
  <translation>Ошибочно: {count:,}</translation></message>
<message><source>X</source>
  <translation>X</translation></message>
<message><source>X or longitude</source>
  <translation>X или долгота</translation></message>
<message><source>Y</source>
  <translation>Y</translation></message>
<message><source>Y or latitude</source>
  <translation>Y или широта</translation></message>
<message><source>Year</source>
  <translation>Год</translation></message>
<message><source>Year of change</source>
  <translation>Год изменения</translation></message>
<message><source>Year of the event (instead of dates)</source>
  <translation>Год события (вместо дат)</translation></message>
<message><source>Years</source>
  <translation>Годы</translation></message>
<message><source>Years in which a change can fall</source>
  <translation>Годы возможного изменения</translation></message>
<message><source>Years to label</source>
  <translation>Годы для разметки</translation></message>
<message><source>Years with commas between them, such as 2015,2020. The form asks for the class in each.</source>
  <translation>Годы через запятую, например 2015,2020. Форма запрашивает класс для каждого года.</translation></message>
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>Сохранены ваши версии этих моделей: {names}. Чтобы получить наши, удалите свои из панели инструментов анализа и добавьте модели снова.</translation></message>
<message><source>Zone</source>
  <translation>Зона</translation></message>
<message><source>Zones and classes</source>
  <translation>Зоны и классы</translation></message>
<message><source>Zoom in</source>
  <translation>Приблизить</translation></message>
<message><source>Zoom out</source>
  <translation>Отдалить</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>здесь нужно число не меньше 0.</translation></message>
<message><source>a share cannot be above 100%. For other numbers, use Estimate a quantity (estimatequantity).</source>
  <translation>доля не может быть больше 100%. Для других чисел используйте «Оценить величину» (estimatequantity).</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>доля не может быть меньше 0. Если ответа нет, оставьте ячейку пустой.</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>здесь нужна доля от 0 до 1 или процент от 0 до 100.</translation></message>
<message><source>a weight above 0 is needed here, also for a unit with no label.</source>
  <translation>здесь нужен вес больше 0, в том числе для единицы без метки.</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>здесь нужно целое число единиц.</translation></message>
<message><source>about {share:.0%} of the area</source>
  <translation>около {share:.0%} территории</translation></message>
<message><source>about {share:.0%} of the stratum '{name}'</source>
  <translation>около {share:.0%} страты «{name}»</translation></message>
<message><source>ac</source>
  <translation>акр.</translation></message>
<message><source>acres</source>
  <translation>акры</translation></message>
<message><source>almost perfect</source>
  <translation>почти полное</translation></message>
<message><source>an area above 0 is needed here.</source>
  <translation>здесь нужна площадь больше 0.</translation></message>
<message><source>and {count:,} more</source>
  <translation>и ещё {count:,}</translation></message>
<message><source>any class</source>
  <translation>любой класс</translation></message>
<message><source>any other class</source>
  <translation>любой другой класс</translation></message>
<message><source>as 0 to {top}</source>
  <translation>по шкале от 0 до {top}</translation></message>
<message><source>as a map with the same codes</source>
  <translation>как карта с теми же кодами</translation></message>
<message><source>by map class</source>
  <translation>по классам карты</translation></message>
<message><source>by strata other than the map classes</source>
  <translation>по стратам, отличным от классов карты</translation></message>
<message><source>cannot interpret</source>
  <translation>не дешифрируется</translation></message>
<message><source>cells with no label</source>
  <translation>ячейки без подписи</translation></message>
<message><source>changes to the map after the draw</source>
  <translation>изменения карты после отбора</translation></message>
<message><source>codes mistaken for quantities</source>
  <translation>коды, принятые за величины</translation></message>
<message><source>column '{label}'</source>
  <translation>столбец «{label}»</translation></message>
<message><source>deleted units</source>
  <translation>удалённые единицы</translation></message>
<message><source>duplicate locations</source>
  <translation>повторяющиеся местоположения</translation></message>
<message><source>each year</source>
  <translation>каждый год</translation></message>
<message><source>edge {inner:g} to {outer:g} px</source>
  <translation>край {inner:g}–{outer:g} пикс.</translation></message>
<message><source>edge {outer:g} px</source>
  <translation>край {outer:g} пикс.</translation></message>
<message><source>every class</source>
  <translation>все классы</translation></message>
<message><source>fair</source>
  <translation>слабое</translation></message>
<message><source>file {file}, row {row}</source>
  <translation>файл {file}, строка {row}</translation></message>
<message><source>from {low:.6g} (unlikely) to {high:.6g} (likely)</source>
  <translation>от {low:.6g} (маловероятно) до {high:.6g} (вероятно)</translation></message>
<message><source>gaps in spatial coverage</source>
  <translation>пробелы в пространственном охвате</translation></message>
<message><source>ha</source>
  <translation>га</translation></message>
<message><source>hectares</source>
  <translation>гектары</translation></message>
<message><source>in no region</source>
  <translation>вне регионов</translation></message>
<message><source>interior</source>
  <translation>внутренняя часть</translation></message>
<message><source>is about in balance</source>
  <translation>почти не смещена</translation></message>
<message><source>it has too few cells, so it is not clear which classes they belong to. Write 0 in the empty ones.</source>
  <translation>слишком мало ячеек, и неясно, к каким классам они относятся. Впишите 0 в пустые.</translation></message>
<message><source>kha</source>
  <translation>тыс. га</translation></message>
<message><source>km²</source>
  <translation>км²</translation></message>
<message><source>map</source>
  <translation>карта</translation></message>
<message><source>millions of hectares</source>
  <translation>миллионы гектаров</translation></message>
<message><source>mismatched class codes</source>
  <translation>несовпадающие коды классов</translation></message>
<message><source>moderate</source>
  <translation>умеренное</translation></message>
<message><source>moved points</source>
  <translation>смещённые точки</translation></message>
<message><source>neither model is clearly better</source>
  <translation>ни одна модель не имеет явного преимущества</translation></message>
<message><source>no CRS</source>
  <translation>нет системы координат</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>нет TIFF, PNG или других растров</translation></message>
<message><source>no probability</source>
  <translation>нет вероятности</translation></message>
<message><source>no value</source>
  <translation>нет значения</translation></message>
<message><source>none</source>
  <translation>нет</translation></message>
<message><source>one interpreter</source>
  <translation>одним дешифровщиком</translation></message>
<message><source>outside the buffer</source>
  <translation>вне буфера</translation></message>
<message><source>over-predicts</source>
  <translation>даёт завышение</translation></message>
<message><source>overall_accuracy: its margin or standard error, in a stratified sample. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy: её погрешность или стандартная ошибка в стратифицированной выборке. simple_random: её погрешность по формуле Кокрена. class_area: погрешность площадей классов. fixed_size: лучшее использование заданного числа единиц.</translation></message>
<message><source>p {sign} {limit:g}</source>
  <translation>p {sign} {limit:g}</translation></message>
<message><source>poor</source>
  <translation>плохое</translation></message>
<message><source>reference</source>
  <translation>эталон</translation></message>
<message><source>region {code}</source>
  <translation>регион {code}</translation></message>
<message><source>row '{label}'</source>
  <translation>строка «{label}»</translation></message>
<message><source>score {low:g} to {high:g}</source>
  <translation>балл от {low:g} до {high:g}</translation></message>
<message><source>slight</source>
  <translation>незначительное</translation></message>
<message><source>some of these classes have no row. Export the matrix again.</source>
  <translation>у некоторых из этих классов нет строки. Экспортируйте матрицу заново.</translation></message>
<message><source>square kilometres</source>
  <translation>квадратные километры</translation></message>
<message><source>substantial</source>
  <translation>существенное</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count}: {size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>ячейка пуста. Заполните её или удалите строку.</translation></message>
<message><source>the change from {before} in {first} to {after} in {last} ({area})</source>
  <translation>перехода из {before} в {first} г. в {after} в {last} г. ({area})</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>класс «{label}» встречается на одной оси дважды. Оставьте в файле одну матрицу, где каждый класс указан один раз.</translation></message>
<message><source>the first model is better</source>
  <translation>первая модель лучше</translation></message>
<message><source>the matrix seems to go on here. Join its parts into one block with no empty row, and delete any other table.</source>
  <translation>похоже, здесь матрица продолжается. Объедините её части в один блок без пустых строк и удалите другие таблицы.</translation></message>
<message><source>the name '{field}' is in use. Choose another.</source>
  <translation>имя '{field}' уже занято. Выберите другое.</translation></message>
<message><source>the positive class</source>
  <translation>положительный класс</translation></message>
<message><source>the second model is better</source>
  <translation>вторая модель лучше</translation></message>
<message><source>the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in FRACTION_FIELDS.</source>
  <translation>сумма долей этой единицы равна {total:g}, а не {whole}. Исправьте их или перечислите в FRACTION_FIELDS все классы.</translation></message>
<message><source>the unit does not lie in this stratum of the map. Restore its place, or give the original map.</source>
  <translation>единица не лежит в этой страте карты. Верните её на место или укажите исходную карту.</translation></message>
<message><source>the unit's cluster is needed here.</source>
  <translation>здесь нужен кластер единицы.</translation></message>
<message><source>the whole matrix</source>
  <translation>вся матрица</translation></message>
<message><source>this differs from other units of its stratum. Use one sample at a time, with its design fields as drawn.</source>
  <translation>значение отличается от других единиц этой страты. Используйте по одной выборке за раз, не изменяя полей её схемы.</translation></message>
<message><source>this is a list with a map and a reference column, not a matrix. For one row per unit, use Estimate accuracy and area. Otherwise give a header with map, reference and count, then each pair of classes once, and delete all other rows.</source>
  <translation>это список со столбцами карты и эталона, а не матрица. Если каждая строка — одна единица, используйте «Оценить точность и площади». Иначе дайте заголовок с map, reference и count, затем каждую пару классов один раз, и удалите все остальные строки.</translation></message>
<message><source>this is a share. Give each stratum's area or its pixel count.</source>
  <translation>это доля. Укажите площадь каждой страты или число её пикселей.</translation></message>
<message><source>this number has no class in its row or above it. Label the row and the column, or put quotes round numbers that hold the separator.</source>
  <translation>у этого числа нет класса в его строке или над ним. Подпишите строку и столбец или возьмите в кавычки числа, содержащие разделитель.</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>эта строка и первый столбец могут быть как кодами классов, так и числами единиц. Подпишите матрицу, поставив в угловую ячейку слово, например «class».</translation></message>
<message><source>thousands of hectares</source>
  <translation>тысячи гектаров</translation></message>
<message><source>undeclared strata</source>
  <translation>незаявленные страты</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>не определено: {count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>даёт занижение</translation></message>
<message><source>unknown labels</source>
  <translation>неизвестные метки</translation></message>
<message><source>unnamed</source>
  <translation>без названия</translation></message>
<message><source>with its scale tag</source>
  <translation>с учётом тега масштаба</translation></message>
<message><source>within {outer:g} px of {names}</source>
  <translation>до {outer:g} пикс. от: {names}</translation></message>
<message><source>{area:,.0f} m²</source>
  <translation>{area:,.0f} м²</translation></message>
<message><source>{area:,.7g} m²</source>
  <translation>{area:,.7g} м²</translation></message>
<message><source>{area} a year</source>
  <translation>{area} в год</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{code} (pixels: {count:,})</source>
  <translation>{code} (пикселей: {count:,})</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{count:,} interpreters</source>
  <translation>несколькими дешифровщиками ({count:,})</translation></message>
<message><source>{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name the plot's column in CLUSTER_FIELD.</source>
  <translation>{count:,} из {units:,} единиц повторяют место или идентификатор другой, поэтому погрешности были бы занижены. Оставьте по одной строке на единицу или запустите «Объединить метки». Если строки — части одной площадки, укажите столбец площадки в CLUSTER_FIELD.</translation></message>
<message><source>{date}, cloudy</source>
  <translation>{date}, облачно</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>Размечено {done:,} из {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{first} and {last}</source>
  <translation>{first} и {last}</translation></message>
<message><source>{first} or {last}</source>
  <translation>{first} или {last}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>{inner:g}–{outer:g} пикс. от: {names}</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval}: {limits}.</translation></message>
<message><source>{level} interval</source>
  <translation>Интервал {level}</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>от {lower} до {upper}</translation></message>
<message><source>{low} to {high}, depending on the question</source>
  <translation>от {low} до {high} в зависимости от вопроса</translation></message>
<message><source>{names} in all years ({area})</source>
  <translation>{names} за все годы ({area})</translation></message>
<message><source>{names} together ({area})</source>
  <translation>{names} вместе ({area})</translation></message>
<message><source>{name} (adjudication)</source>
  <translation>{name} (арбитраж)</translation></message>
<message><source>{name} (stable)</source>
  <translation>{name} (без изменений)</translation></message>
<message><source>{name} ({gaps:,} of {units:,})</source>
  <translation>{name} ({gaps:,} из {units:,})</translation></message>
<message><source>{name} cannot be opened as a layer or table: {value}</source>
  <translation>Не удаётся открыть {name} как слой или таблицу: {value}</translation></message>
<message><source>{name} has no geometries. Give a vector layer.</source>
  <translation>В {name} нет геометрий. Укажите векторный слой.</translation></message>
<message><source>{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.</source>
  <translation>В {name} указано «{text}». Укажите числа через запятую, например 1,2,5.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers, each only once.</source>
  <translation>В {name} указано «{text}». Укажите целые числа без повторов.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers.</source>
  <translation>В {name} указано «{text}». Укажите целые числа.</translation></message>
<message><source>{name} is '{text}'. Put % after every number or after none, and write decimals with a point, as in 0.5%,1%.</source>
  <translation>{name} равно '{text}'. Ставьте % после каждого числа или не ставьте вовсе, а дроби пишите с точкой, например 0.5%,1%.</translation></message>
<message><source>{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give this file as OUTPUT_JSON.</source>
  <translation>{name} — это слой или таблица, поэтому имя должно оканчиваться на .gpkg, .csv или .geojson. Чтобы получить показатели в JSON, укажите этот файл в OUTPUT_JSON.</translation></message>
<message><source>{name} is about the classes of a map. Give MAP, or leave it out.</source>
  <translation>{name} относится к классам карты. Укажите MAP или не задавайте этот параметр.</translation></message>
<message><source>{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start labelling, run this again and choose where to save it.</source>
  <translation>{name} — временный результат: при закрытии QGIS удалит его со всеми метками. До начала разметки запустите алгоритм снова и выберите, куда его сохранить.</translation></message>
<message><source>{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.</source>
  <translation>{name} записывается в формате GeoTIFF. Укажите имя файла с расширением .tif, а не «{file}».</translation></message>
<message><source>{name} merges the classes of one side only, so no pixel could agree. Give the same groups in {other}. If both sides use the same codes, give the same table twice.</source>
  <translation>{name} объединяет классы только с одной стороны, поэтому ни один пиксель не может совпасть. Укажите те же группы в {other}. Если коды с обеих сторон одинаковы, укажите одну и ту же таблицу дважды.</translation></message>
<message><source>{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.</source>
  <translation>Для {name} нужен GeoPackage: другие форматы не хранят форму. Укажите имя файла с расширением .gpkg.</translation></message>
<message><source>{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} distances, such as 1,3.</source>
  <translation>{name} задаётся в пикселях, а не в метрах: от 1 до {limit}. Для колец перечислите расстояния (не более {rings}), например 1,3.</translation></message>
<message><source>{name} must be shares from 0 to 1, or per cent from 0 to 100.</source>
  <translation>В {name} нужны доли от 0 до 1 или проценты от 0 до 100.</translation></message>
<message><source>{name} needs {needed}. Give that too, or leave {name} empty.</source>
  <translation>Для {name} требуется {needed}. Укажите и этот параметр или оставьте {name} пустым.</translation></message>
<message><source>{name} was not used. It applies only where TARGET is one of: {targets}.</source>
  <translation>Параметр {name} не использован. Он действует только при таких значениях TARGET: {targets}.</translation></message>
<message><source>{name} would overwrite '{path}', which is also {other} or shares its side files. Choose another name.</source>
  <translation>{name} перезапишет файл «{path}», который также указан как {other} или имеет с ним общие вспомогательные файлы. Выберите другое имя.</translation></message>
<message><source>{name}: not found in the reference sample.</source>
  <translation>{name}: в эталонной выборке не встречается.</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} проц. пункта</translation></message>
<message><source>{number}%</source>
  <translation>{number}%</translation></message>
<message><source>{parameter} has '{name}', but the classes are: {classes}.</source>
  <translation>В {parameter} указано '{name}', но классы такие: {classes}.</translation></message>
<message><source>{parameter} names '{label}', which is not a class of the map. Give codes or names from: {classes}.</source>
  <translation>В {parameter} указано «{label}», но такого класса на карте нет. Укажите коды или названия из списка: {classes}.</translation></message>
<message><source>{part:,} of {whole:,}</source>
  <translation>{part:,} из {whole:,}</translation></message>
<message><source>{pixels} ({metres} m)</source>
  <translation>{pixels} ({metres} м)</translation></message>
<message><source>{pixels} px</source>
  <translation>{pixels} пикс.</translation></message>
<message><source>{pixels} px, {metres} m</source>
  <translation>{pixels} пикс., {metres} м</translation></message>
<message><source>{reason} ({count:,})</source>
  <translation>{reason} ({count:,})</translation></message>
<message><source>{rows} {design}</source>
  <translation>{rows} {design}</translation></message>
<message><source>{rows} {design} Not read as classes: {labels}.</source>
  <translation>{rows} {design} Не прочитано как классы: {labels}.</translation></message>
<message><source>{score} (%)</source>
  <translation>{score} (%)</translation></message>
<message><source>{score} against resolution</source>
  <translation>{score} в зависимости от разрешения</translation></message>
<message><source>{score}, pixel by pixel</source>
  <translation>{score}, попиксельно</translation></message>
<message><source>{score}: {verdict}. The difference is {difference} ({lower} to {upper}).</source>
  <translation>{score}: {verdict}. Разность: {difference} (от {lower} до {upper}).</translation></message>
<message><source>{sensitivity}: from {first} ({fine}) to {last} ({coarse}).</source>
  <translation>{sensitivity}: от {first} ({fine}) до {last} ({coarse}).</translation></message>
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity}: модель {steps}</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>от {start:.3g} до {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject}: {title}</translation></message>
<message><source>{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that sheet to the front.</source>
  <translation>{text} Прочитан только один лист книги. Если таблица на другом листе ({sheets}), переместите его в начало.</translation></message>
<message><source>{topic}: {label}</source>
  <translation>{topic}: {label}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>{verb} начиная с {pixels} пикс.</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what} ({text}, а по ячейкам {sum:,.12g})</translation></message>
<message><source>{what} was higher in {last} than in {first}.</source>
  <translation>{what}: в {last} больше, чем в {first}.</translation></message>
<message><source>{what} was lower in {last} than in {first}.</source>
  <translation>{what}: в {last} меньше, чем в {first}.</translation></message>
<message><source>{what}, at {level} confidence</source>
  <translation>{what} при доверительном уровне {level}</translation></message>
<message><source>{what}, {unit} a year</source>
  <translation>{what}, {unit} в год</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{label}” ({name})</source>
  <translation>«{label}» ({name})</translation></message>
<message><source>“{name}”</source>
  <translation>«{name}»</translation></message>
<message><source>† A few units carry this figure, so the margin understates its uncertainty.</source>
  <translation>† Этот показатель определяют немногие единицы, поэтому погрешность занижает его неопределённость.</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† Ограниченный интервал заметно выходит за пределы «оценка ± предельная ошибка». Показатель опирается на малое число единиц или зависит от ошибок, которые выборка могла пропустить, поэтому предельная ошибка занижает его неопределённость.</translation></message>
<message><source>† {interval}. The usual ± margin would mislead here, because the figure rests on few units or the sample may have missed some cases.</source>
  <translation>† {interval}. Обычная предельная ошибка ± здесь вводила бы в заблуждение: оценка опирается на малое число единиц или выборка могла пропустить часть случаев.</translation></message>
</context></TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context><name>MapAssay</name>
<message><source>% of all error</source>
  <translation>占全部误差 %</translation></message>
<message><source>% of the area</source>
  <translation>占面积 %</translation></message>
<message><source>% of the sample</source>
  <translation>占样本 %</translation></message>
<message><source>% of the total</source>
  <translation>占总量 %</translation></message>
<message><source>'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to say which name is which code.</source>
  <translation>“{coded}”中是类别代码，而“{named}”中是类别名称。请提供 LEGEND 或 MAP，以指明名称与代码的对应关系。</translation></message>
<message><source>'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.</source>
  <translation>'{field}' 不能用作字段名。请使用最多 50 个字母、数字和 _，并以字母开头。</translation></message>
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>“{key}”也出现在第 {row} 行。请只保留其一。</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>“{label}”（{count:,}）</translation></message>
<message><source>'{map}' is '{reference}'</source>
  <translation>'{map}' 是 '{reference}'</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>“{name}”（占面积的 {share:.3g}%）</translation></message>
<message><source>'{name}' agrees too little with the map, so it has a weight of 0.</source>
  <translation>“{name}”与地图的一致性太低，因此权重为 0。</translation></message>
<message><source>'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the stratum is not that of the unit with the same id. Leave it out, or merge it with its own sample.</source>
  <translation>'{name}' 属于另一个样本：在其 {rows:,} 行中有 {differing:,} 行的种子或层与同编号单元不符。请去掉它，或与它自己的样本合并。</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>“{name}”属于另一个样本：其 {rows:,} 个点中有 {far:,} 个距相同 ID 的单元超过 {limit:,.0f} 米，如 {ids}。{remedy}</translation></message>
<message><source>'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple random sample. If it was drawn by these classes, set DESIGN to stratified.</source>
  <translation>“{name}”占面积的 {area:.1%}，却占单元的 {share:.1%}，因此这不是简单随机样本。若是按这些类别抽取的，请将 DESIGN 设为 stratified。</translation></message>
<message><source>'{name}' does not say which classes there are. Give MAP or LEGEND.</source>
  <translation>“{name}”未说明有哪些类别。请提供 MAP 或 LEGEND。</translation></message>
<message><source>'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.</source>
  <translation>“{name}”的网格或 CRS 不同，已按最近邻法在地图的网格上读取。</translation></message>
<message><source>'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a column that groups its polygons.</source>
  <translation>“{name}”的区域数超过上限 {limit:,}。请选择能将多边形分组的列作为 REGION_FIELD。</translation></message>
<message><source>'{name}' has more than {limit:,} rows, which is the limit.</source>
  <translation>“{name}”的行数超过上限 {limit:,}。</translation></message>
<message><source>'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.</source>
  <translation>“{name}”没有 CRS，因此斑块只有像元数，没有公顷数。请为其指定 CRS。</translation></message>
<message><source>'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING and MIN_AREA_HA to 0.</source>
  <translation>“{name}”没有 CRS，因此无法以米或公顷计量。请为其指定 CRS，或将 SPACING 和 MIN_AREA_HA 设为 0。</translation></message>
<message><source>'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.</source>
  <translation>“{name}”没有位置信息。请提供点图层，或设置 X_FIELD 和 Y_FIELD。</translation></message>
<message><source>'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata value and MASK.</source>
  <translation>“{name}”没有含概率的像元：全部为 0、无数据或已排除。请检查其无数据值和 MASK。</translation></message>
<message><source>'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. Check its nodata value and MASK.</source>
  <translation>“{name}”没有含概率的像元：全部为无数据、各波段均为 0 或在掩膜之外。请检查其无数据值和 MASK。</translation></message>
<message><source>'{name}' has no polygons. Give a layer of polygons.</source>
  <translation>“{name}”没有多边形。请提供多边形图层。</translation></message>
<message><source>'{name}' has no units. Give a sample, as from Draw sample.</source>
  <translation>“{name}”没有单元。请提供样本，如来自“抽取样本”的样本。</translation></message>
<message><source>'{name}' has several bands. LAYERS takes rasters of one band: give this one as PROBABILITIES.</source>
  <translation>“{name}”有多个波段。LAYERS 只接受单波段栅格：请将此栅格作为 PROBABILITIES 提供。</translation></message>
<message><source>'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands are {bands}.</source>
  <translation>“{name}”有多个波段。应读取哪一个？请在 {parameter} 中给出其编号。波段有：{bands}。</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>“{name}”有 {count:,} 个要素，但只能读取 {rows:,} 个。请重新复制或将其恢复。如果其余要素是有意删除的，请将其导出为新文件。</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>“{name}”有 {width} × {height} 个像元，而“{label}”有 {label_width} × {label_height} 个。除非二者都有地理参考，否则大小必须相同。</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>“{name}”含有多个栅格。请选择其中之一：{parts}。</translation></message>
<message><source>'{name}' holds strata, and not the quantity. As {parameter}, give the map of the quantity itself.</source>
  <translation>“{name}”含有的是分层而非数量。请将数量本身的地图作为 {parameter} 提供。</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>“{name}”含有值 {value:.6g}，它不是 0 至 {certain:g} 范围的概率。如果是填充值，请声明为无数据值；如果位于标签波段，请从 BANDS 中去掉该波段；如果这些值是 logit，请先应用 softmax。否则请检查 SCALE。</translation></message>
<message><source>'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.</source>
  <translation>“{name}”是 ZIP 压缩包。请解压并指定其中的栅格。</translation></message>
<message><source>'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, run Rasterize (vector to raster) with a field of class codes, and give the result.</source>
  <translation>“{name}”是矢量图层或表格，但这里需要栅格。对于多边形地图，请用类别代码字段运行“栅格化（矢量转栅格）”，并指定其结果。</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>“{name}”是网络图层或虚拟图层，无法统计其像元值。请先将类别导出为 GeoTIFF。</translation></message>
<message><source>'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge labels on it, with the form as “Sample” (SAMPLE), and give the result here.</source>
  <translation>“{name}”是解译员的盲判副本，不含抽样设计。请以表单作为“样本” (SAMPLE) 对其运行“合并标签”，再在此给出结果。</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>“{name}”为空。请检查文件和工作表是否正确。</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>“{name}”被提供了两次，会与自身一致。每个文件只能在 LABELS 或 ADJUDICATED 中提供一次。</translation></message>
<message><source>'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its own program, and save the table as CSV UTF-8 or XLSX.</source>
  <translation>“{name}”不是文本文件。如果是 ZIP 压缩包，请解压。否则请用其所属程序打开，并将表格另存为 CSV UTF-8 或 XLSX。</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>“{name}”不是 {encoding} 文本。请将其另存为 CSV UTF-8，或在 ENCODING 中指明其编码，如 {name}:cp1252。其他编码有 cp1251、gbk 和 utf-16。</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>“{name}”是以往合并的输出，计一票。如果同时提供了生成它的文件，这些标签会被重复计算：请改为将其作为 SAMPLE 提供。</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>“{name}”看起来是彩色图像，不是分类图。请提供其对应的类别代码栅格；从 QGIS 导出时，请选择原始数据而非渲染图像。如果波段 {band} 确实存放类别代码，请用“重排波段”或 gdal_translate -b {band} 将其单独保存。</translation></message>
<message><source>'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, its nodata, IGNORE and MASK, or give BREAKS.</source>
  <translation>“{name}”的不同值少于两个，无法选择断点。请检查其波段、无数据值、IGNORE 和 MASK，或提供 BREAKS。</translation></message>
<message><source>'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).</source>
  <translation>“{name}”的范围为 x {west:.9g} 至 {east:.9g}，y {south:.9g} 至 {north:.9g}（{crs}）。</translation></message>
<message><source>'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.</source>
  <translation>读取“{name}”时包含了未保存的编辑。请保存编辑，否则本次运行无法重现。</translation></message>
<message><source>'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or delete that one yourself.</source>
  <translation>无法读取“{path}”，其中可能含有会丢失的标签。请另选文件，或自行删除该文件。</translation></message>
<message><source>'{path}' cannot be written. Check that the folder can be written to, that the disk has room and that no other program has the file open. ({cause})</source>
  <translation>无法写入“{path}”。请检查文件夹是否可写、磁盘是否有空间，以及文件是否被其他程序打开。（{cause}）</translation></message>
<message><source>'{path}' has no known layer format. End it in .gpkg or .csv.</source>
  <translation>“{path}”不是已知的图层格式。请以 .gpkg 或 .csv 结尾。</translation></message>
<message><source>'{path}' has several sheets or layers, which would all be lost. Choose another file.</source>
  <translation>“{path}”含有多个工作表或图层，它们都将丢失。请另选文件。</translation></message>
<message><source>'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose another file, or delete that one yourself.</source>
  <translation>“{path}”含有标签（{count:,} 个），覆盖后将会丢失。请另选文件，或自行删除该文件。</translation></message>
<message><source>'{path}' holds the layer '{layer}', which may have labels and has no place in a blind copy. Choose another folder.</source>
  <translation>“{path}”含有图层“{layer}”，其中可能有标签，不应出现在盲判副本中。请另选文件夹。</translation></message>
<message><source>'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS project and close it in other programs, or choose another name.</source>
  <translation>'{path}' 已打开或受保护，无法替换。请从 QGIS 工程中移除其图层并在其他程序中关闭它，或另选名称。</translation></message>
<message><source>'{path}' is to be a workbook, so end it in .xlsx.</source>
  <translation>'{path}' 是工作簿，请以 .xlsx 结尾。</translation></message>
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>写入输出期间“{path}”被修改，该修改将会丢失。请重新运行。</translation></message>
<message><source>'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the column of pixel counts in STRATA_SIZE_FIELD.</source>
  <translation>“{table}”给出的是面积，而 STRATA_PIXEL_SIZE 用于像元数。请将其留空，或在 STRATA_SIZE_FIELD 中指明像元数所在的列。</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>“{table}”未给出任何分层的大小。请填写 pixels 或 area_ha。</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>“{table}”没有列“{name}”。现有的列为：{found}。{remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>“{table}”没有标签，且其数字不构成方阵（行数：{rows:,}；列数：{columns:,}）。请在第一行和第一列标明类别。</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on both axes.</source>
  <translation>“{table}”没有标签，因此其类别按 {first} 到 {last} 编号，两个轴上的顺序相同。</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>“{table}”没有位置信息，而 MAP 需要位置。请提供点图层，或含有 lon 和 lat（或 x 和 y）列的表。</translation></message>
<message><source>'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>“{table}”没有位置，而 MAP 需要位置。如果样本抽自此地图，请不要指定 MAP：样本中已有其类别及大小。否则请提供点图层，或在 X_FIELD 和 Y_FIELD 中指定坐标列。</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>“{table}”没有位置信息，而 {parameter} 需要位置。请提供点图层，或在 X_FIELD 和 Y_FIELD 中指定坐标列。</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>“{table}”在以下分层中没有单元：{strata}。请在其中标注单元、将各层的大小并入相似的分层，或将其从 STRATA_TABLE 中删除以排除其面积。</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>“{table}”没有单元。请检查其过滤条件和选择。</translation></message>
<message><source>'{table}' has one row and no column that names the strata. If each column is a stratum, turn the table round: give each stratum a row, with the columns stratum and pixels or area_ha.</source>
  <translation>“{table}”只有一行，且没有标明各层的列。如果每列是一层，请转置表格：每层一行，列为 stratum 以及 pixels 或 area_ha。</translation></message>
<message><source>'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If several people labelled the same units, use Merge labels first.</source>
  <translation>“{table}”中有重复单元或并非抽取所得的行：{count:,} 行。每个单元请只保留一行。若多人标注了相同单元，请先使用“合并标签”。</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>“{table}”有多个名为“{name}”的列。请只保留一个，重命名其余的列。</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>“{table}”中没有误差矩阵。请在第一行和第一列列出类别，单元格之间用英文逗号、分号或制表符分隔。</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>“{table}”中是比例、百分数或面积，而不是整数计数。估计面积及其区间需要每个单元格的样本单元数。请提供计数，或不提供 STRATA_TABLE。</translation></message>
<message><source>'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}</source>
  <translation>“{table}”缺少这些列：{names}。现有的列为：{found}。{remedy}</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>“{table}”列出的类别数超过上限 {limit:,}。</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>“{table}”列出的分层数超过上限 {limit:,}。</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>“{table}”未列出任何类别。请为每个类别添加一行。</translation></message>
<message><source>'{table}' was read as a list of pairs with their counts.</source>
  <translation>'{table}' 已按带计数的类别对列表读取。</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>“{table}”第 {row} 行，列“{column}”：{problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>“{table}”第 {row} 行：该行有 {found} 个字段，但表头有 {width} 个。请给含分隔符的文本或数字加上引号。</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>“{table}”第 {row} 行：{problem}</translation></message>
<message><source>'{text}' cannot be a count or an area.</source>
  <translation>“{text}”不可能是计数或面积。</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>“{text}”可能是 {point:g}，也可能是 {comma:g}。请去掉千位分隔符，或增加一位小数。</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>“{text}”用逗号作小数点，但其他行用句点。请统一写法。</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>“{text}”含有无法读取的字符。请在图层属性中设置编码，或将文件另存为 UTF-8。</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>“{text}”没有百分号，但其他单元格有。请统一单位，并删除不是类别的行和列。</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>“{text}”不是颜色。请写成 #1b7837 或 27,120,55 的形式。</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>“{text}”不是数字。请只填写数字。</translation></message>
<message><source>'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round would swap user's and producer's accuracy. Correct ROWS or that cell.</source>
  <translation>“{text}”表明各行为{stated}，但 ROWS 为 {given}。方向颠倒会使用户精度与生产者精度互换。请更正 ROWS 或该单元格。</translation></message>
<message><source>0 gives no intervals.</source>
  <translation>0 表示不计算区间。</translation></message>
<message><source>0 or a fill value in every band</source>
  <translation>所有波段均为 0 或填充值</translation></message>
<message><source>0 where one class is certain, and 1 where all are equally probable.</source>
  <translation>某一类别完全确定时为 0，所有类别概率相等时为 1。</translation></message>
<message><source>1 is ambiguous, 2 is in between and 3 is confident.</source>
  <translation>1 为模糊，2 为居中，3 为确信。</translation></message>
<message><source>A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>CSV、TSV、TXT、XLSX、XLS、ODS 或 DBF 文件，类别位于顶部和侧边。工作簿只读取第一个工作表。区间和面积需要整数计数。</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>含全部单元的 GeoPackage，抽样设计已隐藏。请保存到长期保留的文件夹中。</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>GeoTIFF，每个分层都有名称和颜色。</translation></message>
<message><source>A GeoTIFF. Keep it if you may want to add units later.</source>
  <translation>GeoTIFF 文件。如果以后可能增加单元，请保留它。</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>GeoTIFF：1 一致，2 不一致，3 仅在地图中有效，4 仅在参考数据中有效。</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>自助法只是重复使用现有单元，无法发现样本遗漏的错误，其区间对稀有类别可能过窄。请报告其他各节的结果。</translation></message>
<message><source>A check is not listed if the inputs do not allow it.</source>
  <translation>输入数据不足以进行的检查未列出。</translation></message>
<message><source>A class</source>
  <translation>类别</translation></message>
<message><source>A class at neither date</source>
  <translation>两期均无类别</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>仅前期有类别</translation></message>
<message><source>A class at the later date only</source>
  <translation>仅后期有类别</translation></message>
<message><source>A class's areas in the subregions do not add up to its area in the whole. For the whole, report the whole's own estimate.</source>
  <translation>某类别在各子区域的面积之和不等于其在整个区域的面积。整个区域请报告其自身的估计值。</translation></message>
<message><source>A class, or a number such as tree cover or height. With auto, it is a number if the map is continuous or holds the strata of a quantity.</source>
  <translation>类别，或树木覆盖度、高度等数值。选 auto 时，若地图为连续型或包含某个数量的分层，则为数值。</translation></message>
<message><source>A confidence level of {level:g}% is not possible. Give at least 50 and under 100, such as 95.</source>
  <translation>置信水平不能为 {level:g}%。请提供不小于 50 且小于 100 的值，如 95。</translation></message>
<message><source>A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns it off.</source>
  <translation>通过层内重抽样交叉核验标准误。通常取 1000；0 表示关闭。</translation></message>
<message><source>A dash is a score that is undefined, as nothing is in its denominator.</source>
  <translation>短横线表示得分因分母为零而无定义。</translation></message>
<message><source>A dash means that the reference does not have the class.</source>
  <translation>短横线表示参考数据中没有该类别。</translation></message>
<message><source>A dash means that the sample shows no variance for the area.</source>
  <translation>短横线表示样本未显示该面积有方差。</translation></message>
<message><source>A dash means undefined, because the map or the reference does not have the class.</source>
  <translation>短横线表示无定义，因为地图或参考数据中没有该类别。</translation></message>
<message><source>A dash means undefined: neither the map nor the reference has the class.</source>
  <translation>短横线表示无定义：地图和参考数据中均没有该类别。</translation></message>
<message><source>A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy needs a unit that has it as reference.</source>
  <translation>短横线表示无定义：用户精度需要有被地图分为该类别的单元，生产者精度需要有参考类别为该类别的单元。</translation></message>
<message><source>A dash stands for a percentage of an estimate of 0, which is undefined.</source>
  <translation>短横线表示估计值为 0，其百分比无定义。</translation></message>
<message><source>A failed check stops the run, because the figures would probably be wrong. If you are sure that they are right, list the check's name here, such as uneven_cover. The report then opens by saying so.</source>
  <translation>检查未通过时运行会停止，因为结果很可能有误。如果您确知无误，请在此填写其名称，如 uneven_cover。报告开头将予以说明。</translation></message>
<message><source>A file for each date, or a stack with dated bands. The form and the blind copies get small pictures (chips) and the values of each unit on each date.</source>
  <translation>每个日期一个文件，或波段带日期的多波段文件。表单和盲判副本将包含每个单元在各日期的小图（切片）和数值。</translation></message>
<message><source>A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were analysed as one sample.</source>
  <translation>首次抽样（n = {first:,}）之后又补充了单元（n = {added:,}），全部单元作为一个样本分析。</translation></message>
<message><source>A first sample from MapAssay, with its labels. No stratum gets fewer units than it has.</source>
  <translation>来自MapAssay且已标注的首批样本。各层分得的单元不会少于其现有数量。</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>完全无误的地图在每条轴上都会到达最外圈。</translation></message>
<message><source>A folder with each chart of the report as an SVG file, for Word or Inkscape.</source>
  <translation>一个文件夹，报告中的每张图表各存为一个 SVG 文件，可用于 Word 或 Inkscape。</translation></message>
<message><source>A form asks for a class at each date, or for one class and its year. Clear DATES or EVENT_YEARS.</source>
  <translation>表单询问每个日期的类别，或一个类别及其年份。请清空 DATES 或 EVENT_YEARS。</translation></message>
<message><source>A form can ask at most {limit:,} questions.</source>
  <translation>一个表单最多可有 {limit:,} 个问题。</translation></message>
<message><source>A form from Make reference form needs only the target classes and the periods.</source>
  <translation>对于“创建参考表单”生成的表单，只需给出目标类别和时段。</translation></message>
<message><source>A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file are different dates, put its date in the name of each.</source>
  <translation>一个表单最多容纳 {dates:,} 个日期，每个日期 {bands} 个波段。请减少数量。若文件的各波段是不同日期，请在每个波段名中写上日期。</translation></message>
<message><source>A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>表单要求每个单元为一个点，而“{name}”不符合。请先运行“质心”或“多部件转单部件”。</translation></message>
<message><source>A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and set ANSWER to class.</source>
  <translation>要求填写数值的表单没有年份。请清空 DATES 和 EVENT_YEARS，或提供 LEGEND 并将 ANSWER 设为 class。</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>线条中断处表示精度无定义。</translation></message>
<message><source>A majority vote settled {count:,} of the labels.</source>
  <translation>有 {count:,} 个标签由多数票决定。</translation></message>
<message><source>A margin on the areas of classes</source>
  <translation>类别面积的误差范围</translation></message>
<message><source>A margin on the overall accuracy</source>
  <translation>总体精度的误差范围</translation></message>
<message><source>A mask for each date of the imagery, with 0 where the sky is clear.</source>
  <translation>影像的每个日期一个掩膜，无云处为 0。</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>每个瓦片一个掩膜。其值既非 0 也非无数据值之处，标签无效。</translation></message>
<message><source>A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. {remedy}</source>
  <translation>样本量 {size:,} 无法满足每层至少 {asked:,} 个单元，因此下限已降为 {floor:,}。{remedy}</translation></message>
<message><source>A number</source>
  <translation>数值</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>斑块是最大概率低于阈值的一组相连像元；提供地图时，这些像元还须属于同一类别。斑块按面积 ×（1 − 平均置信度）排序，并在每个斑块内部深处设一个点。</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>斑块由共边且最大概率低于 {limit:g} 的像元组成。</translation></message>
<message><source>A patch was skipped if its point lay within {metres:,.7g} m of a site.</source>
  <translation>如果斑块的点距某个核查点不超过 {metres:,.7g} 米，则跳过该斑块。</translation></message>
<message><source>A pixel belongs to the region that holds its centre.</source>
  <translation>像元属于其中心所在的区域。</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION can reverse that. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>大于或等于此值的像元为正类，如概率可取 0.5。THRESHOLD_DIRECTION 可反转方向。与 QGIS 一样，先应用波段的缩放和偏移。</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>像元取其中心所在多边形的类别。不同类别的多边形重叠处，像元将被排除。</translation></message>
<message><source>A pixel that met both rules went to the buffer.</source>
  <translation>同时符合两条规则的像元归入缓冲区。</translation></message>
<message><source>A pixel whose highest probability is above this is confident.</source>
  <translation>最大概率高于此值的像元为确信。</translation></message>
<message><source>A pixel whose highest probability is below this is ambiguous.</source>
  <translation>最大概率低于此值的像元为模糊。</translation></message>
<message><source>A plan needs each stratum to lie within one map class, but the pilot has several in: {strata}. Give the MAP that the pilot was drawn from, or leave MAP out.</source>
  <translation>方案要求每个分层位于单一地图类别之内，但预样本在以下分层中有多个类别：{strata}。请提供抽取预样本所用的 MAP，或不提供 MAP。</translation></message>
<message><source>A plot file to upload there. Its export comes back through Merge labels.</source>
  <translation>供上传到该平台的样地文件。其导出结果可通过“合并标签”导回。</translation></message>
<message><source>A probability from 0 to 1.</source>
  <translation>0 至 1 之间的概率。</translation></message>
<message><source>A raster of class codes. Its nodata is left out.</source>
  <translation>类别代码栅格。其中的无数据值将被排除。</translation></message>
<message><source>A raster of class codes. The strata have its grid.</source>
  <translation>类别代码栅格。分层沿用其网格。</translation></message>
<message><source>A raster whose values are the strata.</source>
  <translation>以像元值表示分层的栅格。</translation></message>
<message><source>A raster whose values are the strata. Not needed with a strata table or a pilot.</source>
  <translation>以像元值表示分层的栅格。已有分层表或预样本时不需要。</translation></message>
<message><source>A raster with a band for each class. A single band stands for two classes: p and 1 - p. If each class has its own raster, give them as LAYERS.</source>
  <translation>每个类别一个波段的栅格。单波段代表两个类别：p 和 1 - p。如果每个类别各有一个栅格，请作为 LAYERS 提供。</translation></message>
<message><source>A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By default, the text before the first underscore, if that forms groups.</source>
  <translation>正则表达式，其第一个捕获组为事件，如 ^(EMSR[0-9]+)。默认取第一个下划线之前的文本（如果能据此分组）。</translation></message>
<message><source>A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>规则点阵无法恰好达到指定的样本量。现有 {units:,} 个单元，允许的数量为 {size:,}。</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>每行之和为 100。</translation></message>
<message><source>A row for each date and class.</source>
  <translation>每个日期和类别占一行。</translation></message>
<message><source>A row for each figure, with its standard error and limits.</source>
  <translation>每个指标一行，含其标准误和界限。</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>每对地图类别与参考类别一行，以像元数、公顷和比例表示。</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>每对地图类别与参考类别一行，以单元数和面积比例表示。</translation></message>
<message><source>A row for each period and pair of classes.</source>
  <translation>每个时段和类别对占一行。</translation></message>
<message><source>A row for each period, each step or year, and their difference.</source>
  <translation>每个时段、每个间隔或年份及其差值各占一行。</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>每个子区域的每个类别一行。仅在有子区域时生成。</translation></message>
<message><source>A sample from MapAssay needs nothing more. For points from another tool, add the map and say how they were chosen. For a plain table, name its map class column and add a strata table.</source>
  <translation>MapAssay生成的样本无需其他输入。对于其他工具生成的点，请添加地图并说明选点方式。对于普通表格，请指定地图类别列并添加分层表。</translation></message>
<message><source>A sample from MapAssay needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>来自MapAssay的样本只需再提供概率。其他样本需添加抽样所用的地图或分层。如果各波段不是依次对应类别 1、2、3 等，请提供其类别代码。</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>样本量 {size:,} 超过了 {limit:,} 个单元的上限。</translation></message>
<message><source>A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise SIZE if you can.</source>
  <translation>{size:,} 个单元的样本太小，无法为每个重要类别分配约 {asked:,} 个单元。如有可能，请增大 SIZE。</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>使用第二幅地图时，须有在各单元处都有类别的第一幅地图。请提供 MAP 或 MAP_FIELD。</translation></message>
<message><source>A second map needs a first one. Give MAP or MAP_FIELD.</source>
  <translation>使用第二幅地图须先有第一幅。请提供 MAP 或 MAP_FIELD。</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>用同一批单元评价了第二幅地图，总体精度之差由配对差值估计。</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>灵敏度以百分数计，须大于 0 且不超过 100。如需表示“任一像元”，请提供极小的值，如 0.000001。</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>比例或百分数。只有两个类别时，最大概率不会低于 0.5，因此此值必须大于 0.5。</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean 100% probability. If that is wrong, set SCALE.</source>
  <translation>单波段无法通过求和判断取值范围。根据其值域，已将 {top} 视为完全确定。如有误，请设置 SCALE。</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>单个单元的对错按其占比最大的参考类别判定。</translation></message>
<message><source>A slope for each stratum</source>
  <translation>每层一个斜率</translation></message>
<message><source>A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or label more.</source>
  <translation>各层单独的斜率要求每层至少有 3 个已标注单元。请将 SLOPES 设为 common，或标注更多单元。</translation></message>
<message><source>A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a column map_mean to STRATA_TABLE, or set SLOPES to common.</source>
  <translation>各层单独的斜率需要地图在每层的均值。请将分层栅格作为 STRATA 提供，在 STRATA_TABLE 中添加 map_mean 列，或将 SLOPES 设为 common。</translation></message>
<message><source>A slope for each stratum needs their exact sizes, and this sample only estimates them. Set SLOPES to common.</source>
  <translation>各层单独的斜率需要各层的确切大小，而此样本只能估计它们。请将 SLOPES 设为 common。</translation></message>
<message><source>A span such as 2015-2024. The form asks for one class and the year of the change.</source>
  <translation>一个时段，如 2015-2024。表单会询问一个类别和变化年份。</translation></message>
<message><source>A stratified design samples each class separately, so rare ones get enough units. Simple ignores the classes. Systematic is a regular grid with a random start. Spread is stratified and covers each class evenly, which usually gives smaller margins.</source>
  <translation>分层抽样对各类别分别抽样，使稀有类别也有足够的单元。简单随机抽样不考虑类别。系统抽样采用随机起点的规则点阵。空间均衡抽样（spread）是均匀覆盖各类别的分层抽样，误差范围通常更小。</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of classes.</source>
  <translation>分层估计需要各层的大小。请提供 STRATA_TABLE、STRATA 或类别地图 MAP。</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>某层的错误按其他各类别的错分面积成比例地分摊给这些类别。预样本可显示错误的实际去向。</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>子块的有效像元中正类的百分比至少达到灵敏度时，该子块为正类。</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>子块的有效像元中正类至少达到此比例时，该子块为正类。始终以百分数计，因此 0.5 即 0.5%。默认为 5,10,25,50,75。</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>子块取其中出现最多的有效类别，并列时取最小的代码。</translation></message>
<message><source>A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units in every stratum.</source>
  <translation>子区域至少需要 {least} 个单元，且其所在的层须覆盖该子区域的 {share:.0f}% 以上。若要每个子区域都有结果，请在“构建分层”中将子区域作为“区域” (REGIONS)，并在每一层抽取单元。</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>一次参数扫描最多可有 {sizes} 种大小和 {sensitivities} 种灵敏度。请减少数量。</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>含 code 和 name 列的表格，color 和 group 列可选。同一分组的类别将被合并。不提供时，名称和颜色取自地图的样式或属性表。</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>含 code 和 name 列的表格，color 列可选。不提供时，类别采用波段名称。</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>含 code 和 name 列的表格，用于匹配名称与代码并查找无效标签。如果文件中有自带类别的参考表单，则不需要。</translation></message>
<message><source>A table with the columns field, title and choices. Put commas between the choices, or leave them out for free text.</source>
  <translation>含 field、title 和 choices 列的表格。选项之间用逗号分隔；不填选项则为自由文本。</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Each number is the stratum's total, with any earlier units.</source>
  <translation>含 stratum 和 units 列的表格，如“规划样本”生成的表格。单元数为总数。</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>得分无定义的瓦片（如没有正类标签时的召回率）会被计数，但不计入该均值。</translation></message>
<message><source>A unit as a whole agrees only if every question does, and is in conflict if any question is.</source>
  <translation>只有所有问题都一致，单元才算一致；任一问题有冲突，单元即有冲突。</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>单元的置信度是其最可能类别的概率；该类别与参考标签相同时，单元即为正确。每项结果均为按抽样设计加权的两个总量之比（Stehman 2014）。</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>某个值同时被列为正类和负类。请只列一次。</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>每个波段一个整数，如 10,20,30。默认为 1、2、3 等，Dynamic World 则为 0 至 8。单波段需要两个代码：先对应 p，再对应 1 - p。</translation></message>
<message><source>ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.</source>
  <translation>ACCEPT 中的“{name}”不是检查的名称。检查有：{checks}。</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA（{size}）</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA（{size}；灵敏度 {sensitivity:g}%）</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>ARLA 不合并类别。请删除图例的 group 列，或先对栅格重新编码。</translation></message>
<message><source>ARLA scores the map again in squares of several sizes, where small label errors count less.</source>
  <translation>ARLA 在多种大小的方块中重新为地图评分，标签中的小错误在其中影响较小。</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA，完整参数扫描</translation></message>
<message><source>About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.</source>
  <translation>MASK 内约 {share:.0%} 的地图位于抽样区域之外，结果在那里不成立。请给出抽样时的掩膜，或重新抽样。</translation></message>
<message><source>Above the threshold</source>
  <translation>高于阈值</translation></message>
<message><source>Above: estimate ± margin. Below: {interval}.</source>
  <translation>上：估计值 ± 误差幅度。下：{interval}。</translation></message>
<message><source>Accuracies were computed with no design weights and describe the sample only. No areas were estimated, as that needs a probability sample (Olofsson et al. 2014).</source>
  <translation>精度的计算未使用设计权重，只描述样本。面积估计需要概率样本（Olofsson et al. 2014），故未估计面积。</translation></message>
<message><source>Accuracy</source>
  <translation>精度</translation></message>
<message><source>Accuracy (%)</source>
  <translation>精度（%）</translation></message>
<message><source>Accuracy against the share kept</source>
  <translation>精度随保留比例的变化</translation></message>
<message><source>Accuracy and area</source>
  <translation>精度与面积</translation></message>
<message><source>Accuracy by class</source>
  <translation>各类别的精度</translation></message>
<message><source>Accuracy by class and zone (%)</source>
  <translation>各类别和分区的精度（%）</translation></message>
<message><source>Accuracy by either label, in per cent</source>
  <translation>按任一标签计算的精度（百分比）</translation></message>
<message><source>Accuracy by subregion</source>
  <translation>各子区域的精度</translation></message>
<message><source>Accuracy of a bin</source>
  <translation>分箱的精度</translation></message>
<message><source>Accuracy of the first map</source>
  <translation>第一幅地图的精度</translation></message>
<message><source>Accuracy of the second map</source>
  <translation>第二幅地图的精度</translation></message>
<message><source>Accuracy of what is kept</source>
  <translation>保留部分的精度</translation></message>
<message><source>Accuracy profile</source>
  <translation>精度概貌</translation></message>
<message><source>Accuracy was also computed with the map counted as right where it had a unit's first or second label.</source>
  <translation>另外还计算了一种精度：地图与单元的第一或第二标签一致即算正确。</translation></message>
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>精度 {low:.0%} 至 {high:.0%}</translation></message>
<message><source>Acres</source>
  <translation>英亩</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>自适应分辨率标签聚合将两个栅格切分为子块，先为每个子块确定一个类别，再评分。标签的小瑕疵会淡化，而模型的大错误仍会保留。同时给出逐像元得分和两个基线以供对照。</translation></message>
<message><source>Add a view</source>
  <translation>添加视图</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>请补充参考标签的获取方式：数据来源、日期和标注规则。</translation></message>
<message><source>Add or rename one.</source>
  <translation>请添加或重命名一列。</translation></message>
<message><source>Add or rename them.</source>
  <translation>请添加或重命名这些列。</translation></message>
<message><source>Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>请将这些类别加入 STRATA_TABLE，并检查 ROWS。</translation></message>
<message><source>Add the classes to STRATA_TABLE, or label them alike in both files.</source>
  <translation>请将这些类别加入 STRATA_TABLE，或在两个文件中使用相同的标签。</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>将模型添加到工具箱</translation></message>
<message><source>Add units in “{stratum}” too, as it may hide more than the sample found.</source>
  <translation>也请在“{stratum}”中增加单元，因为其中隐藏的可能多于样本所发现的。</translation></message>
<message><source>Adjudicated</source>
  <translation>已裁定</translation></message>
<message><source>Adjudicated labels</source>
  <translation>裁定标签</translation></message>
<message><source>Adjudication settled {count:,} of the labels.</source>
  <translation>有 {count:,} 个标签经裁定确定。</translation></message>
<message><source>Against the estimate</source>
  <translation>相对于估计值</translation></message>
<message><source>Aggregated label</source>
  <translation>聚合后的标签</translation></message>
<message><source>Aggregated prediction</source>
  <translation>聚合后的预测</translation></message>
<message><source>Agree</source>
  <translation>一致</translation></message>
<message><source>Agreement</source>
  <translation>一致性</translation></message>
<message><source>Agreement (%)</source>
  <translation>一致率（%）</translation></message>
<message><source>Agreement (framed)</source>
  <translation>一致（带框）</translation></message>
<message><source>Agreement in an error matrix</source>
  <translation>误差矩阵中的一致性</translation></message>
<message><source>Agreement in the sample</source>
  <translation>样本中的一致率</translation></message>
<message><source>Agreement in the sample (%)</source>
  <translation>样本中的一致率（%）</translation></message>
<message><source>Agreement in the sample, at {level} confidence</source>
  <translation>样本中的一致率（置信水平 {level}）</translation></message>
<message><source>Agreement is how often, when one reading of a unit is this class, another is too.</source>
  <translation>一致率指某单元的一次解译为该类别时，另一次解译也为该类别的频率。</translation></message>
<message><source>Agreement is with the other readings of the same units. Interpreters known by an e-mail address are numbered; the row where each is first seen tells who it is.</source>
  <translation>一致率是与同一单元的其他解译结果相比得出的。以电子邮件地址标识的解译员用编号表示；可从其首次出现的行查明身份。</translation></message>
<message><source>Agreement with a reference sample</source>
  <translation>与参考样本的一致性</translation></message>
<message><source>Agreement, pixel by pixel</source>
  <translation>逐像元一致性</translation></message>
<message><source>Alike</source>
  <translation>相同</translation></message>
<message><source>All classes</source>
  <translation>全部类别</translation></message>
<message><source>All done: every unit is labelled.</source>
  <translation>全部完成：所有单元均已标注。</translation></message>
<message><source>All figures (JSON)</source>
  <translation>全部结果（JSON）</translation></message>
<message><source>All labels are the same, so the sample shows no variation and the mean has no margin. That does not prove it exact. Label more units.</source>
  <translation>所有标签都相同，因此样本没有显示出变异，均值也没有误差范围。这并不能证明它是准确的。请标注更多单元。</translation></message>
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>所有指标均由以面积比例表示的误差矩阵得出，并假定参考数据正确。</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>所有指标均直接由误差矩阵计算，未给出抽样误差。</translation></message>
<message><source>All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.</source>
  <translation>所有像元都落在 QUANTITY 的同一区段内。请检查 BREAKS 的单位是否与其数值一致。</translation></message>
<message><source>All pixels of the label</source>
  <translation>标签的全部像元</translation></message>
<message><source>All readings agree</source>
  <translation>解译结果全部一致</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>在解译不止一次的 {compared:,} 个单元中，{agreed:,} 个的解译结果全部一致。</translation></message>
<message><source>All strata</source>
  <translation>全部分层</translation></message>
<message><source>All the tiles of an event together</source>
  <translation>一个事件的所有图块一起</translation></message>
<message><source>All units</source>
  <translation>全部单元</translation></message>
<message><source>All zones</source>
  <translation>全部分区</translation></message>
<message><source>Allocation</source>
  <translation>分配</translation></message>
<message><source>Allocations compared</source>
  <translation>分配方式比较</translation></message>
<message><source>Allowing for missed errors</source>
  <translation>考虑遗漏的错误</translation></message>
<message><source>Ambiguous</source>
  <translation>模糊</translation></message>
<message><source>Ambiguous (below {low:g})</source>
  <translation>模糊（低于 {low:g}）</translation></message>
<message><source>Ambiguous below</source>
  <translation>低于此值为模糊</translation></message>
<message><source>Ambiguous, below {low:g}</source>
  <translation>模糊，低于 {low:g}</translation></message>
<message><source>Among so many, the extremes are partly chance.</source>
  <translation>子区域如此之多，极值有一部分出于偶然。</translation></message>
<message><source>Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.</source>
  <translation>各子区域的总体精度从“{worst}”的 {low} 到“{best}”的 {high} 不等。</translation></message>
<message><source>An accuracy of 50% is assumed: the worst case.</source>
  <translation>假定精度为 50%，即最不利的情形。</translation></message>
<message><source>An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.</source>
  <translation>效率系数为 1 表示地图完美，为 0 表示不比处处取均值更好。</translation></message>
<message><source>An empty cell is 0.</source>
  <translation>空单元格为 0。</translation></message>
<message><source>Annual area of {classes}</source>
  <translation>{classes}的年面积</translation></message>
<message><source>Annual loss of {classes}</source>
  <translation>{classes}的年损失</translation></message>
<message><source>Annual rates</source>
  <translation>年速率</translation></message>
<message><source>Another map of the same thing, to compare on the same units.</source>
  <translation>同一对象的另一幅地图，在相同单元上进行比较。</translation></message>
<message><source>Answered</source>
  <translation>已回答</translation></message>
<message><source>Any map</source>
  <translation>任意地图</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>任何分层都可能增加每项面积的方差，进而增大其误差幅度。面积大而单元少的分层通常贡献最大，即使对其他类别的面积也是如此。</translation></message>
<message><source>Any stratum with a single unit or cluster was given the largest variance possible.</source>
  <translation>只有一个单元或群的分层均按可能的最大方差处理。</translation></message>
<message><source>Appendix</source>
  <translation>附录</translation></message>
<message><source>Area (ha)</source>
  <translation>面积（公顷）</translation></message>
<message><source>Area (million ha)</source>
  <translation>面积（百万公顷）</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>面积（千公顷）</translation></message>
<message><source>Area ({unit})</source>
  <translation>面积（{unit}）</translation></message>
<message><source>Area assessed</source>
  <translation>评价的面积</translation></message>
<message><source>Area at each date</source>
  <translation>各日期的面积</translation></message>
<message><source>Area by class</source>
  <translation>各类别的面积</translation></message>
<message><source>Area by confidence zone</source>
  <translation>各置信度分区的面积</translation></message>
<message><source>Area by subregion and class, in {unit}</source>
  <translation>各子区域和类别的面积（{unit}）</translation></message>
<message><source>Area estimates</source>
  <translation>面积估计</translation></message>
<message><source>Area in {unit}</source>
  <translation>面积（{unit}）</translation></message>
<message><source>Area of each class, {unit}</source>
  <translation>各类别的面积（{unit}）</translation></message>
<message><source>Area of the class</source>
  <translation>类别的面积</translation></message>
<message><source>Area of {classes}</source>
  <translation>{classes}的面积</translation></message>
<message><source>Area of {name}: {area}</source>
  <translation>{name}的面积：{area}</translation></message>
<message><source>Areas</source>
  <translation>面积</translation></message>
<message><source>Areas and accuracies</source>
  <translation>面积与精度</translation></message>
<message><source>As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was read {how}.</source>
  <translation>作为 {target} 的佐证，“{name}”的权重为 {weight:g}（地图为 1）。读取方式：{how}。</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>格式同地图的图例表（后者只适用于地图）。类别与名称或分组相同的地图类别匹配。分组也可以是地图的代码。</translation></message>
<message><source>Assess an error matrix</source>
  <translation>评价误差矩阵</translation></message>
<message><source>Assumptions and method</source>
  <translation>假设与方法</translation></message>
<message><source>At least {count:,} of the units that were drawn are not in '{table}', and they are not just the last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole sample, and leave the label empty where there is none. To limit the area, give MASK.</source>
  <translation>至少 {count:,} 个已抽取单元不在“{table}”中，且并非只是末尾的单元。人为删除或筛除单元会使所有结果有偏。请给出完整样本，没有标签处留空。如需限定区域，请给出 MASK。</translation></message>
<message><source>At or above the threshold</source>
  <translation>不低于阈值</translation></message>
<message><source>At or below the threshold</source>
  <translation>不高于阈值</translation></message>
<message><source>At random over the whole map</source>
  <translation>在整幅地图上随机</translation></message>
<message><source>At random within each stratum</source>
  <translation>在每层内随机</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>同一设置下：1 均为负类，2 仅预测为正类，3 仅标签为正类，4 均为正类，5 无预测。多分类时，1 为一致，2 为不一致。</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>在 {units:,} 个单元中，有 {count:,} 个的最可能类别不是地图类别。如果地图由这些概率生成，请检查 CLASSES 中的代码及其顺序。</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS 用于选择 PROBABILITIES 的波段。使用 LAYERS 时请留空。</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS 用于代替 SUBPATCHES 和 PATCH_PIXELS。请只提供其中一种。</translation></message>
<message><source>BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.</source>
  <translation>BREAKS 只能划分一个栅格。请提供 QUANTITY 或 PROBABILITY，不要同时提供。</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>BREAKS 须为最多 {limit} 个大于 0 且小于 1 的概率，如 0.5,0.8。</translation></message>
<message><source>BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.</source>
  <translation>BREAKS 最多只能是 {limit} 个 QUANTITY 的值，例如 0,5,15。</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>除 BUFFER_CLASSES 外，BUFFER_INTO 未指定地图的任何类别。请指定其周围的类别，或留空表示全部。</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS 最大为 {buffer}，SOFT_SIGMA 最大为 {sigma}。二者的单位均为像元，不是米。</translation></message>
<message><source>Back</source>
  <translation>返回</translation></message>
<message><source>Back (Backspace)</source>
  <translation>返回（Backspace）</translation></message>
<message><source>Band of the cloud mask</source>
  <translation>云掩膜的波段</translation></message>
<message><source>Band of the cloud masks</source>
  <translation>各云掩膜的波段</translation></message>
<message><source>Band of the evidence</source>
  <translation>佐证的波段</translation></message>
<message><source>Band of the label</source>
  <translation>标签的波段</translation></message>
<message><source>Band of the labels</source>
  <translation>标签的波段</translation></message>
<message><source>Band of the later map</source>
  <translation>后期地图的波段</translation></message>
<message><source>Band of the map</source>
  <translation>地图的波段</translation></message>
<message><source>Band of the maps of the dates</source>
  <translation>各日期地图的波段</translation></message>
<message><source>Band of the prediction</source>
  <translation>预测的波段</translation></message>
<message><source>Band of the predictions</source>
  <translation>预测的波段</translation></message>
<message><source>Band of the probability</source>
  <translation>概率所在波段</translation></message>
<message><source>Band of the quantity</source>
  <translation>数量的波段</translation></message>
<message><source>Band of the reference</source>
  <translation>参考数据的波段</translation></message>
<message><source>Band of the second map</source>
  <translation>第二幅地图的波段</translation></message>
<message><source>Band of the second model's predictions</source>
  <translation>第二个模型预测的波段</translation></message>
<message><source>Band of the strata raster</source>
  <translation>分层栅格的波段</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>波段 {band} 是标签波段或 Alpha 波段，已排除。</translation></message>
<message><source>Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a date such as 2020-06-30, or a year, in the name of the file or of each band.</source>
  <translation>'{name}' 的波段 {band} 在其名称、元数据和文件名中都没有日期。请在文件名或每个波段名中写上日期（如 2020-06-30）或年份。</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to 100% without it. Leave it out of BANDS or LAYERS.</source>
  <translation>“{name}”的波段 {band} 似乎是标签波段：其值为整数，且其余波段之和已等于表示完全确定的值。请从 BANDS 或 LAYERS 中去掉它。</translation></message>
<message><source>Band {band} of '{name}' was read.</source>
  <translation>已读取“{name}”的波段 {band}。</translation></message>
<message><source>Bands with probabilities</source>
  <translation>含概率的波段</translation></message>
<message><source>Because these margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the software's own, and its coverage was assessed by simulation.</source>
  <translation>由于这些误差幅度对稀有类别可能过窄，置信限采用 MapAssay 的有界区间。该区间结合了 Korn and Graubard (1998) 的有效样本量，并按 Fay and Feuer (1997) 计入一个未观测到的单元。这是本软件自行构造的方法，其覆盖率通过模拟评估。</translation></message>
<message><source>Before and after</source>
  <translation>聚合前后</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>位于对角线下方表示分类器过度自信，上方表示自信不足。分箱较多时，个别分箱可能偶然偏离对角线。</translation></message>
<message><source>Below the threshold</source>
  <translation>低于阈值</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>除正类值（{positive}）外，标签还含有 {values}，其中某个值可能表示云或无数据。请将要排除的值列入 LABEL_IGNORE，或将所有负类值列入 LABEL_NEGATIVE，并检查 LABEL_POSITIVE。</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>除正类值（{positive}）外，预测还含有 {values}，其中某个值可能表示无数据。请将要排除的值列入 IGNORE，或将所有负类值列入 NEGATIVE，并检查 POSITIVE。如果是连续值，请设置 THRESHOLD。</translation></message>
<message><source>Between {low:g} and {high:g}</source>
  <translation>介于 {low:g} 与 {high:g} 之间</translation></message>
<message><source>Beyond the axis</source>
  <translation>超出坐标轴</translation></message>
<message><source>Beyond the reference's extent</source>
  <translation>超出参考数据的范围</translation></message>
<message><source>Beyond the reference's extent, pixels are the map's own. All others are the reference's.</source>
  <translation>参考数据范围之外按地图自身的像元计，其余均按参考数据的像元计。</translation></message>
<message><source>Binary scores one positive class, such as water. Multiclass compares class codes, which must mean the same on both sides.</source>
  <translation>二分类对一个正类（如水体）评分。多分类比较类别代码，双方代码的含义必须相同。</translation></message>
<message><source>Bins of confidence</source>
  <translation>置信度分箱数</translation></message>
<message><source>Blank</source>
  <translation>空白</translation></message>
<message><source>Block sizes (pixels)</source>
  <translation>方块大小（像元）</translation></message>
<message><source>Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million pixels get it only if it is set, as it is slow.</source>
  <translation>用此 sigma 对标签做高斯模糊。默认为 2，但因计算较慢，超过 400 万像元的输入仅在设置此项时才计算。</translation></message>
<message><source>Bootstrap</source>
  <translation>自助法</translation></message>
<message><source>Bootstrap cross-check</source>
  <translation>自助法交叉核验</translation></message>
<message><source>Bootstrap replicates</source>
  <translation>自助法重复次数</translation></message>
<message><source>Both MAP and STRATA_TABLE were given. The strata come from the table.</source>
  <translation>同时提供了 MAP 和 STRATA_TABLE。分层取自表格。</translation></message>
<message><source>Both maps were read at the same units, so only units where one is right and the other wrong tell them apart. The rest of this report is about the first map.</source>
  <translation>两幅地图在同一批单元上读取，因此只有一幅正确而另一幅错误的单元才能区分二者。本报告的其余部分针对第一幅地图。</translation></message>
<message><source>Both models are scored on the same tiles and pixels, and compared. Their values must mean the same.</source>
  <translation>两个模型在相同的瓦片和像元上评分并比较。两者的值必须含义相同。</translation></message>
<message><source>Both rasters were cut into square blocks from the top left, and partial blocks were kept.</source>
  <translation>两个栅格均从左上角起切分为方块，不完整的方块予以保留。</translation></message>
<message><source>Bounded limits for shares and accuracies are MapAssay's own construction from Korn and Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the limits of confidence and accuracy (Zou and Donner 2008).</source>
  <translation>比例和精度的有界区间由 MapAssay 根据 Korn and Graubard (1998) 和 Fay and Feuer (1997) 自行构造，并经模拟检验。差距的区间由置信度和精度的置信限合成（Zou and Donner 2008）。</translation></message>
<message><source>Bounded limits keep their confidence level for rare classes too. Normal limits are the estimate plus and minus the margin. Reports show the margin either way.</source>
  <translation>有界区间对稀有类别也能保持置信水平。正态区间为估计值加减误差幅度。无论选哪种，报告都会显示误差幅度。</translation></message>
<message><source>Bounded or usual {level} interval</source>
  <translation>{level} 有界或常规区间</translation></message>
<message><source>Bounded {level} interval</source>
  <translation>{level} 有界区间</translation></message>
<message><source>Breaks of the probability or quantity</source>
  <translation>概率或数量的断点</translation></message>
<message><source>Brier score</source>
  <translation>Brier 分数</translation></message>
<message><source>Buffer ({size})</source>
  <translation>缓冲区（{size}）</translation></message>
<message><source>Buffer baseline (pixels)</source>
  <translation>缓冲区基线（像元）</translation></message>
<message><source>Buffer only into these classes</source>
  <translation>缓冲区仅延伸至这些类别</translation></message>
<message><source>Buffer round these classes</source>
  <translation>在这些类别周围建立缓冲区</translation></message>
<message><source>Buffer strata held the pixels of {into} within {distance} px of {names}.</source>
  <translation>缓冲层包含{into}中距{names} {distance} 像元以内的像元。</translation></message>
<message><source>Buffer width (pixels)</source>
  <translation>缓冲区宽度（像元）</translation></message>
<message><source>Build strata</source>
  <translation>构建分层</translation></message>
<message><source>But first, in this order, it takes any of these classes that reaches its threshold: {classes}.</source>
  <translation>但在此之前，先按以下顺序取达到各自阈值的类别：{classes}。</translation></message>
<message><source>By bin of confidence</source>
  <translation>按置信度分箱</translation></message>
<message><source>By class</source>
  <translation>按类别</translation></message>
<message><source>By class, it is over-confident where it maps {classes}.</source>
  <translation>按类别看，分类器在分为{classes}之处过度自信。</translation></message>
<message><source>By class, it is under-confident where it maps {classes}.</source>
  <translation>按类别看，分类器在分为{classes}之处自信不足。</translation></message>
<message><source>By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS.</source>
  <translation>如果数值可能是经纬度，默认为 WGS 84，否则为地图的 CRS。</translation></message>
<message><source>By default, every question is merged. Otherwise give the one column or question to merge, or several columns with commas between them, one for each interpreter.</source>
  <translation>保持不变则合并所有问题。否则填写要合并的一列或一个问题，或用逗号分隔的多列，每位解译员一列。</translation></message>
<message><source>By hand</source>
  <translation>手工选取</translation></message>
<message><source>By interpreter</source>
  <translation>按解译员</translation></message>
<message><source>By most likely class</source>
  <translation>按最可能类别</translation></message>
<message><source>By period</source>
  <translation>按时段</translation></message>
<message><source>By question</source>
  <translation>按问题</translation></message>
<message><source>By range of the mapped value</source>
  <translation>按地图值的区段</translation></message>
<message><source>By stratum</source>
  <translation>按分层</translation></message>
<message><source>By the textbook formula</source>
  <translation>按教科书公式</translation></message>
<message><source>By the variance above</source>
  <translation>按上表的方差</translation></message>
<message><source>By threshold</source>
  <translation>按阈值</translation></message>
<message><source>By year</source>
  <translation>按年份</translation></message>
<message><source>By zone of confidence</source>
  <translation>按置信度分区</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>CLASSES 需要 {count:,} 个代码（按波段顺序每个类别一个），但现有 {given:,} 个。单波段代表两个类别。</translation></message>
<message><source>CLOUDS has no mask for these dates, so they count as clear: {dates}.</source>
  <translation>CLOUDS 没有这些日期的掩膜，因此视为无云：{dates}。</translation></message>
<message><source>CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.</source>
  <translation>CLOUDS 将所有单元在所有日期都标记为有云。掩膜在无云处必须为 0。</translation></message>
<message><source>CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.</source>
  <translation>CLOUDS 用于标记 IMAGERY 中的云。请同时设置 IMAGERY。</translation></message>
<message><source>CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY are {dates}.</source>
  <translation>CLOUDS 需要为 IMAGERY 的每个日期提供一个掩膜。其日期为 {masks}，而 IMAGERY 的日期为 {dates}。</translation></message>
<message><source>CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95.</source>
  <translation>CONFIDENCE 以百分数计，须大于 0 且小于 100，如 95。</translation></message>
<message><source>CRS</source>
  <translation>CRS</translation></message>
<message><source>CRS of the coordinates</source>
  <translation>坐标的 CRS</translation></message>
<message><source>Calibration error (points)</source>
  <translation>校准误差（百分点）</translation></message>
<message><source>Calibration of the probabilities</source>
  <translation>概率的校准情况</translation></message>
<message><source>Cancelled. Nothing was written.</source>
  <translation>已取消。未写入任何内容。</translation></message>
<message><source>Cannot interpret</source>
  <translation>无法解译</translation></message>
<message><source>Cell, in the CRS's unit</source>
  <translation>像元大小（CRS 单位）</translation></message>
<message><source>Centre (Home)</source>
  <translation>居中（Home）</translation></message>
<message><source>Change</source>
  <translation>变化</translation></message>
<message><source>Change in {period}</source>
  <translation>{period} 的变化</translation></message>
<message><source>Change is estimated in hectares, which needs a probability sample and the area of its strata. Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.</source>
  <translation>变化以公顷估计，这需要概率样本及各层面积。请给出含面积的 STRATA_TABLE，或含像元数的表及 STRATA_PIXEL_SIZE，或给出分层栅格。</translation></message>
<message><source>Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD instead.</source>
  <translation>变化估计需要 2 到 {limit} 个日期的列，但在“{table}”中找到 {count} 个。请在 DATE_FIELDS 中选择。若每个单元只有一个类别及事件年份，请改选 YEAR_FIELD。</translation></message>
<message><source>Change over time</source>
  <translation>随时间的变化</translation></message>
<message><source>Changes: {count}</source>
  <translation>变化次数：{count}</translation></message>
<message><source>Charts</source>
  <translation>图表</translation></message>
<message><source>Check</source>
  <translation>检查项</translation></message>
<message><source>Check calibration</source>
  <translation>检验概率校准</translation></message>
<message><source>Check the codes in CLASSES and their order.</source>
  <translation>请检查 CLASSES 中的代码及其顺序。</translation></message>
<message><source>Checks</source>
  <translation>检查</translation></message>
<message><source>Chip size (pixels)</source>
  <translation>切片大小（像元）</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>低值为正类时（如雷达后向散射中的水体）请选择 below。</translation></message>
<message><source>Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>请选择构建分层的方式：提供 LIKELY_CLASSES、LATER_MAP、BUFFER_CLASSES、EDGE_CLASSES、PROBABILITY 或 REGIONS。如需直接使用地图的类别，请将地图本身提供给“抽取样本”。</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>请选择一列作为 {parameter}。</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>可选择一项或多项：两期之间的变化、稀有类别周围的缓冲区、类别边缘、置信度分区或区域。然后将分层栅格作为地图提供给“抽取样本”。</translation></message>
<message><source>Choose the imagery in the list above.</source>
  <translation>请在上方列表中选择影像。</translation></message>
<message><source>Choose the places to check.</source>
  <translation>选择要检查的位置。</translation></message>
<message><source>Choose them as {parameters}.</source>
  <translation>请将它们选为 {parameters}。</translation></message>
<message><source>Class</source>
  <translation>类别</translation></message>
<message><source>Class accuracy</source>
  <translation>类别精度</translation></message>
<message><source>Class accuracy in the sample</source>
  <translation>样本中的类别精度</translation></message>
<message><source>Class areas</source>
  <translation>类别面积</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>类别面积、总体精度、用户精度和生产者精度根据参考标签估计（Olofsson et al. 2014），采用 Stehman (2014) 估计量的单层形式。</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>类别面积根据参考标签估计（Olofsson et al. 2014），采用 Stehman (2014) 的估计量。</translation></message>
<message><source>Class at each date</source>
  <translation>各日期的类别</translation></message>
<message><source>Class codes</source>
  <translation>类别代码</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>类别代码，或配合阈值使用的连续值。按标签的网格读取。</translation></message>
<message><source>Class column of the polygons</source>
  <translation>多边形的类别列</translation></message>
<message><source>Class in {year}</source>
  <translation>{year} 年的类别</translation></message>
<message><source>Class probabilities</source>
  <translation>类别概率</translation></message>
<message><source>Class {code}</source>
  <translation>类别 {code}</translation></message>
<message><source>Classes</source>
  <translation>类别</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>类别按代码匹配；图例提供名称或分组时则按名称或分组匹配。如果双方代码不同，请各提供一个图例表。</translation></message>
<message><source>Classes by size</source>
  <translation>按大小排列的类别</translation></message>
<message><source>Classes in doubt</source>
  <translation>存疑的类别</translation></message>
<message><source>Classes that are not targets may get too few units for precise figures of their own.</source>
  <translation>非目标类别的单元可能太少，无法得到可靠的数字。</translation></message>
<message><source>Classes to choose from: {names}</source>
  <translation>可选类别：{names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>类别按代码匹配。</translation></message>
<message><source>Classes were split by a score for how likely each pixel was to be {names}, judged from the map at the pixel and in squares of several sizes round it.</source>
  <translation>类别按得分划分，得分表示每个像元为{names}的可能性，依据地图上该像元及其周围多种大小的方形窗口判断。</translation></message>
<message><source>Classes were split by a score for how mixed the mapped classes round each pixel were.</source>
  <translation>类别按得分划分，得分表示每个像元周围地图类别的混杂程度。</translation></message>
<message><source>Classes were split by region ({count} in all).</source>
  <translation>类别按区域划分（共 {count} 个）。</translation></message>
<message><source>Classes were split by the classifier's confidence, with breaks at {breaks}.</source>
  <translation>类别按分类器的置信度划分，分界值为 {breaks}。</translation></message>
<message><source>Classes whose area matters</source>
  <translation>关注其面积的类别</translation></message>
<message><source>Clear this answer</source>
  <translation>清除此答案</translation></message>
<message><source>Cloud mask</source>
  <translation>云掩膜</translation></message>
<message><source>Cloud masks</source>
  <translation>云掩膜</translation></message>
<message><source>Cloudy</source>
  <translation>有云</translation></message>
<message><source>Cluster</source>
  <translation>样本群</translation></message>
<message><source>Clusters</source>
  <translation>样本群</translation></message>
<message><source>Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>Cochran 公式给出 {size:,} 个单元：n = z² p (1 − p) / e²，其中 p 为 EXPECTED_ACCURACY，未给出时为 50%。</translation></message>
<message><source>Codes of the labels</source>
  <translation>标签所用的代码</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>除无数据值外要排除的代码或名称，如 -1,Cloud。</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>代码或名称，如 3,4。对于 class_area，默认为所有类别。对于 fixed_size，默认优先考虑总体精度。</translation></message>
<message><source>Codes or names, such as 3,4. If empty, the sample serves all classes and overall accuracy.</source>
  <translation>代码或名称，如 3,4。留空则样本用于所有类别和总体精度。</translation></message>
<message><source>Codes or names, with commas between them. With dates, these are the classes whose loss is measured, such as forest. With a year of event, they are the events, such as deforestation.</source>
  <translation>代码或名称，用逗号分隔。使用日期时，指要测量其损失的类别，如森林。使用事件年份时，指事件，如毁林。</translation></message>
<message><source>Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>Collect Earth Online 要求 ID 为不超过 {limit:,} 的整数，而 unit_id 中含有其他值。重命名该字段后，单元将获得新的 ID。</translation></message>
<message><source>Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. Split its rows among several projects, and give all their exports to Merge labels.</source>
  <translation>Collect Earth Online 每个项目最多接受 {limit:,} 个样地，而 OUTPUT_CEO 有 {plots:,} 个。请将各行分到多个项目中，再把所有导出文件交给“合并标签”。</translation></message>
<message><source>Columns × rows</source>
  <translation>列数 × 行数</translation></message>
<message><source>Command that repeats it</source>
  <translation>重现命令</translation></message>
<message><source>Commission</source>
  <translation>错分</translation></message>
<message><source>Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's accuracy. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>错分误差等于 100% 减去用户精度。漏分误差等于 100% 减去生产者精度。每个错误涉及两个类别，因此各类别之和是地图不一致度的两倍。</translation></message>
<message><source>Commonest confusions</source>
  <translation>最常见的混淆</translation></message>
<message><source>Compare a map with a full reference</source>
  <translation>对比地图与全覆盖参考数据</translation></message>
<message><source>Compare the wrong units with the right ones nearby: where more units were drawn, more errors show.</source>
  <translation>请将错误单元与附近的正确单元对照：抽取单元越多的地方，显示的错误也越多。</translation></message>
<message><source>Compared</source>
  <translation>已比较</translation></message>
<message><source>Compared with</source>
  <translation>比较对象</translation></message>
<message><source>Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area.</source>
  <translation>将地图与参考栅格或多边形逐像元对比，以像元数和真实面积给出结果。</translation></message>
<message><source>Comparison with a full reference</source>
  <translation>与全覆盖参考数据的对比</translation></message>
<message><source>Confidence</source>
  <translation>置信度</translation></message>
<message><source>Confidence at least</source>
  <translation>置信度不低于</translation></message>
<message><source>Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how often the classifier is right.</source>
  <translation>置信度不等于精度。请将结果用于“构建分层”，并标注样本以了解分类器的实际正确率。</translation></message>
<message><source>Confidence level (%)</source>
  <translation>置信水平（%）</translation></message>
<message><source>Confidence limits are the estimate ± this margin, cut to the possible range.</source>
  <translation>置信限为估计值 ± 此误差幅度，并截断至可能的取值范围。</translation></message>
<message><source>Confidence limits use Student's t, widened for skewness as in Hall (1992).</source>
  <translation>置信限采用 Student t 分布，并按 Hall (1992) 针对偏度加宽。</translation></message>
<message><source>Confidence of the classifier</source>
  <translation>分类器的置信度</translation></message>
<message><source>Confidence zones</source>
  <translation>置信度分区</translation></message>
<message><source>Confident</source>
  <translation>确信</translation></message>
<message><source>Confident (%)</source>
  <translation>确信（%）</translation></message>
<message><source>Confident (above {high:g})</source>
  <translation>确信（高于 {high:g}）</translation></message>
<message><source>Confident above</source>
  <translation>高于此值为确信</translation></message>
<message><source>Confident, above {high:g}</source>
  <translation>确信，高于 {high:g}</translation></message>
<message><source>Conflicting units</source>
  <translation>有冲突的单元</translation></message>
<message><source>Conflicts</source>
  <translation>冲突</translation></message>
<message><source>Conflicts to settle</source>
  <translation>待解决的冲突</translation></message>
<message><source>Contents</source>
  <translation>目录</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>无法将坐标从 {source} 转换到 {target}。请检查两个图层的 CRS。</translation></message>
<message><source>Correct the labels, or give the classes that mean the same one group in LEGEND.</source>
  <translation>请更正标签，或在 LEGEND 中将含义相同的类别归为一组。</translation></message>
<message><source>Could not be interpreted</source>
  <translation>无法解译</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>由于地图的误差不会相互抵消，直接统计像元得到的面积是有偏的。估计值校正了样本发现的误差，报告时应采用估计值。</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>统计地图各类别的像元数，并给出以公顷计的真实面积，适用于任意 CRS。</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>精度的交叉核验（%）</translation></message>
<message><source>Cross-check of the areas, in {unit}</source>
  <translation>面积的交叉核验（{unit}）</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>比例的交叉核验（%）</translation></message>
<message><source>DATES is '{text}'. Give different years with commas between them, such as 2015,2020.</source>
  <translation>DATES 为 '{text}'。请给出用逗号分隔的不同年份，如 2015,2020。</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>颜色越深数值越大，二者各用一套色阶。空单元格为 0。</translation></message>
<message><source>Date</source>
  <translation>日期</translation></message>
<message><source>Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.</source>
  <translation>影像日期数：{count:,}，从 {first} 到 {last}。波段：{bands}。</translation></message>
<message><source>Decision</source>
  <translation>判定</translation></message>
<message><source>Deforestation</source>
  <translation>毁林</translation></message>
<message><source>Delete them from the matrix or, if they are classes, add them to LEGEND.</source>
  <translation>请从矩阵中删除它们；如果它们是类别，请添加到 LEGEND。</translation></message>
<message><source>Design</source>
  <translation>抽样设计</translation></message>
<message><source>Design sample</source>
  <translation>设计样本</translation></message>
<message><source>Differ</source>
  <translation>不一致</translation></message>
<message><source>Difference</source>
  <translation>差值</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>差值（百分点）</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>与估计值之差（%）</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>总体精度之差</translation></message>
<message><source>Differences between dates or periods were computed for each unit, so their standard errors include the covariance that comes from using the same units.</source>
  <translation>日期或时段之间的差值按单元逐一计算，因此其标准误包含使用相同单元所产生的协方差。</translation></message>
<message><source>Disagreement (% of the area)</source>
  <translation>不一致（占面积 %）</translation></message>
<message><source>Disagreement (% of the sample)</source>
  <translation>不一致（占样本 %）</translation></message>
<message><source>Disagreement (% of the total)</source>
  <translation>不一致（占总量 %）</translation></message>
<message><source>Disagreement was split into quantity and allocation (Pontius and Millones 2011), and allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the terms of Landis and Koch (1977).</source>
  <translation>不一致被分解为数量不一致和分配不一致（Pontius and Millones 2011），分配不一致又分解为交换和转移（Pontius and Santacruz 2014）。Kappa 系数按 Landis and Koch (1977) 的用语描述。</translation></message>
<message><source>Distance from training data (m)</source>
  <translation>与训练数据的距离（米）</translation></message>
<message><source>Distances are straight lines between pixel centres, and include their upper limit. Pixels that are left out start no buffer or edge.</source>
  <translation>距离为像元中心之间的直线距离，含上限。被排除的像元不产生缓冲区或边缘。</translation></message>
<message><source>Distances cannot be measured round '{name}'. Check that its CRS is right.</source>
  <translation>无法测量“{name}”周围的距离。请检查其 CRS 是否正确。</translation></message>
<message><source>Do step {number} first.</source>
  <translation>请先完成第 {number} 步。</translation></message>
<message><source>Does the map over- or understate a class?</source>
  <translation>地图是否高估或低估了某个类别？</translation></message>
<message><source>Done</source>
  <translation>已完成</translation></message>
<message><source>Done (%)</source>
  <translation>完成（%）</translation></message>
<message><source>Doubt (ha)</source>
  <translation>存疑量（公顷）</translation></message>
<message><source>Draw sample</source>
  <translation>抽取样本</translation></message>
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN).</source>
  <translation>“抽取样本”只能补抽其自身生成的分层样本和简单随机样本。请用抽取此预样本的工具补抽，或将本方案的表格作为“样本方案” (PLAN) 抽取新样本。</translation></message>
<message><source>Drawn by area</source>
  <translation>按面积抽取</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>已抽取，但不在图层中</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>从地图像元中抽取概率样本，以便标注其真实类别。</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN 在以下瓦片名称中找不到事件：{names}。请修改以匹配所有名称。</translation></message>
<message><source>EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN 不是正则表达式。请提供形如 ^([^_]+)_ 的表达式。（{cause}）</translation></message>
<message><source>EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.</source>
  <translation>EVENT_YEARS 为 '{text}'。请给出起止年份，如 2015-2024。</translation></message>
<message><source>EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.</source>
  <translation>EVIDENCE 表示某些类别的可能性。请指定这些类别，或将 EVIDENCE 留空。</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>EXPECTED_ACCURACY 有 {given:,} 个值，但分层有 {count:,} 个。请提供一个值，或按以下顺序每层一个：{strata}。</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>EXPECTED_ACCURACY 有 {given} 个值，但地图有 {count} 个分层。请按代码顺序每层提供一个。</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>预样本已反映误差，因此未使用 EXPECTED_ACCURACY。</translation></message>
<message><source>Each bootstrap sample is used for both models. Each interval holds for its score alone, so among many scores a few may leave out 0 by chance. An interval that includes 0 does not show that the models are equally good.</source>
  <translation>每个自助样本同时用于两个模型。每个区间只针对其自身的得分，因此得分较多时，少数区间可能偶然不含 0。区间包含 0 并不表明两个模型同样好。</translation></message>
<message><source>Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its share of the area, in case errors lie where none are expected.</source>
  <translation>每个关注的类别约有 {floor:,} 个或更多单元。任何层的单元都不会远少于其面积占比，以防错误出现在意料之外的地方。</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>各类别占子区域的比例（%）</translation></message>
<message><source>Each figure used the units that were labelled at its dates, weighted anew within each stratum.</source>
  <translation>每个数值使用在其日期有标签的单元，并在各层内重新加权。</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>每个文件对一个单元有一票，得票最多的标签胜出。“无法解译”与类别一样参与计票。平票的单元不予标注，并列入冲突表单：请将其保存为 GeoPackage，标注后作为裁定标签再次合并。</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>每条线从逐像元得分开始，为各类别的平均值。</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>每条线从逐像元得分开始。灵敏度越低，使整个子块成为正类所需的像元越少。</translation></message>
<message><source>Each matrix compares the labels of two dates. Land that changed and changed back between them counts as unchanged, so a long period is not the sum of its steps.</source>
  <translation>每个矩阵比较两个日期的标签。其间发生变化又变回的土地按未变化计，因此长时段不等于各间隔之和。</translation></message>
<message><source>Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.</source>
  <translation>每个边长为 {side:,} 像元的图块被切分为 s × s 个大小相近的子块。</translation></message>
<message><source>Each pixel was counted as {area}, its planar area in the map's projection ({crs}).</source>
  <translation>每个像元按 {area} 计算，即其在地图投影（{crs}）中的平面面积。</translation></message>
<message><source>Each pixel was counted as {area}.</source>
  <translation>每个像元按 {area} 计算。</translation></message>
<message><source>Each pixel was counted with its planar area in the map's projection ({crs}).</source>
  <translation>每个像元按其在地图投影（{crs}）中的平面面积计算。</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid, with no resampling, because the map's coordinate system ({crs}) does not preserve area.</source>
  <translation>由于地图的坐标系（{crs}）不是等积的，每个像元按其在椭球面上的真实面积计算，未经重采样。</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid.</source>
  <translation>每个像元按其在椭球面上的真实面积计算。</translation></message>
<message><source>Each raster, as one patch, was cut into s × s nearly equal subpatches.</source>
  <translation>每个栅格作为一个图块，被切分为 s × s 个大小相近的子块。</translation></message>
<message><source>Each row is a class of the map</source>
  <translation>每行是地图的一个类别</translation></message>
<message><source>Each row is a class of the reference</source>
  <translation>每行是参考的一个类别</translation></message>
<message><source>Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be counted as one unit. Give this table to Assess an error matrix.</source>
  <translation>“{table}”的每一行像是一对类别，其计数在“{column}”中，但会被计为一个单元。请将此表交给“评价误差矩阵”。</translation></message>
<message><source>Each row or each column of '{table}' adds up to 100%, so the sizes of the classes are lost and most accuracies would be wrong. Give counts, or shares of the whole.</source>
  <translation>“{table}”每行或每列之和均为 100%，类别大小的信息已丢失，多数精度将不正确。请提供计数或占总量的比例。</translation></message>
<message><source>Each stratum analysed kept its full weight.</source>
  <translation>参与分析的各层均保留其全部权重。</translation></message>
<message><source>Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.</source>
  <translation>每层至少分得 {floor:,} 个单元；像元不足时则全部入样。</translation></message>
<message><source>Each stratum in the estimate keeps its full area. This assumes that its units left out are like its others, and gives a bias if they were harder to map.</source>
  <translation>参与估计的每个分层均保留其全部面积。这假定层内被排除的单元与其他单元相似；如果它们更难分类，结果就会有偏。</translation></message>
<message><source>Each stratum's share of an area's variance, in per cent</source>
  <translation>各分层占面积方差的比例（%）</translation></message>
<message><source>Each subregion's figures come from the units that fell in it, so they are less certain than the whole's.</source>
  <translation>各子区域的结果来自落入其中的单元，因此不确定性大于整体结果。</translation></message>
<message><source>Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed.</source>
  <translation>每个瓦片为一个图块，可以带地理参考，也可以是普通 PNG 或 TIFF。文件按名称配对，忽略 _pred、_LabelHand 等后缀。无法配对或读取的文件会被列出。</translation></message>
<message><source>Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too.</source>
  <translation>每个单元都有自己的权重。面积是权重之和，因此总面积也是估计值。</translation></message>
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>按照 Olofsson et al. (2014) 的建议，每个单元按其代表的面积加权。</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>每个单元按其代表的面积加权。所有精度均由此矩阵得出。</translation></message>
<message><source>Each unit needs a class at each date, or else one class and the year of its event. With dates you also get each class's area at each date, and the hectares that went from class to class.</source>
  <translation>每个单元需要每个日期的类别，或一个类别及其事件年份。使用日期时，还可得到各类别在各日期的面积，以及类别之间转移的公顷数。</translation></message>
<message><source>Each unit stands for the hectares in the column '{column}'.</source>
  <translation>每个单元代表列“{column}”中的公顷数。</translation></message>
<message><source>Each unit was labelled with a class and the year of its event. A period includes its first and its last year, and its annual rate is its area divided by that number of years.</source>
  <translation>每个单元标注了类别及事件年份。时段包含首尾两年，其年速率为面积除以该年数。</translation></message>
<message><source>Each year</source>
  <translation>每年</translation></message>
<message><source>Earlier class</source>
  <translation>前期类别</translation></message>
<message><source>Earlier name</source>
  <translation>前期名称</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>要补抽的已有样本</translation></message>
<message><source>Edge inside these classes</source>
  <translation>在这些类别内部划分边缘</translation></message>
<message><source>Edge strata held the pixels of {names} within {distance} px of another class.</source>
  <translation>边缘层包含{names}中距其他类别 {distance} 像元以内的像元。</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>边缘宽度（像元）</translation></message>
<message><source>Efficiency</source>
  <translation>效率系数</translation></message>
<message><source>Either label</source>
  <translation>任一标签</translation></message>
<message><source>Encoding of text tables</source>
  <translation>文本表格的编码</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>标签文件名的后缀</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>预测文件名的后缀</translation></message>
<message><source>Ending of the second model's names</source>
  <translation>第二个模型文件名的后缀</translation></message>
<message><source>Entropy</source>
  <translation>熵</translation></message>
<message><source>Equal</source>
  <translation>等量分配</translation></message>
<message><source>Error</source>
  <translation>错误</translation></message>
<message><source>Error (% of the class)</source>
  <translation>误差（占类别 %）</translation></message>
<message><source>Error matrix</source>
  <translation>误差矩阵</translation></message>
<message><source>Error matrix ({unit})</source>
  <translation>误差矩阵（{unit}）</translation></message>
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum gets too few units. If such errors do not exist, the margin will be narrower.</source>
  <translation>错误率来自预样本。尚未出现的错误最多按半个单元计，以免某层分得的单元过少。如果这类错误并不存在，误差幅度会更小。</translation></message>
<message><source>Errors</source>
  <translation>错误</translation></message>
<message><source>Errors by class</source>
  <translation>各类别的误差</translation></message>
<message><source>Errors of the first model</source>
  <translation>第一个模型的错误</translation></message>
<message><source>Errors of the map</source>
  <translation>地图的误差</translation></message>
<message><source>Errors of the second model</source>
  <translation>第二个模型的错误</translation></message>
<message><source>Errors:</source>
  <translation>错误：</translation></message>
<message><source>Estimate</source>
  <translation>估计值</translation></message>
<message><source>Estimate a quantity</source>
  <translation>估计数量</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>估计精度与面积</translation></message>
<message><source>Estimate change over time</source>
  <translation>估计随时间的变化</translation></message>
<message><source>Estimate ± margin</source>
  <translation>估计值 ± 误差范围</translation></message>
<message><source>Estimate ± margin</source>
  <translation>估计值 ± 误差幅度</translation></message>
<message><source>Estimated area</source>
  <translation>估计面积</translation></message>
<message><source>Estimated areas at {level} confidence</source>
  <translation>估计面积（置信水平 {level}）</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>估计的面积比例（%）</translation></message>
<message><source>Estimated size ({unit})</source>
  <translation>估计大小（{unit}）</translation></message>
<message><source>Estimated, {unit}</source>
  <translation>估计面积（{unit}）</translation></message>
<message><source>Estimates</source>
  <translation>估计值</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>根据已标注的样本估计地图精度和各类别的真实面积，并给出区间。</translation></message>
<message><source>Estimates how much was lost each year, and whether that rate rose or fell, with intervals.</source>
  <translation>估计每年的损失量以及该速率是升是降，并给出区间。</translation></message>
<message><source>Estimates of a quantity</source>
  <translation>数量的估计</translation></message>
<message><source>Event</source>
  <translation>事件</translation></message>
<message><source>Event in a tile's name</source>
  <translation>瓦片名称中的事件</translation></message>
<message><source>Events</source>
  <translation>事件</translation></message>
<message><source>Events with no year</source>
  <translation>无年份的事件</translation></message>
<message><source>Events with no year cover {area}. They are in none of these figures.</source>
  <translation>没有年份的事件面积为 {area}，未计入这些数值。</translation></message>
<message><source>Every cell of '{table}' is 0 or empty. Fill in the counts.</source>
  <translation>“{table}”的所有单元格均为 0 或空。请填入计数。</translation></message>
<message><source>Every class's mapped area lies within the interval of its estimate, so the sample shows no clear over- or understatement.</source>
  <translation>各类别的图上面积均在其估计值的区间内，因此样本未显示明显的高估或低估。</translation></message>
<message><source>Every figure at full precision, for scripts.</source>
  <translation>保留全部位数的所有结果，供脚本使用。</translation></message>
<message><source>Every pixel is confident.</source>
  <translation>所有像元均为确信。</translation></message>
<message><source>Every pixel was compared.</source>
  <translation>所有像元均已对比。</translation></message>
<message><source>Every reference label is a known class.</source>
  <translation>每个参考标签都是已知类别。</translation></message>
<message><source>Every sample unit was used.</source>
  <translation>所有样本单元均已使用。</translation></message>
<message><source>Every setting</source>
  <translation>全部设置</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>每个分层都需要已标注的单元。请标注更多单元或合并分层。</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>同一单元的任意两次解译构成一对，因此解译三次的单元产生三对。</translation></message>
<message><source>Every unit is labelled already. To have them read again, set DEAL to all.</source>
  <translation>所有单元都已标注。如需重新判读，请将 DEAL 设为 all。</translation></message>
<message><source>Evidence of those classes</source>
  <translation>这些类别的佐证</translation></message>
<message><source>Example: {command}</source>
  <translation>示例：{command}</translation></message>
<message><source>Exchange</source>
  <translation>交换</translation></message>
<message><source>Expected accuracy (%)</source>
  <translation>预期精度（%）</translation></message>
<message><source>Expected area (ha)</source>
  <translation>预期面积（公顷）</translation></message>
<message><source>Expected calibration error</source>
  <translation>期望校准误差</translation></message>
<message><source>Expected share (%)</source>
  <translation>预期比例（%）</translation></message>
<message><source>Expected user's accuracies</source>
  <translation>各层的预期用户精度</translation></message>
<message><source>Expected user's accuracy</source>
  <translation>预期用户精度</translation></message>
<message><source>Extent</source>
  <translation>范围</translation></message>
<message><source>F1</source>
  <translation>F1</translation></message>
<message><source>F1 at the finest and at the coarsest size:</source>
  <translation>最细和最粗尺度下的 F1：</translation></message>
<message><source>F1 score</source>
  <translation>F1 分数</translation></message>
<message><source>F1 score (%)</source>
  <translation>F1 分数（%）</translation></message>
<message><source>F1 score and IoU by class</source>
  <translation>各类别的 F1 分数和 IoU</translation></message>
<message><source>F1 score weighted by class size</source>
  <translation>按类别大小加权的 F1 分数</translation></message>
<message><source>F1, pixel by pixel</source>
  <translation>逐像元 F1</translation></message>
<message><source>FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off.</source>
  <translation>FPC 不适用于带 WEIGHT_FIELD 的样本。请关闭 FPC。</translation></message>
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>FPC 需要以像元数表示的各层大小，且不得小于该层的样本量。请添加像元数，或关闭 FPC。</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>FPC 需要以像元数表示的各层大小。请添加像元数，或关闭 FPC。</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>FRACTION_FIELDS 需要每个类别一列。如果只有一个类别的比例，请改用 TARGET_CLASS。</translation></message>
<message><source>Failed checks to overrule</source>
  <translation>要忽略的未通过检查</translation></message>
<message><source>Failed checks were overruled, so these figures may be wrong</source>
  <translation>已忽略未通过的检查，因此这些结果可能有误</translation></message>
<message><source>Failed, and overruled</source>
  <translation>未通过，已忽略</translation></message>
<message><source>Far away</source>
  <translation>距离过远</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>“{name}”的要素 {row} 含多个点，但一个单元只能是一个点。请先运行“多部件转单部件”。</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>每层最少单元数</translation></message>
<message><source>Field</source>
  <translation>字段</translation></message>
<message><source>Figure</source>
  <translation>指标</translation></message>
<message><source>Figures are rounded to what their margin supports.</source>
  <translation>数值已按其误差幅度取整。</translation></message>
<message><source>Figures by subregion</source>
  <translation>各子区域的结果</translation></message>
<message><source>File</source>
  <translation>文件</translation></message>
<message><source>Files</source>
  <translation>文件</translation></message>
<message><source>Files and rows</source>
  <translation>文件与行</translation></message>
<message><source>Files not scored</source>
  <translation>未评分的文件</translation></message>
<message><source>Files read</source>
  <translation>读取的文件</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>因未配对、配对不明确或无法读取而未评分的文件数：{count:,}（{files}）。</translation></message>
<message><source>Find out from the input</source>
  <translation>根据输入判断</translation></message>
<message><source>Find sites to review</source>
  <translation>查找核查点</translation></message>
<message><source>Findings</source>
  <translation>主要结果</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>计算要达到所需的精确程度，应在哪些分层中标注多少单元。</translation></message>
<message><source>Finite population correction</source>
  <translation>有限总体校正</translation></message>
<message><source>First add your map to the project, or open an example.</source>
  <translation>请先将地图添加到工程中，或打开示例。</translation></message>
<message><source>First clear date</source>
  <translation>首个无云日期</translation></message>
<message><source>First label</source>
  <translation>第一标签</translation></message>
<message><source>First map</source>
  <translation>第一幅地图</translation></message>
<message><source>First model</source>
  <translation>第一个模型</translation></message>
<message><source>First seen in</source>
  <translation>首次出现于</translation></message>
<message><source>First year</source>
  <translation>起始年</translation></message>
<message><source>Folder of a second model's predictions</source>
  <translation>第二个模型的预测文件夹</translation></message>
<message><source>Folder of blind copies</source>
  <translation>盲判副本文件夹</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>云掩膜文件夹</translation></message>
<message><source>Folder of labels</source>
  <translation>标签文件夹</translation></message>
<message><source>Folder of predictions</source>
  <translation>预测文件夹</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all.</source>
  <translation>用于非 UTF-8 的 CSV 文件：cp1252（西欧、美洲）、cp1251、gbk 或 utf-16。有多个文本文件时，请逐个指明，如 sample.csv:cp1252，或写 *:cp1252 表示全部。</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>用于奈曼分配：每层一个值，按代码顺序排列，如 70,60,90,95。</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>用于 SUBPATCHES：模型图块的大小，如 512。默认每个栅格为一个图块。</translation></message>
<message><source>For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the true mean and total from a sample, with intervals.</source>
  <translation>用于树木覆盖度、高度或生物量等数值地图。根据样本估计地图误差以及真实均值和总量，并给出区间。</translation></message>
<message><source>For a sample that brings its own weights: the column with the hectares that each unit stands for.</source>
  <translation>用于自带权重的样本：含各单元所代表公顷数的列。</translation></message>
<message><source>For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of {size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).</source>
  <translation>如需简单随机样本，请运行“抽取样本”，将“抽样设计” (DESIGN) 设为 simple，样本量设为 {size}。如需相同样本量的分层样本，请将方案表格作为“样本方案” (PLAN) 提供。</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>用于没有已标注单元的分层：3+4 将分层 3 和 4 视为一层。各组之间用英文逗号分隔。</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>用于表格。lat 等常用名称会被自动识别。</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>用于表格。lon 等常用名称会被自动识别。</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>团队作业时请列出解译员。每人获得一份含部分单元的盲判副本，之后用“合并标签”合并。含有任何答案的文件绝不会被覆盖。</translation></message>
<message><source>For annual rates of loss and their difference, give TARGET_CLASSES.</source>
  <translation>如需年损失速率及其差值，请给出 TARGET_CLASSES。</translation></message>
<message><source>For dated pictures and a chart, set “Imagery with dates” when you make the form.</source>
  <translation>如需带日期的影像切片和图表，请在创建表单时设置“带日期的影像”。</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>用于 fixed_size：单元总数，含预样本的单元。</translation></message>
<message><source>For maps with several bands.</source>
  <translation>用于多波段地图。</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>用于 overall_accuracy，以比例表示：0.01 对应约 2 个百分点的误差幅度。</translation></message>
<message><source>For points from another tool. It gives the study area and, if they are its classes, the strata.</source>
  <translation>用于来自其他工具的点。它给出研究区；若层就是其类别，也给出层。</translation></message>
<message><source>For the areas of classes, per cent of each class's area. For overall accuracy, percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy.</source>
  <translation>对类别面积，为各类别面积的百分比。对总体精度，为百分点。未设置时为 5；对 overall_accuracy 则使用 TARGET_SE。</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>对于主要结果，自助法的标准误与公式的标准误最多相差 {gap}。</translation></message>
<message><source>For the report and the workbook. Other tables and the JSON stay in hectares.</source>
  <translation>用于报告和工作簿。其他表格和 JSON 仍以公顷为单位。</translation></message>
<message><source>For the share of a stratum's units outside its two largest draws, the variance of a random sample was taken.</source>
  <translation>对于层内不属于最大两次抽样的那部分单元，使用了随机样本的方差。</translation></message>
<message><source>For the share of the units that could not be used, the variance of a random sample was taken.</source>
  <translation>对于无法使用的那部分单元，采用了随机样本的方差。</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>用于整群抽取的单元（如一个样地内的像元）：标明所属样本群的列。</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>用于面积不等但入样概率相等的单元：存放其面积的列。</translation></message>
<message><source>Forest gain</source>
  <translation>森林增加</translation></message>
<message><source>Form</source>
  <translation>表单</translation></message>
<message><source>Formula</source>
  <translation>公式</translation></message>
<message><source>Fractional labels: one column per class</source>
  <translation>比例标签：每个类别一列</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>比例标签：单个目标类别</translation></message>
<message><source>From class to class, {unit}</source>
  <translation>类别间的转移（{unit}）</translation></message>
<message><source>From each date to the next</source>
  <translation>从每个日期到下一日期</translation></message>
<message><source>From the map</source>
  <translation>来自地图</translation></message>
<message><source>From the sample</source>
  <translation>来自样本</translation></message>
<message><source>Further questions</source>
  <translation>其他问题</translation></message>
<message><source>Gain</source>
  <translation>增加</translation></message>
<message><source>Gain and loss</source>
  <translation>增加与损失</translation></message>
<message><source>Gain, loss and net change</source>
  <translation>增加、损失和净变化</translation></message>
<message><source>Gain, loss and net change, {unit}</source>
  <translation>增加、减少和净变化（{unit}）</translation></message>
<message><source>Gap (points)</source>
  <translation>差距（百分点）</translation></message>
<message><source>Get the report.</source>
  <translation>获取报告。</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>为每名解译员生成 NAME.gpkg，含 ID 和位置，不含抽样设计和已有标签。</translation></message>
<message><source>Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not both.</source>
  <translation>请给出 DATE_FIELDS（各日期的类别）或 YEAR_FIELD（事件年份），不要同时给出。</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>请在 OUTPUT 中指定分层栅格的文件。</translation></message>
<message><source>Give a map of classes as MAP, or a map of numbers as QUANTITY.</source>
  <translation>请将类别地图作为 MAP 提供，或将数值地图作为 QUANTITY 提供。</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>请提供地图或分层表，以及预期精度。也可提供已标注的预样本：方案将据此了解误差，并给出各层还需多少单元。</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>类别以代码或名称给出，用英文逗号分隔，* 表示全部。提供后期地图时请给出变化：1&gt;2、Forest&gt;Crops，或用 Forest&gt;* 表示由森林转出的所有变化。</translation></message>
<message><source>Give each class the same label on both axes of the matrix.</source>
  <translation>请让每个类别在矩阵的两个轴上使用相同的标签。</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>请提供 PROBABILITIES（每个类别一个波段的栅格）或 LAYERS（每个类别一个栅格），二者择一。</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>请只提供一种参考数据：栅格作为 REFERENCE，或多边形作为 REFERENCE_POLYGONS。</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>请在 MAP 中提供抽取预样本所用的地图，或添加该列。</translation></message>
<message><source>Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.</source>
  <translation>请在 LEGEND 和 REFERENCE_LEGEND 中为含义相同的类别指定同一名称或分组。</translation></message>
<message><source>Give the conflicts of this sample.</source>
  <translation>请提供此样本的冲突文件。</translation></message>
<message><source>Give the map as MAP, or choose the column with its classes as MAP_FIELD.</source>
  <translation>请在 MAP 中提供地图，或在 MAP_FIELD 中选择存放其类别的列。</translation></message>
<message><source>Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows and columns are joined by their labels, and an empty cell is 0.</source>
  <translation>直接提供录入或导出的矩阵即可，标题、合计和精度列均可保留。行与列按标签匹配，空单元格视为 0。</translation></message>
<message><source>Give the sample too, and the result is ready for Estimate accuracy and area.</source>
  <translation>同时提供样本，结果即可直接用于“估计精度与面积”。</translation></message>
<message><source>Give the strata raster to Draw sample as its map. Each stratum lies within one map class.</source>
  <translation>请将分层栅格作为地图提供给“抽取样本”。每个分层都位于单一地图类别之内。</translation></message>
<message><source>Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier score, and the accuracy that is gained by masking uncertain pixels.</source>
  <translation>给出文字结论、可靠性图、期望校准误差、Brier 分数，以及掩去不确定像元后可提高的精度。</translation></message>
<message><source>Gives accuracies, and with a strata table areas, from an error matrix that you already have.</source>
  <translation>根据已有的误差矩阵计算精度；提供分层表时还可估计面积。</translation></message>
<message><source>Gives the classes and their names, instead of a legend table.</source>
  <translation>代替图例表提供类别及其名称。</translation></message>
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes to choose from. Without either, the classes are the sample's own.</source>
  <translation>提供像元的准确轮廓；没有图例表时还提供可选类别。二者都没有时，使用样本自带的类别。</translation></message>
<message><source>Go to unit ({key})</source>
  <translation>转到单元 ({key})</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>与 SHOW_SIZE 配合使用。默认取居中的一个。</translation></message>
<message><source>Grids</source>
  <translation>网格</translation></message>
<message><source>Gross gain</source>
  <translation>总增加</translation></message>
<message><source>Gross loss</source>
  <translation>总损失</translation></message>
<message><source>Hectares</source>
  <translation>公顷</translation></message>
<message><source>Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION.</source>
  <translation>此处 1 为正类，0 为负类。请检查 POSITIVE、LABEL_POSITIVE 和 THRESHOLD_DIRECTION。</translation></message>
<message><source>High</source>
  <translation>高</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>参数扫描中的最高 F1</translation></message>
<message><source>Histogram of confidence</source>
  <translation>置信度直方图</translation></message>
<message><source>Histogram of the reference values</source>
  <translation>参考值直方图</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>存放代码或类别名称。留空则使用名为 reference 的列。</translation></message>
<message><source>How classes were joined</source>
  <translation>类别的匹配方式</translation></message>
<message><source>How pixels were counted</source>
  <translation>像元的统计方法</translation></message>
<message><source>How precisely the accuracies are known</source>
  <translation>精度估计的精确程度</translation></message>
<message><source>How sites were chosen</source>
  <translation>核查点的选取方法</translation></message>
<message><source>How the probabilities were read</source>
  <translation>概率的读取方式</translation></message>
<message><source>How the scores were made</source>
  <translation>得分的计算方法</translation></message>
<message><source>How the strata were made</source>
  <translation>分层的构建方法</translation></message>
<message><source>How the two were matched</source>
  <translation>二者的匹配方式</translation></message>
<message><source>How the units were decided</source>
  <translation>单元的判定方式</translation></message>
<message><source>How units are shared among strata: by area, equally, or by area and expected error, which gives the most precise overall accuracy.</source>
  <translation>单元在各层间的分配方式：按面积、等量，或按面积和预期误差（可使总体精度的估计最精确）。</translation></message>
<message><source>How units are shared among strata: by area, equally, or where they help the target most (neyman). If it is not set: the one that needs the fewest labels, or proportional for simple_random.</source>
  <translation>单元在各层间的分配方式：按面积、等量，或分配到对目标最有帮助之处（neyman）。未设置时采用所需标签最少的方式，simple_random 则采用 proportional。</translation></message>
<message><source>How were the points chosen?</source>
  <translation>这些点是如何选取的？</translation></message>
<message><source>How were the points of '{table}' chosen? The figures depend on it, and the file does not say. If at random within each class of this map, set DESIGN to stratified. If at random or on a grid over the whole map, set it to simple. If by hand, as training points are, set it to none. If within other strata, such as an older map, give those as STRATA or STRATA_TABLE.</source>
  <translation>“{table}”中的点是如何选取的？结果取决于此，而文件并未说明。若在此地图各类别内随机选取，请将 DESIGN 设为 stratified。若在整幅地图上随机或按格网选取，设为 simple。若像训练点那样人工选取，设为 none。若在其他分层（如旧地图）内选取，请用 STRATA 或 STRATA_TABLE 给出。</translation></message>
<message><source>How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.</source>
  <translation>“{table}”的单元是如何选取的？若为随机或按格网选取，请将 DESIGN 设为 simple。若在各层内选取，请提供 STRATA 或 STRATA_TABLE。若为手工选取，请将 DESIGN 设为 none。</translation></message>
<message><source>IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.</source>
  <translation>IMAGERY 在所有单元处都没有值。请检查它是否覆盖样本，以及两者的坐标参照系。</translation></message>
<message><source>INTERPRETERS has '{name}' twice. Give each person a name of their own.</source>
  <translation>“{name}”在 INTERPRETERS 中出现了两次。请为每人使用不同的姓名。</translation></message>
<message><source>INTERPRETERS has more than {limit:,} names, which is the limit.</source>
  <translation>INTERPRETERS 中的姓名数超过上限 {limit:,}。</translation></message>
<message><source>Id</source>
  <translation>ID</translation></message>
<message><source>Id column</source>
  <translation>ID 列</translation></message>
<message><source>If empty, all other classes. Each gets a buffer stratum of its own.</source>
  <translation>留空则为其他所有类别。每个类别各有一个缓冲区分层。</translation></message>
<message><source>If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest.</source>
  <translation>留空则使用波段的缩放标记，或根据数值推断为 1、100、255 或 10000。</translation></message>
<message><source>If fewer are found, a warning says why.</source>
  <translation>如果找到的数量不足，会以警告说明原因。</translation></message>
<message><source>If large errors are rare, these intervals can be too narrow even with several hundred units.</source>
  <translation>若大误差很少见，即使有数百个单元，这些区间也可能过窄。</translation></message>
<message><source>If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” (PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the sample as “Earlier sample to top up” (EXTEND).</source>
  <translation>如果届时误差幅度过大，请将已标注样本作为“已标注的预样本” (PILOT) 提供给“规划样本”。然后在分层栅格上运行“抽取样本”，以该计划为“样本方案” (PLAN)，以样本为“要补抽的已有样本” (EXTEND)。</translation></message>
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>如果样本按地图类别分层，请添加含各类别大小的分层表。否则结果只描述样本，不代表整幅地图。</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>如果这是简单随机样本或系统样本，请将 DESIGN 设为 simple。</translation></message>
<message><source>If this unit changed, click “This unit changed” before its class.</source>
  <translation>如果此单元发生了变化，请先点击“此单元发生了变化”，再选择类别。</translation></message>
<message><source>If you have not labelled all units yet, finish that first.</source>
  <translation>如果您尚未标注所有单元，请先完成标注。</translation></message>
<message><source>Image date</source>
  <translation>影像日期</translation></message>
<message><source>Imagery</source>
  <translation>影像</translation></message>
<message><source>Imagery with dates</source>
  <translation>带日期的影像</translation></message>
<message><source>In a stratum that was left out</source>
  <translation>位于已排除的分层</translation></message>
<message><source>In between</source>
  <translation>居中</translation></message>
<message><source>In between ({low:g} to {high:g})</source>
  <translation>居中（{low:g} 至 {high:g}）</translation></message>
<message><source>In binary mode, if there are several: all of them. A value that is not listed anywhere is then an error.</source>
  <translation>二分类模式下若有多个，请全部列出。此后任何未列出的值都会报错。</translation></message>
<message><source>In binary mode, if there are several: all of them. This keeps a cloud code from passing as negative.</source>
  <translation>二分类模式下若有多个，请全部列出。这可避免云的代码被当作负类。</translation></message>
<message><source>In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold.</source>
  <translation>二分类模式：一个或多个值，如 1 或 2,3。设置阈值时不使用此项。</translation></message>
<message><source>In binary mode: one value or several. It is often 255 in PNG masks.</source>
  <translation>二分类模式：一个或多个值。在 PNG 掩膜中常为 255。</translation></message>
<message><source>In brief</source>
  <translation>概要</translation></message>
<message><source>In conflict</source>
  <translation>有冲突</translation></message>
<message><source>In conflict, so unlabelled</source>
  <translation>有冲突，未标注</translation></message>
<message><source>In each subregion ({count:,}), a class's area is its estimated share times the subregion's known area. Where a raster showed the strata, their parts within the subregion served as post-strata.</source>
  <translation>在每个子区域（{count:,} 个）中，类别面积等于其估计比例乘以子区域的已知面积。若有栅格给出各层，则各层在子区域内的部分用作事后层。</translation></message>
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is skipped.</source>
  <translation>无论何种 CRS，均为以米计的地面距离。与更优核查点过近的斑块将被跳过。</translation></message>
<message><source>In multiclass mode: a table with the columns code and name, and optionally color.</source>
  <translation>多分类模式：含 code 和 name 列的表格，color 列可选。</translation></message>
<message><source>In multiclass mode: codes that take a subpatch, in this order, once they reach the sensitivity. Write 3:10 to give class 3 its own threshold of 10%.</source>
  <translation>多分类模式：这些代码一旦达到灵敏度，即按此顺序决定子块的类别。写作 3:10 可为类别 3 单独设置 10% 的阈值。</translation></message>
<message><source>In no labelled polygon</source>
  <translation>不在任何已标注的多边形内</translation></message>
<message><source>In no subregion</source>
  <translation>不在任何子区域内</translation></message>
<message><source>In or near training data</source>
  <translation>在训练数据内或附近</translation></message>
<message><source>In other classes at both dates</source>
  <translation>两个日期均属其他类别</translation></message>
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>代替 SUBPATCHES：方块的边长。对于单景数据，默认为 4,8,16,32,64,128。</translation></message>
<message><source>In polygons of different classes</source>
  <translation>位于不同类别的多边形内</translation></message>
<message><source>In proportion to area</source>
  <translation>按面积比例</translation></message>
<message><source>In round {number} (n = {units:,}), the units were labelled by {who}.</source>
  <translation>在第 {number} 轮（n = {units:,}）中，单元由{who}标注。</translation></message>
<message><source>In the legend but at no sample unit, and so not listed: {names}.</source>
  <translation>图例中有但未出现在任何样本单元上，故未列出：{names}。</translation></message>
<message><source>In the legend but in neither the map nor the sample, and so not listed: {names}.</source>
  <translation>图例中有但地图和样本中均没有，故未列出：{names}。</translation></message>
<message><source>In the legend but not in the matrix, and so not listed: {names}.</source>
  <translation>图例中有但矩阵中没有，故未列出：{names}。</translation></message>
<message><source>In the map</source>
  <translation>地图中</translation></message>
<message><source>In the order of the class codes. All are read on the grid of the first.</source>
  <translation>按类别代码的顺序排列。均按第一个栅格的网格读取。</translation></message>
<message><source>In the reference</source>
  <translation>参考数据中</translation></message>
<message><source>In the target classes at both dates</source>
  <translation>两个日期均属目标类别</translation></message>
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>在“{zone}”分区中过度自信，差距为 {gap}。</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>在“{zone}”分区中自信不足，差距为 {gap}。</translation></message>
<message><source>In these strata, no unit has all the labels that one of the figures needs: {strata}. Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).</source>
  <translation>在以下分层中，没有单元具备某项结果所需的全部标签：{strata}。请标注更多单元，或将各层与相似的分层合并（MERGE_STRATA）。</translation></message>
<message><source>In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the units in the order of their ids, or give the labelled part of the area as MASK.</source>
  <translation>在{gap}内，很少或没有单元带有标签，结果在那里不成立。请按编号顺序标注单元，或将已标注的区域作为 MASK。</translation></message>
<message><source>Inputs</source>
  <translation>输入</translation></message>
<message><source>Instead of one label: the columns with each class's share of the unit, as fractions or per cent, such as cover_forest,cover_water. Each name ends in its class's code or name.</source>
  <translation>代替单一标签：存放各类别在单元中所占比例（小数或百分数）的列，如 cover_forest,cover_water。各列名以对应类别的代码或名称结尾。</translation></message>
<message><source>Interpreter</source>
  <translation>解译员</translation></message>
<message><source>Interpreters</source>
  <translation>解译员</translation></message>
<message><source>Intersection over union, IoU (%)</source>
  <translation>交并比 IoU（%）</translation></message>
<message><source>Interval</source>
  <translation>区间</translation></message>
<message><source>Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a size: more is finer. For tiles and patches the default is 2,4,8,16,32,64.</source>
  <translation>图块每边切分的份数，如 2,4,8。这是数量而非大小：越多越细。对于瓦片和图块，默认为 2,4,8,16,32,64。</translation></message>
<message><source>Invalid label</source>
  <translation>无效标签</translation></message>
<message><source>IoU</source>
  <translation>IoU</translation></message>
<message><source>It changed in {year}</source>
  <translation>于 {year} 年变化</translation></message>
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>本样本是对已有样本的补抽，原有单元（{earlier:,} 个）保留其 ID 和标签。新增单元数：{new:,}。</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>给出合并得分与瓦片均值、各事件的得分、自助法区间以及最差的瓦片。请报告完整的参数扫描结果，不要只挑最好的设置。</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in a size that you or a formula set. If a stratum has fewer pixels, all of them are taken. In strata from Design sample, it counts for each class that matters.</source>
  <translation>若超出您或公式设定的样本量，则会降低并给出警告。更小的层将全部抽取。对于“设计样本”生成的层，它适用于每个关注的类别。</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in the sample size. If a stratum has fewer pixels, all of them are taken.</source>
  <translation>如果样本量不足以满足，将调低此值并给出警告。小于此值的分层将全部入样。</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>无法确定以下文件如何配对：{files}。</translation></message>
<message><source>It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, delete them. If they are, spell each alike on both axes, or add it to LEGEND.</source>
  <translation>无法确定矩阵的这些行或列是否为类别：{labels}。如果不是，请删除它们。如果是，请在两个轴上使用相同的写法，或将其添加到 LEGEND。</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>如果能凭文件名后缀区分二者，可以是同一个文件夹。</translation></message>
<message><source>It replaces the usual heading.</source>
  <translation>它将取代默认标题。</translation></message>
<message><source>It splits the map's classes by where errors are likely, shares the units among those strata, and spreads them evenly. Name the classes whose area matters, and give a sample size or a margin. The report says what margin to expect.</source>
  <translation>它按可能出错的位置细分地图类别，在这些层之间分配单元，并使其均匀分布。请指定关注面积的类别，并给出样本量或误差幅度。报告会给出预期的误差幅度。</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the second most probable class, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>输出每个像元的最大概率，并可按需输出其类别、次高类别、二者的概率差、熵和三个置信度分区。并列时取靠前的波段。</translation></message>
<message><source>Its area is known from its polygons, and its classes add up to that area.</source>
  <translation>其面积由多边形确定，各类别之和等于该面积。</translation></message>
<message><source>Its cells are not whole counts, so the figures describe the matrix and have no intervals.</source>
  <translation>其单元格不是整数计数，因此结果只描述矩阵，且没有区间。</translation></message>
<message><source>Its cells are shares or areas. The figures hold for the whole map only if the matrix does.</source>
  <translation>其单元格为比例或面积。只有当矩阵适用于整幅地图时，结果才适用于整幅地图。</translation></message>
<message><source>Its limits are the difference ± its margin.</source>
  <translation>其置信限为差值 ± 其误差幅度。</translation></message>
<message><source>Its limits combine the bounded intervals of the two shares where only one map is right, by the method of Zou and Donner (2008).</source>
  <translation>其置信限按 Zou and Donner (2008) 的方法，由仅一幅地图正确的两个比例的有界区间合成。</translation></message>
<message><source>Its pixels are all of one class.</source>
  <translation>其像元均属同一类别。</translation></message>
<message><source>Its size is estimated from the sample too, and may differ from the area within its boundary.</source>
  <translation>其大小也由样本估计，可能与其边界内的面积不同。</translation></message>
<message><source>Its standard error is {se}.</source>
  <translation>其标准误为 {se}。</translation></message>
<message><source>Its units, ids and labels are copied to the output, and new units are added up to the size or plan. Give the same map and options as when it was drawn.</source>
  <translation>其单元、ID 和标签将复制到输出，并添加新单元直至达到样本量或方案的要求。请使用与当初抽样时相同的地图和选项。</translation></message>
<message><source>Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled sample, and reports their progress and agreement.</source>
  <translation>按 ID 将解译员的副本、表格和 Collect Earth Online 导出文件合并为一个已标注样本，并报告进度和一致性。</translation></message>
<message><source>Kappa</source>
  <translation>Kappa 系数</translation></message>
<message><source>Kappa is undefined, because the map and the reference have one class only.</source>
  <translation>地图和参考数据只有一个类别，因此 Kappa 系数无定义。</translation></message>
<message><source>Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.</source>
  <translation>Kappa 系数为 {kappa}，按 Landis and Koch (1977) 的分级，一致性为“{wording}”。</translation></message>
<message><source>Keeping only confident pixels</source>
  <translation>仅保留确信的像元</translation></message>
<message><source>Kept from an earlier merge</source>
  <translation>沿用以往的合并结果</translation></message>
<message><source>Key classes</source>
  <translation>重点类别</translation></message>
<message><source>Kind</source>
  <translation>类型</translation></message>
<message><source>Kind of answer</source>
  <translation>答案类型</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>不一致的类型</translation></message>
<message><source>Known area ({unit})</source>
  <translation>已知面积（{unit}）</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Krippendorff α 系数</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
  <translation>解译结果全部一致时，Krippendorff α 系数为 1；一致程度与随机水平相当时为 0。这些数值是裁定前的结果，只描述参与比较的单元，未按面积加权。解译员意见一致时，也可能都判错。</translation></message>
<message><source>LABELS holds more than {limit:,} units, which is the limit.</source>
  <translation>LABELS 的单元数超过上限 {limit:,}。</translation></message>
<message><source>LABELS is empty. Give at least one layer or table of labels.</source>
  <translation>LABELS 为空。请至少提供一个含标签的图层或表格。</translation></message>
<message><source>LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.</source>
  <translation>LEGEND 不含“{table}”的任何类别：{classes}。请以代码或名称添加。</translation></message>
<message><source>LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.</source>
  <translation>LOW 和 HIGH 须在 0 至 1 之间，且 LOW 不高于 HIGH，如 0.5 和 0.8。</translation></message>
<message><source>LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher than HIGH.</source>
  <translation>LOW 为 {low:g}，HIGH 为 {high:g}。请提供 0 至 1 的概率，且 LOW 不高于 HIGH。</translation></message>
<message><source>Label</source>
  <translation>标签</translation></message>
<message><source>Label and prediction:</source>
  <translation>标签与预测：</translation></message>
<message><source>Label column</source>
  <translation>标签列</translation></message>
<message><source>Label counted</source>
  <translation>计入的标签</translation></message>
<message><source>Label every unit in the field reference, in the order of unit_id and without looking at the map. Then run Estimate accuracy and area on the labelled sample.</source>
  <translation>请按 unit_id 的顺序，在不查看地图的情况下，在 reference 字段中标注每个单元。然后用已标注的样本运行“估计精度与面积”。</translation></message>
<message><source>Label hidden by the cloud mask</source>
  <translation>标签被云掩膜遮蔽</translation></message>
<message><source>Label to ignore</source>
  <translation>要忽略的标签</translation></message>
<message><source>Label values to leave out</source>
  <translation>要排除的标签值</translation></message>
<message><source>Labelled</source>
  <translation>已标注</translation></message>
<message><source>Labelled at</source>
  <translation>标注时间</translation></message>
<message><source>Labelled in '{name}': {done:,} of {total:,}.</source>
  <translation>'{name}' 中已标注 {done:,} / {total:,}。</translation></message>
<message><source>Labelled only</source>
  <translation>仅标签为正类</translation></message>
<message><source>Labelled pilot sample</source>
  <translation>已标注的预样本</translation></message>
<message><source>Labelled pixels</source>
  <translation>有标签的像元</translation></message>
<message><source>Labelled pixels with no prediction</source>
  <translation>有标签但无预测的像元数</translation></message>
<message><source>Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those labelled). Compare models only on the same pixels.</source>
  <translation>有标签但无预测、未计入任何得分的像元数：{count:,}（占有标签像元的 {share:.3g}%）。请只在相同的像元上比较模型。</translation></message>
<message><source>Labelled sample</source>
  <translation>已标注的样本</translation></message>
<message><source>Labelled, but with no prediction</source>
  <translation>有标签但无预测</translation></message>
<message><source>Labelling window</source>
  <translation>标注窗口</translation></message>
<message><source>Labels</source>
  <translation>标签</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>与任何类别都不匹配的标签：已搁置</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan adds units to replace them.</source>
  <translation>表示无答案的标签，如 cloud 或 -1。方案会补足相应的单元。</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>表示无答案的标签，如 cloud 或 -1。相应单元会被计数并排除。</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>优先于所有投票的标签，如以往合并中已标注的冲突。</translation></message>
<message><source>Labels to leave out</source>
  <translation>要排除的标签</translation></message>
<message><source>Land within this distance of the training data counts as part of it. It is in metres, whatever the CRS.</source>
  <translation>训练数据周围多远的范围视为其一部分；无论何种 CRS，均以米计。</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>对于大型输入，较慢的基线仅按需计算：请设置 BUFFER_PIXELS 和 SOFT_SIGMA。</translation></message>
<message><source>Largest number of strata</source>
  <translation>最大分层数</translation></message>
<message><source>Last clear date</source>
  <translation>最后一个无云日期</translation></message>
<message><source>Last minus first</source>
  <translation>最后减第一</translation></message>
<message><source>Last period's annual rate minus the first's, in hectares</source>
  <translation>最后时段的年速率减去第一时段的年速率（公顷）</translation></message>
<message><source>Last year</source>
  <translation>结束年</translation></message>
<message><source>Later class</source>
  <translation>后期类别</translation></message>
<message><source>Later map, for change strata</source>
  <translation>后期地图（用于变化分层）</translation></message>
<message><source>Later name</source>
  <translation>后期名称</translation></message>
<message><source>Latitude</source>
  <translation>纬度</translation></message>
<message><source>Layer</source>
  <translation>图层</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>核查点最小间距（米）</translation></message>
<message><source>Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the points were drawn at random within each class of the map. Choose simple if they were drawn at random or on a grid over the whole map. Choose none if they were chosen by hand; you then get no areas.</source>
  <translation>样本来自MapAssay或已给出分层时，保留 auto。在地图各类别内随机抽点时，选 stratified。在整幅地图上随机或按格网抽点时，选 simple。人工选点时，选 none，此时不给出面积。</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>请去掉该文件，或检查其 CRS 和 ID_FIELD。</translation></message>
<message><source>Leave out the % sign, and give the number in the map's unit.</source>
  <translation>请去掉 % 符号，并按地图的单位填写数值。</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>排除与标签中其他类别的距离在此值以内的像元。默认为 2，但超过 400 万像元的输入仅在设置此项时才计算。</translation></message>
<message><source>Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller area. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>掩去置信度低于阈值的像元，是以面积换取精度。因在此处表现最好而选定的阈值，在新样本上的表现会略差。</translation></message>
<message><source>Left out</source>
  <translation>已排除</translation></message>
<message><source>Legend table</source>
  <translation>图例表</translation></message>
<message><source>Legend table of the reference</source>
  <translation>参考数据的图例表</translation></message>
<message><source>Limits</source>
  <translation>置信限</translation></message>
<message><source>List them in LABEL_IGNORE or, if they are classes, in LEGEND.</source>
  <translation>请将它们列入 LABEL_IGNORE；如果它们是类别，请列入 LEGEND。</translation></message>
<message><source>List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.</source>
  <translation>请将它们列入 REFERENCE_IGNORE；如果它们是类别，请列入 REFERENCE_LEGEND。</translation></message>
<message><source>Loading…</source>
  <translation>正在加载…</translation></message>
<message><source>Longitude</source>
  <translation>经度</translation></message>
<message><source>Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles are shown with fewer pixels, so small features may not show.</source>
  <translation>请先查看这些瓦片：问题可能出在标签。图片为逐像元结果。大型瓦片经过抽稀，细小地物可能无法显示。</translation></message>
<message><source>Loss</source>
  <translation>损失</translation></message>
<message><source>Loss is a change from a target class to any other class between one date and the next. The annual rate of a period is the sum of these losses divided by its length in years.</source>
  <translation>损失指相邻两个日期之间从目标类别变为任何其他类别。时段的年速率为这些损失之和除以其年数。</translation></message>
<message><source>Low</source>
  <translation>低</translation></message>
<message><source>Lower limit</source>
  <translation>下限</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>参数扫描中的最低 F1</translation></message>
<message><source>MAP is also given as imagery, so the interpreters would see what it says. Take it out of IMAGERY and CLOUDS.</source>
  <translation>MAP 同时被用作影像，解译员会看到地图的内容。请将其从 IMAGERY 和 CLOUDS 中移除。</translation></message>
<message><source>MAPS agree better with the labels in the opposite order of time. Check that each map has the right year in its name.</source>
  <translation>MAPS 按相反的时间顺序与标签更吻合。请检查每幅地图名称中的年份是否正确。</translation></message>
<message><source>MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a year of the labels in each map's name, or one map for every date, in the order of time. The maps are: {maps}.</source>
  <translation>无法将 MAPS 与标签的日期对应。需要每个日期都有类别，且每幅地图名称中含标签的年份，或按时间顺序为每个日期给出一幅地图。地图为：{maps}。</translation></message>
<message><source>MARGIN and TARGET_SE both set the precision. Give only one of them.</source>
  <translation>MARGIN 和 TARGET_SE 都用于设定精度。请只给出其中一个。</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>MARGIN 须为大于 0 且不超过 100 的百分数，如 10。</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK 或 IGNORE 切割了分层，因此研究区被视为子区域：其大小也由样本估计。</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Main findings</source>
  <translation>主要结果</translation></message>
<message><source>Majority</source>
  <translation>众数</translation></message>
<message><source>Make reference form</source>
  <translation>制作参考表单</translation></message>
<message><source>Manual</source>
  <translation>手册</translation></message>
<message><source>Map</source>
  <translation>地图</translation></message>
<message><source>Map accuracy and area estimates</source>
  <translation>地图精度与面积估计</translation></message>
<message><source>Map against reference</source>
  <translation>地图与参考数据对比</translation></message>
<message><source>Map and reference agree</source>
  <translation>地图与参考数据一致</translation></message>
<message><source>Map and reference disagree</source>
  <translation>地图与参考数据不一致</translation></message>
<message><source>Map class</source>
  <translation>地图类别</translation></message>
<message><source>Map class (instead of a map)</source>
  <translation>地图类别（代替地图）</translation></message>
<message><source>Map class (rows)</source>
  <translation>地图类别（行）</translation></message>
<message><source>Map classes</source>
  <translation>地图类别</translation></message>
<message><source>Map equals reference</source>
  <translation>地图值等于参考值</translation></message>
<message><source>Map in rows, reference in columns</source>
  <translation>行为地图，列为参考</translation></message>
<message><source>Map of a quantity, to cut into ranges</source>
  <translation>要划分为区段的数量地图</translation></message>
<message><source>Map or strata</source>
  <translation>地图或分层</translation></message>
<message><source>Map that the sample was drawn from</source>
  <translation>抽取样本所用的地图</translation></message>
<message><source>Map value to ignore</source>
  <translation>要忽略的地图值</translation></message>
<message><source>Map values to leave out</source>
  <translation>要排除的地图值</translation></message>
<message><source>MapAssay labelling</source>
  <translation>MapAssay 标注</translation></message>
<message><source>MapAssay manual</source>
  <translation>MapAssay 手册</translation></message>
<message><source>Mapped</source>
  <translation>图上值</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>图上面积与估计面积对比</translation></message>
<message><source>Mapped against reference area</source>
  <translation>图上面积与参考面积对比</translation></message>
<message><source>Mapped area</source>
  <translation>图上面积</translation></message>
<message><source>Mapped area ({unit})</source>
  <translation>图上面积（{unit}）</translation></message>
<message><source>Mapped area by class</source>
  <translation>按类别统计的图上面积</translation></message>
<message><source>Mapped class areas</source>
  <translation>各类别的图上面积</translation></message>
<message><source>Mapped value</source>
  <translation>地图值</translation></message>
<message><source>Mapped value (instead of a map)</source>
  <translation>地图值（代替地图）</translation></message>
<message><source>Mapped, {unit}</source>
  <translation>制图面积（{unit}）</translation></message>
<message><source>Mapped: {area}</source>
  <translation>图上：{area}</translation></message>
<message><source>Maps</source>
  <translation>地图</translation></message>
<message><source>Maps of the dates</source>
  <translation>各日期的地图</translation></message>
<message><source>Margin</source>
  <translation>概率差</translation></message>
<message><source>Margin (%)</source>
  <translation>误差幅度（%）</translation></message>
<message><source>Margin (%), instead of a size</source>
  <translation>误差幅度（%），代替样本量</translation></message>
<message><source>Margin and sample size</source>
  <translation>误差幅度与样本量</translation></message>
<message><source>Margin cut by about</source>
  <translation>误差幅度约缩小</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>总体精度的误差幅度（± 百分点）</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>目标类别面积的误差幅度（± %）</translation></message>
<message><source>Margin to expect (%)</source>
  <translation>预期误差幅度（%）</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>误差幅度（占估计值 %）</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>误差幅度和区间假定样本群是简单随机抽取的。</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>误差幅度和区间假定样本为简单随机样本；单元聚集时（如位于训练多边形内）会过窄。</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>误差幅度为 {level} 置信水平下标准误的 z 倍。它在假设成立时才成立，且因样本而异。对于稀有类别，估计时的有界区间会更宽。</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>精度的预期误差幅度（± 百分点）</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>面积的预期误差幅度（± 类别面积的百分比）</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>仅当分层大小以单元数给出、需由样本推算其面积时才起作用。</translation></message>
<message><source>Maximum probability</source>
  <translation>最大概率</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>最大概率与置信度</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>最大概率（用于置信度分层）</translation></message>
<message><source>Mean</source>
  <translation>均值</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>平均 F1 分数（宏平均）</translation></message>
<message><source>Mean absolute error (MAE)</source>
  <translation>平均绝对误差（MAE）</translation></message>
<message><source>Mean and total</source>
  <translation>均值与总量</translation></message>
<message><source>Mean confidence</source>
  <translation>平均置信度</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>平均置信度（%）</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>平均置信度为 {confidence}，精度为 {accuracy}。置信度减精度为 {gap}（{level} 区间：{limits}）。</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>平均置信度减精度</translation></message>
<message><source>Mean error (map minus reference)</source>
  <translation>平均误差（地图减参考值）</translation></message>
<message><source>Mean maximum probability</source>
  <translation>平均最大概率</translation></message>
<message><source>Mean of a period</source>
  <translation>时段均值</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>瓦片均值：每个瓦片权重相同</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>平均生产者精度</translation></message>
<message><source>Mean squared error</source>
  <translation>均方误差</translation></message>
<message><source>Mean squared error, second map minus first</source>
  <translation>均方误差（第二幅地图减第一幅）</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>平均用户精度</translation></message>
<message><source>Mean, from the labels alone</source>
  <translation>均值（仅用标签）</translation></message>
<message><source>Mean, with the help of the map</source>
  <translation>均值（借助地图）</translation></message>
<message><source>Mean, with the help of the map if possible</source>
  <translation>均值（尽可能借助地图）</translation></message>
<message><source>Meaning</source>
  <translation>含义</translation></message>
<message><source>Means and errors were weighted by the area that each unit stands for.</source>
  <translation>均值和误差按各单元所代表的面积加权。</translation></message>
<message><source>Means are over the classes for which the measure is defined.</source>
  <translation>平均值只计该指标有定义的类别。</translation></message>
<message><source>Measure</source>
  <translation>指标</translation></message>
<message><source>Medium</source>
  <translation>中</translation></message>
<message><source>Merge labels</source>
  <translation>合并标签</translation></message>
<message><source>Merged labels</source>
  <translation>合并后的标签</translation></message>
<message><source>Merged sample</source>
  <translation>合并后的样本</translation></message>
<message><source>Method</source>
  <translation>方法</translation></message>
<message><source>Methods</source>
  <translation>方法</translation></message>
<message><source>Mha</source>
  <translation>百万公顷</translation></message>
<message><source>Middle {level} of replicates</source>
  <translation>重复结果的中间 {level}</translation></message>
<message><source>Millions of hectares</source>
  <translation>百万公顷</translation></message>
<message><source>More sampling would narrow the margin of {name} most in the stratum “{stratum}”.</source>
  <translation>在层“{stratum}”中增加抽样最能缩小 {name} 的误差幅度。</translation></message>
<message><source>More than the pilot has</source>
  <translation>在预样本基础上增加</translation></message>
<message><source>More units</source>
  <translation>需增单元数</translation></message>
<message><source>More where errors are expected</source>
  <translation>在预计出错处多分配</translation></message>
<message><source>Most likely class</source>
  <translation>最可能类别</translation></message>
<message><source>Most probable class</source>
  <translation>最可能类别</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>各置信度分区的最可能类别</translation></message>
<message><source>Most readings agree</source>
  <translation>解译结果多数一致</translation></message>
<message><source>Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were chosen by hand, set DESIGN to none. If they were drawn at random, name their column in CLUSTER_FIELD.</source>
  <translation>多数单元位于相邻像元连成的整块中，与训练数据相似。若这些块是人工选取的，请将 DESIGN 设为 none。若是随机抽取的，请在 CLUSTER_FIELD 中指定其列。</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>“{table}”的多数单元位于“{name}”之外，但交换 x 和 y 后则位于其上：经纬度似乎颠倒了。X 必须是经度或东坐标。</translation></message>
<message><source>Name</source>
  <translation>名称</translation></message>
<message><source>Name in the map</source>
  <translation>地图中的名称</translation></message>
<message><source>Name in the reference</source>
  <translation>参考数据中的名称</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>提供类别名称；没有其他已知分层时也提供分层。接受评判的始终是概率最高的类别。</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>以英文逗号分隔的姓名。每人在副本文件夹中获得一份盲判副本。</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>样本占所在分层的比例较大时可缩窄区间。需要以像元数表示的分层大小。</translation></message>
<message><source>Needed only if the raster has several bands and its layer is not styled on one of them.</source>
  <translation>仅当栅格有多个波段且其图层未按其中一个波段设置样式时才需要。</translation></message>
<message><source>Needed only if the tiles have several bands.</source>
  <translation>仅当瓦片有多个波段时才需要。</translation></message>
<message><source>Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>除非列名已给出单位（如 area_km2），否则必须设置。单位不在列表中时请选 pixels：可得到比例，但没有公顷数。</translation></message>
<message><source>Negative</source>
  <translation>负类</translation></message>
<message><source>Negative in both</source>
  <translation>均为负类</translation></message>
<message><source>Negative values of the label</source>
  <translation>标签的负类值</translation></message>
<message><source>Negative values of the prediction</source>
  <translation>预测的负类值</translation></message>
<message><source>Neither</source>
  <translation>均无效</translation></message>
<message><source>Net change</source>
  <translation>净变化</translation></message>
<message><source>Net change in {period}</source>
  <translation>{period} 的净变化</translation></message>
<message><source>Net change in {period}, {unit}</source>
  <translation>{period} 的净变化（{unit}）</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as “Earlier sample to top up” (EXTEND).</source>
  <translation>下一步请运行“抽取样本”，将本方案的表格作为“样本方案” (PLAN)，预样本作为“要补抽的已有样本” (EXTEND)。</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first.</source>
  <translation>下一步请运行“抽取样本”，将本方案的表格作为“样本方案” (PLAN)。可先修改其 units 列。</translation></message>
<message><source>Next: {step}</source>
  <translation>下一步：{step}</translation></message>
<message><source>Neyman</source>
  <translation>奈曼分配</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>{classes}的预期面积为零，因此任何样本都无法满足相对于该面积的误差幅度。请选择其他 TARGET_CLASSES，或将某层的预期比例设为大于 0。</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>INTERPRETERS 中没有姓名，因此未生成盲判副本。</translation></message>
<message><source>No change</source>
  <translation>未变化</translation></message>
<message><source>No change (framed)</source>
  <translation>未变化（加框）</translation></message>
<message><source>No class in the second map</source>
  <translation>第二幅地图中无类别</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>没有同名的云掩膜。</translation></message>
<message><source>No data</source>
  <translation>无数据</translation></message>
<message><source>No data in a band that may have had some probability</source>
  <translation>可能占有概率的某个波段无数据</translation></message>
<message><source>No data or ignored on both sides</source>
  <translation>双方均无数据或被忽略</translation></message>
<message><source>No design and no stratum sizes were given.</source>
  <translation>未提供抽样设计和分层大小。</translation></message>
<message><source>No difference</source>
  <translation>无差异</translation></message>
<message><source>No estimate</source>
  <translation>无估计值</translation></message>
<message><source>No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.</source>
  <translation>未提供预期精度，因此假定各类别的正确率为 {accuracy:.0f}%；覆盖地图大部分的类别则更高。如需适合您地图的方案，请提供 EXPECTED_ACCURACY 或 PILOT。</translation></message>
<message><source>No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.</source>
  <translation>SECOND_PREDICTIONS 中没有文件能按名称与第一个模型的瓦片配对。文件：{files}。瓦片：{tiles}。如果文件名的后缀不常见，请在 SECOND_SUFFIX 中给出。</translation></message>
<message><source>No finite population correction was applied.</source>
  <translation>未应用有限总体校正。</translation></message>
<message><source>No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are {ids}. Check the file and ID_FIELD.</source>
  <translation>“{name}”的列“{column}”中没有属于任何单元的 ID。该列含 {found}；单元为 {ids}。请检查文件和 ID_FIELD。</translation></message>
<message><source>No label</source>
  <translation>无标签</translation></message>
<message><source>No label has this name.</source>
  <translation>没有同名的标签。</translation></message>
<message><source>No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check LABEL_FIELD, or give a LEGEND with these names.</source>
  <translation>“{name}”中没有标签与类别匹配：{labels}。现有类别为：{classes}。请检查 LABEL_FIELD，或提供含这些名称的 LEGEND。</translation></message>
<message><source>No label: nodata or ignored</source>
  <translation>无标签：无数据或被忽略</translation></message>
<message><source>No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show the same place, the CRS of both, and REFERENCE_FIELD.</source>
  <translation>已标注的多边形均不含有效像元的中心。{first}{second}请检查二者是否表示同一地点、二者的 CRS 以及 REFERENCE_FIELD。</translation></message>
<message><source>No labelled unit fell in {strata}, so the sample was not post-stratified. The plain estimates cover the whole map, but are less precise.</source>
  <translation>没有已标注单元落入{strata}，因此未对样本进行事后分层。不分层的估计涵盖整幅地图，但精确程度较低。</translation></message>
<message><source>No location</source>
  <translation>无位置</translation></message>
<message><source>No map class at the unit</source>
  <translation>单元处无地图类别</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>未提供地图类别，因此本报告只有面积，没有精度。</translation></message>
<message><source>No more units of this kind.</source>
  <translation>没有更多此类单元。</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>没有可评分的瓦片对。{cause}</translation></message>
<message><source>No picture here.</source>
  <translation>此处没有影像。</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>没有像元属于以下 PRIORITY 类别：{codes}。</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>地图中没有距训练数据足够远的像元。请减小 TRAINING_DISTANCE。</translation></message>
<message><source>No pixel was left out.</source>
  <translation>未排除任何像元。</translation></message>
<message><source>No place is counted as several independent units.</source>
  <translation>没有同一位置被计为多个独立单元。</translation></message>
<message><source>No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>点阵中没有节点落在地图上。请增大 SIZE，或将 DESIGN 设为 simple。</translation></message>
<message><source>No prediction</source>
  <translation>无预测</translation></message>
<message><source>No prediction has this name.</source>
  <translation>没有同名的预测。</translation></message>
<message><source>No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: {labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and LABEL_SUFFIX. Subfolders are not searched.</source>
  <translation>没有任何预测能按名称与唯一的标签配对。预测：{predictions}。标签：{labels}。请将名称中共同部分之后的内容填入 PREDICTION_SUFFIX 和 LABEL_SUFFIX。不会搜索子文件夹。</translation></message>
<message><source>No probabilities at the unit</source>
  <translation>单元处无概率</translation></message>
<message><source>No probability, or 0</source>
  <translation>无概率或为 0</translation></message>
<message><source>No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named polygons, that they overlap the map, and the CRS of both.</source>
  <translation>“{regions}”中没有区域覆盖“{name}”的像元中心。请检查其是否含已命名的多边形、多边形是否与地图重叠，以及二者的 CRS。</translation></message>
<message><source>No row of LABELS has an id. Check the files and ID_FIELD.</source>
  <translation>LABELS 中没有任何行带有 ID。请检查文件和 ID_FIELD。</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If strata are small enough to label whole, turn FPC on here and in the estimate.</source>
  <translation>任何样本都无法达到此目标：可能的最大样本（{size:,} 个单元）的误差幅度为 {margin:.3g}%。请降低对精确程度的要求，或从 TARGET_CLASSES 中去掉最稀有的类别。如果分层小到可以全部标注，请在此处和估计时启用 FPC。</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES.</source>
  <translation>任何样本都无法达到此目标：可能的最大样本（{size:,} 个单元）的误差幅度为 {margin:.3g}%。请给出更大的 MARGIN（百分数），或从 TARGET_CLASSES 中去掉最稀有的类别。</translation></message>
<message><source>No sample reaches the target with this allocation.</source>
  <translation>采用此分配方式，任何样本都无法达到目标。</translation></message>
<message><source>No stratum</source>
  <translation>无分层</translation></message>
<message><source>No stratum sizes were given, so the figures describe the sample, not the whole map.</source>
  <translation>未提供分层大小，因此结果只描述样本，不代表整幅地图。</translation></message>
<message><source>No tile has a pixel that is valid in both prediction and label. Check their nodata, IGNORE, LABEL_IGNORE and the cloud masks.</source>
  <translation>所有瓦片都没有在预测和标签中均有效的像元。请检查其无数据值、IGNORE、LABEL_IGNORE 和云掩膜。</translation></message>
<message><source>No tile has a wrong pixel.</source>
  <translation>所有瓦片均无错误像元。</translation></message>
<message><source>No unit is drawn in or near it. The area left out is reported, here and in the estimate.</source>
  <translation>不在其中或附近抽取单元。排除的面积会在此处和估计结果中报告。</translation></message>
<message><source>No unit lies in a polygon of '{name}'. Check the CRS of both.</source>
  <translation>没有单元位于“{name}”的多边形内。请检查二者的 CRS。</translation></message>
<message><source>No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that the units lie on the map.</source>
  <translation>“{table}”中没有可用的单元：{reasons}。请填写列“{column}”，并检查单元是否位于地图上。</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.</source>
  <translation>“{table}”中没有单元位于“{name}”上。请检查二者的 CRS；如果是表格，请设置 SAMPLE_CRS。</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its own CRS.</source>
  <translation>“{table}”中没有单元位于“{name}”上。请检查二者的 CRS；表格请按其自身的 CRS 加载为点图层。</translation></message>
<message><source>No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and YEAR_FIELD.</source>
  <translation>目标类别的单元在列“{column}”中都没有年份。请检查 TARGET_CLASSES 和 YEAR_FIELD。</translation></message>
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>所用单元均不在训练数据内或其 {distance:,g} 米范围内。</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>没有单元被解译两次，因此无法衡量一致性。</translation></message>
<message><source>No units were taken out of the sample, except from the end of its shuffled order.</source>
  <translation>除随机顺序末尾的单元外，样本中没有单元被移除。</translation></message>
<message><source>No unlabelled unit passes the layer's filter.</source>
  <translation>没有未标注的单元符合图层的过滤条件。</translation></message>
<message><source>Noisy labels</source>
  <translation>含噪标签</translation></message>
<message><source>Not labelled</source>
  <translation>未标注</translation></message>
<message><source>Not read</source>
  <translation>未解译</translation></message>
<message><source>Not saved: the form is read-only, or another program has locked it. Make it writable or close that program, then try again.</source>
  <translation>未保存：表单为只读，或已被其他程序锁定。请将其设为可写或关闭该程序后重试。</translation></message>
<message><source>Not saved: the layer is being edited. Save or discard those edits, then try again.</source>
  <translation>未保存：图层正在编辑中。请保存或放弃这些编辑后重试。</translation></message>
<message><source>Not saved: the unit cannot be read from the file. Remove the layer and add it again.</source>
  <translation>未保存：无法从文件读取该单元。请移除图层后重新添加。</translation></message>
<message><source>Not shown, for lack of a location: {count:,}.</source>
  <translation>因缺少位置而未显示：{count:,}。</translation></message>
<message><source>Not valid</source>
  <translation>无效</translation></message>
<message><source>Notes</source>
  <translation>备注</translation></message>
<message><source>Nothing in the sample points to other strata than those that were used.</source>
  <translation>样本中没有迹象表明分层与所用分层不同。</translation></message>
<message><source>Number of sites</source>
  <translation>核查点数量</translation></message>
<message><source>Number of strata</source>
  <translation>分层数</translation></message>
<message><source>Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. Otherwise it is in conflict. To change this limit, set TOLERANCE.</source>
  <translation>数值相差不超过 {tolerance:g} 即视为一致，该单元取其平均值；否则视为冲突。要更改此限值，请设置 TOLERANCE。</translation></message>
<message><source>Numbers that differ by no more than this give their mean. Left empty, it is a fifth of the range between the answers' quartiles. Set it to merge plain tables as numbers.</source>
  <translation>相差不超过此值的数值取平均。留空时为各答案四分位距的五分之一。要将普通表格按数值合并，请设置此项。</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>OUTPUT_CEO 需要经纬度，但样本没有 CRS。请设置 SAMPLE_CRS。</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>OVERLAP 须为 0 至 100 的百分数。</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>在 0 至 1 之间等宽划分。分箱越少，区间越窄。</translation></message>
<message><source>Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly lower one in {lower}. The difference is not clear in {unclear}.</source>
  <translation>在 ARLA 的各设置中，第二个模型的 F1 明显更高的有 {higher} 个，明显更低的有 {lower} 个，差异不明显的有 {unclear} 个。</translation></message>
<message><source>Off the map</source>
  <translation>在地图之外</translation></message>
<message><source>Omission</source>
  <translation>漏分</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>在经纬度或 Web 墨卡托网格上，来自其他工具的样本被视为各像元入样概率相同，并按像元面积加权。如果抽样时每公顷的入样概率相同，请启用此项。</translation></message>
<message><source>On a map value to ignore</source>
  <translation>位于要忽略的地图值上</translation></message>
<message><source>On a regular grid</source>
  <translation>按规则格网</translation></message>
<message><source>On average the map is too high.</source>
  <translation>地图平均偏高。</translation></message>
<message><source>On average the map is too low.</source>
  <translation>地图平均偏低。</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>单个 HTML 文件，无需联网，适合打印。</translation></message>
<message><source>One XLSX file with a sheet for each table, headed in words.</source>
  <translation>一个 XLSX 文件，每张表一个工作表，表头为文字。</translation></message>
<message><source>One class against the rest</source>
  <translation>一个类别对其余类别</translation></message>
<message><source>One common slope is safe. A separate one for each stratum needs many units in each.</source>
  <translation>使用共同斜率较稳妥。各层单独的斜率要求每层都有很多单元。</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>一次合并最多可处理 {files:,} 个文件、共 {rows:,} 行。</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>每类点中每 {step:,} 个显示一个。</translation></message>
<message><source>One raster per tile. Subfolders and sidecar files are skipped.</source>
  <translation>每个瓦片一个栅格。子文件夹和附属文件将被跳过。</translation></message>
<message><source>One row per bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>每个分箱一行，含其面积比例、平均置信度、精度及后两者的差距。</translation></message>
<message><source>One row per class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>每个类别一行，含其在地图和参考数据中的面积及各项精度。</translation></message>
<message><source>One row per class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>每个类别一行，含图上面积、估计面积和各项精度，各附置信限。</translation></message>
<message><source>One row per class: stratum, name, pixels, area_ha and share.</source>
  <translation>每个类别一行：stratum、name、pixels、area_ha 和 share。</translation></message>
<message><source>One row per setting, with the pixel scores and the baselines.</source>
  <translation>每种设置一行，并含逐像元得分和基线。</translation></message>
<message><source>One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>每种设置一行：合并得分及其置信限、瓦片均值（_tmean）和得分无定义的瓦片数（_undef）。</translation></message>
<message><source>One row per stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>每个分层一行：stratum、name、pixels、area_ha、share 和 map_class。</translation></message>
<message><source>One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>每个瓦片一行：逐像元得分，以及 SHOW_SIZE 和 SHOW_SENSITIVITY 设置下的得分（arla_）。</translation></message>
<message><source>One row per unit, with its label in the column reference. The column decision says how the label was reached.</source>
  <translation>每个单元一行，reference 中为其标签，decision 中为判定方式。</translation></message>
<message><source>One slope for all strata</source>
  <translation>所有层共用一个斜率</translation></message>
<message><source>One unit could also greatly change the area of these classes: {classes}.</source>
  <translation>单个单元也可能严重影响以下类别：{classes}。</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>一个值，或每层一个值（按代码或表格行的顺序），如 70,60,90,95。可用比例或百分数。未设置时使用表格中的列，否则约为 80，simple_random 则为 50。</translation></message>
<message><source>Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>只能补抽来自“抽取样本”的分层样本、空间均衡样本或简单随机样本，而“{name}”不是。请改为抽取新样本。</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>只有一个栅格带地理参考。二者大小相同，已逐像元匹配。</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>只剩已跳过的单元：{count:,}</translation></message>
<message><source>Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.</source>
  <translation>只有样本中出现的类别可供选择。如需全部类别，请提供 MAP 或 LEGEND。</translation></message>
<message><source>Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it were not used. If a class is among them, move it next to the others.</source>
  <translation>只读取了“{table}”中的第一块计数。“{label}”（第 {row} 行）及其后的内容未使用。如果其中有类别，请将其移到其他类别旁边。</translation></message>
<message><source>Only the first is right</source>
  <translation>仅第一幅正确</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>共 {total:,} 项，此处只显示前 {shown:,} 项。全部内容见 JSON 输出。</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>以下类别仅地图有，因此其像元均计为错误：{classes}。如果某个值不是类别，请列入 IGNORE。如果它在参考数据中另有名称，请在 LEGEND 中为其指定分组。</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>以下类别仅参考数据有，因此其像元均计为错误：{classes}。如果某个值不是类别（如云），请列入 REFERENCE_IGNORE。如果它在地图中另有名称，请在 REFERENCE_LEGEND 中为其指定分组。</translation></message>
<message><source>Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up {share:.3g}% of it, and would all count as errors. {remedy}</source>
  <translation>只有参考数据含有这些代码，它们通常表示无数据或无答案：{codes}。它们占参考数据的 {share:.3g}%，且都会被算作错误。{remedy}</translation></message>
<message><source>Only the second is right</source>
  <translation>仅第二幅正确</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>只使用了“{name}”中选中或过滤后的要素。如果这是样本，只有当这些要素构成完整的抽样设计时，结果才正确。</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>共 {total:,} 项，此处只显示最大的 {shown:,} 项。全部内容见 JSON 输出。</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>共 {total:,} 个分层，只显示贡献最大的 {shown:,} 个。</translation></message>
<message><source>Only units with no label</source>
  <translation>仅未标注的单元</translation></message>
<message><source>Open an example</source>
  <translation>打开示例</translation></message>
<message><source>Or reference polygons</source>
  <translation>或参考多边形</translation></message>
<message><source>Other class</source>
  <translation>另一类别</translation></message>
<message><source>Other classes</source>
  <translation>其他类别</translation></message>
<message><source>Other measures</source>
  <translation>其他指标</translation></message>
<message><source>Other strata</source>
  <translation>其他分层</translation></message>
<message><source>Outside the mask</source>
  <translation>在掩膜之外</translation></message>
<message><source>Over the whole map</source>
  <translation>整幅地图</translation></message>
<message><source>Overall accuracy</source>
  <translation>总体精度</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>总体精度（%）</translation></message>
<message><source>Overall accuracy, at {level} confidence</source>
  <translation>总体精度（置信水平 {level}）</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>按面积加权的总体精度</translation></message>
<message><source>Overall accuracy: {accuracy}.</source>
  <translation>总体精度：{accuracy}。</translation></message>
<message><source>PERIODS has '{text}', which is not a period. Give the first and the last year of each, with commas between the periods.</source>
  <translation>PERIODS 中的“{text}”不是时段。请给出每个时段的首年和末年，时段之间用逗号分隔。</translation></message>
<message><source>PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at one of those, as in {example}.</source>
  <translation>PERIODS 含有年份 {year}，但标签对应的是 {years}。每个时段必须以其中的年份开始和结束，如 {example}。</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so all their pixels are taken: {strata}.</source>
  <translation>PLAN 要求的单元数多于以下分层的像元数，已以像元数为限：{strata}。</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>PLAN 未要求任何单元。请填写其 units 列。</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN 未给地图的以下分层分配单元：{strata}。请将其添加到方案中，或用 IGNORE 将其从总体中排除。</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>PLAN 中的分层“{name}”在地图中不存在，或被列出了两次。地图的分层为：{strata}。</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN 需要 {units:,} 个单元，多于 SIZE。请将 SIZE 留空，或修改方案。</translation></message>
<message><source>POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
  <translation>POSITIVE 不会反转 THRESHOLD 的方向。请清空 POSITIVE；如果低值为正类，请将 THRESHOLD_DIRECTION 设为 below。</translation></message>
<message><source>PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.</source>
  <translation>PRIORITY 中含有“{item}”。请提供类别代码，如 3,2 或 3:10,2:25。</translation></message>
<message><source>PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.</source>
  <translation>PRIORITY 用于多分类。请将 MODE 设为 multiclass，或清空 PRIORITY。</translation></message>
<message><source>Pairs</source>
  <translation>配对数</translation></message>
<message><source>Pairs most often in doubt</source>
  <translation>最常存疑的类别对</translation></message>
<message><source>Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, but may overstate the agreement between people.</source>
  <translation>同一解译员在不同文件中的解译结果对：{count:,} 对。它们会被计入，但可能高估不同人员之间的一致性。</translation></message>
<message><source>Pairs of readings, by class</source>
  <translation>解译结果对（按类别）</translation></message>
<message><source>Pairs of readings, by interpreter</source>
  <translation>解译结果对（按解译员）</translation></message>
<message><source>Passed</source>
  <translation>通过</translation></message>
<message><source>Patches</source>
  <translation>斑块数</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>斑块按存疑量排序，即面积 ×（1 − 平均置信度）。每个核查点是其斑块内部深处的一个像元中心。</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>因小于 {area:,g} 公顷而排除的斑块数：{count:,}。</translation></message>
<message><source>Per cent of each target class's area. With no target class, points of overall accuracy.</source>
  <translation>各目标类别面积的百分比。没有目标类别时，为总体精度的百分点。</translation></message>
<message><source>Per cent of the sample</source>
  <translation>占样本的百分比</translation></message>
<message><source>Per cent of the total</source>
  <translation>占总量的百分比</translation></message>
<message><source>Perfect calibration</source>
  <translation>完全校准</translation></message>
<message><source>Period</source>
  <translation>时段</translation></message>
<message><source>Periods to compare</source>
  <translation>要比较的时段</translation></message>
<message><source>Photo</source>
  <translation>照片</translation></message>
<message><source>Pilot</source>
  <translation>预样本</translation></message>
<message><source>Pilot: labels to leave out</source>
  <translation>预样本：要排除的标签</translation></message>
<message><source>Pilot: reference label</source>
  <translation>预样本：参考标签</translation></message>
<message><source>Pixel by pixel</source>
  <translation>逐像元</translation></message>
<message><source>Pixel by pixel and pooled, with the {level:g}% interval of second minus first:</source>
  <translation>逐像元合并计算，附第二个减第一个之差的 {level:g}% 区间：</translation></message>
<message><source>Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.</source>
  <translation>逐像元来看，模型对{subject}的预测与标签{verb}：面积与标签相差不超过 {share:.0%}。</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.</source>
  <translation>逐像元来看，模型对{subject}{verb}：比标签少 {share}。</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.</source>
  <translation>逐像元来看，模型对{subject}{verb}：比标签多 {share}。</translation></message>
<message><source>Pixels</source>
  <translation>像元数</translation></message>
<message><source>Pixels compared</source>
  <translation>对比的像元数</translation></message>
<message><source>Pixels counted</source>
  <translation>统计的像元数</translation></message>
<message><source>Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.</source>
  <translation>检查的像元数：{count:,}，概率范围为 0 至 {top}。</translation></message>
<message><source>Pixels in more than one region: {count:,}. Each was given to the region that comes first in the layer.</source>
  <translation>位于多个区域的像元数：{count:,}。均已归入图层中最靠前的区域。</translation></message>
<message><source>Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>位于训练数据内或附近的像元（{area:,.2f} 公顷，占地图的 {share:.3g}%）未参与抽样。估计结果不涵盖这些像元。</translation></message>
<message><source>Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>位于训练数据内或附近的像元（占地图的 {share:.3g}%）未参与抽样。估计结果不涵盖这些像元。</translation></message>
<message><source>Pixels in the reference</source>
  <translation>参考数据中的像元数</translation></message>
<message><source>Pixels left out</source>
  <translation>排除的像元</translation></message>
<message><source>Pixels left out because a band has no data there and might have changed the result: {count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of 0 to 255.</source>
  <translation>因某个波段无数据且可能影响结果而排除的像元数：{count:,}。请确认无数据值不同时是概率值，如 0 至 255 范围中的 255。</translation></message>
<message><source>Pixels left out because they lie in polygons of different classes: {count:,}. Correct the overlaps to have them compared.</source>
  <translation>因位于不同类别的多边形内而排除的像元数：{count:,}。修正重叠后它们才能参与对比。</translation></message>
<message><source>Pixels left out, by reason</source>
  <translation>排除的像元（按原因）</translation></message>
<message><source>Pixels scored</source>
  <translation>参与评分的像元</translation></message>
<message><source>Pixels scored and left out</source>
  <translation>参与评分和被排除的像元</translation></message>
<message><source>Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the reference.</source>
  <translation>仅一方有效的像元已排除：地图中 {mapped:,} 个，参考数据中 {reference:,} 个。</translation></message>
<message><source>Pixels valid in the map only</source>
  <translation>仅在地图中有效的像元数</translation></message>
<message><source>Pixels valid in the reference only</source>
  <translation>仅在参考数据中有效的像元数</translation></message>
<message><source>Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they are, with no rescaling.</source>
  <translation>概率之和不为 1 的像元数：{count:,}。其值按原样使用，未重新缩放。</translation></message>
<message><source>Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will not cover them.</source>
  <translation>仅一期有类别的像元数：{count:,}。它们不属于任何分层，估计结果将不涵盖这些像元。</translation></message>
<message><source>Pixels with a tie for first place, which went to the earlier band: {count:,}.</source>
  <translation>最高概率并列（已取靠前波段）的像元数：{count:,}。</translation></message>
<message><source>Pixels with no data in some bands, which were read as 0: {count:,}.</source>
  <translation>部分波段无数据（已按 0 读取）的像元数：{count:,}。</translation></message>
<message><source>Pixels with no prediction that are positive in the label: {count:,}.</source>
  <translation>无预测且在标签中为正类的像元数：{count:,}。</translation></message>
<message><source>Plan (instead of a size)</source>
  <translation>样本方案（代替样本量）</translation></message>
<message><source>Plan for</source>
  <translation>规划目标</translation></message>
<message><source>Plan sample</source>
  <translation>规划样本</translation></message>
<message><source>Plot {plot} of '{table}' has several sample points, but a unit has one label. Set ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to one row.</source>
  <translation>“{table}”的样地 {plot} 有多个样点，但一个单元只能有一个标签。请将 ID_FIELD 设为标识各点的列（如 sampleid），或将每个样地缩减为一行。</translation></message>
<message><source>Plots flagged with no answer: read as “cannot interpret”</source>
  <translation>已标记且无答案的样地：视为“无法解译”</translation></message>
<message><source>Plots for Collect Earth Online</source>
  <translation>Collect Earth Online 样地</translation></message>
<message><source>Points by rank, with the area, mean confidence and class of their patches.</source>
  <translation>按排名排列的点，含所在斑块的面积、平均置信度和类别。</translation></message>
<message><source>Points far from their unit: set aside</source>
  <translation>远离所属单元的点：已搁置</translation></message>
<message><source>Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept.</source>
  <translation>来自“抽取样本”或其他来源的点，或含坐标的表格。已有标签将保留。</translation></message>
<message><source>Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a random one. Put each back at its drawn_x and drawn_y, and label that place.</source>
  <translation>已不在抽取位置的点：{count:,} 个（第 {rows} 行）。移动过的点不再是随机点。请将各点放回其 drawn_x 和 drawn_y 处，并标注该位置。</translation></message>
<message><source>Points that lie on another class than the one that they were drawn in, though the map is the same: {count:,}. They have been moved, and a moved point is not a random one. Restore their places.</source>
  <translation>地图未变，但所在类别与抽取时不同的点：{count:,} 个。它们已被移动，而移动过的点不再是随机点。请恢复其位置。</translation></message>
<message><source>Points, or a table with one row per unit. A sample from MapAssay brings its own design.</source>
  <translation>点，或每个单元一行的表格。来自MapAssay的样本自带抽样设计。</translation></message>
<message><source>Polygons</source>
  <translation>多边形</translation></message>
<message><source>Polygons by which each class is split. Pixels outside all polygons get strata of their own.</source>
  <translation>用于细分各类别的多边形。不在任何多边形内的像元单独成层。</translation></message>
<message><source>Polygons left out because they have no label: {count:,}.</source>
  <translation>因没有标签而排除的多边形数：{count:,}。</translation></message>
<message><source>Polygons left out because they hold no pixel centre of the map: {count:,}.</source>
  <translation>因不含地图的任何像元中心而排除的多边形数：{count:,}。</translation></message>
<message><source>Polygons of the same name are one region. If empty, the column called name is used, or each polygon is a region.</source>
  <translation>同名多边形属于同一区域。留空则使用名为 name 的列，否则每个多边形为一个区域。</translation></message>
<message><source>Polygons that limit the study area. A pixel counts if its centre is inside.</source>
  <translation>限定研究区的多边形。中心位于其内的像元才计入。</translation></message>
<message><source>Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which nobody would use, and it hides whether the errors are of quantity or of allocation.</source>
  <translation>Pontius and Millones (2011) 不建议使用 Kappa 系数：它将地图与无人会用的随机地图比较，且无法显示误差来自数量还是分配。</translation></message>
<message><source>Pooled and per tile</source>
  <translation>合并得分与逐瓦片得分</translation></message>
<message><source>Pooled: every pixel counts the same</source>
  <translation>合并：每个像元权重相同</translation></message>
<message><source>Positive</source>
  <translation>正类</translation></message>
<message><source>Positive in both</source>
  <translation>均为正类</translation></message>
<message><source>Positive value of the label</source>
  <translation>标签的正类值</translation></message>
<message><source>Positive value of the prediction</source>
  <translation>预测的正类值</translation></message>
<message><source>Precision</source>
  <translation>精确率</translation></message>
<message><source>Precision, pixel by pixel</source>
  <translation>逐像元精确率</translation></message>
<message><source>Precision, recall, F1 and IoU are means over the classes for which they are defined.</source>
  <translation>精确率、召回率、F1 和 IoU 均为该指标有定义的各类别的平均值。</translation></message>
<message><source>Predicted only</source>
  <translation>仅预测为正类</translation></message>
<message><source>Prediction</source>
  <translation>预测</translation></message>
<message><source>Prediction and label were each aggregated over their own valid pixels. Each pixel then took the class of its subpatch, and scores count the pixels that are valid in both.</source>
  <translation>预测和标签分别在各自的有效像元上聚合。判定结果再赋回像元，评分只统计双方均有效的像元。</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>要排除的预测值</translation></message>
<message><source>Prepare the sample for labelling.</source>
  <translation>准备样本以便标注。</translation></message>
<message><source>Priority classes</source>
  <translation>优先类别</translation></message>
<message><source>Priority, then majority</source>
  <translation>先优先类别，后众数</translation></message>
<message><source>Probabilities as one raster per class</source>
  <translation>每个类别一个概率栅格</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>概率范围可以是 0 至 1、100、255 或 10000。名为 label 的波段（如 Dynamic World 中的）以及所有波段均为 0 的像元将被排除。</translation></message>
<message><source>Probability layers</source>
  <translation>概率图层</translation></message>
<message><source>Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the map, the more it counts.</source>
  <translation>概率图层或同一对象的其他地图，网格不限。各图层按其与地图的一致程度计入。</translation></message>
<message><source>Producer's</source>
  <translation>生产者精度</translation></message>
<message><source>Producer's accuracy</source>
  <translation>生产者精度</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>生产者精度（%）</translation></message>
<message><source>Producer's accuracy, %</source>
  <translation>生产者精度，%</translation></message>
<message><source>Progress</source>
  <translation>进度</translation></message>
<message><source>Proportional</source>
  <translation>比例分配</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>QGIS 无法显示路径中含有 %20 之类代码的 GeoPackage。如需查看“{path}”，请先重命名该文件或其文件夹。</translation></message>
<message><source>Quantity</source>
  <translation>数量</translation></message>
<message><source>Question</source>
  <translation>问题</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>REFERENCE_IGNORE 中的“{word}”既不是数字，也不是参考数据图例中的名称。请提供以英文逗号分隔的代码，如 0,255。</translation></message>
<message><source>RMSE of the map</source>
  <translation>地图的 RMSE</translation></message>
<message><source>Raise SIZE to keep it.</source>
  <translation>如需保留，请增大 SIZE。</translation></message>
<message><source>Random seed</source>
  <translation>随机种子</translation></message>
<message><source>Rank</source>
  <translation>排名</translation></message>
<message><source>Ranked by the area that they affect</source>
  <translation>按影响的面积排序</translation></message>
<message><source>Ranked by their share of the sample</source>
  <translation>按占样本的比例排序</translation></message>
<message><source>Ranked by their share of the total</source>
  <translation>按占总量的比例排序</translation></message>
<message><source>Ranks the largest and least certain patches as places for a field visit or more training data.</source>
  <translation>对面积最大、最不确定的斑块排序，作为实地核查或补充训练数据的地点。</translation></message>
<message><source>Rare classes, such as forest loss. The areas that the map missed usually lie near those that it found.</source>
  <translation>稀有类别，如森林损失。地图漏分的部分大多位于其附近。</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>CRS、像元大小或范围不同的栅格按最近邻法在参考数据的网格上对比。多边形则叠加到地图的网格上。仅一方有效的像元会被计数并排除。</translation></message>
<message><source>Rate ({unit} a year)</source>
  <translation>速率（{unit}/年）</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>未加权精度：一致的单元</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>各单元代表的面积不等，因此未加权精度与加权精度不同，只有加权精度才能描述地图。</translation></message>
<message><source>Read once</source>
  <translation>仅解译一次</translation></message>
<message><source>Read the warnings below before you use these figures.</source>
  <translation>使用这些数字之前，请先阅读下面的警告。</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>读取栅格需要 GDAL。请安装软件包 gdal（conda）或 python3-gdal（Linux），然后重启 Python。</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>靠前文件中的解译结果</translation></message>
<message><source>Reading in the later file</source>
  <translation>靠后文件中的解译结果</translation></message>
<message><source>Readings</source>
  <translation>解译结果</translation></message>
<message><source>Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.</source>
  <translation>相差不超过 {tolerance:g} 的判读结果视为一致，并取其平均值。</translation></message>
<message><source>Reason</source>
  <translation>原因</translation></message>
<message><source>Recall</source>
  <translation>召回率</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>逐像元召回率</translation></message>
<message><source>Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.</source>
  <translation>请对其中一个栅格重新编码，或使用二值模式并设置 POSITIVE 和 LABEL_POSITIVE。</translation></message>
<message><source>Record of this run</source>
  <translation>本次运行的记录</translation></message>
<message><source>Reference</source>
  <translation>参考数据</translation></message>
<message><source>Reference class</source>
  <translation>参考类别</translation></message>
<message><source>Reference class (columns)</source>
  <translation>参考类别（列）</translation></message>
<message><source>Reference class to ignore</source>
  <translation>要忽略的参考类别</translation></message>
<message><source>Reference classes to leave out</source>
  <translation>要排除的参考类别</translation></message>
<message><source>Reference collection</source>
  <translation>参考数据采集</translation></message>
<message><source>Reference label</source>
  <translation>参考标签</translation></message>
<message><source>Reference labels were fractions, and a unit counted towards each class by the share that it held.</source>
  <translation>参考标签为比例，每个单元按各类别所占比例计入相应类别。</translation></message>
<message><source>Reference raster</source>
  <translation>参考栅格</translation></message>
<message><source>Reference value</source>
  <translation>参考值</translation></message>
<message><source>References</source>
  <translation>参考文献</translation></message>
<message><source>Region name column</source>
  <translation>区域名称列</translation></message>
<message><source>Regions</source>
  <translation>区域</translation></message>
<message><source>Reliability</source>
  <translation>可靠性</translation></message>
<message><source>Reliability by bin</source>
  <translation>各分箱的可靠性</translation></message>
<message><source>Reliability diagram</source>
  <translation>可靠性图</translation></message>
<message><source>Remove this view</source>
  <translation>移除此视图</translation></message>
<message><source>Repeat</source>
  <translation>重复</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>重复：只计第一次解译</translation></message>
<message><source>Report</source>
  <translation>报告</translation></message>
<message><source>Resampling ignores that the sample was spread, so its standard errors are usually larger.</source>
  <translation>重抽样不考虑样本的空间均衡性，因此其标准误通常更大。</translation></message>
<message><source>Resampling tiles gives intervals for these events only. Resampling events gives wider intervals that also apply to new events, but it needs many events.</source>
  <translation>按瓦片重抽样得到适用于现有事件的区间。按事件重抽样得到的区间更宽，适用于新事件，且需要较多事件。</translation></message>
<message><source>Result</source>
  <translation>结果</translation></message>
<message><source>Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix.</source>
  <translation>收回的副本、CSV 或 Excel 表格、Collect Earth Online 导出文件，可任意混合。</translation></message>
<message><source>Revisit (Enter)</source>
  <translation>重新查看（Enter）</translation></message>
<message><source>Right</source>
  <translation>正确</translation></message>
<message><source>Right and wrong units</source>
  <translation>正确与错误的单元</translation></message>
<message><source>Right: {count:,}</source>
  <translation>正确：{count:,}</translation></message>
<message><source>Root mean squared error (RMSE)</source>
  <translation>均方根误差（RMSE）</translation></message>
<message><source>Rough: under {least} units</source>
  <translation>粗略：少于 {least} 个单元</translation></message>
<message><source>Row</source>
  <translation>行</translation></message>
<message><source>Rows</source>
  <translation>行数</translation></message>
<message><source>Rows are the map and columns are the reference. Off the diagonal, a row shows what the map wrongly put into a class (commission), and a column shows what it missed (omission).</source>
  <translation>行为地图，列为参考数据。在对角线以外，行表示地图误归入某类别的部分（错分），列表示地图遗漏的部分（漏分）。</translation></message>
<message><source>Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their coordinates in the file.</source>
  <translation>“{name}”中 QGIS 无法加载而未使用的行数：{count:,}。请检查文件中这些行的坐标。</translation></message>
<message><source>Rows set aside because no unit has their id: {count:,} ({ids}).</source>
  <translation>因 ID 不属于任何单元而搁置的行数：{count:,}（{ids}）。</translation></message>
<message><source>Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add them to LEGEND.</source>
  <translation>因标签与任何类别都不匹配而搁置的行数：{count:,}（{labels}）。请更正，或将其添加到 LEGEND。</translation></message>
<message><source>Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points back and check their labels.</source>
  <translation>因点远离单元而搁置的行数：{count:,}（{ids}）。请将点移回原位并检查其标签。</translation></message>
<message><source>Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the first of each counts.</source>
  <translation>重复解译的行数：{count:,}，其中 {differing:,} 行的标签不同。均只计第一次。</translation></message>
<message><source>Rule</source>
  <translation>规则</translation></message>
<message><source>Run and versions</source>
  <translation>运行与版本</translation></message>
<message><source>SCALE is '{text}'. Give auto, or a number above 0 such as 1000.</source>
  <translation>SCALE 为“{text}”。请输入 auto，或大于 0 的数，例如 1000。</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. Clear SIZE to let MARGIN set the size.</source>
  <translation>SIZE 太小，达不到 MARGIN。预计误差幅度为 {margin:.3g}%，而目标为 {target:.3g}%。请清空 SIZE，由 MARGIN 决定样本量。</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. {remedy}</source>
  <translation>SIZE 对于 MARGIN 来说太小。预计误差范围为 {margin:.3g}%，而目标为 {target:.3g}%。{remedy}</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE 为 {size:,}，但至少需要 {fewest:,} 个单元：每层都需要一个，且预样本的单元也计入 SIZE。请增大 SIZE。</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE 为 {size:,}，但 {fewest:,} 个分层各需要一个单元。请增大 SIZE、用 IGNORE 排除部分值，或将 DESIGN 设为 simple。</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with the group column of LEGEND.</source>
  <translation>SIZE 为 {size:,}，但 {fewest:,} 个分层每层都需要一个单元。请增大 SIZE，或用 LEGEND 的 group 列合并类别。</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>应用 SKIP_STRATA 后不剩任何已标注单元。请少列一些分层。</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES 和 BLOCK_PIXELS 须为不小于 1 的整数，如 4,8,16。</translation></message>
<message><source>Safe for rare classes</source>
  <translation>对稀有类别可靠</translation></message>
<message><source>Sample</source>
  <translation>样本</translation></message>
<message><source>Sample design</source>
  <translation>抽样设计</translation></message>
<message><source>Sample plan</source>
  <translation>样本方案</translation></message>
<message><source>Sample size</source>
  <translation>样本量</translation></message>
<message><source>Sample units</source>
  <translation>样本单元数</translation></message>
<message><source>Sample units left out of these figures: {count:,}.</source>
  <translation>未计入这些结果的样本单元数：{count:,}。</translation></message>
<message><source>Sample units used</source>
  <translation>使用的样本单元</translation></message>
<message><source>Sampling</source>
  <translation>抽样</translation></message>
<message><source>Saved unit {unit}: {name}</source>
  <translation>已保存单元 {unit}：{name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>样本占分层的比例较大时可节省单元。估计时也请启用此项。</translation></message>
<message><source>Say what is really at each place.</source>
  <translation>标明每个位置的真实情况。</translation></message>
<message><source>Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to reference if each row is a reference class. Both are common, and a wrong guess would swap user's and producer's accuracy.</source>
  <translation>请指明矩阵的方向：每行是地图类别时将 ROWS 设为 map，每行是参考类别时设为 reference。两种排法都很常见，猜错会使用户精度与生产者精度互换。</translation></message>
<message><source>Score against a noisy label (ARLA)</source>
  <translation>依据含噪标签评分（ARLA）</translation></message>
<message><source>Score tiles against noisy labels (ARLA)</source>
  <translation>依据含噪标签为瓦片评分（ARLA）</translation></message>
<message><source>Scored: valid in both</source>
  <translation>已评分：双方均有效</translation></message>
<message><source>Scores</source>
  <translation>得分</translation></message>
<message><source>Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions.</source>
  <translation>在一系列分辨率下，依据一个文件夹中的含噪标签为一个文件夹中的预测瓦片评分。</translation></message>
<message><source>Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of resolutions.</source>
  <translation>在一系列分辨率下，依据含噪声或部分被云遮蔽的标签为预测评分。</translation></message>
<message><source>Scores against a noisy label</source>
  <translation>依据含噪标签的得分</translation></message>
<message><source>Scores against resolution</source>
  <translation>得分随分辨率的变化</translation></message>
<message><source>Scores by class</source>
  <translation>各类别的得分</translation></message>
<message><source>Scores by method</source>
  <translation>各方法的得分</translation></message>
<message><source>Scores by tile</source>
  <translation>各瓦片的得分</translation></message>
<message><source>Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</source>
  <translation>得分按自适应分辨率标签聚合（ARLA；Randall and Heisenberg, arXiv 2607.11214）计算。</translation></message>
<message><source>Scores pooled within each event</source>
  <translation>各事件内的合并得分</translation></message>
<message><source>Scoring</source>
  <translation>评分</translation></message>
<message><source>Second choice</source>
  <translation>次选类别</translation></message>
<message><source>Second label</source>
  <translation>第二标签</translation></message>
<message><source>Second labels</source>
  <translation>第二标签</translation></message>
<message><source>Second map</source>
  <translation>第二幅地图</translation></message>
<message><source>Second map's column (instead of a map)</source>
  <translation>第二幅地图的列（代替地图）</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>第二幅地图的总体精度减第一幅的总体精度</translation></message>
<message><source>Second minus first</source>
  <translation>第二幅减第一幅</translation></message>
<message><source>Second model</source>
  <translation>第二个模型</translation></message>
<message><source>Second model: {problem}</source>
  <translation>第二个模型：{problem}</translation></message>
<message><source>Second most probable class</source>
  <translation>次高类别</translation></message>
<message><source>Seed</source>
  <translation>种子</translation></message>
<message><source>Seed of the sample</source>
  <translation>样本的种子</translation></message>
<message><source>Seed used</source>
  <translation>使用的种子</translation></message>
<message><source>Seed: {seed}</source>
  <translation>种子：{seed}</translation></message>
<message><source>Selected date</source>
  <translation>所选日期</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>灵敏度（%）</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>详细显示的灵敏度（%）</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>灵敏度 {sensitivity:g}%</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>请将 LABEL_FIELD 设为要合并的问题，或该问题独有的词语。“{table}”含以下问题：{questions}。</translation></message>
<message><source>Several classes</source>
  <translation>多个类别</translation></message>
<message><source>Share (%)</source>
  <translation>比例（%）</translation></message>
<message><source>Share of all doubt (%)</source>
  <translation>占全部存疑的比例（%）</translation></message>
<message><source>Share of the area (%)</source>
  <translation>面积比例（%）</translation></message>
<message><source>Share of the area kept (%)</source>
  <translation>保留的面积比例（%）</translation></message>
<message><source>Share of the area that is ambiguous</source>
  <translation>模糊区的面积比例</translation></message>
<message><source>Share of the area that is confident</source>
  <translation>确信区的面积比例</translation></message>
<message><source>Share of the area, in per cent</source>
  <translation>面积比例（%）</translation></message>
<message><source>Share of the units (%)</source>
  <translation>单元比例（%）</translation></message>
<message><source>Share of the units kept (%)</source>
  <translation>保留的单元比例（%）</translation></message>
<message><source>Sheet</source>
  <translation>工作表</translation></message>
<message><source>Shift</source>
  <translation>转移</translation></message>
<message><source>Show or hide</source>
  <translation>显示或隐藏</translation></message>
<message><source>Shows where a classifier is sure and where it is not, from its class probabilities.</source>
  <translation>根据类别概率，显示分类器在哪里有把握、在哪里没有把握。</translation></message>
<message><source>Side</source>
  <translation>数据</translation></message>
<message><source>Side of a patch (pixels)</source>
  <translation>图块边长（像元）</translation></message>
<message><source>Side of a subpatch, in pixels</source>
  <translation>子块边长（像元）</translation></message>
<message><source>Side of the threshold that is positive</source>
  <translation>阈值的哪一侧为正类</translation></message>
<message><source>Simple random</source>
  <translation>简单随机</translation></message>
<message><source>Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their labels, but hardly anywhere else. A map that was corrected at these points looks far better than it is. Give the map as it was, or draw a new sample for the corrected one.</source>
  <translation>抽样后，地图在 {count:,} 个样本点处发生了变化，且多数变为其标签，而其他地方几乎未变。在这些点处修正过的地图会显得远好于实际。请给出原地图，或为修正后的地图重新抽样。</translation></message>
<message><source>Single tiles</source>
  <translation>单个图块</translation></message>
<message><source>Sites</source>
  <translation>核查点</translation></message>
<message><source>Sites by rank</source>
  <translation>按排名列出的核查点</translation></message>
<message><source>Sites found</source>
  <translation>找到的核查点数</translation></message>
<message><source>Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise THRESHOLD or relax those two.</source>
  <translation>要求 {count:,} 个核查点，找到 {found:,} 个。不确定斑块数：{patches:,}。小于 MIN_AREA_HA 的：{small:,}。距某个核查点在 SPACING 以内的：{near:,}。如需更多核查点，请增大 THRESHOLD 或放宽这两项。</translation></message>
<message><source>Sites to review</source>
  <translation>待核查点</translation></message>
<message><source>Sites: {sites:,}. Uncertain patches: {count:,}.</source>
  <translation>核查点数：{sites:,}。不确定斑块数：{count:,}。</translation></message>
<message><source>Size</source>
  <translation>大小</translation></message>
<message><source>Size and sensitivity describe the model under different conditions. They are not for tuning: report the whole range beside the pixel scores. An error that fades at coarser sizes is local, such as a shifted edge or a gap in the label. One that stays is large.</source>
  <translation>大小和灵敏度反映模型在不同条件下的表现，不是用来调参的：请在逐像元得分旁报告完整范围。随尺度变粗而消失的错误是局部的，如边缘偏移或标签缺口；始终存在的则是大范围错误。</translation></message>
<message><source>Size of each stratum</source>
  <translation>各分层的大小</translation></message>
<message><source>Size to show in detail</source>
  <translation>详细显示的大小</translation></message>
<message><source>Sizes and sensitivities describe the model under different conditions. Report the scores of all settings, and do not pick the best.</source>
  <translation>不同的大小和灵敏度反映模型在不同条件下的表现。请报告完整的参数扫描结果，不要只挑最好的。</translation></message>
<message><source>Skew-corrected {level} interval</source>
  <translation>经偏度校正的 {level} 区间</translation></message>
<message><source>Skip (Enter)</source>
  <translation>跳过（Enter）</translation></message>
<message><source>Slopes of the regression</source>
  <translation>回归斜率</translation></message>
<message><source>Small patches may not show at this size. The output “Agreement” has every pixel.</source>
  <translation>在此尺寸下，小斑块可能无法显示。“一致性”输出包含每个像元。</translation></message>
<message><source>Smaller patches get no site.</source>
  <translation>更小的斑块不设核查点。</translation></message>
<message><source>Smallest patch (ha)</source>
  <translation>最小斑块（公顷）</translation></message>
<message><source>Soft label (sigma {size})</source>
  <translation>软标签（sigma {size}）</translation></message>
<message><source>Soft-label baseline: sigma (pixels)</source>
  <translation>软标签基线：sigma（像元）</translation></message>
<message><source>Some strata were merged after the draw, which left {count:,}.</source>
  <translation>抽样后合并了部分层，合并后剩 {count:,} 层。</translation></message>
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>部分不确定像元位于地球之外，无法测量 SPACING。请检查栅格的 CRS 和无数据值，或将 SPACING 设为 0。</translation></message>
<message><source>Some units have no label at these dates: {dates}. They are left out only of the figures that need those dates, which assume that they are like the other units of their stratum.</source>
  <translation>部分单元在这些日期没有标签：{dates}。它们仅从需要这些日期的数值中排除，这些数值假定它们与所在层的其他单元相似。</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>部分单元位于地球之外。请检查样本的 CRS，或设置 SAMPLE_CRS。</translation></message>
<message><source>Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no period, so the annual rates are too low. Add their years if you can.</source>
  <translation>目标类别的部分单元没有年份（{count:,}）。其面积会显示，但不属于任何时段，因此年速率偏低。请尽量补上年份。</translation></message>
<message><source>Some units stay in conflict ({count:,}), because the files have only one reading of them, and it may be one that the earlier merge already saw. Give all the files as LABELS, or give a ruling as ADJUDICATED.</source>
  <translation>部分单元仍有冲突（{count:,}），因为这些文件中对它们只有一次判读，而该判读可能已包含在之前的合并中。请将所有文件作为 LABELS 提供，或将裁定作为 ADJUDICATED 提供。</translation></message>
<message><source>Space</source>
  <translation>空格</translation></message>
<message><source>Split by how likely these classes are</source>
  <translation>按这些类别的可能性划分</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>将地图的类别细分为分层，把容易出错的位置单独划出，从而用更少的标签达到同样的精确程度。</translation></message>
<message><source>Spread evenly within each stratum</source>
  <translation>在每层内均匀分布</translation></message>
<message><source>Spread sites across classes</source>
  <translation>将核查点分散到各类别</translation></message>
<message><source>Square kilometres</source>
  <translation>平方千米</translation></message>
<message><source>Square metres</source>
  <translation>平方米</translation></message>
<message><source>Stable forest</source>
  <translation>稳定森林</translation></message>
<message><source>Stable non-forest</source>
  <translation>稳定非森林</translation></message>
<message><source>Standard error</source>
  <translation>标准误</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>总体精度的标准误</translation></message>
<message><source>Standard error of that difference</source>
  <translation>该差值的标准误</translation></message>
<message><source>Standard error of that mean</source>
  <translation>该均值的标准误</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>总体精度的标准误</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>标准误假定样本群是简单随机抽取的。</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>标准误假定样本为简单随机样本。</translation></message>
<message><source>Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} confidence are {z:.2f} times the standard error.</source>
  <translation>比率的标准误由泰勒线性化求得，{level} 置信水平下的误差幅度为标准误的 {z:.2f} 倍。</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>标准误用 Rao and Wu (1988) 的重标度自助法进行了交叉核验，该方法对抽样单元重抽样，有分层时在层内进行（重复次数：{replicates:,}；种子：{seed}）。</translation></message>
<message><source>Start here. Draws a sample that needs few labels, from the map alone.</source>
  <translation>从这里开始。仅凭地图抽取一个所需标注较少的样本。</translation></message>
<message><source>Start panel</source>
  <translation>开始面板</translation></message>
<message><source>Statistics</source>
  <translation>统计</translation></message>
<message><source>Strata</source>
  <translation>分层</translation></message>
<message><source>Strata for sampling</source>
  <translation>用于抽样的分层</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They need labels but add little precision. To avoid them, split fewer classes or use fewer options.</source>
  <translation>不足 {least} 个像元的分层数：{count:,}。它们需要标注但作用很小；如需避免，请减少细分的类别或所用的选项。</translation></message>
<message><source>Strata raster</source>
  <translation>分层栅格</translation></message>
<message><source>Strata table</source>
  <translation>分层表</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>分层表（代替地图）</translation></message>
<message><source>Strata table: pixel size (m)</source>
  <translation>分层表：像元大小（米）</translation></message>
<message><source>Strata table: size column</source>
  <translation>分层表：大小列</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>分层表：分层列</translation></message>
<message><source>Strata table: what unit are the sizes in?</source>
  <translation>分层表：大小用的是什么单位？</translation></message>
<message><source>Strata to leave out</source>
  <translation>要排除的分层</translation></message>
<message><source>Strata to merge</source>
  <translation>要合并的分层</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>已排除分层：{strata}。估计结果不涵盖它们所占的 {share:.3g}% 面积。</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>已合并分层：{name}。估计时假定地图在这些分层中的精度相同。</translation></message>
<message><source>Strata with neighbouring scores are joined until there are no more than this.</source>
  <translation>合并得分相邻的分层，直到数量不超过此值。</translation></message>
<message><source>Stratum</source>
  <translation>分层</translation></message>
<message><source>Study area</source>
  <translation>研究区</translation></message>
<message><source>Subpatches per side</source>
  <translation>每边子块数</translation></message>
<message><source>Subregion</source>
  <translation>子区域</translation></message>
<message><source>Subregion polygons</source>
  <translation>子区域多边形</translation></message>
<message><source>Subregion polygons: name</source>
  <translation>子区域多边形：名称</translation></message>
<message><source>Subregions</source>
  <translation>子区域</translation></message>
<message><source>Subregions ({count:,}) were treated as domains of the same design: units outside a subregion counted as zero, so its variances allow for the chance number of units within it.</source>
  <translation>子区域（{count:,} 个）被视为同一抽样设计下的研究域：子区域以外的单元记为零，因此其方差考虑了落入其中的单元数的随机性。</translation></message>
<message><source>Subregions as polygons, instead of a column. With the map, their areas are counted.</source>
  <translation>以多边形而非列给出子区域。提供地图时会统计其面积。</translation></message>
<message><source>Subregions by accuracy</source>
  <translation>按精度显示的子区域</translation></message>
<message><source>Subregions overlap. Units in several, each counted in the first only: {count:,}.</source>
  <translation>子区域有重叠。位于多个子区域、只计入第一个的单元数：{count:,}。</translation></message>
<message><source>Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of {all_classes:,}. The JSON output has them all.</source>
  <translation>显示的子区域：{total:,} 个中最大的 {shown:,} 个。显示的类别：{all_classes:,} 个中最大的 {classes:,} 个。全部内容见 JSON 输出。</translation></message>
<message><source>Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata.</source>
  <translation>如 Sentinel-2 场景分类中的 3,8,9,10。默认为除 0 和无数据值以外的所有值。</translation></message>
<message><source>Such as _unet, before the extension. Only files that have it are used. The usual endings need not be given.</source>
  <translation>位于扩展名之前，如 _unet。只使用带此后缀的文件。常见后缀无需指定。</translation></message>
<message><source>Such as tree cover, height or biomass. With it, no map of classes is needed.</source>
  <translation>如树木覆盖度、高度或生物量。有了它就不需要类别地图。</translation></message>
<message><source>Summary</source>
  <translation>摘要</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>TARGET_CLASS 为“{name}”，但地图的类别为：{classes}。</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.</source>
  <translation>TARGET_CLASSES 中的“{name}”不是地图的类别。现有类别为：{classes}。</translation></message>
<message><source>TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.</source>
  <translation>TARGET_SE 须为大于 0 且小于 0.5 的比例，如 0.01 表示一个百分点。</translation></message>
<message><source>THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.</source>
  <translation>THRESHOLD 只划分两个类别。请将 MODE 设为 binary，或清空 THRESHOLD。</translation></message>
<message><source>THRESHOLD must be above 0 and at most 1, or per cent up to 100.</source>
  <translation>THRESHOLD 须大于 0 且不超过 1，或为不超过 100 的百分数。</translation></message>
<message><source>TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies elsewhere.</source>
  <translation>TRAINING 未触及研究区的任何像元。请检查其 CRS；如果它位于别处，请留空。</translation></message>
<message><source>Target</source>
  <translation>目标</translation></message>
<message><source>Target classes</source>
  <translation>目标类别</translation></message>
<message><source>Tests whether a classifier is right as often as its probabilities say, on a labelled sample weighted by its design.</source>
  <translation>利用按抽样设计加权的已标注样本，检验分类器的实际正确率是否与其给出的概率相符。</translation></message>
<message><source>That changes with scale, from fine to coarse:</source>
  <translation>这随尺度改变，由细到粗依次为：</translation></message>
<message><source>That does not change with scale: it holds throughout the sweep.</source>
  <translation>这不随尺度改变：在整个参数扫描中均成立。</translation></message>
<message><source>The ARLA setting is an example and not a best one. The table of scores and the JSON file have every setting.</source>
  <translation>此 ARLA 设置仅为示例，并非最佳设置。全部设置见得分表和 JSON 文件。</translation></message>
<message><source>The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 (always certain and right) to 2 (always certain and wrong). Use it to compare classifiers on the same sample.</source>
  <translation>Brier 分数为 {score}（{limits}），用于评判所有类别的概率，取值从 0（总是完全确定且正确）到 2（总是完全确定却错误）。可用于在同一样本上比较分类器。</translation></message>
<message><source>The CRS '{crs}' is not known. Give a code such as EPSG:4326.</source>
  <translation>无法识别 CRS“{crs}”。请提供 EPSG:4326 这样的代码。</translation></message>
<message><source>The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery in a file of its own.</source>
  <translation>该 GeoPackage 已有不属于此表单的表 '{table}'。请将带影像的表单保存到单独的文件中。</translation></message>
<message><source>The JSON output has all pairs.</source>
  <translation>全部类别对见 JSON 输出。</translation></message>
<message><source>The accuracies side by side</source>
  <translation>各项精度对比</translation></message>
<message><source>The aim is to know overall accuracy to within {margin}, at {level} confidence.</source>
  <translation>目标是在 {level} 置信水平下，使总体精度的误差幅度不超过 {margin}。</translation></message>
<message><source>The aim is to know the area of {classes} to within {margin}, at {level} confidence.</source>
  <translation>目标是在 {level} 置信水平下，使{classes}面积的误差幅度不超过 {margin}。</translation></message>
<message><source>The aim is to spread a sample of {size:,} over the strata.</source>
  <translation>目标是将 {size:,} 个样本单元分配到各层。</translation></message>
<message><source>The amounts match, but the places are wrong.</source>
  <translation>数量相符，但位置有误。</translation></message>
<message><source>The analysis was done with MapAssay {version}.</source>
  <translation>分析使用 MapAssay {version} 完成。</translation></message>
<message><source>The analysis was done with MapAssay.</source>
  <translation>分析使用 MapAssay 完成。</translation></message>
<message><source>The area assessed was {area}, measured in the map's projection ({crs}).</source>
  <translation>评估面积为 {area}，按地图投影（{crs}）量算。</translation></message>
<message><source>The area assessed was {area}.</source>
  <translation>评价的面积为 {area}。</translation></message>
<message><source>The areas and all other figures of this report come from the first label.</source>
  <translation>本报告的面积及所有其他指标均来自第一标签。</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>这些面积来自在地图和参考数据中均有效的像元。</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>这些是参考类别的面积。</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>面积差异最大的是{name}：地图为 {mapped}，参考数据为 {reference}。</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>“{name}”各波段之和在部分位置为 {certain:g}，但有 {share:.0%} 的像元并非如此。它可能由取值范围不同的数据镶嵌而成，或包含标签波段。如果概率之和不必固定，请设置 SCALE。</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.</source>
  <translation>“{name}”各波段之和大多在 {low:.5g} 到 {high:.5g} 之间，而不是 1、100、255 或 10000。它们可能是 logit 或票数，可能含有标签波段，或缺少某个类别。如果它们是其他尺度的概率，或其和不必固定，请将 SCALE 设为表示完全确定的值。</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>要使用的波段，如 1,2,3。默认为全部，名为 label 的波段除外。</translation></message>
<message><source>The best use of a number of units</source>
  <translation>给定单元数的最佳利用</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>自助法只有 {count} 个瓦片或事件可供抽取，其区间很可能过窄。</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and do not estimate true accuracy or area.</source>
  <translation>缓冲区基线排除靠近标签中其他类别的像元。软标签对标签的类别做高斯模糊，并累加模糊计数。二者均为 MapAssay 自己的实现形式，可能与论文不同。所有得分衡量的都是与标签的一致性，并非对真实精度或面积的估计。</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>缓冲区不含任何像元。请检查 BUFFER_CLASSES、BUFFER_INTO 和 BUFFER_PIXELS。</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>缓冲区排除了参与评分像元的 {share}。</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>校准误差采用常规区间，其下限再减去噪声导致的预期误差。结论以总体差距的区间为依据。只有在按分区或类别的数量校正（Bonferroni）后区间仍不含 0 时，结论才会指出该分区或类别。</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>地图和参考数据的像元对齐但范围不同，因此只对比了重叠部分，未重采样。</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>图中只显示部分灵敏度，全部结果见设置表。</translation></message>
<message><source>The check for {name} failed, and was overruled.</source>
  <translation>针对{name}的检查未通过并被忽略。</translation></message>
<message><source>The check {check} failed, and was overruled with ACCEPT. {evidence}</source>
  <translation>检查 {check} 未通过，已用 ACCEPT 忽略。{evidence}</translation></message>
<message><source>The check {check} failed. {evidence} If you are sure that the figures would be right anyway, set ACCEPT to {check}. The report will then say so.</source>
  <translation>检查 {check} 未通过。{evidence} 如果您确信结果仍然正确，请将 ACCEPT 设为 {check}。报告将予以说明。</translation></message>
<message><source>The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.</source>
  <translation>切片对表单来说过大（单元：{units:,}；日期：{dates:,}；波段：{bands}；每边像元：{side}）。请减小 CHIP_PIXELS，或减少日期或波段。</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>类别代码过大，无法写入 GeoTIFF。请重新编码，或清空栅格输出。</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>各类别轮流入选，每次取其剩余斑块中最优的一个。</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>视为正确的类别，可采用任意 CRS 和网格。</translation></message>
<message><source>The classes that lead the report. Give codes or names, with commas between them.</source>
  <translation>报告开头列出的类别。请输入代码或名称，用逗号分隔。</translation></message>
<message><source>The classes whose area matters most. Give * to serve all classes: they are then split by how mixed the map is round each pixel.</source>
  <translation>面积最重要的类别。输入 * 表示兼顾所有类别：此时按每个像元周围类别的混杂程度划分。</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>分类器在部分范围内校准不良，尽管平均来看未显示差距。</translation></message>
<message><source>The classifier is most often unsure between {first} and {second}.</source>
  <translation>分类器最常在{first}与{second}之间难以判断。</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>分类器在某一范围内过度自信，在另一范围内自信不足。</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>分类器过度自信：实际正确率低于其给出的概率。</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>分类器自信不足：实际正确率高于其给出的概率。</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>分类器对其所选类别给出的概率。0 视为无数据。</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with no probability get strata of their own.</source>
  <translation>分类器对其所选类别给出的概率。没有概率的像元单独成层。</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>样本群“{name}”的单元分属多个分层。请提供抽取各样本群时所在的分层（STRATUM_FIELD），并确保样本群 ID 在各层间不重复；或将 DESIGN 设为 simple。</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>概率第二高的类别的代码。</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>概率最高的类别的代码。</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>CLASSES 中的代码过大，无法写入栅格。最多九位数。</translation></message>
<message><source>The codes of the legend's groups</source>
  <translation>图例分组的代码</translation></message>
<message><source>The codes seem to be swapped or shifted. Most of each of these map classes is one other class in the reference: {pairs}. {remedy}</source>
  <translation>代码似乎被互换或错位。以下每个地图类别的大部分在参考数据中都是另一个类别：{pairs}。{remedy}</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>列“{column}”有超过 {limit:,} 种不同的值。请选择存放类别的列作为 REFERENCE_FIELD。</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>列“{column}”中的文本对“{path}”而言过长。请使文件名以 .gpkg 或 .csv 结尾。</translation></message>
<message><source>The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>列“{column}”含有类别（如 {labels}）而非数值。对于类别，请使用“估计精度与面积”（estimate）。</translation></message>
<message><source>The column '{column}' holds measured numbers, not classes. Use Estimate a quantity (estimatequantity).</source>
  <translation>列“{column}”含有测量值而非类别。请使用“估计数量”（estimatequantity）。</translation></message>
<message><source>The column '{column}' holds shares, but change needs classes.</source>
  <translation>列“{column}”含有比例，但变化估计需要类别。</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>列“{column}”中是比例，而不是类别。请在 REFERENCE_FIELD 中选择类别列。</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>列“{column}”含有比例而非类别。请在 TARGET_CLASS 中指明它们是哪个类别的比例。若是其他数量，请使用“估计数量”（estimatequantity）。</translation></message>
<message><source>The column '{column}' holds values that are not years: {values}. Write each year with four digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.</source>
  <translation>列“{column}”含有不是年份的值：{values}。请用四位数字书写年份。若某个值表示年份未知，请将其列入 REFERENCE_IGNORE。</translation></message>
<message><source>The column '{column}' looks as if it holds the strata of the draw, but it differs from the strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as STRATA.</source>
  <translation>“{column}”列像是抽样时的分层，但在 {units:,} 个单元中有 {count:,} 个与所用分层不同。若样本是按它抽取的，请在 STRATUM_FIELD 中指定它并用 STRATA_TABLE 给出各层大小，或将这些分层的栅格作为 STRATA。</translation></message>
<message><source>The column '{column}' looks like sampling weights, but the units would be weighted without it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.</source>
  <translation>列“{column}”看起来像抽样权重，但加权时不会用到它。若它含有各单元所代表的公顷数，请将其选为 WEIGHT_FIELD。</translation></message>
<message><source>The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. Restore the word that it had, which is one of these: {kinds}.</source>
  <translation>'{table}' 的 design 列内容为 '{kind}'，因此无法得知样本的抽取方式。请恢复原来的词，它是以下之一：{kinds}。</translation></message>
<message><source>The column expected_share describes one class, but TARGET_CLASSES has several. Name one, or remove the column and give expected accuracies or a PILOT.</source>
  <translation>expected_share 列只描述一个类别，但 TARGET_CLASSES 有多个。请只指定一个，或删除该列并提供预期精度或 PILOT。</translation></message>
<message><source>The column that names each unit's subregion. Each gets its own figures, and their areas add up.</source>
  <translation>标明各单元所属子区域的列。每个子区域单独给出结果，各子区域面积之和等于总面积。</translation></message>
<message><source>The column that names the polygons. Those with the same name are one subregion.</source>
  <translation>多边形的名称列。同名多边形属于同一子区域。</translation></message>
<message><source>The column that names the strata, if it is not called stratum.</source>
  <translation>标明分层的列（如果列名不是 stratum）。</translation></message>
<message><source>The column that names the units. A file without it is joined by unit_id, or else by plotid.</source>
  <translation>标识单元的列。没有此列的文件按 unit_id 连接，其次按 plotid 连接。</translation></message>
<message><source>The column with a second choice of class, for accuracy by either label. A column called second_ref is found automatically.</source>
  <translation>含第二候选类别的列，用于按任一标签计算精度。名为 second_ref 的列会被自动找到。</translation></message>
<message><source>The column with each unit's class or value in a second map.</source>
  <translation>含各单元在第二幅地图中类别或数值的列。</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found automatically.</source>
  <translation>存放各单元地图类别的列。名为 map 或 map_class 的列会被自动识别。</translation></message>
<message><source>The column with each unit's mapped value. A column called map is found automatically.</source>
  <translation>含各单元地图值的列。名为 map 的列会被自动找到。</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>存放各单元所属分层的列。默认使用名为 stratum 的列，否则使用地图类别。</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>存放大小的列（如果列名不是 pixels 或 area_ha）。</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>存放真实类别（代码或名称）的列。此列为空的单元会被计数并排除。</translation></message>
<message><source>The column with the true number. Units where it is empty are counted and left out.</source>
  <translation>含真实数值的列。该列为空的单元会被计数并排除。</translation></message>
<message><source>The column with the year in which each unit changed. A column called year is found automatically.</source>
  <translation>记录各单元发生变化年份的列。名为 year 的列会被自动找到。</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>含 stratum 列，以及 pixels 或 area_ha 列。可选列：expected_users_accuracy；expected_share，即各层中实际属于目标类别的比例；map_class，用于分层细分了地图类别的情形。</translation></message>
<message><source>The columns, each with its year in its name. Columns such as ref_2015 are found automatically.</source>
  <translation>各列的名称中须含年份。ref_2015 之类的列会被自动找到。</translation></message>
<message><source>The conflicts have no imagery, which only a GeoPackage can hold. To see it, save OUTPUT_CONFLICTS as a .gpkg file.</source>
  <translation>冲突图层不含影像，只有 GeoPackage 能保存影像。如需查看，请将 OUTPUT_CONFLICTS 保存为 .gpkg 文件。</translation></message>
<message><source>The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>坐标系不同，因此地图按最近邻法在参考数据的网格上读取：每个参考像元与其中心所在的地图像元对比。</translation></message>
<message><source>The data that the map was trained on. Units in or near it are flagged and counted.</source>
  <translation>训练该地图所用的数据。位于其中或附近的单元会被标记并计数。</translation></message>
<message><source>The design fields disagree between units, as if samples were mixed. Use one sample at a time.</source>
  <translation>各单元的设计字段不一致，似乎混合了多个样本。请每次只使用一个样本。</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE.</source>
  <translation>“{table}”的设计字段为空。请恢复这些字段，或将其删除并提供 MAP 或 STRATA_TABLE。</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.</source>
  <translation>“{table}”的设计字段为空。请恢复这些字段，或提供 STRATA 或 STRATA_TABLE。</translation></message>
<message><source>The dot is this plan. Halving a margin takes about four times the units.</source>
  <translation>圆点为本方案。误差幅度减半约需四倍的单元。</translation></message>
<message><source>The earlier sample is not a spread one, so the new units follow its design and are not spread either.</source>
  <translation>先前的样本不是空间均衡样本，因此新单元沿用其设计，也不作空间均衡。</translation></message>
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>边缘不含任何像元。请检查 EDGE_CLASSES 和 EDGE_PIXELS。</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>误差矩阵以面积比例表示（Olofsson et al. 2014），类别面积、总体精度、用户精度和生产者精度均按总量估计值之比估计，从而将 Stehman (2014) 的估计量推广到此类单元。</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>误差矩阵以面积比例表示（Olofsson et al. 2014），类别面积、总体精度、用户精度和生产者精度采用 Stehman (2014) 的估计量估计，该估计量允许分层与地图类别不同。</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>误差矩阵以面积比例表示，并据此采用 Olofsson et al. (2014) 的分层估计量（按 Stehman (2014) 的一般形式）估计类别面积、总体精度、用户精度和生产者精度。</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>按假定的误差，以下类别的面积将超过图上面积的两倍：{classes}。如果实际并非如此，样本量就偏小。请检查对大分层的预期值，或使用 PILOT。</translation></message>
<message><source>The errors to expect come from the strata's scores. They are a guess that suits maps whose errors lie mostly near the edges of classes.</source>
  <translation>预期错误来自各层的得分。这是一种推测，适用于错误主要位于类别边缘附近的地图。</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>估计结果不涵盖以下已排除的分层：{names}。</translation></message>
<message><source>The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as years with no event. Check that the interpreters looked at them.</source>
  <translation>样本中的事件位于 {seen}，但 PERIODS 超出了此范围。其他年份按无事件计。请确认解译员查看过这些年份。</translation></message>
<message><source>The example cannot be saved in '{folder}'. Check that you may write there. ({cause})</source>
  <translation>无法将示例保存到 '{folder}'。请检查是否有写入权限。（{cause}）</translation></message>
<message><source>The example is in '{folder}'. Now click step 1.</source>
  <translation>示例位于 '{folder}'。现在请点击第 1 步。</translation></message>
<message><source>The expected accuracies are those given in EXPECTED_ACCURACY.</source>
  <translation>预期精度取自 EXPECTED_ACCURACY。</translation></message>
<message><source>The expected accuracies come from the column expected_users_accuracy.</source>
  <translation>预期精度取自 expected_users_accuracy 列。</translation></message>
<message><source>The expected calibration error, {error} ({limits}), is the mean size of the gap over the bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about {noise} on this sample, so compare it with that and not with 0.</source>
  <translation>期望校准误差为 {error}（{limits}），即下列各分箱差距绝对值的平均。抽样噪声会使其偏大：完全校准的分类器在此样本上也会得到约 {noise}，因此应与该值而不是与 0 比较。</translation></message>
<message><source>The exports word their question differently: {questions}. Check that it is the same one.</source>
  <translation>各导出文件中问题的措辞不同：{questions}。请确认它们是同一个问题。</translation></message>
<message><source>The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover the study area, they do not stand for the whole map, and polygons that trained it will flatter it.</source>
  <translation>结果只描述参考多边形（{count:,} 个）内的区域。除非它们覆盖整个研究区，否则不能代表整幅地图；使用训练过该地图的多边形会高估其精度。</translation></message>
<message><source>The figures describe the area that has probabilities.</source>
  <translation>结果描述的是有概率值的区域。</translation></message>
<message><source>The figures describe the ground that the reference covers, and have no margins. If your reference is a sample, use Estimate accuracy and area.</source>
  <translation>结果只描述参考数据覆盖的区域，没有误差幅度。如果参考数据是样本，请使用“估计精度与面积”。</translation></message>
<message><source>The figures describe these units alone, not the map.</source>
  <translation>结果只描述这些单元，不代表地图。</translation></message>
<message><source>The finite population correction is applied. Turn FPC on in the estimate too.</source>
  <translation>已应用有限总体校正。估计时也请启用 FPC。</translation></message>
<message><source>The finite population correction was applied.</source>
  <translation>应用了有限总体校正。</translation></message>
<message><source>The first choice weighs each stratum's share of the variance against the units that it already has. The second also allows that a large stratum may hide a class that its few units missed. Where the two differ, add units to both.</source>
  <translation>第一种选择权衡各层的方差占比与其已有的单元数。第二种还考虑到较大的层可能隐藏着其少量单元未发现的类别。两者不同时，请在两个层中都增加单元。</translation></message>
<message><source>The first map has the smaller errors.</source>
  <translation>第一幅地图的误差更小。</translation></message>
<message><source>The first map is more accurate than the second.</source>
  <translation>第一幅地图的精度高于第二幅。</translation></message>
<message><source>The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them lacks is left out for both. The other sections describe the first model.</source>
  <translation>第一个模型是“{first}”，第二个是“{second}”。任一模型缺少的瓦片或像元对两者均不计入。其他各节描述第一个模型。</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>共 {total:,} 项，此处显示前 {shown:,} 项。全部内容见图层和 JSON 输出。</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>共 {count:,} 项，显示前 {shown} 项。全部内容见 JSON 文件。</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>无法读取文件夹“{path}”。请检查路径。（{cause}）</translation></message>
<message><source>The form asks for a number.</source>
  <translation>表单要求填写数值。</translation></message>
<message><source>The form needs the field '{field}' for its answers, but '{name}' has other values in it. Rename that field.</source>
  <translation>表单需要用字段 '{field}' 保存答案，但 '{name}' 的该字段已有其他值。请重命名该字段。</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>表单按名称列出可选类别，并隐藏地图的分类结果。其样式显示每个像元的轮廓及是否已完成。标注完毕后，将其提供给“估计精度与面积”。</translation></message>
<message><source>The form to label</source>
  <translation>要标注的表单</translation></message>
<message><source>The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no minimum per stratum.</source>
  <translation>Olofsson et al. (2014) 的公式给出 {size:,} 个单元：n = (Σ W S / 标准误)²，其中权重为 W、精度为 U 的层有 S² = U (1 − U)。它假定采用 Neyman 分配且没有下限。</translation></message>
<message><source>The gap is confidence minus accuracy: above 0 is over-confident.</source>
  <translation>差距为置信度减精度：大于 0 表示过度自信。</translation></message>
<message><source>The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>网格不同，因此地图按最近邻法在参考数据的网格上读取：每个参考像元与其中心所在的地图像元对比。</translation></message>
<message><source>The grids differ, so the prediction was read on the label's grid by nearest neighbour.</source>
  <translation>网格不同，因此预测已按最近邻法在标签的网格上读取。</translation></message>
<message><source>The groups of LEGEND were not applied: each band stays a class of its own.</source>
  <translation>未应用 LEGEND 的分组：每个波段仍各为一个类别。</translation></message>
<message><source>The highest probability minus the second highest, from 0 to 1.</source>
  <translation>最高概率减次高概率，取值 0 至 1。</translation></message>
<message><source>The highest probability of each pixel, from 0 to 1.</source>
  <translation>每个像元的最大概率，取值 0 至 1。</translation></message>
<message><source>The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})</source>
  <translation>无法读取 '{name}' 中的影像。请重新复制文件，或新建表单。（{cause}）</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}), and Krippendorff's alpha was {alpha}.</source>
  <translation>在多次判读的单元（n = {units:,}）中，初始判读结果一致的占 {share}，Krippendorff α 系数为 {alpha}。</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}).</source>
  <translation>在多次判读的单元（n = {units:,}）中，初始判读结果一致的占 {share}。</translation></message>
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>解译员的副本需要文件夹。请设置 OUTPUT_FOLDER。</translation></message>
<message><source>The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
  <translation>该区间包含 0，但也包含超过 {gap:g} 个百分点的差距。请标注更多单元以缩窄区间。</translation></message>
<message><source>The interval includes 0. That does not show that the maps are equally good: they may differ by any amount within it.</source>
  <translation>区间包含 0。这并不表明两幅地图同样好：其差值可能是区间内的任何值。</translation></message>
<message><source>The interval rules out an average gap of over {gap:g} points.</source>
  <translation>该区间排除了平均差距超过 {gap:g} 个百分点的可能。</translation></message>
<message><source>The intervals cover sampling error only, and take those labels as correct.</source>
  <translation>区间只涵盖抽样误差，并假定这些标签正确。</translation></message>
<message><source>The label '{label}' is the name of several classes: {codes}. Give them different names in LEGEND, or the same group.</source>
  <translation>标签“{label}”是多个类别的名称：{codes}。请在 LEGEND 中为它们指定不同的名称或相同的分组。</translation></message>
<message><source>The label '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.</source>
  <translation>标签“{name}”似乎是连续值：含有小数或超过 {most} 种值，如 {value:.6g}。请提供类别代码栅格，或将该值列入 LABEL_IGNORE。</translation></message>
<message><source>The label at the same setting.</source>
  <translation>同一设置下的标签。</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names in place of codes.</source>
  <translation>标签 {label} 既是地图的代码，又是 LEGEND 中另一分组的代码。请用名称而非代码表示分组。</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names instead of codes, or a legend of the groups alone.</source>
  <translation>标签 {label} 既是地图的代码，又是 LEGEND 中另一分组的代码。请用名称而非代码表示分组，或提供只含分组的图例。</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Set REFERENCE_CODES to map or groups, to say which the labels use.</source>
  <translation>标签 {label} 既是地图的代码，又是 LEGEND 中另一分组的代码。请将 REFERENCE_CODES 设为 map 或 groups，以指明标签使用哪一种。</translation></message>
<message><source>The label's values {values} were all taken as negative. If one means cloud or no data, list it in LABEL_IGNORE.</source>
  <translation>标签值 {values} 均被视为负类。如果某个值表示云或无数据，请列入 LABEL_IGNORE。</translation></message>
<message><source>The labelled units are spread over the whole area.</source>
  <translation>已标注单元分布于整个区域。</translation></message>
<message><source>The largest distance between pixel centres. The default is 1. A list such as 1,3 gives rings.</source>
  <translation>按像元中心间距计，含上限；留空为 1。给出 1,3 这样的列表可生成环带。</translation></message>
<message><source>The largest distance between pixel centres. The default is 2. A list such as 1,3 gives rings.</source>
  <translation>按像元中心间距计，含上限；留空为 2。给出 1,3 这样的列表可生成环带。</translation></message>
<message><source>The largest net change in {period} was that of {name}: {change}.</source>
  <translation>{period} 净变化最大的是{name}：{change}。</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>图层“{name}”有未保存的编辑，而某项输出将替换其文件。请保存编辑并另选文件。</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>图层“{name}”已损坏或不完整。请重新复制或将其恢复。（{cause}）</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>所有区间的置信水平，以百分数计。</translation></message>
<message><source>The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. For a quantity, give values in its unit, or leave this empty to have them chosen.</source>
  <translation>置信区的分界，用比例或百分数表示；留空则为 0.5,0.8。对于数量，填写其单位下的数值；留空则自动选择。</translation></message>
<message><source>The limits of a difference join those of its two parts (Zou and Donner 2008).</source>
  <translation>差值的界限由其两部分的界限合成（Zou and Donner 2008）。</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>各列表长度不同：{lengths}。请为每个单元提供一个值。</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>地图“{name}”在读取期间发生了变化。请重新运行。</translation></message>
<message><source>The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its mapped areas cannot be compared with the estimates. Check MASK and IGNORE.</source>
  <translation>地图“{name}”覆盖 {mapped:,.0f} 公顷，而样本代表 {total:,.0f} 公顷，因此其制图面积无法与估计值比较。请检查 MASK 和 IGNORE。</translation></message>
<message><source>The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, list them in IGNORE.</source>
  <translation>地图“{name}”中有些类别未出现在任何单元的标签中：{classes}。若它们表示无数据，请列入 IGNORE。</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>地图“{name}”有超过 {limit:,} 个不同的值，看起来是连续的。请先重分类。要评估数量地图，请使用“估计数量”（estimatequantity）。</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>地图“{name}”没有 CRS，已视为与参考数据的 CRS 相同。</translation></message>
<message><source>The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. Assign its CRS.</source>
  <translation>地图“{name}”没有 CRS，因此其面积未知，可能无法提高估计精度。请为其指定 CRS。</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>地图“{name}”没有 CRS，因此只有像元数和比例，没有公顷数。请为其指定 CRS。</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>地图“{name}”已没有可统计的像元：全部为无数据、被忽略或在掩膜之外。请检查其无数据值、IGNORE 和 MASK。</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>地图“{name}”含有 {value:.6g} 这样的值，看起来是连续的或经过重采样。请提供类别代码为整数、且只用最近邻法重采样的地图，或将该值列入 IGNORE。要评估数量地图，请使用“估计数量”（estimatequantity）。</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>地图与参考数据在 {share} 的样本单元上一致。</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>据估计，地图与参考数据在 {share} 的面积上一致。</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>地图与参考数据一致的部分占对比面积的 {share}。</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>地图与参考数据一致的部分占矩阵总量的 {share}。</translation></message>
<message><source>The map also makes the mean and the total more precise, so that fewer labels give the same margin.</source>
  <translation>地图还能提高均值和总量的精度，用更少的标签即可达到相同的误差幅度。</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>地图与参考数据完全一致。</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>地图和参考数据的类别总数超过上限 {limit:,}。请用图例的 group 列合并部分类别。</translation></message>
<message><source>The map and the reference hold a few whole numbers and mostly agree exactly, so they look like class codes. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>地图和参考值只含少数几个整数且大多完全一致，看起来像类别代码。对于类别，请使用“估计精度与面积”（estimate）。</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>地图和参考数据的网格相同，因此未重采样。</translation></message>
<message><source>The map and the reference use the same codes for their classes.</source>
  <translation>地图与参考数据使用相同的类别代码。</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>地图整体（%）</translation></message>
<message><source>The map covers the sampled area, and was not corrected at the sample's points.</source>
  <translation>地图覆盖抽样区域，且未在样本点处被修正。</translation></message>
<message><source>The map had {side:,.5g} m pixels.</source>
  <translation>地图的像元大小为 {side:,.5g} m。</translation></message>
<message><source>The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures would be applied to land that it does not show. Give the part that it covers as MASK, or give the whole map.</source>
  <translation>地图在约 {share:.0%} 的抽样区域（{count:,} 个单元）上没有类别，结果会被外推到地图未显示的区域。请将其覆盖的部分作为 MASK，或给出完整地图。</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>地图没有坐标系，因此其像元面积未知。</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>地图无数据或未覆盖</translation></message>
<message><source>The map has no pixel of {names}, so no class was split by its score.</source>
  <translation>地图中没有 {names} 的像元，因此没有类别按得分划分。</translation></message>
<message><source>The map has only one class, so no margin can be forecast for its area. If the rest of the study area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.</source>
  <translation>地图只有一个类别，因此无法预测其面积的误差幅度。如果研究区的其余部分是 nodata，请为其单独设一个类别；否则请清空 TARGET_CLASSES。</translation></message>
<message><source>The map has too much or too little of a class.</source>
  <translation>地图中某类别过多或过少。</translation></message>
<message><source>The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.</source>
  <translation>地图的空白过多，无法抽取此样本量的系统样本。请裁剪地图，或将 DESIGN 设为 simple。</translation></message>
<message><source>The map only</source>
  <translation>仅地图</translation></message>
<message><source>The map overstates {name}: it shows {mapped}, above the interval of {limits}.</source>
  <translation>地图高估了{name}：图上为 {mapped}，高于区间 {limits}。</translation></message>
<message><source>The map shows</source>
  <translation>地图显示为</translation></message>
<message><source>The map to assess, in the unit of the reference values.</source>
  <translation>待评估的地图，单位与参考值相同。</translation></message>
<message><source>The map to assess. Its class is read at each unit.</source>
  <translation>待评价的地图。在每个单元处读取其类别。</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>地图低估了{name}：图上为 {mapped}，低于区间 {limits}。</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>将地图与参考标签（n = {units:,}）进行了对比，但无法确认这些标签构成概率样本。</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>在双方均有效的每个像元（{pixels:,} 个）上，将地图与参考数据“{name}”进行了对比。</translation></message>
<message><source>The map was not used to make the estimate more precise. That needs at least 2 labelled units or clusters in each stratum, and 3 in all.</source>
  <translation>未借助地图提高估计精度。这要求每层至少有 2 个已标注的单元或样本群，且总共至少 3 个。</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>以地图类别为分层，各层大小取自表格。</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>以地图类别为分层，各层大小由地图统计得出。这适用于按这些类别分层的样本，也适用于简单随机样本或系统样本（事后分层）。</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>地图各类别轮流入选，使稀有类别也有核查点。</translation></message>
<message><source>The map's codes</source>
  <translation>地图的代码</translation></message>
<message><source>The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was not used to make the estimate more precise. Check that both come from the same map and the same area, and check the sample's design.</source>
  <translation>地图的均值为 {known:.4g}，但其在各单元上的值指向 {seen:.4g}，因此未借助地图提高估计精度。请检查两者是否来自同一地图和同一区域，并检查抽样设计。</translation></message>
<message><source>The map's mean over the sampled area is not known, so the map could not make the estimate more precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.</source>
  <translation>地图在抽样区域内的均值未知，因此无法借助地图提高估计精度。请提供恰好覆盖样本各层的 MAP，或在 STRATA_TABLE 中提供 map_mean 列。</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>地图自身各类别的大小未知，因此不予显示。</translation></message>
<message><source>The map's own mean is {mean}.</source>
  <translation>地图自身的均值为 {mean}。</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>以下类别的图上面积也在区间之外：{names}。</translation></message>
<message><source>The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so that all MAPS use the codes of the labels.</source>
  <translation>地图“{earlier}”和“{later}”对相同类别使用了不同代码。请重分类其中一幅，使所有 MAPS 都使用标签的代码。</translation></message>
<message><source>The maps against the sample</source>
  <translation>地图与样本的对比</translation></message>
<message><source>The margin is a forecast</source>
  <translation>误差幅度只是预测</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>误差幅度为 {level} 置信水平下的常规值，即标准误的 {z:.2f} 倍。</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>掩膜未覆盖“{name}”的任何像元中心。请检查掩膜是否含多边形、多边形是否与地图重叠，以及二者的 CRS。</translation></message>
<message><source>The minimums of the strata add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>各层下限之和超过了 {limit:,} 个单元的上限。请减小 MIN_PER_STRATUM。</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>模型对{subject}{verb}，标签中并无该类别。</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>模型位于数据处理工具箱的“模型”下的 MapAssay 中。</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>无法将模型复制到“{folder}”。请检查是否有写入权限。（{cause}）</translation></message>
<message><source>The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. Leave STRATA_SIZE_UNIT empty, or rename the column.</source>
  <translation>“{table}”的列“{column}”的名称表明单位是 {unit}，但 STRATA_SIZE_UNIT 为 {given}。请将 STRATA_SIZE_UNIT 留空，或重命名该列。</translation></message>
<message><source>The names of these columns do not give each its own year: {columns}. Rename them, as in ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.</source>
  <translation>这些列的名称未能为每列给出各自的年份：{columns}。请按 ref_2015 的样式重命名。若所有名称都不含年份，可在 PERIODS 中列出各列之间的时段。</translation></message>
<message><source>The next section has the other classes.</source>
  <translation>其他类别见下一节。</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It is added to the sizes that are scored. By default the middle one.</source>
  <translation>子块数或方块大小，用于单一设置的图片、栅格和表格。该值会加入参数扫描。默认取居中的一个。</translation></message>
<message><source>The number of units that you can label. If you set neither this nor a margin, it is 500.</source>
  <translation>您能标注的单元数。若此项和误差幅度均未设置，则为 500。</translation></message>
<message><source>The numbers are quantities, and not codes for classes or for no answer.</source>
  <translation>这些数值是数量，而不是类别代码或表示无答案的代码。</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>全部单元见“正确与错误的单元”输出。</translation></message>
<message><source>The overall accuracy is {first} by the first label, and {either} if the map counts as right where it has either label.</source>
  <translation>按第一标签，总体精度为 {first}；若地图与任一标签一致即算正确，则为 {either}。</translation></message>
<message><source>The periods {earlier} and {later} both hold the events of {year}. With a year of event, a period includes its first and its last year. Start the later period one year later.</source>
  <translation>时段 {earlier} 和 {later} 都包含 {year} 年的事件。使用事件年份时，时段包含首尾两年。请将后一时段推迟一年开始。</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>预样本“{name}”未给出所有分层的大小。请提供抽样所用的 MAP，或 STRATA_TABLE。</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>预样本自带抽样设计，因此未使用 STRATA_TABLE 中的大小。</translation></message>
<message><source>The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To plan with it anyway, set ACCEPT to {check}.</source>
  <translation>预调查样本未通过检查 {check}。“估计精度与面积”会这样提示：{evidence} 如仍要用它规划，请将 ACCEPT 设为 {check}。</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>预样本没有名为 map 的列，因此按各单元所属的分层确定其地图类别。</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>预样本已经足够。请用它运行“估计精度与面积”。</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>预样本不是从 MAP 的分层中抽取的，因此无法在其中补抽。请去掉 MAP 以按预样本自带的分层规划，或从这些分层中抽取预样本。</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>预样本中存放真实类别（代码或名称）的列。</translation></message>
<message><source>The pilot's label is the change from {first} to {last}.</source>
  <translation>试点样本的标签是从 {first} 到 {last} 的变化。</translation></message>
<message><source>The plan</source>
  <translation>方案</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all of them.</source>
  <translation>方案需要 {size:,} 个单元，但只有 {pixels:,} 个像元。方案已以此为限，包含全部像元。</translation></message>
<message><source>The plan has the formula's size, or more if its allocation and the minimum per stratum need more to meet the target.</source>
  <translation>方案采用公式给出的样本量；若其分配方式和下限需要更多单元才能达到目标，则会更多。</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was met: half the interval is {reached:.2f}.</source>
  <translation>总体精度达到了计划的误差幅度 {planned:.2f} 个百分点：区间半宽为 {reached:.2f}。</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half the interval is {reached:.2f}.</source>
  <translation>总体精度未达到计划的误差幅度 {planned:.2f} 个百分点：区间半宽为 {reached:.2f}。</translation></message>
<message><source>The planned margin of {planned} was met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>{name} 达到了计划的误差幅度 {planned}：区间半宽为估计值的 {reached}。</translation></message>
<message><source>The planned margin of {planned} was not met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>{name} 未达到计划的误差幅度 {planned}：区间半宽为估计值的 {reached}。</translation></message>
<message><source>The points are pixel centres in shuffled order. Each carries its stratum and that stratum's size, so the sample alone is enough for Estimate accuracy and area. Fill in its field reference with a class code or name, and do not move or delete points.</source>
  <translation>样本点为像元中心，顺序已随机打乱。每个点都带有所属分层及该层的大小，因此仅凭样本即可运行“估计精度与面积”。请在 reference 字段中填写类别代码或名称，不要移动或删除点。</translation></message>
<message><source>The points of '{name}' could not be compared with the units' because one of them has no CRS. Check that the file belongs to this sample.</source>
  <translation>因一方没有 CRS，无法将“{name}”的点与单元的点比较。请确认该文件属于此样本。</translation></message>
<message><source>The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.</source>
  <translation>点的范围从左到右为 {west} 至 {east}，从下到上为 {south} 至 {north}。</translation></message>
<message><source>The points to label. A file that already holds labels is never overwritten.</source>
  <translation>待标注的点。已含标签的文件绝不会被覆盖。</translation></message>
<message><source>The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a sample of points instead.</source>
  <translation>“{table}”的多边形所含像元数超过上限 {limit:,}。请改为抽取点样本。</translation></message>
<message><source>The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its centre.</source>
  <translation>多边形已叠加到地图的网格上：每个像元取其中心所在多边形的类别。</translation></message>
<message><source>The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND with the code and name of each class.</source>
  <translation>多边形的标签是名称（{labels}），但地图的类别没有名称。请提供含各类别代码和名称的 LEGEND。</translation></message>
<message><source>The prediction '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. Otherwise give a raster of class codes.</source>
  <translation>预测“{name}”似乎是连续值：含有小数或超过 {most} 种值，如 {value:.6g}。二分类模式下请设置 THRESHOLD，如概率可取 0.5。否则请提供类别代码栅格。</translation></message>
<message><source>The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 negative.</source>
  <translation>SHOW_SIZE 和 SHOW_SENSITIVITY 设置下的预测。二分类模式中 1 为正类，0 为负类。</translation></message>
<message><source>The prediction's values {values} were all taken as negative. If one means no data, list it in IGNORE.</source>
  <translation>预测值 {values} 均被视为负类。如果某个值表示无数据，请列入 IGNORE。</translation></message>
<message><source>The probability p is that of '{name}', whose values were read {scale}.</source>
  <translation>概率 p 取自“{name}”，其数值的读取方式：{scale}。</translation></message>
<message><source>The probability was read on the map's grid by nearest neighbour.</source>
  <translation>概率已按最近邻法在地图的网格上读取。</translation></message>
<message><source>The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})</source>
  <translation>无法打开栅格“{name}”。请检查路径，或将其导出为 GeoTIFF。（{cause}）</translation></message>
<message><source>The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: copy or export it again. ({cause})</source>
  <translation>无法读取栅格“{name}”第 {row:,} 行附近的数据。文件可能已损坏或不完整：请重新复制或导出。（{cause}）</translation></message>
<message><source>The raster '{name}' has no band {band}. Choose one from 1 to {count}.</source>
  <translation>栅格“{name}”没有波段 {band}。请在 1 至 {count} 中选择。</translation></message>
<message><source>The raster '{name}' holds complex numbers. Give a map of classes.</source>
  <translation>栅格“{name}”含有复数。请提供分类图。</translation></message>
<message><source>The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})</source>
  <translation>栅格“{name}”已损坏或不完整。请重新复制或导出。（{cause}）</translation></message>
<message><source>The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.</source>
  <translation>栅格的坐标与其 CRS（{crs}）不符：坐标位于地球之外。请指定正确的 CRS。</translation></message>
<message><source>The rasters have more than {most} classes. Check that both hold class codes, or merge classes first.</source>
  <translation>栅格的类别超过 {most} 个。请检查二者存放的是否都是类别代码，或先合并类别。</translation></message>
<message><source>The rasters have no valid pixel in common. {first} {second} Check that they show the same place, and the CRS and nodata of both.</source>
  <translation>两个栅格没有共同的有效像元。{first}{second}请检查二者是否表示同一地点，以及二者的 CRS 和无数据值。</translation></message>
<message><source>The reference column holds this class's share, as a fraction or per cent. The rest are merged.</source>
  <translation>参考列存放此类别的比例（小数或百分数）。其余类别合并。</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>参考数据为简单随机样本（n = {units:,}），{by}进行事后分层（H = {strata:,}）。</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>参考数据为简单随机样本（n = {units:,}）。</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>参考数据为简单随机整群样本（n = {units:,} 个单元）。</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>参考数据为分层随机样本（n = {units:,}），以地图类别为分层（H = {strata:,}）。</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) differed from the map classes.</source>
  <translation>参考数据为分层随机样本（n = {units:,}）。其分层（H = {strata:,}）与地图类别不同。</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>参考数据为分层随机样本（n = {units:,}，H = {strata:,} 层）。</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>参考数据为分层随机整群样本（n = {units:,} 个单元，H = {strata:,} 层）。</translation></message>
<message><source>The reference data were a systematic sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>参考数据为系统样本（n = {units:,}），{by}进行事后分层（H = {strata:,}）。</translation></message>
<message><source>The reference has no data</source>
  <translation>参考数据为无数据</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>参考数据是一组多边形</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are not a probability sample.</source>
  <translation>参考数据为 {polygons:,} 个多边形，共含 {pixels:,} 个像元。人工选取的多边形（如用于训练的）不是概率样本。</translation></message>
<message><source>The reference only</source>
  <translation>仅参考数据</translation></message>
<message><source>The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. Check that both are in the same unit. For a map of classes, use Estimate accuracy and area (estimate).</source>
  <translation>参考值的范围是 {low:.4g} 到 {high:.4g}，而地图是 {map_low:.4g} 到 {map_high:.4g}。请检查两者单位是否相同。对于类别地图，请使用“估计精度与面积”（estimate）。</translation></message>
<message><source>The reference says</source>
  <translation>参考数据为</translation></message>
<message><source>The regression estimator used the map's known mean, with a least-squares slope in each stratum.</source>
  <translation>回归估计量使用了地图的已知均值，每层各用一个最小二乘斜率。</translation></message>
<message><source>The regression estimator used the map's known mean, with one slope for all strata and g-weights in its variance.</source>
  <translation>回归估计量使用了地图的已知均值，所有层共用一个斜率，方差中使用 g 权重。</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>“{table}”的行与列没有共同的类别。行为：{rows}。列为：{columns}。请使二者标签一致，或提供关联代码与名称的 LEGEND。</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>“{table}”的各行按地图类别读取。</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>“{table}”的各行按参考类别读取。</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>类别相同的后期地图。两期之间的每种变化成为一个类别。</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>同上，用于标签，如 _QC。</translation></message>
<message><source>The same for the second model. With it, both models can be in one folder.</source>
  <translation>第二个模型的后缀，用法相同。这样两个模型可以放在同一文件夹中。</translation></message>
<message><source>The same in each stratum</source>
  <translation>每层相同</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>相同的种子给出相同的结果。未提供时会自动选取一个，写入日志并保存在输出中。</translation></message>
<message><source>The same units were labelled for each of these years: {years}. Transitions compare the labels of two dates.</source>
  <translation>同一批单元针对以下各年份进行了标注：{years}。转移比较两个日期的标签。</translation></message>
<message><source>The same, for a simple random sample</source>
  <translation>同上，用于简单随机样本</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>样本无法区分两幅地图的优劣。</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>样本无法判断分类器是过度自信还是自信不足。</translation></message>
<message><source>The sample cannot tell whether the rate rose or fell.</source>
  <translation>样本无法判断速率是上升还是下降。</translation></message>
<message><source>The sample cannot tell which of the two maps has the smaller errors.</source>
  <translation>样本无法判断两幅地图中哪一幅误差更小。</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>样本自带抽样设计，因此未使用给定的分层。如需改用给定的分层，请将 DESIGN 设为 stratified。</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>样本没有 CRS，将无法与影像对齐。请设置 SAMPLE_CRS。</translation></message>
<message><source>The sample has used that seed, so the new units have seed {seed}.</source>
  <translation>样本已用过该种子，因此新单元使用种子 {seed}。</translation></message>
<message><source>The sample is analysed as a simple random sample, with no strata.</source>
  <translation>样本按简单随机样本分析，不分层。</translation></message>
<message><source>The sample is analysed as a stratified random sample.</source>
  <translation>样本按分层随机样本分析。</translation></message>
<message><source>The sample is analysed as an equal-probability sample, stratified after the draw.</source>
  <translation>样本按等概率样本分析，并在抽样后分层。</translation></message>
<message><source>The sample is analysed with no design, so no unit stands for more than itself.</source>
  <translation>分析样本时未采用抽样设计，因此每个单元只代表其自身。</translation></message>
<message><source>The sample is not known to be a probability sample, so it cannot stand for the whole map and no areas are estimated.</source>
  <translation>无法确认该样本是概率样本，因此它不能代表整幅地图，也不估计面积。</translation></message>
<message><source>The sample passed automatic checks for {names}.</source>
  <translation>样本通过了针对{names}的自动检查。</translation></message>
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>样本未显示任何错误。地图仍可能存在样本遗漏的错误。</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>无论是平均来看还是在任一置信度分区中，样本均未显示校准不良。</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all of them.</source>
  <translation>样本量为 {size:,}，但地图只有 {pixels:,} 个像元。样本量已以此为限。</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>分发出去的样本。输出保留其全部单元和字段，其中已有的标签也计一票。不提供时，单元取自标签文件。</translation></message>
<message><source>The sample units were pixels, with a mean area of {area}.</source>
  <translation>样本单元为像元，平均面积为 {area}。</translation></message>
<message><source>The sample units were {side:,.5g} m pixels.</source>
  <translation>样本单元为 {side:,.5g} m 的像元。</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>样本被声明为简单随机样本。</translation></message>
<message><source>The sample was drawn in a part of this map. The figures describe that part, and not the other {share:.0%}.</source>
  <translation>样本只在此地图的一部分抽取。结果只描述该部分，不包括其余 {share:.0%}。</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>为核验公式，对样本进行了重抽样（重复次数：{count:,}）。</translation></message>
<message><source>The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert curve, the order was cut into parts of equal area, and one pixel was drawn at random from each part (Stevens and Olsen 2004; Lister and Scott 2009).</source>
  <translation>样本是空间均衡的。每层的像元沿 Hilbert 曲线排序，再切分为面积相等的若干段，并从每段随机抽取一个像元 (Stevens and Olsen 2004; Lister and Scott 2009)。</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>含各单元地图类别和参考类别的样本，已设置样式，便于逐个查看错误。</translation></message>
<message><source>The score also drew on other layers ({count} in all), each weighted by its agreement with the map.</source>
  <translation>得分还利用了其他图层（共 {count} 个），各图层按其与地图的一致程度加权。</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>标签中参与评分的像元全为正类或全为负类。请检查 LABEL_POSITIVE，并确认标签的无数据值不是其某个类别。</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>预测中参与评分的像元全为正类或全为负类。请检查 POSITIVE 或 THRESHOLD，并确认预测的无数据值不是其某个类别。</translation></message>
<message><source>The second map has the smaller errors.</source>
  <translation>第二幅地图的误差更小。</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>第二幅地图的精度高于第一幅。</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>第二幅地图“{name}”的总体精度为 {second}，第一幅为 {first}。</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>第二幅减第一幅为 {difference}。</translation></message>
<message><source>The second model has no prediction of this name.</source>
  <translation>第二个模型没有同名的预测。</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>第二幅图将各类别按其自身的估计值缩放，以便看清面积小的类别。</translation></message>
<message><source>The sensitivity is the share of a square that a class must cover to count there.</source>
  <translation>灵敏度是某类别要在方块中被计入所需覆盖的比例。</translation></message>
<message><source>The server stopped sending '{name}' near row {row:,}. Check the connection and try again, or download the file. ({cause})</source>
  <translation>服务器在第 {row:,} 行附近停止发送 '{name}'。请检查连接后重试，或下载该文件。({cause})</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>分配给两名解译员的单元比例，用于衡量其一致性。</translation></message>
<message><source>The side of a pixel in metres, such as 30. It turns pixel counts into hectares.</source>
  <translation>像元的边长（米），如 30。用于把像元数换算为公顷。</translation></message>
<message><source>The side of the picture round each unit, in pixels of the finest imagery.</source>
  <translation>每个单元周围小图的边长，以分辨率最高的影像的像元计。</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>该单波段是第一个类别的概率，余下部分是第二个类别的概率。除非声明为无数据值，0 视为完全确定属于第二个类别。</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>核查点不是概率样本，其标签不能用于估计地图精度或面积。如需估计，请使用“抽取样本”。</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, the minimum per stratum and the strata's sizes.</source>
  <translation>样本量是在此分配方式、每层下限和各层大小下满足目标的最小值。</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>各分层的大小：含 stratum 列，以及 pixels 或 area_ha 列。“类别面积”可生成这种表格。</translation></message>
<message><source>The size was given.</source>
  <translation>样本量由用户给定。</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>STRATA_TABLE 中的大小与地图各类别的大小不符，且预样本未标明各单元所属的分层。请为其添加名为 stratum 的列，或不提供 STRATA_TABLE。</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>STRATA_TABLE 中的大小与地图各类别的大小不符，且样本未标明各单元所属的分层。请提供 STRATUM_FIELD 或 STRATA。如果分层就是地图类别，请将 DESIGN 设为 stratified。</translation></message>
<message><source>The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not hectares. Multiply each by the total area. If the whole area really is one hectare, give the sizes in square metres, in a column called area_m2.</source>
  <translation>'{table}' 的 '{column}' 列中的大小之和为 1，因此它们似乎是比例而不是公顷数。请将每个值乘以总面积。如果总面积确实是一公顷，请在名为 area_m2 的列中以平方米给出大小。</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>各层合计 {table:,.6g} 公顷，但地图覆盖 {map:,.6g} 公顷。请检查 STRATA_SIZE_UNIT，或不提供 MAP 或 STRATA_TABLE。</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>各层合计 {table:,.6g} 公顷，但地图覆盖 {map:,.6g} 公顷。请检查 STRATA_SIZE_UNIT。如果二者均无误，请将 DESIGN 设为 stratified。</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>分层及其大小取自表格。</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>分层及其大小已在抽样时记录于样本中。</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design sample, MAP is the strata raster that it wrote.</source>
  <translation>这些分层不是抽取“{name}”时所用的分层：像元数不同。请提供与当时相同的 MAP、IGNORE、MASK、TRAINING 和 TRAINING_DISTANCE。对于“设计样本”生成的样本，MAP 应为它输出的分层栅格。</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>以“{name}”的类别为分层，各层大小由其统计得出。</translation></message>
<message><source>The strata followed ranges of a mapped quantity, with breaks at {breaks}.</source>
  <translation>各层按制图数量的取值区间划分，分界值为 {breaks}。</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>抽样时所用的分层（如果不是地图的类别）。</translation></message>
<message><source>The strata subdivided the classes of the map from which the sample was drawn.</source>
  <translation>各层由抽样所用地图的类别细分而成。</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>增加了 units 列的分层表；有预样本时还含 more_units 列。</translation></message>
<message><source>The strata table with the column units.</source>
  <translation>带有 units 列的分层表。</translation></message>
<message><source>The strata were based on the changes of class between the maps of two dates.</source>
  <translation>各层依据两期地图之间的类别变化划分。</translation></message>
<message><source>The strata were made by dividing the map's classes, and were {names}.</source>
  <translation>各层由地图类别细分而成，分别为 {names}。</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. A larger sample lowers this risk.</source>
  <translation>分层“{stratum}”的抽样过于稀疏，只要在其中发现一个“{name}”单元，该类别的面积就会增加 {jump:,.0f}%。增大样本可降低这一风险。</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>分层“{stratum}”的抽样过于稀疏，只要在其中发现一个“{name}”单元，该类别的面积就会增加 {jump:,.0f}%。请为该层增加单元，或用“构建分层”在该类别周围划出缓冲区。</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>附带精度和面积的子区域多边形。仅在提供多边形时生成。</translation></message>
<message><source>The subregions</source>
  <translation>各子区域</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>无法读取表格“{name}”。请检查路径，或重新保存。（{cause}）</translation></message>
<message><source>The table of transitions and the JSON output give the interval of every cell.</source>
  <translation>转移表和 JSON 输出给出每个单元格的区间。</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as “Plan” (PLAN).</source>
  <translation>表中的 units 列是各层的单元总数。可按需修改，再作为“样本方案” (PLAN) 提供给“抽取样本”。</translation></message>
<message><source>The tables and the JSON output have every period.</source>
  <translation>表格和 JSON 输出包含所有时段。</translation></message>
<message><source>The target class's share of each stratum comes from the column expected_share.</source>
  <translation>目标类别在各层中的比例取自 expected_share 列。</translation></message>
<message><source>The target fixed_size needs SIZE: the units that you can label in all.</source>
  <translation>目标 fixed_size 需要 SIZE，即您总共能标注的单元数。</translation></message>
<message><source>The threshold was applied to one of three bands that are called red, green and blue. That is right for a band of scores, but not for a colour picture.</source>
  <translation>阈值应用于标记为红、绿、蓝的三个波段之一。这适用于得分波段，但不适用于彩色图像。</translation></message>
<message><source>The tied units as a form that shows the competing readings, and nothing of the map.</source>
  <translation>平票单元的表单，显示相互冲突的解译结果，不显示任何地图信息。</translation></message>
<message><source>The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first tile. BLOCK_PIXELS gives all tiles the same.</source>
  <translation>瓦片大小不一，其子块大小也因此不同。以像元计的大小取自第一个瓦片。BLOCK_PIXELS 可使所有瓦片的子块大小相同。</translation></message>
<message><source>The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT to tiles.</source>
  <translation>瓦片名称中没有可供重抽样的事件。请提供 EVENT_PATTERN，或将 BOOTSTRAP_UNIT 设为 tiles。</translation></message>
<message><source>The total area in hectares is not known, so only shares are given.</source>
  <translation>以公顷计的总面积未知，因此只给出比例。</translation></message>
<message><source>The total is quantity plus allocation, and allocation is exchange plus shift.</source>
  <translation>合计为数量加分配，分配为交换加转移。</translation></message>
<message><source>The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.</source>
  <translation>总量等于均值乘以以公顷计的面积（{area}）。因此，数值为吨/公顷时总量的单位是吨，为覆盖比例时是公顷。若为覆盖百分比，请除以 100。</translation></message>
<message><source>The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the values.</source>
  <translation>总量等于均值乘以像元或区块的数量（{count}），因此其单位与数值相同。</translation></message>
<message><source>The total number of units, which is never exceeded. The default is 500, or more if that is too few to give each stratum its minimum.</source>
  <translation>单元总数，不会超出。未设置时为 500；若各层的最少单元数需要更多，则相应增加。</translation></message>
<message><source>The two maps as a whole, in per cent</source>
  <translation>两幅地图整体（%）</translation></message>
<message><source>The two maps by class</source>
  <translation>两幅地图按类别比较</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>未达到确信的像元中概率最高的两个类别，不分先后。</translation></message>
<message><source>The two sides seem to have different codes or spellings for the same class, which counts as an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}</source>
  <translation>两方似乎对同一类别使用了不同的代码或写法，这会被算作错误。仅地图有：{map_only}。仅参考数据有：{reference_only}。{remedy}</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>差值的双侧 p 值为 {value}。它基于正态近似，因此与区间不一致时，请以区间为准。</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>“{name}”中不确定像元的平均值为 {mean:.2f}，作为最大类别概率偏低。如果它存放的是单个类别的概率，核查点就是错误的：请先由它生成最大概率。</translation></message>
<message><source>The unit's KML file could not be opened. Install Google Earth Pro, and check that the form has a CRS.</source>
  <translation>无法打开该单元的 KML 文件。请安装 Google Earth Pro，并确认表单有坐标参照系。</translation></message>
<message><source>The units are no probability sample, so the figures describe them alone.</source>
  <translation>这些单元不是概率样本，因此各指标只描述它们本身。</translation></message>
<message><source>The units are still where they were drawn.</source>
  <translation>单元仍在抽取时的位置。</translation></message>
<message><source>The units lay on a regular grid with a random start, and were analysed as if drawn at random.</source>
  <translation>单元位于随机起点的规则点阵上，分析时视同随机抽取。</translation></message>
<message><source>The units of every stratum lie in just one subregion, so each stratum was taken to lie within that subregion.</source>
  <translation>每一层的单元都只位于一个子区域，因此认为各层位于该子区域之内。</translation></message>
<message><source>The units of every stratum showed just one map class, so each stratum was taken to lie within that class.</source>
  <translation>每一层的单元都只显示一个地图类别，因此认为各层位于该类别之内。</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>这些单元被声明为非概率样本。</translation></message>
<message><source>The units were labelled by {who}.</source>
  <translation>单元由{who}标注。</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>单元未加权。如果它们是概率样本，请提供抽样所用的 MAP 或 STRATA，或将 DESIGN 设为 simple。</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>单元按单阶段整群抽样抽取（共 {clusters:,} 个样本群），因此方差在群间而非单元间计算。</translation></message>
<message><source>The units were taken in two stages, so variances were computed between the totals of the clusters ({clusters:,} in all).</source>
  <translation>单元分两阶段抽取，因此方差按各样本群的总量计算（共 {clusters:,} 个）。</translation></message>
<message><source>The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.</source>
  <translation>各单元仅按 WEIGHT_FIELD 加权，未使用其他大小或面积。</translation></message>
<message><source>The usual design would give a margin of {margin} with as many units. It takes the map's classes as strata, and shares the units by area, with at least {floor} in each stratum where that fits.</source>
  <translation>在单元数相同时，常规设计的误差幅度为 {margin}。它以地图类别为层，按面积分配单元，并在可行时保证每层至少 {floor} 个。</translation></message>
<message><source>The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.</source>
  <translation>值 0 像是填充值：它位于 '{name}' 的边缘，而该栅格未声明无数据值。它被计为一个类别，占像元的 {share:.3g}%。如果它是背景，请将 {parameter} 设为 0。</translation></message>
<message><source>The value {value:g} looks like a code for no answer. If it is one, list it in REFERENCE_IGNORE for labels, or in IGNORE for the map.</source>
  <translation>值 {value:g} 看起来像表示无答案的代码。如确是，标签请列入 REFERENCE_IGNORE，地图请列入 IGNORE。</translation></message>
<message><source>The value {value:g} means 100% probability, according to the range of the band.</source>
  <translation>根据波段的值域，值 {value:g} 表示完全确定。</translation></message>
<message><source>The value {value:g} means 100% probability, according to the scale tag.</source>
  <translation>根据缩放标记，值 {value:g} 表示完全确定。</translation></message>
<message><source>The value {value:g} means 100% probability, according to the sum of the bands.</source>
  <translation>根据各波段之和，值 {value:g} 表示完全确定。</translation></message>
<message><source>The value {value:g} means 100% probability, as given in SCALE.</source>
  <translation>根据 SCALE 的设置，值 {value:g} 表示完全确定。</translation></message>
<message><source>The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, declare it in the layer's properties, and build the strata again.</source>
  <translation>QUANTITY 的值 {value:g} 似乎是无数据值，但已被计入。如确是，请在图层属性中声明，然后重新构建分层。</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>值 {value} 被计为一个类别，但似乎是无数据值。如确是，请列入 IGNORE。</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>“{name}”的值介于 {low:.4g} 至 {high:.4g}，似乎是 logit 或得分而非概率。请在导出前应用 softmax。如果最小值是填充值，请将其声明为无数据值。</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value for 100% probability as {parameter}.</source>
  <translation>“{name}”的值介于 {low:.6g} 至 {high:.6g}，不像是 0 至 {scales} 范围的概率。如果其中有填充值，请将其声明为无数据值；否则请在 {parameter} 中给出表示完全确定的值。</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>表现最差的类别是{name}：地图中有，但参考数据中从未出现。</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>表现最差的类别是{name}：参考数据中有，但地图中从未出现。</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>按 F1 分数，表现最差的类别是{name}：地图分为该类别的部分有 {users} 是正确的（用户精度），实际属于该类别的部分有 {producers} 被地图识别出来（生产者精度）。</translation></message>
<message><source>The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or a relative weight.</source>
  <translation>“{column}”中的权重之和为 {total:,.6g}。若这不是以公顷计的抽样区域面积，则面积和总量有误。请提供各单元所代表的公顷数，而不是概率或相对权重。</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>± 误差幅度是官方报告中的常用数值。有界区间不会超出可能的取值范围，并考虑了样本可能遗漏的错误，因此对稀有类别更为稳妥。</translation></message>
<message><source>Their intervals overlap, so the order may be chance.</source>
  <translation>二者的区间重叠，因此高低顺序可能出于偶然。</translation></message>
<message><source>Their limits are bounded intervals.</source>
  <translation>其置信限采用有界区间。</translation></message>
<message><source>Their limits are the estimate ± the margin, cut to the possible range.</source>
  <translation>其置信限为估计值 ± 误差幅度，并截断至可能的取值范围。</translation></message>
<message><source>Their pixels near another class become a stratum. Give * for all classes.</source>
  <translation>其中靠近其他类别的像元成为一个分层。* 表示所有类别。</translation></message>
<message><source>Their units and their area are left out, and the estimates do not cover them.</source>
  <translation>其单元和面积均被排除，估计结果不涵盖这些分层。</translation></message>
<message><source>Theme: {name}</source>
  <translation>主题：{name}</translation></message>
<message><source>There are few or no labelled units in {gap}, so the figures would not be valid there. If the sample was drawn in a part of the map, give that part as MASK. If the points were chosen by hand, set DESIGN to none.</source>
  <translation>在{gap}内很少或没有已标注单元，结果在那里不成立。若样本只在地图的一部分抽取，请将该部分作为 MASK。若是人工选点，请将 DESIGN 设为 none。</translation></message>
<message><source>There are more than {limit:,} bands. Give a band for each class.</source>
  <translation>波段超过 {limit:,} 个。请为每个类别提供一个波段。</translation></message>
<message><source>There are more than {limit:,} classes. Check LABEL_FIELD.</source>
  <translation>类别超过 {limit:,} 个。请检查 LABEL_FIELD。</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.</source>
  <translation>类别超过 {limit:,} 个。请检查 REFERENCE_FIELD 和 MAP_FIELD。</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD.</source>
  <translation>类别超过 {limit:,} 个。请检查 REFERENCE_FIELD。</translation></message>
<message><source>There are no intervals: they need replicates, and at least two tiles or events.</source>
  <translation>没有区间：计算区间需要重复抽样，且至少有两个瓦片或事件。</translation></message>
<message><source>There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise THRESHOLD.</source>
  <translation>没有像元的概率大于 0 且小于 {threshold:g}，因此没有核查点。请增大 THRESHOLD。</translation></message>
<message><source>There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.</source>
  <translation>没有可供规划的分层。请提供 MAP、STRATA_TABLE 或 PILOT。</translation></message>
<message><source>There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.</source>
  <translation>单元过少，无法使每名解译员都分得一个。请减少解译员，或增大 OVERLAP。</translation></message>
<message><source>There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>共有 {count:,} 个分层，而非 {most:,} 个，因为分层不会混合类别或区域。如需减少，请用 LEGEND 的 group 列合并类别，或减少选项。</translation></message>
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>共有 {count:,} 个分层。每层 {each} 个单元，则需标注 {units:,} 个。如需减少，请用 LEGEND 的 group 列合并类别，或减少选项。</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>共有 {count:,} 个子区域，而在当前类别数下上限为 {limit:,}。请检查子区域名称列，或使用更大的子区域。</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>以下分层中没有已标注单元：{strata}。请在其中标注单元，或不使用 PILOT 进行规划。</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's area out, list it in SKIP_STRATA.</source>
  <translation>以下分层中没有已标注单元：{strata}。{hint}否则，请在其中标注单元，或将各层与相似的分层合并：例如将 MERGE_STRATA 设为 {key}+{other}。如需排除某层的面积，请将其列入 SKIP_STRATA。</translation></message>
<message><source>There is no map class, so only areas were estimated. For accuracies, give MAP or MAP_FIELD.</source>
  <translation>没有地图类别，因此只估计了面积。如需精度，请提供 MAP 或 MAP_FIELD。</translation></message>
<message><source>There is no stratum '{name}' to merge or leave out. The strata are: {strata}.</source>
  <translation>没有可合并或排除的分层“{name}”。现有分层为：{strata}。</translation></message>
<message><source>These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label it and run Estimate accuracy and area. The table made here serves as a strata table.</source>
  <translation>这些是图上面积，会因地图误差而有偏。如需用于报告的面积，请抽取样本、完成标注，再运行“估计精度与面积”。此处生成的表格可用作分层表。</translation></message>
<message><source>These are the areas that the map shows. Every map has errors, so they are biased: to report areas with a margin of error, draw a sample, label it and estimate them from that.</source>
  <translation>这些是地图显示的面积。任何地图都有误差，因此这些面积是有偏的：如需报告带误差幅度的面积，请抽取样本、完成标注，再据此估计。</translation></message>
<message><source>These are the first units with each main confusion, by their id or else their row number.</source>
  <translation>以下是各主要混淆中最靠前的单元，以其 ID 表示，没有 ID 时用行号。</translation></message>
<message><source>These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).</source>
  <translation>这些断点依据累积频率平方根法（Dalenius and Hodges 1959）。</translation></message>
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>以下类别不在 LEGEND 中：{classes}。</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a typing mistake or is not a class, correct the file.</source>
  <translation>以下类别只出现在矩阵的一个轴上，因此其单元均不计为正确：{classes}。如属笔误或根本不是类别，请更正文件。</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>以下类别全部位于训练数据附近，无法评价：{names}。</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>样本所用地图的以下类别不在 LEGEND 中，因此无法选择：{names}。</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>以下代码只出现在预测或标签中的一方，已作为类别评分：{codes}。如果某个代码表示云或无数据，请列入 IGNORE 或 LABEL_IGNORE。</translation></message>
<message><source>These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, or list them in IGNORE.</source>
  <translation>地图的这些代码不在 LEGEND 中，被计为类别：{codes}。请将它们添加到 LEGEND，或列入 IGNORE。</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>以下代码虽名称不同，仍被视为同一类别：{codes}。如果并非同一类别，请在 LEGEND 和 REFERENCE_LEGEND 中指定不同的分组。</translation></message>
<message><source>These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.</source>
  <translation>这些列没有标签：{columns}。请标注它们，或在 DATE_FIELDS 中选择其他列。</translation></message>
<message><source>These dates, classes and subregions would give {count:,} areas of change, and the limit is {limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.</source>
  <translation>这些日期、类别和子区域将产生 {count:,} 个变化面积，上限为 {limit:,}。请减少日期或子区域，或在 LEGEND 中对类别分组。</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>这些结果只描述所给的矩阵</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>这些结果只描述样本</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>这些结果反映分类器有多大把握，而不是其实际正确率。要了解正确率，请标注随机样本；置信度分区很适合用作其分层。</translation></message>
<message><source>These labels are not classes of the map or of the legend: {labels}. If one means that there is no answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it is a typing mistake, correct it.</source>
  <translation>以下标签不是地图或图例中的类别：{labels}。若表示没有答案，请列入 REFERENCE_IGNORE。若是地图缺少的类别，请加入 LEGEND。若是笔误，请更正。</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>以下标签与任何波段的类别都不匹配：{labels}。各波段被读作类别 {classes}。请按波段顺序在 CLASSES 中给出各波段的代码。如果标签是名称或分类器没有的类别，请提供含全部类别的 LEGEND；如果表示无答案，请列入 REFERENCE_IGNORE。</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>以下标签与任何类别都不匹配：{labels}。地图的类别为：{classes}。请更正标签、将其添加到 LEGEND，或列入 REFERENCE_IGNORE。</translation></message>
<message><source>These labels match none of the form's classes, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>以下标签与任何可选类别都不匹配，已按原样保留：{labels}。请更正，或将其添加到 LEGEND。</translation></message>
<message><source>These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check their band and nodata, and that higher values mean a likelier target class.</source>
  <translation>EVIDENCE 中的这些图层与地图的一致性太低，未被使用：{names}。请检查其波段和无数据值，并确认数值越高表示目标类别越可能。</translation></message>
<message><source>These layers were used: {names}.</source>
  <translation>使用了以下图层：{names}。</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. {remedy}</source>
  <translation>“{table}”中的这些地图类别有样本单元但没有大小：{unknown}。各层为：{strata}。{remedy}</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>这些选项会产生超过 {limit:,} 个分层，而每层都需要自己的样本单元。请减少区域、断点或距离，或用 LEGEND 的 group 列合并类别。</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan assumes that you will label those that have no label yet.</source>
  <translation>以下预样本单元无法提供误差信息：{reasons}。它们仍保留在样本中，且方案假定其中尚无标签的单元会得到标注。</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>以下栅格的网格与第一个不同，已按最近邻法读取：{names}。</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>以下区域不含地图的任何像元，因此没有分层：{names}。</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>“{name}”的以下各行没有可用的位置，无法标注：{rows}。请恢复其位置，或检查 CRS。</translation></message>
<message><source>These rows or columns of the matrix look like totals or accuracies of the others: {labels}. If they are classes, add them to LEGEND. If they are not, delete them.</source>
  <translation>矩阵中的以下行或列像是其他行列的合计或精度：{labels}。如果它们是类别，请将其添加到 LEGEND。如果不是，请删除它们。</translation></message>
<message><source>These second labels are not classes of the map, so they never agree with it: {labels}.</source>
  <translation>这些第二标签不是地图的类别，因此永远不会与地图一致：{labels}。</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>以下分层现有的单元已多于 PLAN 的要求，将全部保留：{strata}。</translation></message>
<message><source>These strata are so small that every pixel is a unit: {strata}.</source>
  <translation>这些层很小，每个像元都是样本单元：{strata}。</translation></message>
<message><source>These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>以下分层分得的单元不足 {few} 个，难以得出可靠的精度：{strata}。如果关注这些分层自身的结果，请增大 MIN_PER_STRATUM。</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>以下分层没有面积，未纳入方案：{strata}。</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>以下分层各只有一个单元，不足以估计方差：{strata}。请增加单元。</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>以下分层只有一个已标注的单元或样本群，无法估计方差：{strata}。计算标准误时对其取可能的最大方差。请标注更多单元。</translation></message>
<message><source>These subregions have too few labelled units, so they have no figures: {names}.</source>
  <translation>以下子区域的已标注单元太少，因此没有结果：{names}。</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a typing mistake.</source>
  <translation>“{table}”中的以下合计与其单元格不符：{totals}。已采用单元格的值。请检查是否有笔误。</translation></message>
<message><source>These units are not a probability sample, so there is no verdict on the classifier.</source>
  <translation>这些单元不是概率样本，因此不对分类器下结论。</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>以下值被计为类别，但似乎是无数据值：{values}。如确是，请列入 IGNORE 和 REFERENCE_IGNORE。</translation></message>
<message><source>They include those whose readings remained in conflict ({count:,}).</source>
  <translation>其中包括判读结果仍有冲突的单元（{count:,} 个）。</translation></message>
<message><source>They were divided into rings at {limits} px.</source>
  <translation>这些层在 {limits} 像元处分为环带。</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>此算法需要 SciPy，但当前 QGIS 中没有。请安装软件包 python3-scipy（OSGeo4W、Linux）或 scipy（pip、conda）。</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>此抽样设计不分层，因此只使用了 PLAN 的总数。</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>此表单的类别列表已丢失。请移除图层，然后重新添加其文件。</translation></message>
<message><source>This form has no unit {unit}.</source>
  <translation>此表单没有单元 {unit}。</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>此表单是临时的：QGIS 关闭后其标签将丢失。请重新制作表单并输出到文件。</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>这是像元的简单随机样本。分层仅用于估计时的事后分层。</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>这是不放回抽取的像元分层随机样本。</translation></message>
<message><source>This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut into parts of equal area along a Hilbert curve, and one pixel was drawn from each part.</source>
  <translation>这是像元的分层随机样本，均匀分布于每一层。每层沿希尔伯特曲线划分为面积相等的若干部分，并从每部分抽取一个像元。</translation></message>
<message><source>This is a systematic sample on a regular grid with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>这是按随机起点的规则点阵抽取的系统样本。分层仅用于估计时的事后分层。</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>此方案需要 {size:,} 个单元，超过上限 {limit:,}。请降低对精确程度的要求，或减小 SIZE。</translation></message>
<message><source>This project has no reference form. Add yours, or make one in MapAssay's start panel.</source>
  <translation>此工程中没有参考表单。请添加您的表单，或在 MapAssay 的开始面板中创建。</translation></message>
<message><source>This review is not blind. If you correct only the labels that differ from the map, the map will seem more accurate than it is.</source>
  <translation>此复查不是盲评。如果只修改与地图不同的标签，地图会显得比实际更准确。</translation></message>
<message><source>This run reads several text files: {names}. Which of them are {encoding}? Name each in ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.</source>
  <translation>本次运行读取多个文本文件：{names}。其中哪些是 {encoding}？请在 ENCODING 中逐个指明，如 {first}:{encoding}，或写 *:{encoding} 表示全部。</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>此样本是分层抽取的，对单元等权处理会得出错误的面积。请将 DESIGN 设为 auto。</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are shown with fewer pixels, so small features may not show.</source>
  <translation>此设置仅为示例，并非最佳设置。可用 SHOW_SIZE 和 SHOW_SENSITIVITY 另行选择。大型栅格经过抽稀，细小地物可能无法显示。</translation></message>
<message><source>This summary is of the first model. The next section compares the two.</source>
  <translation>本摘要针对第一个模型。下一节比较两个模型。</translation></message>
<message><source>This unit changed</source>
  <translation>此单元发生了变化</translation></message>
<message><source>This unit has no place on the map. Skip it, or press X.</source>
  <translation>此单元在地图上没有位置。请跳过它，或按 X。</translation></message>
<message><source>Thousands of hectares</source>
  <translation>千公顷</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>三个或更多类别相互错位。</translation></message>
<message><source>Three rows for each period and class.</source>
  <translation>每个时段和类别占三行。</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>同样 {size:,} 个单元的三种分配方式，本方案所用的以粗体显示。比例分配依据各层面积。等量分配有利于稀有类别的用户精度。奈曼分配将单元放在最能缩小目标误差幅度之处。</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>连续型预测的阈值</translation></message>
<message><source>Tile</source>
  <translation>瓦片</translation></message>
<message><source>Tiles</source>
  <translation>瓦片数</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that also apply to new events, set BOOTSTRAP_UNIT to events.</source>
  <translation>同一事件的瓦片往往相似。如需适用于新事件的区间，请将 BOOTSTRAP_UNIT 设为 events。</translation></message>
<message><source>Tiles scored</source>
  <translation>已评分的瓦片数</translation></message>
<message><source>Tiles scored against noisy labels</source>
  <translation>依据含噪标签的瓦片得分</translation></message>
<message><source>Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named as a mean of tiles.</source>
  <translation>已评分的瓦片数：{count:,}。除注明为瓦片均值外，得分均由所有瓦片的像元合并计算。</translation></message>
<message><source>Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).</source>
  <translation>没有在预测和标签中均有效的像元的瓦片数：{count:,}（{names}）。</translation></message>
<message><source>Tiles with the most wrong pixels after aggregation</source>
  <translation>聚合后错误像元最多的瓦片</translation></message>
<message><source>Title of the report</source>
  <translation>报告标题</translation></message>
<message><source>To compare with the sample. Each needs its year in its name, or else give all in the order of time.</source>
  <translation>用于与样本比较。每幅地图的名称须含年份，否则请按时间顺序给出全部地图。</translation></message>
<message><source>To have its area counted, give REGIONS and the map that the sample was drawn from.</source>
  <translation>若要统计其面积，请提供 REGIONS 和抽样所用的地图。</translation></message>
<message><source>To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>如需保留，请用目标 fixed_size 规划更大的 SIZE。</translation></message>
<message><source>To label</source>
  <translation>待标注</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>如需达到目标，请以 fixed_size 为目标规划 {size:,} 个单元。</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>位于 0 右侧表示第二幅地图更好，左侧表示第一幅更好。</translation></message>
<message><source>Tolerance for numbers</source>
  <translation>数值容差</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>重复次数过少，或某些分层的单元极少，都可能造成这种差距。</translation></message>
<message><source>Total</source>
  <translation>合计</translation></message>
<message><source>Total area (ha)</source>
  <translation>总面积（公顷）</translation></message>
<message><source>Total, from the labels alone</source>
  <translation>总量（仅用标签）</translation></message>
<message><source>Total, with the help of the map</source>
  <translation>总量（借助地图）</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>合计包含未显示的类别。</translation></message>
<message><source>Training data</source>
  <translation>训练数据</translation></message>
<message><source>Transitions</source>
  <translation>转移</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>将样本转换为可在 QGIS、QField 或 Mergin Maps 中直接标注的 GeoPackage。</translation></message>
<message><source>Tutorial</source>
  <translation>教程</translation></message>
<message><source>Two classes swap places.</source>
  <translation>两个类别互换位置。</translation></message>
<message><source>Two maps compared</source>
  <translation>两幅地图的比较</translation></message>
<message><source>Two models compared</source>
  <translation>两个模型的比较</translation></message>
<message><source>Type, then press Enter.</source>
  <translation>输入后按 Enter。</translation></message>
<message><source>Typical units to look at</source>
  <translation>值得查看的典型单元</translation></message>
<message><source>Uncertain area</source>
  <translation>不确定面积</translation></message>
<message><source>Uncertain area (ha)</source>
  <translation>不确定面积（公顷）</translation></message>
<message><source>Uncertain below</source>
  <translation>低于此值为不确定</translation></message>
<message><source>Uncertain patches</source>
  <translation>不确定斑块数</translation></message>
<message><source>Uncertain patches by class</source>
  <translation>各类别的不确定斑块</translation></message>
<message><source>Uncertain pixels</source>
  <translation>不确定像元</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} events.</source>
  <translation>每个得分下方为其 {level:g}% 区间，由 {units:,} 个事件的 {replicates:,} 个自助样本得出。</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} tiles.</source>
  <translation>每个得分下方为其 {level:g}% 区间，由 {units:,} 个瓦片的 {replicates:,} 个自助样本得出。</translation></message>
<message><source>Undo (Ctrl+Z)</source>
  <translation>撤销（Ctrl+Z）</translation></message>
<message><source>Unit</source>
  <translation>单元</translation></message>
<message><source>Unit area</source>
  <translation>单元面积</translation></message>
<message><source>Unit of area</source>
  <translation>面积单位</translation></message>
<message><source>Unit of the unit area</source>
  <translation>单元面积的单位</translation></message>
<message><source>Unit {unit}</source>
  <translation>单元 {unit}</translation></message>
<message><source>Unit {unit} has been changed outside this window since, so its label was kept.</source>
  <translation>单元 {unit} 此后已在本窗口之外被修改，因此保留了它的标签。</translation></message>
<message><source>Units</source>
  <translation>单元数</translation></message>
<message><source>Units after the merge</source>
  <translation>合并后的单元数</translation></message>
<message><source>Units by stratum</source>
  <translation>各层的单元数</translation></message>
<message><source>Units differed in area, and each was weighted by its own.</source>
  <translation>各单元面积不等，均按自身面积加权。</translation></message>
<message><source>Units drawn</source>
  <translation>抽取的单元数</translation></message>
<message><source>Units for {name}, in {file}: {units:,}</source>
  <translation>{name}的单元数（位于 {file}）：{units:,}</translation></message>
<message><source>Units handed out: {part:,} of {whole:,}</source>
  <translation>已分发的单元：{part:,} / {whole:,}</translation></message>
<message><source>Units in all</source>
  <translation>单元总数</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>有冲突的单元：{ids}。</translation></message>
<message><source>Units in the reference</source>
  <translation>参考数据中的单元数</translation></message>
<message><source>Units in these strata, from left to right: {counts}.</source>
  <translation>这些层中的单元数（从左到右）：{counts}。</translation></message>
<message><source>Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map tends to be right where it was trained, so the accuracy may be too high.</source>
  <translation>位于训练数据内或其 {distance:,g} 米范围内的单元：{total:,} 个中有 {count:,} 个。地图在训练过的位置往往是正确的，因此精度可能偏高。</translation></message>
<message><source>Units in training data or within {distance:,g} m of it ({count:,}) were kept in the estimates.</source>
  <translation>位于训练数据内或其 {distance:,g} 米范围内的单元（{count:,} 个）仍保留在估计中。</translation></message>
<message><source>Units in {name}: {units:,}</source>
  <translation>{name}中的单元数：{units:,}</translation></message>
<message><source>Units labelled twice (%)</source>
  <translation>重复标注的单元（%）</translation></message>
<message><source>Units left in conflict</source>
  <translation>仍有冲突的单元数</translation></message>
<message><source>Units left out</source>
  <translation>排除的单元</translation></message>
<message><source>Units left out that belong to no stratum: {count:,}.</source>
  <translation>被排除且不属于任何分层的单元数：{count:,}。</translation></message>
<message><source>Units left out, by reason</source>
  <translation>排除的单元（按原因）</translation></message>
<message><source>Units left out, by stratum</source>
  <translation>排除的单元（按分层）</translation></message>
<message><source>Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.</source>
  <translation>因冲突而未标注的单元数：{count:,}。请标注 OUTPUT_CONFLICTS，并将其作为 ADJUDICATED 再次合并。这些是疑难单元，排除它们会使估计结果有偏。</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.</source>
  <translation>有单元位于没有大小的分层中：{unknown}。请将其添加到 STRATA_TABLE，或更正预样本。</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to the strata, or check STRATUM_FIELD.</source>
  <translation>有单元位于没有大小的分层中：{unknown}。请将其添加到分层中，或检查 STRATUM_FIELD。</translation></message>
<message><source>Units needed to reach the target</source>
  <translation>达到目标所需的单元数</translation></message>
<message><source>Units of '{name}' are missing. Give the whole sample, with no filter or selection.</source>
  <translation>“{name}”缺少部分单元。请提供完整的样本，不要过滤或选择。</translation></message>
<message><source>Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.</source>
  <translation>多个类别的单元都有年份：{classes}。请在 TARGET_CLASSES 中指明要统计的类别。</translation></message>
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>位于 MAP 之外的单元数：{count:,}。请确认它是此样本的地图，并检查 CRS。</translation></message>
<message><source>Units read more than once</source>
  <translation>解译不止一次的单元数</translation></message>
<message><source>Units still to draw</source>
  <translation>尚需抽取的单元数</translation></message>
<message><source>Units that could not be used ({count:,}) are not counted in the sample size.</source>
  <translation>无法使用的单元（{count:,} 个）未计入样本量。</translation></message>
<message><source>Units that differ from the map</source>
  <translation>与地图不同的单元</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>无人标注的单元数：{count:,}。</translation></message>
<message><source>Units that the usual design would need</source>
  <translation>常规设计所需的单元数</translation></message>
<message><source>Units to hand out</source>
  <translation>要分发的单元</translation></message>
<message><source>Units used</source>
  <translation>使用的单元数</translation></message>
<message><source>Units were left out: {reasons}. The estimates assume that they are like the other units of their stratum.</source>
  <translation>部分单元已排除：{reasons}。估计时假定它们与所在分层的其他单元相似。</translation></message>
<message><source>Units whose readings all agree</source>
  <translation>解译结果全部一致的单元数</translation></message>
<message><source>Units with a class</source>
  <translation>已有类别的单元</translation></message>
<message><source>Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. The rows were shuffled. To get new ids too, rename the field unit_id and run this again.</source>
  <translation>ID 相邻的单元往往属于同一分层，因此 ID 会暗示地图的分类结果。各行已随机打乱。如还需新的 ID，请重命名 unit_id 字段后重新运行。</translation></message>
<message><source>Units with no class on this map ({count:,}) were left out of the tables that need it.</source>
  <translation>在此地图上没有类别的单元（{count:,}）已从需要该地图的表中排除。</translation></message>
<message><source>Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from other images.</source>
  <translation>任何日期都没有影像的单元：{count:,}（{ids}）。它们仍保留在表单中，请用其他影像标注。</translation></message>
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>没有概率的单元已排除（{count:,} 个）。结果描述的是有概率值的区域。</translation></message>
<message><source>Units: {units:,}</source>
  <translation>单元数：{units:,}</translation></message>
<message><source>Units; a larger dot stands for more area</source>
  <translation>单元；点越大代表的面积越大</translation></message>
<message><source>Unknown id</source>
  <translation>未知 ID</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>未知 ID：已搁置</translation></message>
<message><source>Unlabelled units</source>
  <translation>未标注的单元</translation></message>
<message><source>Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>未标注的单元集中在以下分层：{strata}。如果它们正是难以判断的单元，估计结果就会有偏。请尽量标注。</translation></message>
<message><source>Unsure units</source>
  <translation>不确定的单元</translation></message>
<message><source>Upper limit</source>
  <translation>上限</translation></message>
<message><source>Upright lines and bands: {interval}.</source>
  <translation>竖线和色带：{interval}。</translation></message>
<message><source>Upright lines: {interval}.</source>
  <translation>竖线：{interval}。</translation></message>
<message><source>Use these sites for field visits or more training data. They are not a probability sample: they were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas.</source>
  <translation>这些核查点可用于实地核查或补充训练数据。它们是因存疑而入选的，不是概率样本，因此其标签不能用于估计地图的精度或面积。</translation></message>
<message><source>Used</source>
  <translation>已使用</translation></message>
<message><source>User's</source>
  <translation>用户精度</translation></message>
<message><source>User's accuracy</source>
  <translation>用户精度</translation></message>
<message><source>User's accuracy (%)</source>
  <translation>用户精度（%）</translation></message>
<message><source>User's accuracy (precision) is how much of what the map shows as a class really is that class. Producer's accuracy (recall) is how much of the real class the map finds.</source>
  <translation>用户精度（精确率）指地图中显示为某类别的部分有多少确实属于该类别。生产者精度（召回率）指实际属于某类别的部分有多少被地图识别出来。</translation></message>
<message><source>User's accuracy, %</source>
  <translation>用户精度，%</translation></message>
<message><source>Usual {level} interval</source>
  <translation>{level} 常规区间</translation></message>
<message><source>Valid in</source>
  <translation>有效的一方</translation></message>
<message><source>Valid in the map only</source>
  <translation>仅在地图中有效</translation></message>
<message><source>Valid in the reference only</source>
  <translation>仅在参考数据中有效</translation></message>
<message><source>Value</source>
  <translation>值</translation></message>
<message><source>Value for 100% probability</source>
  <translation>表示 100% 概率的值</translation></message>
<message><source>Value to ignore</source>
  <translation>要忽略的值</translation></message>
<message><source>Values besides nodata that mean no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>除无数据值外表示无预测的值。取这些值的有标签像元会被计数并显示。</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>云掩膜中遮蔽标签的值</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>表示云或无数据、但未声明为无数据值的值，如 -1。</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>除无数据值外要排除的值，如 0,255。除非在此列出或本身是无数据值，0 也是一个类别。</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>方差以落入各层的单元数为条件。</translation></message>
<message><source>Variances are those of a stratified random sample, so they may overstate the uncertainty.</source>
  <translation>方差按分层随机样本计算，因此可能高估不确定性。</translation></message>
<message><source>Variances within strata came from the differences between neighbours along the curve (Wolter 2007).</source>
  <translation>层内方差来自沿曲线相邻单元之间的差异 (Wolter 2007)。</translation></message>
<message><source>Warnings</source>
  <translation>警告</translation></message>
<message><source>Water</source>
  <translation>水体</translation></message>
<message><source>Weight, in hectares</source>
  <translation>权重（公顷）</translation></message>
<message><source>What are the rows? (you must choose)</source>
  <translation>行表示什么？（必须选择）</translation></message>
<message><source>What became of every row</source>
  <translation>各行的处理结果</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>增减单元的效果</translation></message>
<message><source>What should hold</source>
  <translation>应满足的条件</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>自助法的重抽样对象</translation></message>
<message><source>What this view shows</source>
  <translation>此视图显示的内容</translation></message>
<message><source>What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.</source>
  <translation>“{table}”的列“{column}”用的是什么单位：公顷、平方千米、平方米、英亩还是像元？列名没有说明。请将 STRATA_SIZE_UNIT 设为 ha、km2、m2、acres 或 pixels。选 pixels 时，STRATA_PIXEL_SIZE 可给出公顷数。</translation></message>
<message><source>What was left out</source>
  <translation>排除的内容</translation></message>
<message><source>Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>其值既非 0 也非无数据之处，标签无效。</translation></message>
<message><source>Where the errors lie</source>
  <translation>错误的分布</translation></message>
<message><source>Where the legend's groups are codes too: whether labels are codes of the map or of the groups.</source>
  <translation>当图例的分组也是代码时：标签是地图的代码还是分组的代码。</translation></message>
<message><source>Where the sites lie</source>
  <translation>核查点的分布</translation></message>
<message><source>Where the uncertainty comes from</source>
  <translation>不确定性的来源</translation></message>
<message><source>Where the units lie</source>
  <translation>单元的分布</translation></message>
<message><source>Where they disagree</source>
  <translation>不一致之处</translation></message>
<message><source>Where {count:,} more clusters would help most</source>
  <translation>增加 {count:,} 个样本群在何处最有效</translation></message>
<message><source>Where {count:,} more units would help most</source>
  <translation>增加 {count:,} 个单元在何处最有效</translation></message>
<message><source>Whether each row is a class of the map or of the reference. There is no default, since a wrong guess would swap user's and producer's accuracy.</source>
  <translation>每行是地图类别还是参考类别。此项没有默认值，因为猜错会使用户精度与生产者精度互换。</translation></message>
<message><source>Whether the blind copies and the plot file get only the unlabelled units, or all.</source>
  <translation>盲副本和样地文件只包含未标注的单元，还是包含全部单元。</translation></message>
<message><source>Which units to go through (R)</source>
  <translation>要浏览哪些单元 (R)</translation></message>
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>白色表示双方均无效，或在掩膜之外。</translation></message>
<message><source>Whole area</source>
  <translation>整个区域</translation></message>
<message><source>Whole period, {unit}</source>
  <translation>整个时段（{unit}）</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>目标类别面积的最大误差幅度（± %）</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a PLAN.</source>
  <translation>使用 EXTEND 时，SIZE 是新的总数。请提供大于现有单元数 {earlier:,} 的值，或提供 PLAN。</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>提供 LATER_MAP 时，{parameter} 应指定变化，而“{label}”不是变化。请依次写前期类别、&gt; 和后期类别，如 1&gt;2；未变化则写 1&gt;1。</translation></message>
<message><source>With a class</source>
  <translation>已有类别</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>提供地图时，每个斑块只含一个类别，并在其核查点中标明。</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>样本量为 {size:,} 时，总体精度的误差幅度预计为 {margin}。</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>样本量为 {size:,} 时，各目标类别面积的误差幅度预计不超过 {margin}。</translation></message>
<message><source>With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at {level} confidence.</source>
  <translation>样本量为 {size:,} 时，预计在 {level} 置信水平下，{classes} 的面积误差约在 {margin} 以内。</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>选择 auto 时取自缩放标记，否则由各波段之和推断。指定的数值优先于二者。</translation></message>
<message><source>With dates, they are like 2010-2015,2015-2020. With a year of event, both end years count, so they are like 2011-2015,2016-2020. The last period is compared with the first.</source>
  <translation>使用日期时，形如 2010-2015,2015-2020。使用事件年份时，首尾两年都计入，因此形如 2011-2015,2016-2020。最后一个时段与第一个时段比较。</translation></message>
<message><source>With fewer than {enough:,} units, a sample can miss the few large values or errors that matter most. If the quantity is skewed, or the map sometimes misses it altogether, the intervals can then be too narrow.</source>
  <translation>单元少于 {enough:,} 个时，样本可能漏掉最重要的少数大值或大误差。若该数量呈偏态分布，或地图有时完全漏掉它，区间可能过窄。</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one per stratum in EXPECTED_ACCURACY.</source>
  <translation>没有各层的预期精度时，奈曼分配与比例分配相同。请在 EXPECTED_ACCURACY 中为每层提供一个值。</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>多分类时，灵敏度只适用于 PRIORITY 类别，因此在此不起作用。</translation></message>
<message><source>With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.</source>
  <translation>在此 TARGET 下，MARGIN 是总体精度的误差范围。若要设定 TARGET_CLASSES 面积的误差范围，请将 TARGET 设为 class_area；否则请清空 TARGET_CLASSES。</translation></message>
<message><source>Within a class, strata with neighbouring scores are joined if they are small or too many.</source>
  <translation>同一类别内，得分相邻的分层若过小或过多则被合并。</translation></message>
<message><source>Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly near the edges of classes. A very good map may give a third of this margin. A map with whole patches wrong may give three times this margin, and save no labels. The estimates are unbiased in either case.</source>
  <translation>没有标注，就无法知道地图错了多少。这些数字假定错误主要位于类别边缘附近。很好的地图，误差幅度可能只有此值的三分之一。整块斑块出错的地图，误差幅度可能是此值的三倍，且节省不了标注。两种情况下估计都是无偏的。</translation></message>
<message><source>Without the map, the same margin would need {times} times as many labels.</source>
  <translation>若不借助地图，达到相同的误差幅度需要 {times} 倍的标签。</translation></message>
<message><source>Workbook</source>
  <translation>工作簿</translation></message>
<message><source>Worst tiles</source>
  <translation>最差的瓦片</translation></message>
<message><source>Wrong</source>
  <translation>错误</translation></message>
<message><source>Wrong pixels</source>
  <translation>错误像元数</translation></message>
<message><source>Wrong: {count:,}</source>
  <translation>错误：{count:,}</translation></message>
<message><source>X</source>
  <translation>X</translation></message>
<message><source>X or longitude</source>
  <translation>X 或经度</translation></message>
<message><source>Y</source>
  <translation>Y</translation></message>
<message><source>Y or latitude</source>
  <translation>Y 或纬度</translation></message>
<message><source>Year</source>
  <translation>年份</translation></message>
<message><source>Year of change</source>
  <translation>变化年份</translation></message>
<message><source>Year of the event (instead of dates)</source>
  <translation>事件年份（代替日期）</translation></message>
<message><source>Years</source>
  <translation>年数</translation></message>
<message><source>Years in which a change can fall</source>
  <translation>可能发生变化的年份</translation></message>
<message><source>Years to label</source>
  <translation>要标注的年份</translation></message>
<message><source>Years with commas between them, such as 2015,2020. The form asks for the class in each.</source>
  <translation>用逗号分隔的年份，如 2015,2020。表单会询问每一年的类别。</translation></message>
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>已保留您自己的这些模型版本：{names}。如需插件自带的版本，请从工具箱删除您的版本，再重新添加模型。</translation></message>
<message><source>Zone</source>
  <translation>分区</translation></message>
<message><source>Zones and classes</source>
  <translation>分区与类别</translation></message>
<message><source>Zoom in</source>
  <translation>放大</translation></message>
<message><source>Zoom out</source>
  <translation>缩小</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>此处需要大于或等于 0 的数。</translation></message>
<message><source>a share cannot be above 100%. For other numbers, use Estimate a quantity (estimatequantity).</source>
  <translation>比例不能超过 100%。对于其他数值，请使用“估计数量”（estimatequantity）。</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>比例不能小于 0。没有答案时请将单元格留空。</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>此处需要 0 至 1 的比例，或 0 至 100 的百分数。</translation></message>
<message><source>a weight above 0 is needed here, also for a unit with no label.</source>
  <translation>此处需要大于 0 的权重，没有标签的单元也是如此。</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>此处需要整数单元数。</translation></message>
<message><source>about {share:.0%} of the area</source>
  <translation>约 {share:.0%} 的区域</translation></message>
<message><source>about {share:.0%} of the stratum '{name}'</source>
  <translation>分层“{name}”约 {share:.0%} 的范围</translation></message>
<message><source>ac</source>
  <translation>英亩</translation></message>
<message><source>acres</source>
  <translation>英亩</translation></message>
<message><source>almost perfect</source>
  <translation>几乎完全一致</translation></message>
<message><source>an area above 0 is needed here.</source>
  <translation>此处需要大于 0 的面积。</translation></message>
<message><source>and {count:,} more</source>
  <translation>及另外 {count:,} 项</translation></message>
<message><source>any class</source>
  <translation>任意类别</translation></message>
<message><source>any other class</source>
  <translation>其他任意类别</translation></message>
<message><source>as 0 to {top}</source>
  <translation>按 0 至 {top} 的范围</translation></message>
<message><source>as a map with the same codes</source>
  <translation>作为代码相同的地图</translation></message>
<message><source>by map class</source>
  <translation>按地图类别</translation></message>
<message><source>by strata other than the map classes</source>
  <translation>按不同于地图类别的层</translation></message>
<message><source>cannot interpret</source>
  <translation>无法解译</translation></message>
<message><source>cells with no label</source>
  <translation>没有标签的单元格</translation></message>
<message><source>changes to the map after the draw</source>
  <translation>抽样后的地图改动</translation></message>
<message><source>codes mistaken for quantities</source>
  <translation>被误作数量的代码</translation></message>
<message><source>column '{label}'</source>
  <translation>列“{label}”</translation></message>
<message><source>deleted units</source>
  <translation>被删除的单元</translation></message>
<message><source>duplicate locations</source>
  <translation>重复位置</translation></message>
<message><source>each year</source>
  <translation>每年</translation></message>
<message><source>edge {inner:g} to {outer:g} px</source>
  <translation>边缘 {inner:g} 至 {outer:g} 像元</translation></message>
<message><source>edge {outer:g} px</source>
  <translation>边缘 {outer:g} 像元</translation></message>
<message><source>every class</source>
  <translation>每个类别</translation></message>
<message><source>fair</source>
  <translation>一般</translation></message>
<message><source>file {file}, row {row}</source>
  <translation>文件 {file} 第 {row} 行</translation></message>
<message><source>from {low:.6g} (unlikely) to {high:.6g} (likely)</source>
  <translation>从 {low:.6g}（不太可能）到 {high:.6g}（很可能）</translation></message>
<message><source>gaps in spatial coverage</source>
  <translation>空间覆盖缺口</translation></message>
<message><source>ha</source>
  <translation>公顷</translation></message>
<message><source>hectares</source>
  <translation>公顷</translation></message>
<message><source>in no region</source>
  <translation>不在任何区域内</translation></message>
<message><source>interior</source>
  <translation>内部</translation></message>
<message><source>is about in balance</source>
  <translation>大致持平</translation></message>
<message><source>it has too few cells, so it is not clear which classes they belong to. Write 0 in the empty ones.</source>
  <translation>该行单元格过少，无法确定其对应的类别。请在空单元格中填 0。</translation></message>
<message><source>kha</source>
  <translation>千公顷</translation></message>
<message><source>km²</source>
  <translation>平方千米</translation></message>
<message><source>map</source>
  <translation>地图</translation></message>
<message><source>millions of hectares</source>
  <translation>百万公顷</translation></message>
<message><source>mismatched class codes</source>
  <translation>不匹配的类别代码</translation></message>
<message><source>moderate</source>
  <translation>中等</translation></message>
<message><source>moved points</source>
  <translation>被移动的点</translation></message>
<message><source>neither model is clearly better</source>
  <translation>没有哪个模型明显更好</translation></message>
<message><source>no CRS</source>
  <translation>无 CRS</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>没有 TIFF、PNG 或其他栅格</translation></message>
<message><source>no probability</source>
  <translation>无概率</translation></message>
<message><source>no value</source>
  <translation>无值</translation></message>
<message><source>none</source>
  <translation>无</translation></message>
<message><source>one interpreter</source>
  <translation>一名判读员</translation></message>
<message><source>outside the buffer</source>
  <translation>缓冲区外</translation></message>
<message><source>over-predicts</source>
  <translation>预测偏多</translation></message>
<message><source>overall_accuracy: its margin or standard error, in a stratified sample. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy：分层样本中总体精度的误差范围或标准误。simple_random：按 Cochran 公式计算的误差范围。class_area：类别面积的误差范围。fixed_size：给定单元数的最佳利用。</translation></message>
<message><source>p {sign} {limit:g}</source>
  <translation>p {sign} {limit:g}</translation></message>
<message><source>poor</source>
  <translation>差</translation></message>
<message><source>reference</source>
  <translation>参考数据</translation></message>
<message><source>region {code}</source>
  <translation>区域 {code}</translation></message>
<message><source>row '{label}'</source>
  <translation>行“{label}”</translation></message>
<message><source>score {low:g} to {high:g}</source>
  <translation>得分 {low:g} 至 {high:g}</translation></message>
<message><source>slight</source>
  <translation>轻微</translation></message>
<message><source>some of these classes have no row. Export the matrix again.</source>
  <translation>其中一些类别没有对应的行。请重新导出矩阵。</translation></message>
<message><source>square kilometres</source>
  <translation>平方千米</translation></message>
<message><source>substantial</source>
  <translation>高度</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count}：{size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>单元格为空。请填写或删除该行。</translation></message>
<message><source>the change from {before} in {first} to {after} in {last} ({area})</source>
  <translation>从 {first} 年的{before}到 {last} 年的{after}的变化（{area}）</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>类别“{label}”在同一轴上出现了两次。文件中请只保留一个矩阵，每个类别只出现一次。</translation></message>
<message><source>the first model is better</source>
  <translation>第一个模型更好</translation></message>
<message><source>the matrix seems to go on here. Join its parts into one block with no empty row, and delete any other table.</source>
  <translation>矩阵似乎在此处继续。请将各部分合并为没有空行的一块，并删除其他表格。</translation></message>
<message><source>the name '{field}' is in use. Choose another.</source>
  <translation>名称 '{field}' 已被占用。请另选一个。</translation></message>
<message><source>the positive class</source>
  <translation>正类</translation></message>
<message><source>the second model is better</source>
  <translation>第二个模型更好</translation></message>
<message><source>the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in FRACTION_FIELDS.</source>
  <translation>此单元的比例之和为 {total:g}，而不是 {whole}。请更正，或在 FRACTION_FIELDS 中列出所有类别。</translation></message>
<message><source>the unit does not lie in this stratum of the map. Restore its place, or give the original map.</source>
  <translation>该单元不在地图的这一分层内。请恢复其位置，或提供原来的地图。</translation></message>
<message><source>the unit's cluster is needed here.</source>
  <translation>此处需要单元所属的样本群。</translation></message>
<message><source>the whole matrix</source>
  <translation>整个矩阵</translation></message>
<message><source>this differs from other units of its stratum. Use one sample at a time, with its design fields as drawn.</source>
  <translation>此值与同层的其他单元不同。请每次只使用一个样本，并保持抽样时的设计字段不变。</translation></message>
<message><source>this is a list with a map and a reference column, not a matrix. For one row per unit, use Estimate accuracy and area. Otherwise give a header with map, reference and count, then each pair of classes once, and delete all other rows.</source>
  <translation>这是一个含地图列和参考列的列表，而不是矩阵。如果每行是一个单元，请使用“估计精度与面积”。否则，请给出含 map、reference 和 count 的表头，然后每对类别只列一次，并删除所有其他行。</translation></message>
<message><source>this is a share. Give each stratum's area or its pixel count.</source>
  <translation>这是比例。请给出每个层的面积或像元数。</translation></message>
<message><source>this number has no class in its row or above it. Label the row and the column, or put quotes round numbers that hold the separator.</source>
  <translation>此数字所在的行或其上方没有类别。请为该行和该列加上标签，或给含有分隔符的数字加上引号。</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>此行和第一列既可能是类别代码，也可能是计数。请为矩阵添加标签，并在左上角单元格填入“class”之类的词。</translation></message>
<message><source>thousands of hectares</source>
  <translation>千公顷</translation></message>
<message><source>undeclared strata</source>
  <translation>未声明的层</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>无定义：{count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>预测偏少</translation></message>
<message><source>unknown labels</source>
  <translation>未知标签</translation></message>
<message><source>unnamed</source>
  <translation>未命名</translation></message>
<message><source>with its scale tag</source>
  <translation>按其缩放标记</translation></message>
<message><source>within {outer:g} px of {names}</source>
  <translation>距{names} {outer:g} 像元以内</translation></message>
<message><source>{area:,.0f} m²</source>
  <translation>{area:,.0f} m²</translation></message>
<message><source>{area:,.7g} m²</source>
  <translation>{area:,.7g} m²</translation></message>
<message><source>{area} a year</source>
  <translation>每年 {area}</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{code} (pixels: {count:,})</source>
  <translation>{code}（像元：{count:,}）</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{count:,} interpreters</source>
  <translation>{count:,} 名判读员</translation></message>
<message><source>{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name the plot's column in CLUSTER_FIELD.</source>
  <translation>{units:,} 个单元中有 {count:,} 个与其他单元的位置或编号重复，误差范围会过窄。每个单元请只保留一行，或使用“合并标签”。若这些行属于同一样地，请在 CLUSTER_FIELD 中指定样地列。</translation></message>
<message><source>{date}, cloudy</source>
  <translation>{date}，有云</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>已标注 {done:,} / {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{first} and {last}</source>
  <translation>{first}和{last}</translation></message>
<message><source>{first} or {last}</source>
  <translation>{first}或{last}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>距{names} {inner:g} 至 {outer:g} 像元</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval}：{limits}。</translation></message>
<message><source>{level} interval</source>
  <translation>{level} 区间</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>{lower} 至 {upper}</translation></message>
<message><source>{low} to {high}, depending on the question</source>
  <translation>{low} 至 {high}（因问题而异）</translation></message>
<message><source>{names} in all years ({area})</source>
  <translation>所有年份的{names}（{area}）</translation></message>
<message><source>{names} together ({area})</source>
  <translation>{names} 合计（{area}）</translation></message>
<message><source>{name} (adjudication)</source>
  <translation>{name}（裁定）</translation></message>
<message><source>{name} (stable)</source>
  <translation>{name}（未变化）</translation></message>
<message><source>{name} ({gaps:,} of {units:,})</source>
  <translation>{name}（{units:,} 个中的 {gaps:,} 个）</translation></message>
<message><source>{name} cannot be opened as a layer or table: {value}</source>
  <translation>{name} 无法作为图层或表格打开：{value}</translation></message>
<message><source>{name} has no geometries. Give a vector layer.</source>
  <translation>{name} 没有几何图形。请提供矢量图层。</translation></message>
<message><source>{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.</source>
  <translation>{name} 为“{text}”。请提供以英文逗号分隔的数字，如 1,2,5。</translation></message>
<message><source>{name} is '{text}'. Give whole numbers, each only once.</source>
  <translation>{name} 为“{text}”。请提供不重复的整数。</translation></message>
<message><source>{name} is '{text}'. Give whole numbers.</source>
  <translation>{name} 为“{text}”。请提供整数。</translation></message>
<message><source>{name} is '{text}'. Put % after every number or after none, and write decimals with a point, as in 0.5%,1%.</source>
  <translation>{name} 为“{text}”。请在每个数字后都加 % 或都不加，小数用点号书写，如 0.5%,1%。</translation></message>
<message><source>{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give this file as OUTPUT_JSON.</source>
  <translation>{name} 是图层或表格，请以 .gpkg、.csv 或 .geojson 结尾。如需 JSON 格式的数值，请将此文件指定为 OUTPUT_JSON。</translation></message>
<message><source>{name} is about the classes of a map. Give MAP, or leave it out.</source>
  <translation>{name} 针对的是地图的类别。请提供 MAP，或不设置该项。</translation></message>
<message><source>{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start labelling, run this again and choose where to save it.</source>
  <translation>{name} 是临时文件：QGIS 关闭时会将其连同其中的标签一起删除。开始标注前，请重新运行并选择保存位置。</translation></message>
<message><source>{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.</source>
  <translation>{name} 将写为 GeoTIFF。请提供以 .tif 结尾的文件名，而不是“{file}”。</translation></message>
<message><source>{name} merges the classes of one side only, so no pixel could agree. Give the same groups in {other}. If both sides use the same codes, give the same table twice.</source>
  <translation>{name} 只合并了一侧的类别，因此没有像元能够一致。请在 {other} 中给出相同的分组。如果两侧使用相同的代码，请两次都给出同一张表。</translation></message>
<message><source>{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.</source>
  <translation>{name} 必须是 GeoPackage，其他格式无法保存表单。请提供以 .gpkg 结尾的文件名。</translation></message>
<message><source>{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} distances, such as 1,3.</source>
  <translation>{name} 须为 1 至 {limit} 个像元，单位不是米。如需环带，最多可列出 {rings} 个距离，如 1,3。</translation></message>
<message><source>{name} must be shares from 0 to 1, or per cent from 0 to 100.</source>
  <translation>{name} 必须是 0 至 1 的比例，或 0 至 100 的百分数。</translation></message>
<message><source>{name} needs {needed}. Give that too, or leave {name} empty.</source>
  <translation>{name} 需要 {needed}。请一并提供，或将 {name} 留空。</translation></message>
<message><source>{name} was not used. It applies only where TARGET is one of: {targets}.</source>
  <translation>未使用 {name}。它仅在 TARGET 为以下之一时适用：{targets}。</translation></message>
<message><source>{name} would overwrite '{path}', which is also {other} or shares its side files. Choose another name.</source>
  <translation>{name} 将覆盖“{path}”，而该文件同时是 {other}，或与其共用附属文件。请另选名称。</translation></message>
<message><source>{name}: not found in the reference sample.</source>
  <translation>{name}：参考样本中未发现。</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} 个百分点</translation></message>
<message><source>{number}%</source>
  <translation>{number}%</translation></message>
<message><source>{parameter} has '{name}', but the classes are: {classes}.</source>
  <translation>{parameter} 中有 '{name}'，但类别为：{classes}。</translation></message>
<message><source>{parameter} names '{label}', which is not a class of the map. Give codes or names from: {classes}.</source>
  <translation>{parameter} 中的“{label}”不是地图的类别。请从以下代码或名称中选择：{classes}。</translation></message>
<message><source>{part:,} of {whole:,}</source>
  <translation>{part:,} / {whole:,}</translation></message>
<message><source>{pixels} ({metres} m)</source>
  <translation>{pixels}（{metres} 米）</translation></message>
<message><source>{pixels} px</source>
  <translation>{pixels} 像元</translation></message>
<message><source>{pixels} px, {metres} m</source>
  <translation>{pixels} 像元，{metres} 米</translation></message>
<message><source>{reason} ({count:,})</source>
  <translation>{reason}（{count:,}）</translation></message>
<message><source>{rows} {design}</source>
  <translation>{rows}{design}</translation></message>
<message><source>{rows} {design} Not read as classes: {labels}.</source>
  <translation>{rows}{design}未作为类别读取：{labels}。</translation></message>
<message><source>{score} (%)</source>
  <translation>{score}（%）</translation></message>
<message><source>{score} against resolution</source>
  <translation>{score}随分辨率的变化</translation></message>
<message><source>{score}, pixel by pixel</source>
  <translation>逐像元{score}</translation></message>
<message><source>{score}: {verdict}. The difference is {difference} ({lower} to {upper}).</source>
  <translation>{score}：{verdict}。差值为 {difference}（{lower} 至 {upper}）。</translation></message>
<message><source>{sensitivity}: from {first} ({fine}) to {last} ({coarse}).</source>
  <translation>{sensitivity}：从 {first}（{fine}）到 {last}（{coarse}）。</translation></message>
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity}：{steps}。</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>{start:.3g} 至 {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject}：{title}</translation></message>
<message><source>{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that sheet to the front.</source>
  <translation>{text} 只读取了工作簿的一个工作表。如果表格在其他工作表（{sheets}）中，请将其移到最前面。</translation></message>
<message><source>{topic}: {label}</source>
  <translation>{topic}：{label}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>自 {pixels} 像元起{verb}</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what}（{text}，但单元格之和为 {sum:,.12g}）</translation></message>
<message><source>{what} was higher in {last} than in {first}.</source>
  <translation>{what}在 {last} 高于 {first}。</translation></message>
<message><source>{what} was lower in {last} than in {first}.</source>
  <translation>{what}在 {last} 低于 {first}。</translation></message>
<message><source>{what}, at {level} confidence</source>
  <translation>{what}（置信水平 {level}）</translation></message>
<message><source>{what}, {unit} a year</source>
  <translation>{what}，{unit}/年</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{label}” ({name})</source>
  <translation>“{label}” ({name})</translation></message>
<message><source>“{name}”</source>
  <translation>“{name}”</translation></message>
<message><source>† A few units carry this figure, so the margin understates its uncertainty.</source>
  <translation>† 该指标由少数单元决定，因此误差幅度低估了其不确定性。</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† 有界区间明显超出估计值 ± 误差幅度的范围。该结果依据的单元很少，或受样本可能遗漏的错误影响，因此误差幅度低估了其不确定性。</translation></message>
<message><source>† {interval}. The usual ± margin would mislead here, because the figure rests on few units or the sample may have missed some cases.</source>
  <translation>† {interval}。常规的 ± 误差幅度在此会造成误导，因为该数字仅基于少数单元，或样本可能遗漏了某些情况。</translation></message>
</context></TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context><name>MapAssay</name>
<message><source>% of all error</source>
  <translation>% do erro total</translation></message>
<message><source>% of the area</source>
  <translation>% da área</translation></message>
<message><source>% of the sample</source>
  <translation>% da amostra</translation></message>
<message><source>% of the total</source>
  <translation>% do total</translation></message>
<message><source>'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to say which name is which code.</source>
  <translation>'{coded}' contém códigos de classe e '{named}' contém nomes de classe. Informe LEGEND ou MAP, para indicar o código de cada nome.</translation></message>
<message><source>'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.</source>
  <translation>'{field}' não serve como nome de campo. Use até 50 letras, dígitos e _, e comece com uma letra.</translation></message>
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>'{key}' também está na linha {row}. Mantenha só uma das duas.</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>'{label}' ({count:,})</translation></message>
<message><source>'{map}' is '{reference}'</source>
  <translation>'{map}' é '{reference}'</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>'{name}' ({share:.3g}% da área)</translation></message>
<message><source>'{name}' agrees too little with the map, so it has a weight of 0.</source>
  <translation>“{name}” concorda muito pouco com o mapa, por isso tem peso 0.</translation></message>
<message><source>'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the stratum is not that of the unit with the same id. Leave it out, or merge it with its own sample.</source>
  <translation>'{name}' pertence a outra amostra: em {differing:,} de suas {rows:,} linhas, a semente ou o estrato não é o da unidade com o mesmo identificador. Deixe-o de fora ou mescle-o com a sua própria amostra.</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>'{name}' pertence a outra amostra: {far:,} de seus {rows:,} pontos ficam a mais de {limit:,.0f} m da unidade de mesmo id, como {ids}. {remedy}</translation></message>
<message><source>'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple random sample. If it was drawn by these classes, set DESIGN to stratified.</source>
  <translation>'{name}' cobre {area:.1%} da área, mas tem {share:.1%} das unidades; logo, não é uma amostra aleatória simples. Se foi sorteada por essas classes, defina DESIGN como stratified.</translation></message>
<message><source>'{name}' does not say which classes there are. Give MAP or LEGEND.</source>
  <translation>'{name}' não diz quais são as classes. Informe MAP ou LEGEND.</translation></message>
<message><source>'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.</source>
  <translation>'{name}' tem outra grade ou outro SRC. Foi lido na grade do mapa, por vizinho mais próximo.</translation></message>
<message><source>'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a column that groups its polygons.</source>
  <translation>'{name}' tem mais de {limit:,} regiões, que é o limite. Em REGION_FIELD, escolha uma coluna que agrupe seus polígonos.</translation></message>
<message><source>'{name}' has more than {limit:,} rows, which is the limit.</source>
  <translation>'{name}' tem mais de {limit:,} linhas, que é o limite.</translation></message>
<message><source>'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.</source>
  <translation>'{name}' não tem SRC, por isso as manchas têm pixels, mas não hectares. Atribua seu SRC.</translation></message>
<message><source>'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING and MIN_AREA_HA to 0.</source>
  <translation>'{name}' não tem SRC, por isso não há metros nem hectares. Atribua seu SRC ou defina SPACING e MIN_AREA_HA como 0.</translation></message>
<message><source>'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.</source>
  <translation>'{name}' não tem localizações. Informe uma camada de pontos ou defina X_FIELD e Y_FIELD.</translation></message>
<message><source>'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata value and MASK.</source>
  <translation>'{name}' não tem pixel com probabilidade: todos são 0, estão sem dados ou foram excluídos. Verifique seu valor sem dados e MASK.</translation></message>
<message><source>'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. Check its nodata value and MASK.</source>
  <translation>'{name}' não tem pixel com probabilidades: todos estão sem dados, com 0 em todas as bandas ou fora da máscara. Verifique seu valor sem dados e MASK.</translation></message>
<message><source>'{name}' has no polygons. Give a layer of polygons.</source>
  <translation>'{name}' não tem polígonos. Informe uma camada de polígonos.</translation></message>
<message><source>'{name}' has no units. Give a sample, as from Draw sample.</source>
  <translation>'{name}' não tem unidades. Informe uma amostra, como a de “Sortear amostra”.</translation></message>
<message><source>'{name}' has several bands. LAYERS takes rasters of one band: give this one as PROBABILITIES.</source>
  <translation>'{name}' tem várias bandas. LAYERS aceita rasters de uma banda: informe este em PROBABILITIES.</translation></message>
<message><source>'{name}' has several bands. Which one should be read? Give its number as {parameter}. The bands are {bands}.</source>
  <translation>'{name}' tem várias bandas. Qual deve ser lida? Informe o número dela em {parameter}. As bandas são {bands}.</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>'{name}' tem {count:,} feições, mas só foi possível ler {rows:,}. Copie o arquivo de novo ou restaure-o. Se as demais foram excluídas de propósito, exporte-o para um novo arquivo.</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>'{name}' tem {width} × {height} pixels e '{label}' tem {label_width} × {label_height}. Se não forem ambos georreferenciados, devem ter o mesmo tamanho.</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>'{name}' contém vários rasters. Escolha um deles: {parts}.</translation></message>
<message><source>'{name}' holds strata, and not the quantity. As {parameter}, give the map of the quantity itself.</source>
  <translation>'{name}' contém estratos, e não a quantidade. Como {parameter}, informe o mapa da própria quantidade.</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>'{name}' contém o valor {value:.6g}, que não é uma probabilidade em uma escala de 0 a {certain:g}. Se for valor de preenchimento, declare-o como valor sem dados; se estiver em uma banda de rótulo, deixe-a fora de BANDS; se os valores forem logits, aplique softmax antes. Caso contrário, verifique SCALE.</translation></message>
<message><source>'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.</source>
  <translation>'{name}' é um arquivo ZIP. Descompacte-o e informe o raster que ele contém.</translation></message>
<message><source>'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, run Rasterize (vector to raster) with a field of class codes, and give the result.</source>
  <translation>'{name}' é uma camada vetorial ou uma tabela, mas é preciso um raster. Para um mapa de polígonos, execute Rasterizar (vetor para raster) com um campo de códigos de classe e informe o resultado.</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>'{name}' é uma camada web ou virtual, cujos valores de pixel não podem ser contados. Exporte antes as classes como GeoTIFF.</translation></message>
<message><source>'{name}' is an interpreter's blind copy, which does not hold the sample's design. Run Merge labels on it, with the form as “Sample” (SAMPLE), and give the result here.</source>
  <translation>'{name}' é a cópia cega de um intérprete e não contém o desenho da amostra. Execute Mesclar rótulos com ela, com o formulário como “Amostra” (SAMPLE), e informe aqui o resultado.</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>'{name}' está vazio. Verifique se o arquivo e a planilha são os corretos.</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>'{name}' foi informado duas vezes e concordaria consigo mesmo. Informe cada arquivo uma só vez, em LABELS ou em ADJUDICATED.</translation></message>
<message><source>'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its own program, and save the table as CSV UTF-8 or XLSX.</source>
  <translation>'{name}' não é um arquivo de texto. Se for um ZIP, descompacte-o. Caso contrário, abra-o no próprio programa e salve a tabela como CSV UTF-8 ou XLSX.</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>'{name}' não é texto em {encoding}. Salve-o como CSV UTF-8 ou informe em ENCODING sua codificação, como em {name}:cp1252. Outras são cp1251, gbk e utf-16.</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>'{name}' é a saída de uma mesclagem anterior e tem um voto. Se os arquivos que a originaram também forem informados, seus rótulos contam em dobro: nesse caso, informe-a em SAMPLE.</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>'{name}' parece uma imagem colorida, não um mapa de classes. Informe o raster de códigos de classe que a originou; ao exportar do QGIS, escolha dados brutos, e não imagem renderizada. Se a banda {band} contém mesmo códigos de classe, salve-a sozinha com “Reorganizar bandas” ou gdal_translate -b {band}.</translation></message>
<message><source>'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, its nodata, IGNORE and MASK, or give BREAKS.</source>
  <translation>'{name}' mostra menos de dois valores diferentes, por isso não é possível escolher quebras. Confira sua banda, seu valor sem dados, IGNORE e MASK, ou informe BREAKS.</translation></message>
<message><source>'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).</source>
  <translation>'{name}' vai de {west:.9g} a {east:.9g} em x e de {south:.9g} a {north:.9g} em y ({crs}).</translation></message>
<message><source>'{name}' was read with its unsaved edits. Save them, or the run cannot be repeated.</source>
  <translation>A camada '{name}' foi lida com edições não salvas. Salve-as, ou não será possível repetir a execução.</translation></message>
<message><source>'{path}' cannot be read, so it may hold labels that would be lost. Choose another file, or delete that one yourself.</source>
  <translation>Não é possível ler '{path}', que pode conter rótulos que seriam perdidos. Escolha outro arquivo ou exclua esse você mesmo.</translation></message>
<message><source>'{path}' cannot be written. Check that the folder can be written to, that the disk has room and that no other program has the file open. ({cause})</source>
  <translation>Não é possível gravar '{path}'. Verifique se a pasta permite gravação, se há espaço em disco e se o arquivo não está aberto em outro programa. ({cause})</translation></message>
<message><source>'{path}' has no known layer format. End it in .gpkg or .csv.</source>
  <translation>'{path}' não tem um formato de camada conhecido. Use a extensão .gpkg ou .csv.</translation></message>
<message><source>'{path}' has several sheets or layers, which would all be lost. Choose another file.</source>
  <translation>'{path}' tem várias planilhas ou camadas, e todas seriam perdidas. Escolha outro arquivo.</translation></message>
<message><source>'{path}' holds labels ({count:,}) that would be lost if it were overwritten. Choose another file, or delete that one yourself.</source>
  <translation>'{path}' contém rótulos ({count:,}) que seriam perdidos se fosse sobrescrito. Escolha outro arquivo ou apague esse você mesmo.</translation></message>
<message><source>'{path}' holds the layer '{layer}', which may have labels and has no place in a blind copy. Choose another folder.</source>
  <translation>'{path}' contém a camada '{layer}', que pode ter rótulos e não deve estar em uma cópia cega. Escolha outra pasta.</translation></message>
<message><source>'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS project and close it in other programs, or choose another name.</source>
  <translation>'{path}' está aberto ou protegido e não pode ser substituído. Remova a camada dele do projeto do QGIS e feche-o em outros programas, ou escolha outro nome.</translation></message>
<message><source>'{path}' is to be a workbook, so end it in .xlsx.</source>
  <translation>'{path}' será uma pasta de trabalho, então termine o nome em .xlsx.</translation></message>
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>'{path}' foi alterado durante a gravação da saída, e essa alteração seria perdida. Execute o algoritmo novamente.</translation></message>
<message><source>'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the column of pixel counts in STRATA_SIZE_FIELD.</source>
  <translation>'{table}' dá áreas, e STRATA_PIXEL_SIZE é para contagens de pixels. Deixe-o vazio ou indique a coluna de contagens em STRATA_SIZE_FIELD.</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>'{table}' não dá o tamanho de nenhum estrato. Preencha pixels ou area_ha.</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>'{table}' não tem a coluna '{name}'. Suas colunas são: {found}. {remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>'{table}' não tem rótulos, e seus números não formam um quadrado (linhas: {rows:,}; colunas: {columns:,}). Indique as classes na primeira linha e na primeira coluna.</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on both axes.</source>
  <translation>'{table}' não tem rótulos, então suas classes foram numeradas de {first} a {last}, na mesma ordem nos dois eixos.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>'{table}' não tem localizações, exigidas por MAP. Informe uma camada de pontos ou uma tabela com as colunas lon e lat, ou x e y.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' não tem localizações, e MAP precisa delas. Se a amostra foi sorteada deste mapa, omita MAP: a amostra contém as classes e seus tamanhos. Caso contrário, informe a camada de pontos ou indique as colunas de coordenadas em X_FIELD e Y_FIELD.</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' não tem localizações, exigidas por {parameter}. Informe uma camada de pontos ou indique as colunas de coordenadas em X_FIELD e Y_FIELD.</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>'{table}' não tem unidade nestes estratos: {strata}. Rotule unidades neles, some o tamanho de cada um a um estrato semelhante, ou apague-o de STRATA_TABLE para excluir sua área.</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>'{table}' não tem unidades. Verifique o filtro e a seleção.</translation></message>
<message><source>'{table}' has one row and no column that names the strata. If each column is a stratum, turn the table round: give each stratum a row, with the columns stratum and pixels or area_ha.</source>
  <translation>'{table}' tem uma só linha e nenhuma coluna que nomeie os estratos. Se cada coluna for um estrato, transponha a tabela: dê a cada estrato uma linha, com as colunas stratum e pixels ou area_ha.</translation></message>
<message><source>'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If several people labelled the same units, use Merge labels first.</source>
  <translation>'{table}' tem linhas que repetem uma unidade ou não foram sorteadas: {count:,}. Mantenha uma linha por unidade. Se várias pessoas rotularam as mesmas unidades, use antes Mesclar rótulos.</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>'{table}' tem várias colunas chamadas '{name}'. Renomeie todas, menos uma.</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>'{table}' não contém uma matriz de erros. Coloque as classes na primeira linha e na primeira coluna, com vírgula, ponto e vírgula ou tabulação entre as células.</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>'{table}' contém proporções, porcentagens ou áreas, não contagens inteiras. As áreas e seus intervalos exigem o número de unidades amostrais de cada célula. Informe as contagens ou omita STRATA_TABLE.</translation></message>
<message><source>'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}</source>
  <translation>Faltam estas colunas em '{table}': {names}. Suas colunas são: {found}. {remedy}</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>'{table}' lista mais de {limit:,} classes, que é o limite.</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>'{table}' lista mais de {limit:,} estratos, que é o limite.</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>'{table}' não lista nenhuma classe. Adicione uma linha para cada uma.</translation></message>
<message><source>'{table}' was read as a list of pairs with their counts.</source>
  <translation>'{table}' foi lido como uma lista de pares com suas contagens.</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>'{table}', linha {row}, coluna '{column}': {problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>'{table}', linha {row}: o número de campos é {found}, mas o cabeçalho tem {width}. Coloque entre aspas todo texto ou número que contenha o separador.</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>'{table}', linha {row}: {problem}</translation></message>
<message><source>'{text}' cannot be a count or an area.</source>
  <translation>'{text}' não pode ser uma contagem nem uma área.</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>'{text}' pode ser {point:g} ou {comma:g}. Escreva-o sem separador de milhar ou acrescente uma casa decimal.</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>'{text}' tem vírgula decimal, mas outras linhas têm ponto. Use só um dos dois.</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>'{text}' tem letras que não puderam ser lidas. Defina a codificação nas propriedades da camada ou salve o arquivo em UTF-8.</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>'{text}' não tem sinal de porcentagem, mas outras células têm. Use uma só unidade de medida e apague as linhas e colunas que não são classes.</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>'{text}' não é uma cor. Escreva no formato #1b7837 ou 27,120,55.</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>'{text}' não é um número. Informe só o número.</translation></message>
<message><source>'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round would swap user's and producer's accuracy. Correct ROWS or that cell.</source>
  <translation>'{text}' indica que as linhas representam “{stated}”, mas ROWS é {given}. A inversão trocaria a acurácia do usuário pela do produtor. Corrija ROWS ou essa célula.</translation></message>
<message><source>0 gives no intervals.</source>
  <translation>Com 0, não há intervalos.</translation></message>
<message><source>0 or a fill value in every band</source>
  <translation>0 ou valor de preenchimento em todas as bandas</translation></message>
<message><source>0 where one class is certain, and 1 where all are equally probable.</source>
  <translation>0 onde há certeza de uma classe e 1 onde todas são igualmente prováveis.</translation></message>
<message><source>1 is ambiguous, 2 is in between and 3 is confident.</source>
  <translation>1 é ambíguo, 2 é intermediário e 3 é confiante.</translation></message>
<message><source>A CSV, TSV, TXT, XLSX, XLS, ODS or DBF file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>Um arquivo CSV, TSV, TXT, XLSX, XLS, ODS ou DBF com as classes no topo e na lateral. De uma pasta de trabalho, lê-se a primeira planilha. Intervalos e áreas exigem contagens inteiras.</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>Um GeoPackage com todas as unidades, com o delineamento oculto. Salve-o em uma pasta permanente.</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>Um GeoTIFF com um nome e uma cor para cada estrato.</translation></message>
<message><source>A GeoTIFF. Keep it if you may want to add units later.</source>
  <translation>Um GeoTIFF. Guarde-o caso queira acrescentar unidades depois.</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>Um GeoTIFF: 1 concordam, 2 discordam, 3 válido só no mapa, 4 só na referência.</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>O bootstrap só reutiliza as unidades disponíveis; por isso, não enxerga erros que a amostra não detectou, e seus intervalos podem ser estreitos demais para classes raras. Relate os resultados das outras seções.</translation></message>
<message><source>A check is not listed if the inputs do not allow it.</source>
  <translation>Uma verificação não aparece se os dados de entrada não permitem fazê-la.</translation></message>
<message><source>A class</source>
  <translation>Uma classe</translation></message>
<message><source>A class at neither date</source>
  <translation>Sem classe nas duas datas</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>Com classe só na data anterior</translation></message>
<message><source>A class at the later date only</source>
  <translation>Com classe só na data posterior</translation></message>
<message><source>A class's areas in the subregions do not add up to its area in the whole. For the whole, report the whole's own estimate.</source>
  <translation>As áreas de uma classe nas sub-regiões não somam sua área no todo. Para o todo, informe a estimativa do próprio todo.</translation></message>
<message><source>A class, or a number such as tree cover or height. With auto, it is a number if the map is continuous or holds the strata of a quantity.</source>
  <translation>Uma classe, ou um número como cobertura arbórea ou altura. Com auto, é um número se o mapa for contínuo ou contiver os estratos de uma quantidade.</translation></message>
<message><source>A confidence level of {level:g}% is not possible. Give at least 50 and under 100, such as 95.</source>
  <translation>Um nível de confiança de {level:g}% não é possível. Informe pelo menos 50 e menos de 100, como 95.</translation></message>
<message><source>A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns it off.</source>
  <translation>Uma verificação dos erros padrão por reamostragem dentro dos estratos. O usual é 1000; 0 desativa.</translation></message>
<message><source>A dash is a score that is undefined, as nothing is in its denominator.</source>
  <translation>Um traço indica uma métrica indefinida, pois seu denominador é zero.</translation></message>
<message><source>A dash means that the reference does not have the class.</source>
  <translation>Um traço significa que a referência não tem a classe.</translation></message>
<message><source>A dash means that the sample shows no variance for the area.</source>
  <translation>Um traço significa que a amostra não mostra variância para a área.</translation></message>
<message><source>A dash means undefined, because the map or the reference does not have the class.</source>
  <translation>Um traço significa indefinido, porque o mapa ou a referência não tem a classe.</translation></message>
<message><source>A dash means undefined: neither the map nor the reference has the class.</source>
  <translation>Um traço significa indefinido: nem o mapa nem a referência têm a classe.</translation></message>
<message><source>A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy needs a unit that has it as reference.</source>
  <translation>Um traço significa indefinido: a acurácia do usuário exige uma unidade mapeada como a classe, e a do produtor, uma unidade que a tenha como referência.</translation></message>
<message><source>A dash stands for a percentage of an estimate of 0, which is undefined.</source>
  <translation>Um traço indica uma porcentagem de uma estimativa igual a 0, que é indefinida.</translation></message>
<message><source>A failed check stops the run, because the figures would probably be wrong. If you are sure that they are right, list the check's name here, such as uneven_cover. The report then opens by saying so.</source>
  <translation>Uma verificação reprovada interrompe a execução, pois os números provavelmente estariam errados. Se souber que não é o caso, informe aqui o nome dela, como uneven_cover. O relatório dirá isso no início.</translation></message>
<message><source>A file for each date, or a stack with dated bands. The form and the blind copies get small pictures (chips) and the values of each unit on each date.</source>
  <translation>Um arquivo por data, ou uma pilha com bandas datadas. O formulário e as cópias cegas recebem pequenas imagens (recortes) e os valores de cada unidade em cada data.</translation></message>
<message><source>A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were analysed as one sample.</source>
  <translation>Um primeiro sorteio (n = {first:,}) foi ampliado com mais unidades (n = {added:,}), e todas foram analisadas como uma só amostra.</translation></message>
<message><source>A first sample from MapAssay, with its labels. No stratum gets fewer units than it has.</source>
  <translation>Uma primeira amostra de MapAssay, com seus rótulos. Nenhum estrato fica com menos unidades do que já tem.</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>Um mapa perfeito alcançaria o anel externo em todos os eixos.</translation></message>
<message><source>A folder with each chart of the report as an SVG file, for Word or Inkscape.</source>
  <translation>Uma pasta com cada gráfico do relatório em arquivo SVG, para o Word ou o Inkscape.</translation></message>
<message><source>A form asks for a class at each date, or for one class and its year. Clear DATES or EVENT_YEARS.</source>
  <translation>Um formulário pede uma classe em cada data, ou uma classe e seu ano. Limpe DATES ou EVENT_YEARS.</translation></message>
<message><source>A form can ask at most {limit:,} questions.</source>
  <translation>Um formulário pode ter no máximo {limit:,} perguntas.</translation></message>
<message><source>A form from Make reference form needs only the target classes and the periods.</source>
  <translation>Um formulário de Criar formulário de referência só precisa das classes-alvo e dos períodos.</translation></message>
<message><source>A form holds at most {dates:,} dates of {bands} bands each. Give fewer. If the bands of a file are different dates, put its date in the name of each.</source>
  <translation>Um formulário comporta no máximo {dates:,} datas de {bands} bandas cada. Forneça menos. Se as bandas de um arquivo são datas diferentes, ponha a data no nome de cada uma.</translation></message>
<message><source>A form needs one point per unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>Um formulário exige um ponto por unidade, o que '{name}' não tem. Execute antes “Centroides” ou “Multipartes para partes simples”.</translation></message>
<message><source>A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and set ANSWER to class.</source>
  <translation>Um formulário que pede um número não tem anos. Limpe DATES e EVENT_YEARS, ou informe uma LEGEND e defina ANSWER como class.</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>Uma lacuna na linha indica acurácia indefinida.</translation></message>
<message><source>A majority vote settled {count:,} of the labels.</source>
  <translation>O voto da maioria decidiu {count:,} dos rótulos.</translation></message>
<message><source>A margin on the areas of classes</source>
  <translation>Uma margem para as áreas das classes</translation></message>
<message><source>A margin on the overall accuracy</source>
  <translation>Uma margem para a acurácia global</translation></message>
<message><source>A mask for each date of the imagery, with 0 where the sky is clear.</source>
  <translation>Uma máscara para cada data das imagens, com 0 onde o céu está limpo.</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Uma máscara por tile. Onde ela não é 0 nem sem dados, o rótulo não é válido.</translation></message>
<message><source>A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. {remedy}</source>
  <translation>Um mínimo de {asked:,} unidades por estrato não cabe em uma amostra de {size:,}, por isso foi reduzido para {floor:,}. {remedy}</translation></message>
<message><source>A number</source>
  <translation>Um número</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>Uma mancha é um grupo conexo de pixels cuja maior probabilidade fica abaixo do limiar e que, com um mapa, são de uma só classe. As manchas são ordenadas por área vezes (1 menos a confiança média), e cada uma recebe um ponto bem no seu interior.</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>Uma mancha é formada por pixels que compartilham um lado e cuja maior probabilidade fica abaixo de {limit:g}.</translation></message>
<message><source>A patch was skipped if its point lay within {metres:,.7g} m of a site.</source>
  <translation>Uma mancha foi ignorada se seu ponto ficava a até {metres:,.7g} m de um local.</translation></message>
<message><source>A pixel belongs to the region that holds its centre.</source>
  <translation>Um pixel pertence à região que contém o seu centro.</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION can reverse that. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>Um pixel é positivo deste valor para cima, como 0.5 para probabilidades. THRESHOLD_DIRECTION inverte o sentido. A escala e o deslocamento da banda são aplicados antes, como no QGIS.</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>O pixel recebe a classe do polígono que contém seu centro. Onde polígonos de classes diferentes se sobrepõem, ele é excluído.</translation></message>
<message><source>A pixel that met both rules went to the buffer.</source>
  <translation>Um pixel que atendia às duas regras ficou no buffer.</translation></message>
<message><source>A pixel whose highest probability is above this is confident.</source>
  <translation>Um pixel cuja maior probabilidade fica acima deste valor é confiante.</translation></message>
<message><source>A pixel whose highest probability is below this is ambiguous.</source>
  <translation>Um pixel cuja maior probabilidade fica abaixo deste valor é ambíguo.</translation></message>
<message><source>A plan needs each stratum to lie within one map class, but the pilot has several in: {strata}. Give the MAP that the pilot was drawn from, or leave MAP out.</source>
  <translation>Um plano exige que cada estrato esteja contido em uma só classe do mapa, mas a amostra-piloto tem várias em: {strata}. Informe em MAP o mapa de que ela foi sorteada ou omita MAP.</translation></message>
<message><source>A plot file to upload there. Its export comes back through Merge labels.</source>
  <translation>Um arquivo de parcelas para carregar lá. A exportação retorna por “Mesclar rótulos”.</translation></message>
<message><source>A probability from 0 to 1.</source>
  <translation>Uma probabilidade de 0 a 1.</translation></message>
<message><source>A raster of class codes. Its nodata is left out.</source>
  <translation>Um raster de códigos de classe. Os pixels sem dados são excluídos.</translation></message>
<message><source>A raster of class codes. The strata have its grid.</source>
  <translation>Um raster de códigos de classe. Os estratos terão a mesma grade.</translation></message>
<message><source>A raster whose values are the strata.</source>
  <translation>Um raster cujos valores são os estratos.</translation></message>
<message><source>A raster whose values are the strata. Not needed with a strata table or a pilot.</source>
  <translation>Um raster cujos valores são os estratos. Dispensável com uma tabela de estratos ou uma amostra-piloto.</translation></message>
<message><source>A raster with a band for each class. A single band stands for two classes: p and 1 - p. If each class has its own raster, give them as LAYERS.</source>
  <translation>Um raster com uma banda por classe. Uma banda única representa duas classes: p e 1 - p. Se cada classe tem seu próprio raster, informe-os em LAYERS.</translation></message>
<message><source>A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By default, the text before the first underscore, if that forms groups.</source>
  <translation>Uma expressão regular cujo primeiro grupo é o evento, como ^(EMSR[0-9]+). Por padrão, o texto antes do primeiro sublinhado, se isso formar grupos.</translation></message>
<message><source>A regular grid cannot have an exact size. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>Uma malha regular não atinge um tamanho exato. Ela tem {units:,} unidades, das {size:,} permitidas.</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>Cada linha soma 100.</translation></message>
<message><source>A row for each date and class.</source>
  <translation>Uma linha por data e classe.</translation></message>
<message><source>A row for each figure, with its standard error and limits.</source>
  <translation>Uma linha por resultado, com seu erro padrão e seus limites.</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>Uma linha para cada par de classe do mapa e classe de referência, em pixels, hectares e proporções.</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>Uma linha para cada par de classe do mapa e classe de referência, em unidades e em proporção da área.</translation></message>
<message><source>A row for each period and pair of classes.</source>
  <translation>Uma linha por período e par de classes.</translation></message>
<message><source>A row for each period, each step or year, and their difference.</source>
  <translation>Uma linha por período, por passo ou ano, e a sua diferença.</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>Uma linha para cada sub-região e classe. Gerada só se houver sub-regiões.</translation></message>
<message><source>A sample from MapAssay needs nothing more. For points from another tool, add the map and say how they were chosen. For a plain table, name its map class column and add a strata table.</source>
  <translation>Uma amostra de MapAssay não precisa de mais nada. Para pontos de outra ferramenta, adicione o mapa e diga como foram escolhidos. Para uma tabela simples, indique a coluna da classe do mapa e adicione uma tabela de estratos.</translation></message>
<message><source>A sample from MapAssay needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>Uma amostra de MapAssay só precisa das probabilidades. Para outra, adicione o mapa ou os estratos de que foi sorteada. Se as bandas não forem as classes 1, 2, 3 e assim por diante, informe seus códigos de classe.</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>Uma amostra de tamanho {size:,} ultrapassa o limite de {limit:,} unidades.</translation></message>
<message><source>A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise SIZE if you can.</source>
  <translation>Uma amostra de {size:,} é pequena demais para dar cerca de {asked:,} unidades a cada classe que importa. Aumente SIZE, se puder.</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>Um segundo mapa exige um primeiro, com uma classe em cada unidade. Informe MAP ou MAP_FIELD.</translation></message>
<message><source>A second map needs a first one. Give MAP or MAP_FIELD.</source>
  <translation>Um segundo mapa exige um primeiro. Informe MAP ou MAP_FIELD.</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>Um segundo mapa foi avaliado nas mesmas unidades, e a diferença de acurácia global foi estimada a partir das diferenças pareadas.</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>A sensibilidade é dada em porcentagem, acima de 0 e no máximo 100. Para 'qualquer pixel', informe um valor ínfimo, como 0.000001.</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>Proporção ou porcentagem. Com duas classes, a maior probabilidade nunca é inferior a 0.5, então o valor deve ser maior que isso.</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean 100% probability. If that is wrong, set SCALE.</source>
  <translation>Uma banda única não tem soma que revele sua escala. Pela amplitude dos valores, considerou-se que {top} indica certeza. Se isso estiver errado, defina SCALE.</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>Cada unidade é considerada certa ou errada segundo sua maior classe de referência.</translation></message>
<message><source>A slope for each stratum</source>
  <translation>Uma inclinação para cada estrato</translation></message>
<message><source>A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or label more.</source>
  <translation>Uma inclinação por estrato exige pelo menos 3 unidades rotuladas em cada um. Defina SLOPES como common, ou rotule mais.</translation></message>
<message><source>A slope for each stratum needs the map's mean in each. Give the strata raster as STRATA, add a column map_mean to STRATA_TABLE, or set SLOPES to common.</source>
  <translation>Uma inclinação por estrato exige a média do mapa em cada um. Informe o raster de estratos como STRATA, acrescente uma coluna map_mean a STRATA_TABLE, ou defina SLOPES como common.</translation></message>
<message><source>A slope for each stratum needs their exact sizes, and this sample only estimates them. Set SLOPES to common.</source>
  <translation>Uma inclinação por estrato exige seus tamanhos exatos, e esta amostra apenas os estima. Defina SLOPES como common.</translation></message>
<message><source>A span such as 2015-2024. The form asks for one class and the year of the change.</source>
  <translation>Um intervalo como 2015-2024. O formulário pede uma classe e o ano da mudança.</translation></message>
<message><source>A stratified design samples each class separately, so rare ones get enough units. Simple ignores the classes. Systematic is a regular grid with a random start. Spread is stratified and covers each class evenly, which usually gives smaller margins.</source>
  <translation>A opção stratified amostra cada classe à parte, para que as raras tenham unidades suficientes. A opção simple ignora as classes. A opção systematic é uma malha regular com início aleatório. A opção spread é estratificada e cobre cada classe de modo uniforme, o que costuma dar margens menores.</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of classes.</source>
  <translation>Uma estimativa estratificada exige o tamanho de cada estrato. Informe STRATA_TABLE, STRATA ou um MAP de classes.</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>Os erros de um estrato são repartidos entre as outras classes em proporção à área errada de cada uma. Uma amostra-piloto mostraria onde eles realmente estão.</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>Um subpatch é positivo quando a porcentagem de positivos entre seus pixels válidos é pelo menos igual à sensibilidade.</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>Um subpatch é positivo quando pelo menos esta proporção de seus pixels válidos é positiva. Sempre em porcentagem: 0.5 é meio por cento. Por padrão, 5,10,25,50,75.</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>Um subpatch recebe sua classe válida mais frequente e, no empate, o menor código.</translation></message>
<message><source>A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units in every stratum.</source>
  <translation>Uma sub-região precisa de pelo menos {least} unidades, em estratos que cubram mais de {share:.0f}% dela. Para obter resultados de cada uma, informe as sub-regiões como “Regiões” (REGIONS) em Criar estratos e sorteie unidades em cada estrato.</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>Uma varredura aceita no máximo {sizes} tamanhos e {sensitivities} sensibilidades. Informe menos.</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>Uma tabela com as colunas code e name e, opcionalmente, color e group. Classes do mesmo grupo são mescladas. Sem ela, nomes e cores vêm do estilo ou da tabela de atributos do mapa.</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>Uma tabela com as colunas code e name e, opcionalmente, color. Sem ela, as classes recebem os nomes das bandas.</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>Uma tabela com as colunas code e name, para associar nomes a códigos e detectar rótulos inválidos. Dispensável se um dos arquivos for um formulário de referência, que já traz suas classes.</translation></message>
<message><source>A table with the columns field, title and choices. Put commas between the choices, or leave them out for free text.</source>
  <translation>Uma tabela com as colunas field, title e choices. Separe as opções com vírgulas, ou omita-as para texto livre.</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Each number is the stratum's total, with any earlier units.</source>
  <translation>Uma tabela com as colunas stratum e units, como a gerada por “Planejar amostra”. As unidades são totais.</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>Um tile com métrica indefinida, como a revocação sem rótulo positivo, é contado, mas fica fora dessa média.</translation></message>
<message><source>A unit as a whole agrees only if every question does, and is in conflict if any question is.</source>
  <translation>Uma unidade só concorda se todas as perguntas concordam, e está em conflito se alguma estiver.</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>A confiança de uma unidade é a probabilidade de sua classe mais provável, e a unidade está certa se essa classe for seu rótulo de referência. Cada resultado é uma razão entre dois totais, ponderados pelo delineamento amostral (Stehman 2014).</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>Um valor está listado como positivo e como negativo. Liste-o uma só vez.</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>Um número inteiro por banda, como 10,20,30. Por padrão, 1, 2, 3 e assim por diante, ou 0 a 8 para o Dynamic World. Uma banda única leva dois códigos: o de p, depois o de 1 - p.</translation></message>
<message><source>ACCEPT lists '{name}', which is not the name of a check. The checks are: {checks}.</source>
  <translation>ACCEPT inclui '{name}', que não é o nome de uma verificação. As verificações são: {checks}.</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA ({size})</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA ({size}; sensibilidade de {sensitivity:g}%)</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>O ARLA não mescla classes. Remova a coluna group da legenda ou recodifique os rasters antes.</translation></message>
<message><source>ARLA scores the map again in squares of several sizes, where small label errors count less.</source>
  <translation>O ARLA avalia o mapa de novo em quadrados de vários tamanhos, nos quais pequenos erros do rótulo contam menos.</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA, toda a varredura</translation></message>
<message><source>About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.</source>
  <translation>Cerca de {share:.0%} do mapa dentro de MASK fica fora da área em que a amostra foi sorteada, e os números não valeriam ali. Informe a máscara do sorteio, ou sorteie uma nova amostra.</translation></message>
<message><source>Above the threshold</source>
  <translation>Acima do limiar</translation></message>
<message><source>Above: estimate ± margin. Below: {interval}.</source>
  <translation>Acima: estimativa ± margem de erro. Abaixo: {interval}.</translation></message>
<message><source>Accuracies were computed with no design weights and describe the sample only. No areas were estimated, as that needs a probability sample (Olofsson et al. 2014).</source>
  <translation>As acurácias foram calculadas sem pesos amostrais e descrevem só a amostra. Não foram estimadas áreas, pois isso exige uma amostra probabilística (Olofsson et al. 2014).</translation></message>
<message><source>Accuracy</source>
  <translation>Acurácia</translation></message>
<message><source>Accuracy (%)</source>
  <translation>Acurácia (%)</translation></message>
<message><source>Accuracy against the share kept</source>
  <translation>Acurácia em função da proporção mantida</translation></message>
<message><source>Accuracy and area</source>
  <translation>Acurácia e área</translation></message>
<message><source>Accuracy by class</source>
  <translation>Acurácia por classe</translation></message>
<message><source>Accuracy by class and zone (%)</source>
  <translation>Acurácia por classe e zona (%)</translation></message>
<message><source>Accuracy by either label, in per cent</source>
  <translation>Acurácia por qualquer dos rótulos, em por cento</translation></message>
<message><source>Accuracy by subregion</source>
  <translation>Acurácia por sub-região</translation></message>
<message><source>Accuracy of a bin</source>
  <translation>Acurácia da faixa</translation></message>
<message><source>Accuracy of the first map</source>
  <translation>Acurácia do primeiro mapa</translation></message>
<message><source>Accuracy of the second map</source>
  <translation>Acurácia do segundo mapa</translation></message>
<message><source>Accuracy of what is kept</source>
  <translation>Acurácia do que é mantido</translation></message>
<message><source>Accuracy profile</source>
  <translation>Perfil de acurácia</translation></message>
<message><source>Accuracy was also computed with the map counted as right where it had a unit's first or second label.</source>
  <translation>A acurácia também foi calculada contando o mapa como correto onde tinha o primeiro ou o segundo rótulo da unidade.</translation></message>
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>Acurácia de {low:.0%} a {high:.0%}</translation></message>
<message><source>Acres</source>
  <translation>Acres</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>O método Adaptive Resolution Label Aggregation divide os dois rasters em subpatches e dá a cada um uma única classe antes de avaliar. Pequenas falhas do rótulo desaparecem, e os grandes erros do modelo permanecem. As métricas por pixel e duas linhas de base aparecem ao lado.</translation></message>
<message><source>Add a view</source>
  <translation>Adicionar uma vista</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>Acrescente como os rótulos de referência foram obtidos: a fonte, sua data e as regras de rotulagem.</translation></message>
<message><source>Add or rename one.</source>
  <translation>Adicione ou renomeie uma.</translation></message>
<message><source>Add or rename them.</source>
  <translation>Adicione-as ou renomeie-as.</translation></message>
<message><source>Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>Adicione as classes a STRATA_TABLE e verifique ROWS.</translation></message>
<message><source>Add the classes to STRATA_TABLE, or label them alike in both files.</source>
  <translation>Adicione as classes a STRATA_TABLE ou rotule-as igualmente nos dois arquivos.</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>Adicionar os modelos à caixa de ferramentas</translation></message>
<message><source>Add units in “{stratum}” too, as it may hide more than the sample found.</source>
  <translation>Acrescente unidades também em “{stratum}”, pois ele pode esconder mais do que a amostra encontrou.</translation></message>
<message><source>Adjudicated</source>
  <translation>Arbitrada</translation></message>
<message><source>Adjudicated labels</source>
  <translation>Rótulos arbitrados</translation></message>
<message><source>Adjudication settled {count:,} of the labels.</source>
  <translation>A arbitragem decidiu {count:,} dos rótulos.</translation></message>
<message><source>Against the estimate</source>
  <translation>Em relação à estimativa</translation></message>
<message><source>Aggregated label</source>
  <translation>Rótulo agregado</translation></message>
<message><source>Aggregated prediction</source>
  <translation>Predição agregada</translation></message>
<message><source>Agree</source>
  <translation>Concordam</translation></message>
<message><source>Agreement</source>
  <translation>Concordância</translation></message>
<message><source>Agreement (%)</source>
  <translation>Concordância (%)</translation></message>
<message><source>Agreement (framed)</source>
  <translation>Concordância (com moldura)</translation></message>
<message><source>Agreement in an error matrix</source>
  <translation>Concordância em uma matriz de erros</translation></message>
<message><source>Agreement in the sample</source>
  <translation>Concordância na amostra</translation></message>
<message><source>Agreement in the sample (%)</source>
  <translation>Concordância na amostra (%)</translation></message>
<message><source>Agreement in the sample, at {level} confidence</source>
  <translation>Concordância na amostra, com {level} de confiança</translation></message>
<message><source>Agreement is how often, when one reading of a unit is this class, another is too.</source>
  <translation>A concordância é a frequência com que, sendo uma leitura da unidade desta classe, outra também é.</translation></message>
<message><source>Agreement is with the other readings of the same units. Interpreters known by an e-mail address are numbered; the row where each is first seen tells who it is.</source>
  <translation>A concordância é com as outras leituras das mesmas unidades. Os intérpretes identificados por e-mail são numerados; a linha da primeira ocorrência de cada um mostra quem é.</translation></message>
<message><source>Agreement with a reference sample</source>
  <translation>Concordância com uma amostra de referência</translation></message>
<message><source>Agreement, pixel by pixel</source>
  <translation>Concordância, pixel a pixel</translation></message>
<message><source>Alike</source>
  <translation>Iguais</translation></message>
<message><source>All classes</source>
  <translation>Todas as classes</translation></message>
<message><source>All done: every unit is labelled.</source>
  <translation>Tudo pronto: todas as unidades estão rotuladas.</translation></message>
<message><source>All figures (JSON)</source>
  <translation>Todos os resultados (JSON)</translation></message>
<message><source>All labels are the same, so the sample shows no variation and the mean has no margin. That does not prove it exact. Label more units.</source>
  <translation>Todos os rótulos são iguais, por isso a amostra não mostra variação e a média não tem margem. Isso não prova que ela seja exata. Rotule mais unidades.</translation></message>
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>Todas as medidas vêm da matriz de erros em proporções de área e tomam a referência como correta.</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>Todas as medidas foram calculadas diretamente da matriz de erros, sem erros amostrais.</translation></message>
<message><source>All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.</source>
  <translation>Todos os pixels estão em uma só faixa de QUANTITY. Verifique se BREAKS está na unidade dos seus valores.</translation></message>
<message><source>All pixels of the label</source>
  <translation>Todos os pixels do rótulo</translation></message>
<message><source>All readings agree</source>
  <translation>Todas as leituras concordam</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>Todas as leituras concordam em {agreed:,} de {compared:,} unidades lidas mais de uma vez.</translation></message>
<message><source>All strata</source>
  <translation>Todos os estratos</translation></message>
<message><source>All the tiles of an event together</source>
  <translation>Todos os blocos de um evento juntos</translation></message>
<message><source>All units</source>
  <translation>Todas as unidades</translation></message>
<message><source>All zones</source>
  <translation>Todas as zonas</translation></message>
<message><source>Allocation</source>
  <translation>Alocação</translation></message>
<message><source>Allocations compared</source>
  <translation>Comparação das alocações</translation></message>
<message><source>Allowing for missed errors</source>
  <translation>Considerando erros não vistos</translation></message>
<message><source>Ambiguous</source>
  <translation>Ambíguo</translation></message>
<message><source>Ambiguous (below {low:g})</source>
  <translation>Ambíguo (abaixo de {low:g})</translation></message>
<message><source>Ambiguous below</source>
  <translation>Ambíguo abaixo de</translation></message>
<message><source>Ambiguous, below {low:g}</source>
  <translation>Ambíguo, abaixo de {low:g}</translation></message>
<message><source>Among so many, the extremes are partly chance.</source>
  <translation>Entre tantas, os extremos se devem em parte ao acaso.</translation></message>
<message><source>Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.</source>
  <translation>Entre as sub-regiões, a acurácia global vai de {low} em “{worst}” a {high} em “{best}”.</translation></message>
<message><source>An accuracy of 50% is assumed: the worst case.</source>
  <translation>Supõe-se uma acurácia de 50%: o pior caso.</translation></message>
<message><source>An efficiency of 1 is a perfect map, and 0 is no better than the mean everywhere.</source>
  <translation>Uma eficiência de 1 é um mapa perfeito, e 0 não é melhor que a média em toda parte.</translation></message>
<message><source>An empty cell is 0.</source>
  <translation>Uma célula vazia vale 0.</translation></message>
<message><source>Annual area of {classes}</source>
  <translation>Área anual de {classes}</translation></message>
<message><source>Annual loss of {classes}</source>
  <translation>Perda anual de {classes}</translation></message>
<message><source>Annual rates</source>
  <translation>Taxas anuais</translation></message>
<message><source>Another map of the same thing, to compare on the same units.</source>
  <translation>Outro mapa da mesma coisa, para comparar nas mesmas unidades.</translation></message>
<message><source>Answered</source>
  <translation>Respondidas</translation></message>
<message><source>Any map</source>
  <translation>Qualquer mapa</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>Qualquer estrato pode aumentar a variância de todas as áreas e, portanto, suas margens de erro. Um estrato grande com poucas unidades costuma contribuir mais, até para as áreas de outras classes.</translation></message>
<message><source>Any stratum with a single unit or cluster was given the largest variance possible.</source>
  <translation>A todo estrato com uma única unidade ou conglomerado atribuiu-se a maior variância possível.</translation></message>
<message><source>Appendix</source>
  <translation>Apêndice</translation></message>
<message><source>Area (ha)</source>
  <translation>Área (ha)</translation></message>
<message><source>Area (million ha)</source>
  <translation>Área (milhões de ha)</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>Área (mil ha)</translation></message>
<message><source>Area ({unit})</source>
  <translation>Área ({unit})</translation></message>
<message><source>Area assessed</source>
  <translation>Área avaliada</translation></message>
<message><source>Area at each date</source>
  <translation>Área em cada data</translation></message>
<message><source>Area by class</source>
  <translation>Área por classe</translation></message>
<message><source>Area by confidence zone</source>
  <translation>Área por zona de confiança</translation></message>
<message><source>Area by subregion and class, in {unit}</source>
  <translation>Área por sub-região e classe, em {unit}</translation></message>
<message><source>Area estimates</source>
  <translation>Estimativas de área</translation></message>
<message><source>Area in {unit}</source>
  <translation>Área em {unit}</translation></message>
<message><source>Area of each class, {unit}</source>
  <translation>Área de cada classe, {unit}</translation></message>
<message><source>Area of the class</source>
  <translation>Área da classe</translation></message>
<message><source>Area of {classes}</source>
  <translation>Área de {classes}</translation></message>
<message><source>Area of {name}: {area}</source>
  <translation>Área de {name}: {area}</translation></message>
<message><source>Areas</source>
  <translation>Áreas</translation></message>
<message><source>Areas and accuracies</source>
  <translation>Áreas e acurácias</translation></message>
<message><source>As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was read {how}.</source>
  <translation>Como evidência de {target}, “{name}” tem peso {weight:g}, contra 1 do mapa. A camada foi lida {how}.</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>Como a tabela de legenda do mapa, que vale só para o mapa. Cada classe é associada à classe do mapa de mesmo nome ou grupo. Um grupo também pode ser um código do mapa.</translation></message>
<message><source>Assess an error matrix</source>
  <translation>Avaliar matriz de erros</translation></message>
<message><source>Assumptions and method</source>
  <translation>Pressupostos e método</translation></message>
<message><source>At least {count:,} of the units that were drawn are not in '{table}', and they are not just the last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole sample, and leave the label empty where there is none. To limit the area, give MASK.</source>
  <translation>Pelo menos {count:,} das unidades sorteadas não estão em '{table}', e não são apenas as últimas. Unidades excluídas ou filtradas por escolha enviesam todos os números. Informe a amostra inteira e deixe o rótulo vazio onde não houver. Para limitar a área, informe MASK.</translation></message>
<message><source>At or above the threshold</source>
  <translation>Igual ou acima do limiar</translation></message>
<message><source>At or below the threshold</source>
  <translation>Igual ou abaixo do limiar</translation></message>
<message><source>At random over the whole map</source>
  <translation>Ao acaso em todo o mapa</translation></message>
<message><source>At random within each stratum</source>
  <translation>Ao acaso dentro de cada estrato</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>Na mesma configuração: 1 negativo em ambos, 2 só predito, 3 só rotulado, 4 positivo em ambos, 5 sem predição. Com várias classes, 1 concorda e 2 difere.</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>Em {count:,} de {units:,} unidades, a classe mais provável não é a classe do mapa. Se o mapa foi feito a partir destas probabilidades, verifique os códigos em CLASSES e sua ordem.</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS escolhe entre as bandas de PROBABILITIES. Com LAYERS, deixe-o vazio.</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS substitui SUBPATCHES e PATCH_PIXELS. Use uma forma ou a outra.</translation></message>
<message><source>BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.</source>
  <translation>BREAKS só pode dividir um raster. Informe QUANTITY ou PROBABILITY, não ambos.</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>BREAKS deve ter no máximo {limit} probabilidades acima de 0 e abaixo de 1, como 0.5,0.8.</translation></message>
<message><source>BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.</source>
  <translation>BREAKS deve ter no máximo {limit} valores de QUANTITY, como 0,5,15.</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>BUFFER_INTO não indica nenhuma classe do mapa além das de BUFFER_CLASSES. Indique as classes ao redor delas ou deixe-o vazio para usar todas.</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS pode ser no máximo {buffer} e SOFT_SIGMA, no máximo {sigma}. Ambos são em pixels, não em metros.</translation></message>
<message><source>Back</source>
  <translation>Voltar</translation></message>
<message><source>Back (Backspace)</source>
  <translation>Voltar (Backspace)</translation></message>
<message><source>Band of the cloud mask</source>
  <translation>Banda da máscara de nuvens</translation></message>
<message><source>Band of the cloud masks</source>
  <translation>Banda das máscaras de nuvens</translation></message>
<message><source>Band of the evidence</source>
  <translation>Banda das evidências</translation></message>
<message><source>Band of the label</source>
  <translation>Banda do rótulo</translation></message>
<message><source>Band of the labels</source>
  <translation>Banda dos rótulos</translation></message>
<message><source>Band of the later map</source>
  <translation>Banda do mapa posterior</translation></message>
<message><source>Band of the map</source>
  <translation>Banda do mapa</translation></message>
<message><source>Band of the maps of the dates</source>
  <translation>Banda dos mapas das datas</translation></message>
<message><source>Band of the prediction</source>
  <translation>Banda da predição</translation></message>
<message><source>Band of the predictions</source>
  <translation>Banda das predições</translation></message>
<message><source>Band of the probability</source>
  <translation>Banda da probabilidade</translation></message>
<message><source>Band of the quantity</source>
  <translation>Banda da quantidade</translation></message>
<message><source>Band of the reference</source>
  <translation>Banda da referência</translation></message>
<message><source>Band of the second map</source>
  <translation>Banda do segundo mapa</translation></message>
<message><source>Band of the second model's predictions</source>
  <translation>Banda das predições do segundo modelo</translation></message>
<message><source>Band of the strata raster</source>
  <translation>Banda do raster de estratos</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>A banda {band} é de rótulo ou alfa e foi excluída.</translation></message>
<message><source>Band {band} of '{name}' has no date in its name, its metadata or the file's name. Put a date such as 2020-06-30, or a year, in the name of the file or of each band.</source>
  <translation>A banda {band} de '{name}' não tem data no nome, nos metadados nem no nome do arquivo. Ponha uma data como 2020-06-30, ou um ano, no nome do arquivo ou de cada banda.</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to 100% without it. Leave it out of BANDS or LAYERS.</source>
  <translation>A banda {band} de '{name}' parece ser de rótulo: contém números inteiros, e a soma das outras bandas já atinge a certeza sem ela. Deixe-a fora de BANDS ou LAYERS.</translation></message>
<message><source>Band {band} of '{name}' was read.</source>
  <translation>Foi lida a banda {band} de '{name}'.</translation></message>
<message><source>Bands with probabilities</source>
  <translation>Bandas com probabilidades</translation></message>
<message><source>Because these margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the software's own, and its coverage was assessed by simulation.</source>
  <translation>Como essas margens podem ser estreitas demais para classes raras, os limites de confiança são os intervalos limitados do MapAssay. Eles combinam o tamanho efetivo da amostra de Korn and Graubard (1998) com o acréscimo de uma unidade não observada, segundo Fay and Feuer (1997). A construção é própria do programa, e sua cobertura foi avaliada por simulação.</translation></message>
<message><source>Before and after</source>
  <translation>Antes e depois</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>Abaixo da diagonal, o classificador é superconfiante; acima, subconfiante. Entre muitas faixas, alguma pode se afastar da diagonal por acaso.</translation></message>
<message><source>Below the threshold</source>
  <translation>Abaixo do limiar</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>Além do valor positivo ({positive}), o rótulo contém {values}, e um desses valores pode indicar nuvem ou falta de dados. Liste em LABEL_IGNORE os valores a excluir, ou em LABEL_NEGATIVE todos os negativos, e verifique LABEL_POSITIVE.</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>Além do valor positivo ({positive}), a predição contém {values}, e um desses valores pode indicar falta de dados. Liste em IGNORE os valores a excluir, ou em NEGATIVE todos os negativos, e verifique POSITIVE. Se ela for contínua, defina THRESHOLD.</translation></message>
<message><source>Between {low:g} and {high:g}</source>
  <translation>Entre {low:g} e {high:g}</translation></message>
<message><source>Beyond the axis</source>
  <translation>Além do eixo</translation></message>
<message><source>Beyond the reference's extent</source>
  <translation>Fora da extensão da referência</translation></message>
<message><source>Beyond the reference's extent, pixels are the map's own. All others are the reference's.</source>
  <translation>Fora da extensão da referência, os pixels são os do mapa. Todos os outros são os da referência.</translation></message>
<message><source>Binary scores one positive class, such as water. Multiclass compares class codes, which must mean the same on both sides.</source>
  <translation>O modo binário avalia uma classe positiva, como água. O multiclasse compara códigos de classe, que devem significar o mesmo nos dois lados.</translation></message>
<message><source>Bins of confidence</source>
  <translation>Faixas de confiança</translation></message>
<message><source>Blank</source>
  <translation>Em branco</translation></message>
<message><source>Block sizes (pixels)</source>
  <translation>Tamanhos de bloco (pixels)</translation></message>
<message><source>Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million pixels get it only if it is set, as it is slow.</source>
  <translation>Suaviza o rótulo com uma gaussiana deste sigma. Por padrão, 2, mas em entradas com mais de 4 milhões de pixels só é calculada se for definida, pois é lenta.</translation></message>
<message><source>Bootstrap</source>
  <translation>Bootstrap</translation></message>
<message><source>Bootstrap cross-check</source>
  <translation>Verificação por bootstrap</translation></message>
<message><source>Bootstrap replicates</source>
  <translation>Réplicas bootstrap</translation></message>
<message><source>Both MAP and STRATA_TABLE were given. The strata come from the table.</source>
  <translation>Foram informados MAP e STRATA_TABLE. Os estratos vêm da tabela.</translation></message>
<message><source>Both maps were read at the same units, so only units where one is right and the other wrong tell them apart. The rest of this report is about the first map.</source>
  <translation>Os dois mapas foram lidos nas mesmas unidades, por isso só os distinguem as unidades em que um acerta e o outro erra. O restante deste relatório trata do primeiro mapa.</translation></message>
<message><source>Both models are scored on the same tiles and pixels, and compared. Their values must mean the same.</source>
  <translation>Os dois modelos são avaliados nos mesmos tiles e pixels, e comparados. Seus valores devem ter o mesmo significado.</translation></message>
<message><source>Both rasters were cut into square blocks from the top left, and partial blocks were kept.</source>
  <translation>Os dois rasters foram divididos em blocos quadrados a partir do canto superior esquerdo, e os blocos parciais foram mantidos.</translation></message>
<message><source>Bounded limits for shares and accuracies are MapAssay's own construction from Korn and Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the limits of confidence and accuracy (Zou and Donner 2008).</source>
  <translation>Os intervalos limitados de proporções e acurácias são uma construção própria do MapAssay, baseada em Korn and Graubard (1998) e Fay and Feuer (1997) e verificada por simulação. Os de uma diferença combinam os limites da confiança e da acurácia (Zou and Donner 2008).</translation></message>
<message><source>Bounded limits keep their confidence level for rare classes too. Normal limits are the estimate plus and minus the margin. Reports show the margin either way.</source>
  <translation>O intervalo limitado (bounded) mantém o nível de confiança também em classes raras. O normal é a estimativa mais e menos a margem de erro. Os relatórios mostram a margem nos dois casos.</translation></message>
<message><source>Bounded or usual {level} interval</source>
  <translation>Intervalo limitado ou usual de {level}</translation></message>
<message><source>Bounded {level} interval</source>
  <translation>Intervalo limitado de {level}</translation></message>
<message><source>Breaks of the probability or quantity</source>
  <translation>Quebras da probabilidade ou da quantidade</translation></message>
<message><source>Brier score</source>
  <translation>Escore de Brier</translation></message>
<message><source>Buffer ({size})</source>
  <translation>Buffer ({size})</translation></message>
<message><source>Buffer baseline (pixels)</source>
  <translation>Linha de base com buffer (pixels)</translation></message>
<message><source>Buffer only into these classes</source>
  <translation>Buffer só sobre estas classes</translation></message>
<message><source>Buffer round these classes</source>
  <translation>Buffer em torno destas classes</translation></message>
<message><source>Buffer strata held the pixels of {into} within {distance} px of {names}.</source>
  <translation>Os estratos de buffer reuniram os pixels de {into} a até {distance} px de {names}.</translation></message>
<message><source>Buffer width (pixels)</source>
  <translation>Largura do buffer (pixels)</translation></message>
<message><source>Build strata</source>
  <translation>Criar estratos</translation></message>
<message><source>But first, in this order, it takes any of these classes that reaches its threshold: {classes}.</source>
  <translation>Mas antes, nesta ordem, recebe qualquer destas classes que atinja seu limiar: {classes}.</translation></message>
<message><source>By bin of confidence</source>
  <translation>Por faixa de confiança</translation></message>
<message><source>By class</source>
  <translation>Por classe</translation></message>
<message><source>By class, it is over-confident where it maps {classes}.</source>
  <translation>Por classe, ele é superconfiante onde mapeia {classes}.</translation></message>
<message><source>By class, it is under-confident where it maps {classes}.</source>
  <translation>Por classe, ele é subconfiante onde mapeia {classes}.</translation></message>
<message><source>By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS.</source>
  <translation>Por padrão, WGS 84 se os números puderem ser graus; senão, o SRC do mapa.</translation></message>
<message><source>By default, every question is merged. Otherwise give the one column or question to merge, or several columns with commas between them, one for each interpreter.</source>
  <translation>Se ficar como está, todas as perguntas são mescladas. Caso contrário, a única coluna ou pergunta a mesclar, ou várias colunas separadas por vírgulas, uma por intérprete.</translation></message>
<message><source>By hand</source>
  <translation>À mão</translation></message>
<message><source>By interpreter</source>
  <translation>Por intérprete</translation></message>
<message><source>By most likely class</source>
  <translation>Por classe mais provável</translation></message>
<message><source>By period</source>
  <translation>Por período</translation></message>
<message><source>By question</source>
  <translation>Por pergunta</translation></message>
<message><source>By range of the mapped value</source>
  <translation>Por faixa do valor mapeado</translation></message>
<message><source>By stratum</source>
  <translation>Por estrato</translation></message>
<message><source>By the textbook formula</source>
  <translation>Pela fórmula clássica</translation></message>
<message><source>By the variance above</source>
  <translation>Pela variância acima</translation></message>
<message><source>By threshold</source>
  <translation>Por limiar</translation></message>
<message><source>By year</source>
  <translation>Por ano</translation></message>
<message><source>By zone of confidence</source>
  <translation>Por zona de confiança</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>CLASSES precisa de {count:,} códigos, um por classe na ordem das bandas, mas tem {given:,}. Uma banda única representa duas classes.</translation></message>
<message><source>CLOUDS has no mask for these dates, so they count as clear: {dates}.</source>
  <translation>CLOUDS não tem máscara para estas datas, então elas contam como sem nuvens: {dates}.</translation></message>
<message><source>CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.</source>
  <translation>CLOUDS marca todas as unidades como nubladas em todas as datas. Uma máscara deve ser 0 onde o céu está limpo.</translation></message>
<message><source>CLOUDS marks the clouds in IMAGERY. Set IMAGERY too.</source>
  <translation>CLOUDS marca as nuvens de IMAGERY. Defina também IMAGERY.</translation></message>
<message><source>CLOUDS needs one mask for each date of IMAGERY. Its dates are {masks}, and those of IMAGERY are {dates}.</source>
  <translation>CLOUDS precisa de uma máscara para cada data de IMAGERY. Suas datas são {masks}, e as de IMAGERY são {dates}.</translation></message>
<message><source>CONFIDENCE is in per cent, above 0 and below 100. Give one such as 95.</source>
  <translation>CONFIDENCE é dado em porcentagem, acima de 0 e abaixo de 100. Informe um valor como 95.</translation></message>
<message><source>CRS</source>
  <translation>SRC</translation></message>
<message><source>CRS of the coordinates</source>
  <translation>SRC das coordenadas</translation></message>
<message><source>Calibration error (points)</source>
  <translation>Erro de calibração (pontos)</translation></message>
<message><source>Calibration of the probabilities</source>
  <translation>Calibração das probabilidades</translation></message>
<message><source>Cancelled. Nothing was written.</source>
  <translation>Cancelado. Nada foi gravado.</translation></message>
<message><source>Cannot interpret</source>
  <translation>Não interpretável</translation></message>
<message><source>Cell, in the CRS's unit</source>
  <translation>Célula, na unidade do SRC</translation></message>
<message><source>Centre (Home)</source>
  <translation>Centralizar (Home)</translation></message>
<message><source>Change</source>
  <translation>Mudança</translation></message>
<message><source>Change in {period}</source>
  <translation>Mudança em {period}</translation></message>
<message><source>Change is estimated in hectares, which needs a probability sample and the area of its strata. Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.</source>
  <translation>A mudança é estimada em hectares, o que exige uma amostra probabilística e a área dos seus estratos. Informe STRATA_TABLE com áreas, ou com pixels e STRATA_PIXEL_SIZE, ou informe o raster de estratos.</translation></message>
<message><source>Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD instead.</source>
  <translation>A mudança precisa das colunas de 2 a {limit} datas, mas foram encontradas {count} em '{table}'. Escolha-as em DATE_FIELDS. Se cada unidade tem uma classe e o ano do seu evento, escolha YEAR_FIELD.</translation></message>
<message><source>Change over time</source>
  <translation>Mudança ao longo do tempo</translation></message>
<message><source>Changes: {count}</source>
  <translation>Mudanças: {count}</translation></message>
<message><source>Charts</source>
  <translation>Gráficos</translation></message>
<message><source>Check</source>
  <translation>Verificação</translation></message>
<message><source>Check calibration</source>
  <translation>Verificar calibração</translation></message>
<message><source>Check the codes in CLASSES and their order.</source>
  <translation>Verifique os códigos em CLASSES e sua ordem.</translation></message>
<message><source>Checks</source>
  <translation>Verificações</translation></message>
<message><source>Chip size (pixels)</source>
  <translation>Tamanho do recorte (pixels)</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>Escolha below quando os valores baixos são positivos, como a água no retroespalhamento de radar.</translation></message>
<message><source>Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>Escolha como criar os estratos: informe LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY ou REGIONS. Para usar as classes do mapa como estão, informe o próprio mapa em “Sortear amostra”.</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>Escolha uma em {parameter}.</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>Escolha um ou mais critérios: as mudanças entre duas datas, um buffer em torno de classes raras, as bordas das classes, zonas de confiança ou regiões. Depois, informe o raster de estratos como mapa em “Sortear amostra”.</translation></message>
<message><source>Choose the imagery in the list above.</source>
  <translation>Escolha as imagens na lista acima.</translation></message>
<message><source>Choose the places to check.</source>
  <translation>Escolha os locais a verificar.</translation></message>
<message><source>Choose them as {parameters}.</source>
  <translation>Escolha-as como {parameters}.</translation></message>
<message><source>Class</source>
  <translation>Classe</translation></message>
<message><source>Class accuracy</source>
  <translation>Acurácia das classes</translation></message>
<message><source>Class accuracy in the sample</source>
  <translation>Acurácia das classes na amostra</translation></message>
<message><source>Class areas</source>
  <translation>Áreas das classes</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>As áreas das classes e as acurácias global, do usuário e do produtor foram estimadas a partir dos rótulos de referência (Olofsson et al. 2014), com os estimadores de Stehman (2014) para um único estrato.</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>As áreas das classes foram estimadas a partir dos rótulos de referência (Olofsson et al. 2014), com os estimadores de Stehman (2014).</translation></message>
<message><source>Class at each date</source>
  <translation>Classe em cada data</translation></message>
<message><source>Class codes</source>
  <translation>Códigos de classe</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>Códigos de classe, ou valores contínuos com um limiar. É lida na grade do rótulo.</translation></message>
<message><source>Class column of the polygons</source>
  <translation>Coluna de classe dos polígonos</translation></message>
<message><source>Class in {year}</source>
  <translation>Classe em {year}</translation></message>
<message><source>Class probabilities</source>
  <translation>Probabilidades das classes</translation></message>
<message><source>Class {code}</source>
  <translation>Classe {code}</translation></message>
<message><source>Classes</source>
  <translation>Classes</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>As classes são associadas por código, ou por nome ou grupo quando as legendas os informam. Se os dois lados usam códigos diferentes, informe uma tabela de legenda para cada um.</translation></message>
<message><source>Classes by size</source>
  <translation>Classes por tamanho</translation></message>
<message><source>Classes in doubt</source>
  <translation>Classes em dúvida</translation></message>
<message><source>Classes that are not targets may get too few units for precise figures of their own.</source>
  <translation>As classes que não são alvo podem receber poucas unidades para ter números próprios confiáveis.</translation></message>
<message><source>Classes to choose from: {names}</source>
  <translation>Classes oferecidas: {names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>As classes foram associadas pelos códigos.</translation></message>
<message><source>Classes were split by a score for how likely each pixel was to be {names}, judged from the map at the pixel and in squares of several sizes round it.</source>
  <translation>As classes foram divididas por uma pontuação da chance de cada pixel ser {names}, segundo o mapa no pixel e em quadrados de vários tamanhos ao seu redor.</translation></message>
<message><source>Classes were split by a score for how mixed the mapped classes round each pixel were.</source>
  <translation>As classes foram divididas por uma pontuação da mistura das classes do mapa ao redor de cada pixel.</translation></message>
<message><source>Classes were split by region ({count} in all).</source>
  <translation>As classes foram divididas por região ({count} no total).</translation></message>
<message><source>Classes were split by the classifier's confidence, with breaks at {breaks}.</source>
  <translation>As classes foram divididas pela confiança do classificador, com cortes em {breaks}.</translation></message>
<message><source>Classes whose area matters</source>
  <translation>Classes cuja área importa</translation></message>
<message><source>Clear this answer</source>
  <translation>Limpar esta resposta</translation></message>
<message><source>Cloud mask</source>
  <translation>Máscara de nuvens</translation></message>
<message><source>Cloud masks</source>
  <translation>Máscaras de nuvens</translation></message>
<message><source>Cloudy</source>
  <translation>Nublado</translation></message>
<message><source>Cluster</source>
  <translation>Conglomerado</translation></message>
<message><source>Clusters</source>
  <translation>Conglomerados</translation></message>
<message><source>Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>A fórmula de Cochran dá {size:,} unidades: n = z² p (1 − p) / e², em que p é EXPECTED_ACCURACY, ou 50% se não for informado.</translation></message>
<message><source>Codes of the labels</source>
  <translation>Códigos dos rótulos</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>Códigos ou nomes a excluir além do valor sem dados, como -1,Nuvem.</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>Códigos ou nomes, como 3,4. Para class_area, o padrão são todas as classes. Para fixed_size, o padrão é favorecer a acurácia global.</translation></message>
<message><source>Codes or names, such as 3,4. If empty, the sample serves all classes and overall accuracy.</source>
  <translation>Códigos ou nomes, como 3,4. Se vazio, a amostra serve a todas as classes e à acurácia global.</translation></message>
<message><source>Codes or names, with commas between them. With dates, these are the classes whose loss is measured, such as forest. With a year of event, they are the events, such as deforestation.</source>
  <translation>Códigos ou nomes, separados por vírgulas. Com datas, são as classes cuja perda é medida, como floresta. Com ano do evento, são os eventos, como desmatamento.</translation></message>
<message><source>Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>O Collect Earth Online exige números inteiros até {limit:,} como ids, e unit_id contém outros valores. Renomeie esse campo, e as unidades receberão novos ids.</translation></message>
<message><source>Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. Split its rows among several projects, and give all their exports to Merge labels.</source>
  <translation>O Collect Earth Online aceita no máximo {limit:,} parcelas por projeto, e OUTPUT_CEO tem {plots:,}. Divida as linhas entre vários projetos e passe todas as exportações para Mesclar rótulos.</translation></message>
<message><source>Columns × rows</source>
  <translation>Colunas × linhas</translation></message>
<message><source>Command that repeats it</source>
  <translation>Comando para repeti-la</translation></message>
<message><source>Commission</source>
  <translation>Comissão</translation></message>
<message><source>Commission error is 100% minus user's accuracy. Omission error is 100% minus producer's accuracy. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>O erro de comissão é 100% menos a acurácia do usuário. O erro de omissão é 100% menos a acurácia do produtor. Cada erro envolve duas classes, por isso as classes somam o dobro da discordância do mapa.</translation></message>
<message><source>Commonest confusions</source>
  <translation>Confusões mais comuns</translation></message>
<message><source>Compare a map with a full reference</source>
  <translation>Comparar mapa com referência completa</translation></message>
<message><source>Compare the wrong units with the right ones nearby: where more units were drawn, more errors show.</source>
  <translation>Compare as unidades erradas com as certas ao redor: onde mais unidades foram sorteadas, mais erros aparecem.</translation></message>
<message><source>Compared</source>
  <translation>Comparadas</translation></message>
<message><source>Compared with</source>
  <translation>Comparado com</translation></message>
<message><source>Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area.</source>
  <translation>Compara um mapa com um raster ou polígonos de referência, pixel a pixel, em pixels e em área real.</translation></message>
<message><source>Comparison with a full reference</source>
  <translation>Comparação com uma referência completa</translation></message>
<message><source>Confidence</source>
  <translation>Confiança</translation></message>
<message><source>Confidence at least</source>
  <translation>Confiança mínima</translation></message>
<message><source>Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how often the classifier is right.</source>
  <translation>Confiança não é acurácia. Use o resultado em “Criar estratos” e rotule uma amostra para saber com que frequência o classificador acerta.</translation></message>
<message><source>Confidence level (%)</source>
  <translation>Nível de confiança (%)</translation></message>
<message><source>Confidence limits are the estimate ± this margin, cut to the possible range.</source>
  <translation>Os limites de confiança são a estimativa ± essa margem, truncados à faixa possível.</translation></message>
<message><source>Confidence limits use Student's t, widened for skewness as in Hall (1992).</source>
  <translation>Os limites de confiança usam o t de Student, ampliados pela assimetria como em Hall (1992).</translation></message>
<message><source>Confidence of the classifier</source>
  <translation>Confiança do classificador</translation></message>
<message><source>Confidence zones</source>
  <translation>Zonas de confiança</translation></message>
<message><source>Confident</source>
  <translation>Confiante</translation></message>
<message><source>Confident (%)</source>
  <translation>Confiante (%)</translation></message>
<message><source>Confident (above {high:g})</source>
  <translation>Confiante (acima de {high:g})</translation></message>
<message><source>Confident above</source>
  <translation>Confiante acima de</translation></message>
<message><source>Confident, above {high:g}</source>
  <translation>Confiante, acima de {high:g}</translation></message>
<message><source>Conflicting units</source>
  <translation>Unidades em conflito</translation></message>
<message><source>Conflicts</source>
  <translation>Conflitos</translation></message>
<message><source>Conflicts to settle</source>
  <translation>Conflitos a resolver</translation></message>
<message><source>Contents</source>
  <translation>Sumário</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>Não é possível converter as coordenadas de {source} para {target}. Verifique o SRC das duas camadas.</translation></message>
<message><source>Correct the labels, or give the classes that mean the same one group in LEGEND.</source>
  <translation>Corrija os rótulos, ou dê um mesmo grupo em LEGEND às classes que significam o mesmo.</translation></message>
<message><source>Could not be interpreted</source>
  <translation>Não pôde ser interpretada</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>Contar os pixels de um mapa dá áreas enviesadas, porque seus erros não se compensam. As estimativas corrigem os erros que a amostra encontrou e são os valores a relatar.</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>Conta os pixels de cada classe de um mapa e fornece sua área real em hectares, em qualquer SRC.</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>Verificação das acurácias, em porcentagem</translation></message>
<message><source>Cross-check of the areas, in {unit}</source>
  <translation>Verificação das áreas, em {unit}</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>Verificação das proporções, em porcentagem</translation></message>
<message><source>DATES is '{text}'. Give different years with commas between them, such as 2015,2020.</source>
  <translation>DATES é '{text}'. Informe anos diferentes separados por vírgulas, como 2015,2020.</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>Mais escuro é mais, cada um em sua escala. Uma célula vazia vale 0.</translation></message>
<message><source>Date</source>
  <translation>Data</translation></message>
<message><source>Dates of imagery: {count:,}, from {first} to {last}. Bands: {bands}.</source>
  <translation>Datas de imagens: {count:,}, de {first} a {last}. Bandas: {bands}.</translation></message>
<message><source>Decision</source>
  <translation>Decisão</translation></message>
<message><source>Deforestation</source>
  <translation>Desmatamento</translation></message>
<message><source>Delete them from the matrix or, if they are classes, add them to LEGEND.</source>
  <translation>Exclua-os da matriz ou, se forem classes, adicione-os a LEGEND.</translation></message>
<message><source>Design</source>
  <translation>Delineamento</translation></message>
<message><source>Design sample</source>
  <translation>Delinear amostra</translation></message>
<message><source>Differ</source>
  <translation>Diferem</translation></message>
<message><source>Difference</source>
  <translation>Diferença</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>Diferença (pontos percentuais)</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>Diferença em relação à estimativa (%)</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>Diferença de acurácia global</translation></message>
<message><source>Differences between dates or periods were computed for each unit, so their standard errors include the covariance that comes from using the same units.</source>
  <translation>As diferenças entre datas ou períodos foram calculadas para cada unidade, então os seus erros padrão incluem a covariância decorrente do uso das mesmas unidades.</translation></message>
<message><source>Disagreement (% of the area)</source>
  <translation>Discordância (% da área)</translation></message>
<message><source>Disagreement (% of the sample)</source>
  <translation>Discordância (% da amostra)</translation></message>
<message><source>Disagreement (% of the total)</source>
  <translation>Discordância (% do total)</translation></message>
<message><source>Disagreement was split into quantity and allocation (Pontius and Millones 2011), and allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the terms of Landis and Koch (1977).</source>
  <translation>A discordância foi decomposta em quantidade e alocação (Pontius and Millones 2011), e a alocação, em troca e deslocamento (Pontius and Santacruz 2014). O kappa é descrito nos termos de Landis and Koch (1977).</translation></message>
<message><source>Distance from training data (m)</source>
  <translation>Distância dos dados de treinamento (m)</translation></message>
<message><source>Distances are straight lines between pixel centres, and include their upper limit. Pixels that are left out start no buffer or edge.</source>
  <translation>As distâncias são linhas retas entre centros de pixel e incluem o limite superior. Pixels excluídos não geram buffer nem borda.</translation></message>
<message><source>Distances cannot be measured round '{name}'. Check that its CRS is right.</source>
  <translation>Não é possível medir distâncias em torno de '{name}'. Verifique se o SRC está correto.</translation></message>
<message><source>Do step {number} first.</source>
  <translation>Faça primeiro a etapa {number}.</translation></message>
<message><source>Does the map over- or understate a class?</source>
  <translation>O mapa superestima ou subestima alguma classe?</translation></message>
<message><source>Done</source>
  <translation>Concluída</translation></message>
<message><source>Done (%)</source>
  <translation>Concluído (%)</translation></message>
<message><source>Doubt (ha)</source>
  <translation>Dúvida (ha)</translation></message>
<message><source>Draw sample</source>
  <translation>Sortear amostra</translation></message>
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN).</source>
  <translation>“Sortear amostra” só amplia suas próprias amostras estratificadas e simples. Amplie esta amostra-piloto com a ferramenta que a sorteou, ou sorteie uma nova amostra com a tabela deste plano em “Plano” (PLAN).</translation></message>
<message><source>Drawn by area</source>
  <translation>Sorteada segundo a área</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>Sorteada, mas ausente da camada</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>Sorteia uma amostra probabilística dos pixels de um mapa, a ser rotulada com o que realmente existe no local.</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN não encontra evento nestes nomes de tile: {names}. Altere-o para que sirva a todos.</translation></message>
<message><source>EVENT_PATTERN is not a valid regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN não é uma expressão regular. Informe uma como ^([^_]+)_. ({cause})</translation></message>
<message><source>EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.</source>
  <translation>EVENT_YEARS é '{text}'. Informe o primeiro e o último ano, como 2015-2024.</translation></message>
<message><source>EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.</source>
  <translation>EVIDENCE indica a probabilidade de certas classes. Informe essas classes ou deixe EVIDENCE vazio.</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>EXPECTED_ACCURACY tem {given:,} valores, mas o número de estratos é {count:,}. Informe um só valor, ou um por estrato nesta ordem: {strata}.</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>EXPECTED_ACCURACY tem {given} valores, mas o número de estratos do mapa é {count}. Informe um para cada, na ordem dos códigos.</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>EXPECTED_ACCURACY não foi usado, porque a amostra-piloto mostra os erros.</translation></message>
<message><source>Each bootstrap sample is used for both models. Each interval holds for its score alone, so among many scores a few may leave out 0 by chance. An interval that includes 0 does not show that the models are equally good.</source>
  <translation>Cada amostra bootstrap é usada para os dois modelos. Cada intervalo vale só para sua métrica, então, entre muitas métricas, alguns podem excluir o 0 por acaso. Um intervalo que inclui o 0 não mostra que os modelos são igualmente bons.</translation></message>
<message><source>Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its share of the area, in case errors lie where none are expected.</source>
  <translation>Cada classe que importa recebe cerca de {floor:,} unidades ou mais. Nenhum estrato recebe muito menos que sua parte da área, caso haja erros onde não se esperam.</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>Proporção de cada classe na sub-região, em porcentagem</translation></message>
<message><source>Each figure used the units that were labelled at its dates, weighted anew within each stratum.</source>
  <translation>Cada valor usou as unidades rotuladas nas suas datas, reponderadas dentro de cada estrato.</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>Cada arquivo tem um voto por unidade, e vence o rótulo mais votado. “Não interpretável” conta como uma classe na votação. Um empate fica sem rótulo e vai para os conflitos, um formulário: salve-o como GeoPackage, rotule-o e mescle de novo, informando-o como rótulos arbitrados.</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>Cada linha começa na métrica por pixel e é uma média das classes.</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>Cada linha começa na métrica por pixel. Quanto menor a sensibilidade, menos pixels bastam para tornar positivo um subpatch inteiro.</translation></message>
<message><source>Each matrix compares the labels of two dates. Land that changed and changed back between them counts as unchanged, so a long period is not the sum of its steps.</source>
  <translation>Cada matriz compara os rótulos de duas datas. A terra que mudou e voltou entre elas conta como inalterada, então um período longo não é a soma dos seus passos.</translation></message>
<message><source>Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.</source>
  <translation>Cada patch de {side:,} pixels de lado foi dividido em s × s subpatches quase iguais.</translation></message>
<message><source>Each pixel was counted as {area}, its planar area in the map's projection ({crs}).</source>
  <translation>Cada pixel foi contado como {area}, sua área plana na projeção do mapa ({crs}).</translation></message>
<message><source>Each pixel was counted as {area}.</source>
  <translation>Cada pixel foi contado como {area}.</translation></message>
<message><source>Each pixel was counted with its planar area in the map's projection ({crs}).</source>
  <translation>Cada pixel foi contado com sua área plana na projeção do mapa ({crs}).</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid, with no resampling, because the map's coordinate system ({crs}) does not preserve area.</source>
  <translation>Cada pixel foi contado com sua área real no elipsoide, sem reamostragem, porque o sistema de coordenadas do mapa ({crs}) não preserva áreas.</translation></message>
<message><source>Each pixel was counted with its true area on the ellipsoid.</source>
  <translation>Cada pixel foi contado com sua área real no elipsoide.</translation></message>
<message><source>Each raster, as one patch, was cut into s × s nearly equal subpatches.</source>
  <translation>Cada raster, como um só patch, foi dividido em s × s subpatches quase iguais.</translation></message>
<message><source>Each row is a class of the map</source>
  <translation>Cada linha é uma classe do mapa</translation></message>
<message><source>Each row is a class of the reference</source>
  <translation>Cada linha é uma classe da referência</translation></message>
<message><source>Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be counted as one unit. Give this table to Assess an error matrix.</source>
  <translation>Cada linha de '{table}' parece um par de classes com sua contagem em '{column}', mas seria contada como uma unidade. Use esta tabela em Avaliar matriz de erros.</translation></message>
<message><source>Each row or each column of '{table}' adds up to 100%, so the sizes of the classes are lost and most accuracies would be wrong. Give counts, or shares of the whole.</source>
  <translation>Cada linha ou cada coluna de '{table}' soma 100%; assim, os tamanhos das classes se perdem e a maioria das acurácias ficaria errada. Informe contagens ou proporções do total.</translation></message>
<message><source>Each stratum analysed kept its full weight.</source>
  <translation>Cada estrato analisado manteve seu peso integral.</translation></message>
<message><source>Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.</source>
  <translation>Cada estrato recebe pelo menos {floor:,} unidades, ou todos os seus pixels, se tiver menos.</translation></message>
<message><source>Each stratum in the estimate keeps its full area. This assumes that its units left out are like its others, and gives a bias if they were harder to map.</source>
  <translation>Cada estrato da estimativa mantém sua área total. Isso pressupõe que suas unidades excluídas são como as demais, e gera viés se elas eram mais difíceis de mapear.</translation></message>
<message><source>Each stratum's share of an area's variance, in per cent</source>
  <translation>Contribuição de cada estrato para a variância de uma área, em porcentagem</translation></message>
<message><source>Each subregion's figures come from the units that fell in it, so they are less certain than the whole's.</source>
  <translation>Os resultados de cada sub-região vêm das unidades que caíram nela, por isso são mais incertos que os do conjunto.</translation></message>
<message><source>Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed.</source>
  <translation>Cada tile é um patch, georreferenciado ou um simples PNG ou TIFF. Os arquivos são pareados pelo nome, desconsiderando sufixos como _pred e _LabelHand. Os que ficam sem par ou não podem ser lidos são listados.</translation></message>
<message><source>Each unit had its own weight. Areas are sums of weights, so the whole area is an estimate too.</source>
  <translation>Cada unidade tinha seu próprio peso. As áreas são somas de pesos, por isso a área total também é uma estimativa.</translation></message>
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>Cada unidade amostral é ponderada pela área que representa, como recomendam Olofsson et al. (2014).</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>Cada unidade é ponderada pela área que representa. Todas as acurácias vêm desta matriz.</translation></message>
<message><source>Each unit needs a class at each date, or else one class and the year of its event. With dates you also get each class's area at each date, and the hectares that went from class to class.</source>
  <translation>Cada unidade precisa de uma classe em cada data, ou de uma classe e do ano do seu evento. Com datas, você também obtém a área de cada classe em cada data e os hectares que passaram de uma classe a outra.</translation></message>
<message><source>Each unit stands for the hectares in the column '{column}'.</source>
  <translation>Cada unidade representa os hectares da coluna '{column}'.</translation></message>
<message><source>Each unit was labelled with a class and the year of its event. A period includes its first and its last year, and its annual rate is its area divided by that number of years.</source>
  <translation>Cada unidade foi rotulada com uma classe e o ano do seu evento. Um período inclui o primeiro e o último ano, e a sua taxa anual é a sua área dividida por esse número de anos.</translation></message>
<message><source>Each year</source>
  <translation>Cada ano</translation></message>
<message><source>Earlier class</source>
  <translation>Classe anterior</translation></message>
<message><source>Earlier name</source>
  <translation>Nome anterior</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>Amostra anterior a ampliar</translation></message>
<message><source>Edge inside these classes</source>
  <translation>Borda dentro destas classes</translation></message>
<message><source>Edge strata held the pixels of {names} within {distance} px of another class.</source>
  <translation>Os estratos de borda reuniram os pixels de {names} a até {distance} px de outra classe.</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>Largura da borda (pixels)</translation></message>
<message><source>Efficiency</source>
  <translation>Eficiência</translation></message>
<message><source>Either label</source>
  <translation>Qualquer dos rótulos</translation></message>
<message><source>Encoding of text tables</source>
  <translation>Codificação das tabelas de texto</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>Sufixo dos nomes dos rótulos</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>Sufixo dos nomes das predições</translation></message>
<message><source>Ending of the second model's names</source>
  <translation>Sufixo dos nomes do segundo modelo</translation></message>
<message><source>Entropy</source>
  <translation>Entropia</translation></message>
<message><source>Equal</source>
  <translation>Igual</translation></message>
<message><source>Error</source>
  <translation>Erro</translation></message>
<message><source>Error (% of the class)</source>
  <translation>Erro (% da classe)</translation></message>
<message><source>Error matrix</source>
  <translation>Matriz de erros</translation></message>
<message><source>Error matrix ({unit})</source>
  <translation>Matriz de erros ({unit})</translation></message>
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum gets too few units. If such errors do not exist, the margin will be narrower.</source>
  <translation>As taxas de erro vêm da amostra-piloto. Um erro ainda não observado conta como até meia unidade, para que nenhum estrato fique subamostrado. Se tais erros não existirem, a margem de erro será menor.</translation></message>
<message><source>Errors</source>
  <translation>Erros</translation></message>
<message><source>Errors by class</source>
  <translation>Erros por classe</translation></message>
<message><source>Errors of the first model</source>
  <translation>Erros do primeiro modelo</translation></message>
<message><source>Errors of the map</source>
  <translation>Erros do mapa</translation></message>
<message><source>Errors of the second model</source>
  <translation>Erros do segundo modelo</translation></message>
<message><source>Errors:</source>
  <translation>Erros:</translation></message>
<message><source>Estimate</source>
  <translation>Estimativa</translation></message>
<message><source>Estimate a quantity</source>
  <translation>Estimar uma quantidade</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>Estimar acurácia e área</translation></message>
<message><source>Estimate change over time</source>
  <translation>Estimar a mudança ao longo do tempo</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimativa ± margem</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimativa ± margem</translation></message>
<message><source>Estimated area</source>
  <translation>Área estimada</translation></message>
<message><source>Estimated areas at {level} confidence</source>
  <translation>Áreas estimadas com {level} de confiança</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>Proporção estimada da área, em porcentagem</translation></message>
<message><source>Estimated size ({unit})</source>
  <translation>Tamanho estimado ({unit})</translation></message>
<message><source>Estimated, {unit}</source>
  <translation>Estimada, {unit}</translation></message>
<message><source>Estimates</source>
  <translation>Estimativas</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>Estima a acurácia de um mapa e a área real de cada classe a partir de uma amostra rotulada, com intervalos.</translation></message>
<message><source>Estimates how much was lost each year, and whether that rate rose or fell, with intervals.</source>
  <translation>Estima quanto se perdeu por ano e se essa taxa subiu ou caiu, com intervalos.</translation></message>
<message><source>Estimates of a quantity</source>
  <translation>Estimativas de uma quantidade</translation></message>
<message><source>Event</source>
  <translation>Evento</translation></message>
<message><source>Event in a tile's name</source>
  <translation>Evento no nome do tile</translation></message>
<message><source>Events</source>
  <translation>Eventos</translation></message>
<message><source>Events with no year</source>
  <translation>Eventos sem ano</translation></message>
<message><source>Events with no year cover {area}. They are in none of these figures.</source>
  <translation>Os eventos sem ano cobrem {area}. Não estão em nenhum destes valores.</translation></message>
<message><source>Every cell of '{table}' is 0 or empty. Fill in the counts.</source>
  <translation>Todas as células de '{table}' são 0 ou estão vazias. Preencha as contagens.</translation></message>
<message><source>Every class's mapped area lies within the interval of its estimate, so the sample shows no clear over- or understatement.</source>
  <translation>A área mapeada de cada classe está dentro do intervalo de sua estimativa; assim, a amostra não mostra superestimação nem subestimação clara.</translation></message>
<message><source>Every figure at full precision, for scripts.</source>
  <translation>Todos os resultados com precisão total, para scripts.</translation></message>
<message><source>Every pixel is confident.</source>
  <translation>Todos os pixels são confiantes.</translation></message>
<message><source>Every pixel was compared.</source>
  <translation>Todos os pixels foram comparados.</translation></message>
<message><source>Every reference label is a known class.</source>
  <translation>Todo rótulo de referência é uma classe conhecida.</translation></message>
<message><source>Every sample unit was used.</source>
  <translation>Todas as unidades amostrais foram usadas.</translation></message>
<message><source>Every setting</source>
  <translation>Todas as configurações</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>Todo estrato precisa de uma unidade rotulada. Rotule mais unidades ou mescle estratos.</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>Cada duas leituras de uma unidade formam um par; assim, uma unidade lida três vezes gera três pares.</translation></message>
<message><source>Every unit is labelled already. To have them read again, set DEAL to all.</source>
  <translation>Todas as unidades já têm rótulo. Para que sejam lidas de novo, defina DEAL como all.</translation></message>
<message><source>Evidence of those classes</source>
  <translation>Evidências dessas classes</translation></message>
<message><source>Example: {command}</source>
  <translation>Exemplo: {command}</translation></message>
<message><source>Exchange</source>
  <translation>Troca</translation></message>
<message><source>Expected accuracy (%)</source>
  <translation>Acurácia esperada (%)</translation></message>
<message><source>Expected area (ha)</source>
  <translation>Área esperada (ha)</translation></message>
<message><source>Expected calibration error</source>
  <translation>Erro de calibração esperado</translation></message>
<message><source>Expected share (%)</source>
  <translation>Proporção esperada (%)</translation></message>
<message><source>Expected user's accuracies</source>
  <translation>Acurácias do usuário esperadas</translation></message>
<message><source>Expected user's accuracy</source>
  <translation>Acurácia do usuário esperada</translation></message>
<message><source>Extent</source>
  <translation>Extensão</translation></message>
<message><source>F1</source>
  <translation>F1</translation></message>
<message><source>F1 at the finest and at the coarsest size:</source>
  <translation>F1 no tamanho mais fino e no mais grosso:</translation></message>
<message><source>F1 score</source>
  <translation>Medida F1</translation></message>
<message><source>F1 score (%)</source>
  <translation>Medida F1 (%)</translation></message>
<message><source>F1 score and IoU by class</source>
  <translation>Medida F1 e IoU por classe</translation></message>
<message><source>F1 score weighted by class size</source>
  <translation>Medida F1 ponderada pelo tamanho da classe</translation></message>
<message><source>F1, pixel by pixel</source>
  <translation>F1, pixel a pixel</translation></message>
<message><source>FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off.</source>
  <translation>FPC não se aplica a uma amostra com WEIGHT_FIELD. Desative FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige o tamanho de cada estrato em pixels, não menor que sua amostra. Adicione os pixels ou desative FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige o tamanho de cada estrato em pixels. Adicione os pixels ou desative FPC.</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>FRACTION_FIELDS exige uma coluna por classe. Para a proporção de uma só classe, use TARGET_CLASS.</translation></message>
<message><source>Failed checks to overrule</source>
  <translation>Verificações reprovadas a ignorar</translation></message>
<message><source>Failed checks were overruled, so these figures may be wrong</source>
  <translation>Verificações reprovadas foram ignoradas, por isso estes números podem estar errados</translation></message>
<message><source>Failed, and overruled</source>
  <translation>Reprovada e ignorada</translation></message>
<message><source>Far away</source>
  <translation>Distante</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>A feição {row} de '{name}' tem vários pontos, mas uma unidade é um só. Execute antes “Multipartes para partes simples”.</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>Mínimo de unidades por estrato</translation></message>
<message><source>Field</source>
  <translation>Campo</translation></message>
<message><source>Figure</source>
  <translation>Resultado</translation></message>
<message><source>Figures are rounded to what their margin supports.</source>
  <translation>Os valores são arredondados conforme a sua margem permite.</translation></message>
<message><source>Figures by subregion</source>
  <translation>Resultados por sub-região</translation></message>
<message><source>File</source>
  <translation>Arquivo</translation></message>
<message><source>Files</source>
  <translation>Arquivos</translation></message>
<message><source>Files and rows</source>
  <translation>Arquivos e linhas</translation></message>
<message><source>Files not scored</source>
  <translation>Arquivos não avaliados</translation></message>
<message><source>Files read</source>
  <translation>Arquivos lidos</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>Arquivos não avaliados, por estarem sem par ou serem ambíguos ou ilegíveis: {count:,} ({files}).</translation></message>
<message><source>Find out from the input</source>
  <translation>Deduzir dos dados</translation></message>
<message><source>Find sites to review</source>
  <translation>Encontrar locais a revisar</translation></message>
<message><source>Findings</source>
  <translation>Conclusões</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>Calcula quantas unidades amostrais rotular, e em quais estratos, para atingir a precisão necessária.</translation></message>
<message><source>Finite population correction</source>
  <translation>Correção para população finita</translation></message>
<message><source>First add your map to the project, or open an example.</source>
  <translation>Primeiro adicione seu mapa ao projeto, ou abra um exemplo.</translation></message>
<message><source>First clear date</source>
  <translation>Primeira data sem nuvens</translation></message>
<message><source>First label</source>
  <translation>Primeiro rótulo</translation></message>
<message><source>First map</source>
  <translation>Primeiro mapa</translation></message>
<message><source>First model</source>
  <translation>Primeiro modelo</translation></message>
<message><source>First seen in</source>
  <translation>Primeira ocorrência</translation></message>
<message><source>First year</source>
  <translation>Primeiro ano</translation></message>
<message><source>Folder of a second model's predictions</source>
  <translation>Pasta das predições de um segundo modelo</translation></message>
<message><source>Folder of blind copies</source>
  <translation>Pasta das cópias cegas</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>Pasta das máscaras de nuvens</translation></message>
<message><source>Folder of labels</source>
  <translation>Pasta dos rótulos</translation></message>
<message><source>Folder of predictions</source>
  <translation>Pasta das predições</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all.</source>
  <translation>Para arquivos CSV que não são UTF-8: cp1252 (Europa Ocidental, Américas), cp1251, gbk ou utf-16. Com vários arquivos de texto, indique cada um, como em sample.csv:cp1252, ou escreva *:cp1252 para todos.</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>Para a alocação de Neyman: uma por estrato, na ordem dos códigos, como 70,60,90,95.</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>Para SUBPATCHES: o tamanho dos patches do modelo, como 512. Por padrão, cada raster é um patch.</translation></message>
<message><source>For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the true mean and total from a sample, with intervals.</source>
  <translation>Para um mapa de números, como cobertura arbórea, altura ou biomassa. Estima os erros do mapa e a média e o total verdadeiros a partir de uma amostra, com intervalos.</translation></message>
<message><source>For a sample that brings its own weights: the column with the hectares that each unit stands for.</source>
  <translation>Para uma amostra com seus próprios pesos: a coluna com os hectares que cada unidade representa.</translation></message>
<message><source>For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of {size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).</source>
  <translation>Para uma amostra aleatória simples, execute “Sortear amostra” com simple em “Delineamento” (DESIGN) e um tamanho de {size}. Para uma estratificada do mesmo tamanho, informe a tabela de um plano em “Plano” (PLAN).</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>Para um estrato sem unidade rotulada: 3+4 trata os estratos 3 e 4 como um só. Separe os grupos por vírgulas.</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>Para uma tabela. Nomes usuais, como lat, são reconhecidos.</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>Para uma tabela. Nomes usuais, como lon, são reconhecidos.</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>Para uma equipe, indique os intérpretes. Cada um recebe uma cópia cega com parte das unidades, e “Mesclar rótulos” reúne as cópias. Um arquivo que contém alguma resposta nunca é sobrescrito.</translation></message>
<message><source>For annual rates of loss and their difference, give TARGET_CLASSES.</source>
  <translation>Para as taxas anuais de perda e a sua diferença, informe TARGET_CLASSES.</translation></message>
<message><source>For dated pictures and a chart, set “Imagery with dates” when you make the form.</source>
  <translation>Para ter recortes com data e um gráfico, defina “Imagens com datas” ao criar o formulário.</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>Para fixed_size: o total de unidades, incluídas as da amostra-piloto.</translation></message>
<message><source>For maps with several bands.</source>
  <translation>Para mapas com várias bandas.</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>Para overall_accuracy, em proporção: 0.01 dá uma margem de erro de cerca de 2 pontos percentuais.</translation></message>
<message><source>For points from another tool. It gives the study area and, if they are its classes, the strata.</source>
  <translation>Para pontos de outra ferramenta. Fornece a área de estudo e, se forem as suas classes, os estratos.</translation></message>
<message><source>For the areas of classes, per cent of each class's area. For overall accuracy, percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy.</source>
  <translation>Para as áreas das classes, porcentagem da área de cada classe. Para a acurácia global, pontos percentuais. Se não for informado: 5, ou TARGET_SE para overall_accuracy.</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>Nos resultados principais, os erros padrão do bootstrap diferem dos das fórmulas em até {gap}.</translation></message>
<message><source>For the report and the workbook. Other tables and the JSON stay in hectares.</source>
  <translation>Para o relatório e a pasta de trabalho. As outras tabelas e o JSON continuam em hectares.</translation></message>
<message><source>For the share of a stratum's units outside its two largest draws, the variance of a random sample was taken.</source>
  <translation>Para a parcela das unidades de um estrato fora dos seus dois maiores sorteios, usou-se a variância de uma amostra aleatória.</translation></message>
<message><source>For the share of the units that could not be used, the variance of a random sample was taken.</source>
  <translation>Para a parcela das unidades que não pôde ser usada, adotou-se a variância de uma amostra aleatória.</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>Para unidades sorteadas em conglomerados, como os pixels de uma parcela: a coluna que identifica o conglomerado.</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>Para unidades de áreas desiguais que tiveram a mesma probabilidade de sorteio: a coluna com essa área.</translation></message>
<message><source>Forest gain</source>
  <translation>Ganho de floresta</translation></message>
<message><source>Form</source>
  <translation>Formulário</translation></message>
<message><source>Formula</source>
  <translation>Fórmula</translation></message>
<message><source>Fractional labels: one column per class</source>
  <translation>Rótulos fracionários: uma coluna por classe</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>Rótulos fracionários: uma classe-alvo</translation></message>
<message><source>From class to class, {unit}</source>
  <translation>De classe para classe, {unit}</translation></message>
<message><source>From each date to the next</source>
  <translation>De cada data à seguinte</translation></message>
<message><source>From the map</source>
  <translation>Pelo mapa</translation></message>
<message><source>From the sample</source>
  <translation>Pela amostra</translation></message>
<message><source>Further questions</source>
  <translation>Outras perguntas</translation></message>
<message><source>Gain</source>
  <translation>Ganho</translation></message>
<message><source>Gain and loss</source>
  <translation>Ganho e perda</translation></message>
<message><source>Gain, loss and net change</source>
  <translation>Ganho, perda e mudança líquida</translation></message>
<message><source>Gain, loss and net change, {unit}</source>
  <translation>Ganho, perda e mudança líquida, {unit}</translation></message>
<message><source>Gap (points)</source>
  <translation>Diferença (pontos)</translation></message>
<message><source>Get the report.</source>
  <translation>Obtenha o relatório.</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>Recebe um NOME.gpkg por intérprete, com ids e localizações, mas sem delineamento nem rótulos anteriores.</translation></message>
<message><source>Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not both.</source>
  <translation>Informe DATE_FIELDS para uma classe em cada data, ou YEAR_FIELD para o ano de um evento, mas não ambos.</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>Informe em OUTPUT um arquivo para o raster de estratos.</translation></message>
<message><source>Give a map of classes as MAP, or a map of numbers as QUANTITY.</source>
  <translation>Informe um mapa de classes como MAP, ou um mapa de números como QUANTITY.</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>Informe um mapa ou uma tabela de estratos, e as acurácias esperadas. Ou informe uma amostra-piloto rotulada: o plano obtém dela os erros e diz de quantas unidades a mais cada estrato precisa.</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>Informe as classes por código ou nome, separadas por vírgulas, ou * para todas. Com um mapa posterior, informe mudanças: 1&gt;2, Floresta&gt;Lavoura, ou Floresta&gt;* para toda mudança a partir de floresta.</translation></message>
<message><source>Give each class the same label on both axes of the matrix.</source>
  <translation>Dê a cada classe o mesmo rótulo nos dois eixos da matriz.</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>Informe PROBABILITIES, um raster com uma banda por classe, ou então LAYERS, um raster por classe.</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>Informe uma única referência: um raster em REFERENCE ou polígonos em REFERENCE_POLYGONS.</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>Informe em MAP o mapa do qual a amostra-piloto foi sorteada ou adicione essa coluna.</translation></message>
<message><source>Give the classes that mean the same one name or group in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Dê às classes que significam o mesmo um único nome ou grupo em LEGEND e REFERENCE_LEGEND.</translation></message>
<message><source>Give the conflicts of this sample.</source>
  <translation>Informe os conflitos desta amostra.</translation></message>
<message><source>Give the map as MAP, or choose the column with its classes as MAP_FIELD.</source>
  <translation>Informe o mapa em MAP ou escolha a coluna com suas classes em MAP_FIELD.</translation></message>
<message><source>Give the matrix as you typed or exported it. Titles, totals and accuracy columns may stay. Rows and columns are joined by their labels, and an empty cell is 0.</source>
  <translation>Informe a matriz como foi digitada ou exportada. Títulos, totais e colunas de acurácia podem ficar. Linhas e colunas são associadas pelos rótulos, e uma célula vazia vale 0.</translation></message>
<message><source>Give the sample too, and the result is ready for Estimate accuracy and area.</source>
  <translation>Informe também a amostra, e o resultado sai pronto para “Estimar acurácia e área”.</translation></message>
<message><source>Give the strata raster to Draw sample as its map. Each stratum lies within one map class.</source>
  <translation>Informe o raster de estratos como mapa em “Sortear amostra”. Cada estrato está contido em uma só classe do mapa.</translation></message>
<message><source>Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier score, and the accuracy that is gained by masking uncertain pixels.</source>
  <translation>Fornece um veredito em palavras, um diagrama de confiabilidade, o erro de calibração esperado, o escore de Brier e a acurácia ganha ao mascarar os pixels incertos.</translation></message>
<message><source>Gives accuracies, and with a strata table areas, from an error matrix that you already have.</source>
  <translation>Fornece acurácias e, com uma tabela de estratos, áreas, a partir de uma matriz de erros que você já tem.</translation></message>
<message><source>Gives the classes and their names, instead of a legend table.</source>
  <translation>Fornece as classes e seus nomes, em vez de uma tabela de legenda.</translation></message>
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes to choose from. Without either, the classes are the sample's own.</source>
  <translation>Fornece os contornos exatos dos pixels e, se não houver tabela de legenda, as classes oferecidas. Sem nenhum dos dois, as classes são as da própria amostra.</translation></message>
<message><source>Go to unit ({key})</source>
  <translation>Ir para a unidade ({key})</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>Acompanha SHOW_SIZE. Por padrão, a do meio.</translation></message>
<message><source>Grids</source>
  <translation>Grades</translation></message>
<message><source>Gross gain</source>
  <translation>Ganho bruto</translation></message>
<message><source>Gross loss</source>
  <translation>Perda bruta</translation></message>
<message><source>Hectares</source>
  <translation>Hectares</translation></message>
<message><source>Here 1 is positive and 0 negative. Check POSITIVE, LABEL_POSITIVE and THRESHOLD_DIRECTION.</source>
  <translation>Aqui 1 é positivo e 0 é negativo. Verifique POSITIVE, LABEL_POSITIVE e THRESHOLD_DIRECTION.</translation></message>
<message><source>High</source>
  <translation>Alta</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>Maior F1 da varredura</translation></message>
<message><source>Histogram of confidence</source>
  <translation>Histograma da confiança</translation></message>
<message><source>Histogram of the reference values</source>
  <translation>Histograma dos valores de referência</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>Contém códigos ou nomes de classe. Se vazio, a coluna chamada reference.</translation></message>
<message><source>How classes were joined</source>
  <translation>Como as classes foram associadas</translation></message>
<message><source>How pixels were counted</source>
  <translation>Como os pixels foram contados</translation></message>
<message><source>How precisely the accuracies are known</source>
  <translation>Com que precisão as acurácias são conhecidas</translation></message>
<message><source>How sites were chosen</source>
  <translation>Como os locais foram escolhidos</translation></message>
<message><source>How the probabilities were read</source>
  <translation>Como as probabilidades foram lidas</translation></message>
<message><source>How the scores were made</source>
  <translation>Como as métricas foram calculadas</translation></message>
<message><source>How the strata were made</source>
  <translation>Como os estratos foram criados</translation></message>
<message><source>How the two were matched</source>
  <translation>Como os dois foram alinhados</translation></message>
<message><source>How the units were decided</source>
  <translation>Como as unidades foram decididas</translation></message>
<message><source>How units are shared among strata: by area, equally, or by area and expected error, which gives the most precise overall accuracy.</source>
  <translation>Como as unidades são repartidas entre os estratos: por área, igualmente, ou por área e erro esperado, o que dá a acurácia global mais precisa.</translation></message>
<message><source>How units are shared among strata: by area, equally, or where they help the target most (neyman). If it is not set: the one that needs the fewest labels, or proportional for simple_random.</source>
  <translation>Como as unidades são repartidas entre os estratos: por área, igualmente, ou onde mais ajudam a meta (neyman). Se não for definida: a que exige menos rótulos, ou proportional para simple_random.</translation></message>
<message><source>How were the points chosen?</source>
  <translation>Como os pontos foram escolhidos?</translation></message>
<message><source>How were the points of '{table}' chosen? The figures depend on it, and the file does not say. If at random within each class of this map, set DESIGN to stratified. If at random or on a grid over the whole map, set it to simple. If by hand, as training points are, set it to none. If within other strata, such as an older map, give those as STRATA or STRATA_TABLE.</source>
  <translation>Como os pontos de '{table}' foram escolhidos? Os números dependem disso, e o arquivo não informa. Se foi ao acaso dentro de cada classe deste mapa, defina DESIGN como stratified. Se foi ao acaso ou em grade sobre todo o mapa, como simple. Se foi à mão, como pontos de treinamento, como none. Se foi dentro de outros estratos, como um mapa anterior, informe-os como STRATA ou STRATA_TABLE.</translation></message>
<message><source>How were the units of '{table}' chosen? If at random or on a grid, set DESIGN to simple. If within strata, give STRATA or STRATA_TABLE. If by hand, set DESIGN to none.</source>
  <translation>Como as unidades de '{table}' foram escolhidas? Se ao acaso ou em uma grade, defina DESIGN como simple. Se dentro de estratos, informe STRATA ou STRATA_TABLE. Se à mão, defina DESIGN como none.</translation></message>
<message><source>IMAGERY has no value at any unit. Check that it covers the sample, and the CRS of both.</source>
  <translation>IMAGERY não tem valor em nenhuma unidade. Verifique se cobre a amostra, e o SRC de ambas.</translation></message>
<message><source>INTERPRETERS has '{name}' twice. Give each person a name of their own.</source>
  <translation>INTERPRETERS contém '{name}' duas vezes. Dê a cada pessoa um nome diferente.</translation></message>
<message><source>INTERPRETERS has more than {limit:,} names, which is the limit.</source>
  <translation>INTERPRETERS tem mais de {limit:,} nomes, que é o limite.</translation></message>
<message><source>Id</source>
  <translation>Id</translation></message>
<message><source>Id column</source>
  <translation>Coluna de id</translation></message>
<message><source>If empty, all other classes. Each gets a buffer stratum of its own.</source>
  <translation>Se vazio, todas as outras classes. Cada uma recebe seu próprio estrato de buffer.</translation></message>
<message><source>If empty, the band's scale tag is used, or 1, 100, 255 or 10000 as the values suggest.</source>
  <translation>Se vazio, usa-se o metadado de escala da banda, ou 1, 100, 255 ou 10000, conforme os valores sugerirem.</translation></message>
<message><source>If fewer are found, a warning says why.</source>
  <translation>Se forem encontrados menos, um aviso diz o motivo.</translation></message>
<message><source>If large errors are rare, these intervals can be too narrow even with several hundred units.</source>
  <translation>Se os erros grandes são raros, estes intervalos podem ser estreitos demais mesmo com várias centenas de unidades.</translation></message>
<message><source>If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” (PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the sample as “Earlier sample to top up” (EXTEND).</source>
  <translation>Se a margem ficar larga demais, dê a amostra rotulada a “Planejar amostra” como “Amostra-piloto rotulada” (PILOT). Depois execute “Sortear amostra” no raster de estratos, com esse plano como “Plano” (PLAN) e a amostra como “Amostra anterior a ampliar” (EXTEND).</translation></message>
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>Se a amostra foi estratificada por classe do mapa, adicione uma tabela de estratos com o tamanho de cada classe. Sem ela, os resultados descrevem a amostra, não o mapa inteiro.</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>Se esta for uma amostra aleatória simples ou sistemática, defina DESIGN como simple.</translation></message>
<message><source>If this unit changed, click “This unit changed” before its class.</source>
  <translation>Se esta unidade mudou, clique em “Esta unidade mudou” antes de escolher a classe.</translation></message>
<message><source>If you have not labelled all units yet, finish that first.</source>
  <translation>Se ainda não rotulou todas as unidades, termine isso primeiro.</translation></message>
<message><source>Image date</source>
  <translation>Data da imagem</translation></message>
<message><source>Imagery</source>
  <translation>Imagens</translation></message>
<message><source>Imagery with dates</source>
  <translation>Imagens com datas</translation></message>
<message><source>In a stratum that was left out</source>
  <translation>Em um estrato excluído</translation></message>
<message><source>In between</source>
  <translation>Intermediário</translation></message>
<message><source>In between ({low:g} to {high:g})</source>
  <translation>Intermediário ({low:g} a {high:g})</translation></message>
<message><source>In binary mode, if there are several: all of them. A value that is not listed anywhere is then an error.</source>
  <translation>No modo binário, se houver vários: todos eles. Um valor que não conste de nenhuma lista passa a ser um erro.</translation></message>
<message><source>In binary mode, if there are several: all of them. This keeps a cloud code from passing as negative.</source>
  <translation>No modo binário, se houver vários: todos eles. Isso impede que um código de nuvem passe por negativo.</translation></message>
<message><source>In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold.</source>
  <translation>No modo binário: um ou vários valores, como 1 ou 2,3. Não é usado com um limiar.</translation></message>
<message><source>In binary mode: one value or several. It is often 255 in PNG masks.</source>
  <translation>No modo binário: um ou vários valores. Costuma ser 255 em máscaras PNG.</translation></message>
<message><source>In brief</source>
  <translation>Em resumo</translation></message>
<message><source>In conflict</source>
  <translation>Em conflito</translation></message>
<message><source>In conflict, so unlabelled</source>
  <translation>Em conflito, logo sem rótulo</translation></message>
<message><source>In each subregion ({count:,}), a class's area is its estimated share times the subregion's known area. Where a raster showed the strata, their parts within the subregion served as post-strata.</source>
  <translation>Em cada sub-região ({count:,}), a área de uma classe é sua proporção estimada vezes a área conhecida da sub-região. Quando um raster mostrava os estratos, suas partes dentro da sub-região serviram de pós-estratos.</translation></message>
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is skipped.</source>
  <translation>Em metros no terreno, seja qual for o SRC. Uma mancha muito próxima de um local melhor é ignorada.</translation></message>
<message><source>In multiclass mode: a table with the columns code and name, and optionally color.</source>
  <translation>No modo multiclasse: uma tabela com as colunas code e name e, opcionalmente, color.</translation></message>
<message><source>In multiclass mode: codes that take a subpatch, in this order, once they reach the sensitivity. Write 3:10 to give class 3 its own threshold of 10%.</source>
  <translation>No modo multiclasse: códigos que ficam com o subpatch, nesta ordem, ao atingirem a sensibilidade. Escreva 3:10 para dar à classe 3 um limiar próprio de 10%.</translation></message>
<message><source>In no labelled polygon</source>
  <translation>Em nenhum polígono rotulado</translation></message>
<message><source>In no subregion</source>
  <translation>Em nenhuma sub-região</translation></message>
<message><source>In or near training data</source>
  <translation>Dentro ou perto dos dados de treinamento</translation></message>
<message><source>In other classes at both dates</source>
  <translation>Em outras classes em ambas as datas</translation></message>
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>No lugar de SUBPATCHES: os lados de blocos quadrados. Para uma cena, o padrão é 4,8,16,32,64,128.</translation></message>
<message><source>In polygons of different classes</source>
  <translation>Em polígonos de classes diferentes</translation></message>
<message><source>In proportion to area</source>
  <translation>Em proporção à área</translation></message>
<message><source>In round {number} (n = {units:,}), the units were labelled by {who}.</source>
  <translation>Na rodada {number} (n = {units:,}), as unidades foram rotuladas por {who}.</translation></message>
<message><source>In the legend but at no sample unit, and so not listed: {names}.</source>
  <translation>Na legenda, mas em nenhuma unidade amostral, e por isso não listadas: {names}.</translation></message>
<message><source>In the legend but in neither the map nor the sample, and so not listed: {names}.</source>
  <translation>Na legenda, mas nem no mapa nem na amostra, e por isso não listadas: {names}.</translation></message>
<message><source>In the legend but not in the matrix, and so not listed: {names}.</source>
  <translation>Na legenda, mas não na matriz, e por isso não listadas: {names}.</translation></message>
<message><source>In the map</source>
  <translation>No mapa</translation></message>
<message><source>In the order of the class codes. All are read on the grid of the first.</source>
  <translation>Na ordem dos códigos de classe. Todos são lidos na grade do primeiro.</translation></message>
<message><source>In the reference</source>
  <translation>Na referência</translation></message>
<message><source>In the target classes at both dates</source>
  <translation>Nas classes-alvo em ambas as datas</translation></message>
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>Na zona “{zone}”, ele é superconfiante em {gap}.</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>Na zona “{zone}”, ele é subconfiante em {gap}.</translation></message>
<message><source>In these strata, no unit has all the labels that one of the figures needs: {strata}. Label more of their units, or merge each stratum with a similar one (MERGE_STRATA).</source>
  <translation>Nestes estratos, nenhuma unidade tem todos os rótulos de que um dos números precisa: {strata}. Rotule mais unidades neles, ou mescle cada estrato com um semelhante (MERGE_STRATA).</translation></message>
<message><source>In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the units in the order of their ids, or give the labelled part of the area as MASK.</source>
  <translation>Em {gap}, poucas unidades ou nenhuma têm rótulo, e os números não valeriam ali. Rotule as unidades na ordem de seus ids, ou informe como MASK a parte rotulada da área.</translation></message>
<message><source>Inputs</source>
  <translation>Entradas</translation></message>
<message><source>Instead of one label: the columns with each class's share of the unit, as fractions or per cent, such as cover_forest,cover_water. Each name ends in its class's code or name.</source>
  <translation>Em vez de um só rótulo: as colunas com a proporção de cada classe na unidade, em fração ou porcentagem, como cover_forest,cover_water. Cada nome termina com o código ou o nome de sua classe.</translation></message>
<message><source>Interpreter</source>
  <translation>Intérprete</translation></message>
<message><source>Interpreters</source>
  <translation>Intérpretes</translation></message>
<message><source>Intersection over union, IoU (%)</source>
  <translation>Interseção sobre união, IoU (%)</translation></message>
<message><source>Interval</source>
  <translation>Intervalo</translation></message>
<message><source>Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a size: more is finer. For tiles and patches the default is 2,4,8,16,32,64.</source>
  <translation>Em quantas partes cada lado de um patch é dividido, como 2,4,8. É uma contagem, não um tamanho: quanto maior, mais fino. Para tiles e patches, o padrão é 2,4,8,16,32,64.</translation></message>
<message><source>Invalid label</source>
  <translation>Rótulo inválido</translation></message>
<message><source>IoU</source>
  <translation>IoU</translation></message>
<message><source>It changed in {year}</source>
  <translation>Mudou em {year}</translation></message>
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>Ela amplia uma amostra anterior, cujas unidades ({earlier:,}) mantêm seus ids e rótulos. Novas unidades: {new:,}.</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>Fornece métricas conjuntas e médias dos tiles, métricas por evento, intervalos bootstrap e os piores tiles. Relate toda a varredura, sem escolher a melhor configuração.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in a size that you or a formula set. If a stratum has fewer pixels, all of them are taken. In strata from Design sample, it counts for each class that matters.</source>
  <translation>É reduzido, com um aviso, se não couber num tamanho definido por você ou por uma fórmula. Um estrato menor é tomado inteiro. Nos estratos de Delinear amostra, vale para cada classe que importa.</translation></message>
<message><source>It is lowered, with a warning, if it does not fit in the sample size. If a stratum has fewer pixels, all of them are taken.</source>
  <translation>É reduzido, com um aviso, se não couber no tamanho da amostra. Um estrato menor é incluído por inteiro.</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>Não está claro como parear estes arquivos: {files}.</translation></message>
<message><source>It is not clear whether these rows or columns of the matrix are classes: {labels}. If they are not, delete them. If they are, spell each alike on both axes, or add it to LEGEND.</source>
  <translation>Não está claro se estas linhas ou colunas da matriz são classes: {labels}. Se não forem, apague-as. Se forem, escreva cada uma da mesma forma nos dois eixos, ou acrescente-a a LEGEND.</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>Pode ser a mesma pasta, se os sufixos dos nomes distinguirem os dois.</translation></message>
<message><source>It replaces the usual heading.</source>
  <translation>Substitui o título habitual.</translation></message>
<message><source>It splits the map's classes by where errors are likely, shares the units among those strata, and spreads them evenly. Name the classes whose area matters, and give a sample size or a margin. The report says what margin to expect.</source>
  <translation>Divide as classes do mapa conforme onde os erros são prováveis, reparte as unidades entre esses estratos e as espalha uniformemente. Indique as classes cuja área importa e um tamanho de amostra ou uma margem. O relatório diz que margem esperar.</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the second most probable class, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>Grava a maior probabilidade de cada pixel e, se solicitado, sua classe, a segunda colocada, a margem entre as duas, a entropia e três zonas de confiança. No empate, vence a primeira banda.</translation></message>
<message><source>Its area is known from its polygons, and its classes add up to that area.</source>
  <translation>Sua área é conhecida pelos polígonos, e suas classes somam essa área.</translation></message>
<message><source>Its cells are not whole counts, so the figures describe the matrix and have no intervals.</source>
  <translation>Suas células não são contagens inteiras, por isso os resultados descrevem a matriz e não têm intervalos.</translation></message>
<message><source>Its cells are shares or areas. The figures hold for the whole map only if the matrix does.</source>
  <translation>Suas células são proporções ou áreas. Os resultados só valem para o mapa inteiro se a matriz também valer.</translation></message>
<message><source>Its limits are the difference ± its margin.</source>
  <translation>Seus limites são a diferença ± sua margem de erro.</translation></message>
<message><source>Its limits combine the bounded intervals of the two shares where only one map is right, by the method of Zou and Donner (2008).</source>
  <translation>Seus limites combinam os intervalos limitados das duas proporções em que só um dos mapas acerta, pelo método de Zou and Donner (2008).</translation></message>
<message><source>Its pixels are all of one class.</source>
  <translation>Seus pixels são todos da mesma classe.</translation></message>
<message><source>Its size is estimated from the sample too, and may differ from the area within its boundary.</source>
  <translation>Seu tamanho também é estimado pela amostra e pode diferir da área dentro de seus limites.</translation></message>
<message><source>Its standard error is {se}.</source>
  <translation>Seu erro padrão é {se}.</translation></message>
<message><source>Its units, ids and labels are copied to the output, and new units are added up to the size or plan. Give the same map and options as when it was drawn.</source>
  <translation>Suas unidades, ids e rótulos são copiados para a saída, e novas unidades são acrescentadas até atingir o tamanho ou o plano. Informe o mesmo mapa e as mesmas opções do sorteio original.</translation></message>
<message><source>Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled sample, and reports their progress and agreement.</source>
  <translation>Une, pelo id, cópias de intérpretes, tabelas e exportações do Collect Earth Online em uma só amostra rotulada, e relata o progresso e a concordância.</translation></message>
<message><source>Kappa</source>
  <translation>Kappa</translation></message>
<message><source>Kappa is undefined, because the map and the reference have one class only.</source>
  <translation>O kappa é indefinido, porque o mapa e a referência têm uma só classe.</translation></message>
<message><source>Kappa is {kappa}, which Landis and Koch (1977) call “{wording}” agreement.</source>
  <translation>O kappa é {kappa}, o que Landis and Koch (1977) chamam de concordância “{wording}”.</translation></message>
<message><source>Keeping only confident pixels</source>
  <translation>Mantendo só os pixels confiantes</translation></message>
<message><source>Kept from an earlier merge</source>
  <translation>Mantida de mesclagem anterior</translation></message>
<message><source>Key classes</source>
  <translation>Classes principais</translation></message>
<message><source>Kind</source>
  <translation>Tipo</translation></message>
<message><source>Kind of answer</source>
  <translation>Tipo de resposta</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>Tipos de discordância</translation></message>
<message><source>Known area ({unit})</source>
  <translation>Área conhecida ({unit})</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Alfa de Krippendorff</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree only as often as by chance. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
  <translation>O alfa de Krippendorff é 1 quando todas as leituras concordam e 0 quando concordam tanto quanto se esperaria ao acaso. Estes resultados são anteriores à arbitragem e descrevem as unidades comparadas: não são ponderados por área. Intérpretes que concordam ainda podem estar ambos errados.</translation></message>
<message><source>LABELS holds more than {limit:,} units, which is the limit.</source>
  <translation>LABELS contém mais de {limit:,} unidades, que é o limite.</translation></message>
<message><source>LABELS is empty. Give at least one layer or table of labels.</source>
  <translation>LABELS está vazio. Informe pelo menos uma camada ou tabela de rótulos.</translation></message>
<message><source>LEGEND has none of the classes of '{table}': {classes}. Add them as codes or names.</source>
  <translation>LEGEND não tem nenhuma das classes de '{table}': {classes}. Adicione-as como códigos ou nomes.</translation></message>
<message><source>LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.</source>
  <translation>LOW e HIGH devem estar entre 0 e 1, com LOW menor ou igual a HIGH, como 0.5 e 0.8.</translation></message>
<message><source>LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher than HIGH.</source>
  <translation>LOW é {low:g} e HIGH é {high:g}. Informe probabilidades de 0 a 1, com LOW menor ou igual a HIGH.</translation></message>
<message><source>Label</source>
  <translation>Rótulo</translation></message>
<message><source>Label and prediction:</source>
  <translation>Rótulo e predição:</translation></message>
<message><source>Label column</source>
  <translation>Coluna de rótulo</translation></message>
<message><source>Label counted</source>
  <translation>Rótulo considerado</translation></message>
<message><source>Label every unit in the field reference, in the order of unit_id and without looking at the map. Then run Estimate accuracy and area on the labelled sample.</source>
  <translation>Rotule todas as unidades no campo reference, na ordem de unit_id e sem olhar o mapa. Depois, execute “Estimar acurácia e área” com a amostra rotulada.</translation></message>
<message><source>Label hidden by the cloud mask</source>
  <translation>Rótulo oculto pela máscara de nuvens</translation></message>
<message><source>Label to ignore</source>
  <translation>Rótulo a ignorar</translation></message>
<message><source>Label values to leave out</source>
  <translation>Valores do rótulo a excluir</translation></message>
<message><source>Labelled</source>
  <translation>Rotuladas</translation></message>
<message><source>Labelled at</source>
  <translation>Rotulada em</translation></message>
<message><source>Labelled in '{name}': {done:,} of {total:,}.</source>
  <translation>Rotuladas em '{name}': {done:,} de {total:,}.</translation></message>
<message><source>Labelled only</source>
  <translation>Só rotulado</translation></message>
<message><source>Labelled pilot sample</source>
  <translation>Amostra-piloto rotulada</translation></message>
<message><source>Labelled pixels</source>
  <translation>Pixels rotulados</translation></message>
<message><source>Labelled pixels with no prediction</source>
  <translation>Pixels rotulados sem predição</translation></message>
<message><source>Labelled pixels with no prediction, which no score counts: {count:,} ({share:.3g}% of those labelled). Compare models only on the same pixels.</source>
  <translation>Pixels rotulados sem predição, que não entram em nenhuma métrica: {count:,} ({share:.3g}% dos rotulados). Compare modelos somente nos mesmos pixels.</translation></message>
<message><source>Labelled sample</source>
  <translation>Amostra rotulada</translation></message>
<message><source>Labelled, but with no prediction</source>
  <translation>Rotulados, mas sem predição</translation></message>
<message><source>Labelling window</source>
  <translation>Janela de rotulagem</translation></message>
<message><source>Labels</source>
  <translation>Rótulos</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>Rótulos sem classe correspondente: descartados</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan adds units to replace them.</source>
  <translation>Rótulos que indicam falta de resposta, como nuvem ou -1. O plano compensa essas unidades.</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>Rótulos que indicam falta de resposta, como nuvem ou -1. Suas unidades são contadas e excluídas.</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>Rótulos que prevalecem sobre todos os votos, como os conflitos rotulados de mesclagens anteriores.</translation></message>
<message><source>Labels to leave out</source>
  <translation>Rótulos a excluir</translation></message>
<message><source>Land within this distance of the training data counts as part of it. It is in metres, whatever the CRS.</source>
  <translation>Até que distância o entorno dos dados de treinamento conta como parte deles, em metros, seja qual for o SRC.</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>Em entradas grandes, as linhas de base mais lentas só são calculadas a pedido: defina BUFFER_PIXELS e SOFT_SIGMA.</translation></message>
<message><source>Largest number of strata</source>
  <translation>Número máximo de estratos</translation></message>
<message><source>Last clear date</source>
  <translation>Última data sem nuvens</translation></message>
<message><source>Last minus first</source>
  <translation>Último menos primeiro</translation></message>
<message><source>Last period's annual rate minus the first's, in hectares</source>
  <translation>Taxa anual do último período menos a do primeiro, em hectares</translation></message>
<message><source>Last year</source>
  <translation>Último ano</translation></message>
<message><source>Later class</source>
  <translation>Classe posterior</translation></message>
<message><source>Later map, for change strata</source>
  <translation>Mapa posterior, para estratos de mudança</translation></message>
<message><source>Later name</source>
  <translation>Nome posterior</translation></message>
<message><source>Latitude</source>
  <translation>Latitude</translation></message>
<message><source>Layer</source>
  <translation>Camada</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>Distância mínima entre locais (m)</translation></message>
<message><source>Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the points were drawn at random within each class of the map. Choose simple if they were drawn at random or on a grid over the whole map. Choose none if they were chosen by hand; you then get no areas.</source>
  <translation>Deixe auto para uma amostra de MapAssay, ou se informar os estratos. Escolha stratified se os pontos foram sorteados dentro de cada classe do mapa. Escolha simple se foram sorteados ou dispostos em grade sobre todo o mapa. Escolha none se foram escolhidos à mão; nesse caso não haverá áreas.</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>Deixe-o de fora ou verifique seu SRC e ID_FIELD.</translation></message>
<message><source>Leave out the % sign, and give the number in the map's unit.</source>
  <translation>Omita o sinal % e informe o número na unidade do mapa.</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>Exclui os pixels a até esta distância de outra classe do rótulo. Por padrão, 2, mas em entradas com mais de 4 milhões de pixels só é calculada se for definida.</translation></message>
<message><source>Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller area. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>Mascarar os pixels abaixo de um limiar de confiança troca área por acurácia. Um limiar escolhido por parecer o melhor aqui terá desempenho um pouco pior em uma nova amostra.</translation></message>
<message><source>Left out</source>
  <translation>Excluída</translation></message>
<message><source>Legend table</source>
  <translation>Tabela de legenda</translation></message>
<message><source>Legend table of the reference</source>
  <translation>Tabela de legenda da referência</translation></message>
<message><source>Limits</source>
  <translation>Limites</translation></message>
<message><source>List them in LABEL_IGNORE or, if they are classes, in LEGEND.</source>
  <translation>Liste-os em LABEL_IGNORE ou, se forem classes, em LEGEND.</translation></message>
<message><source>List them in REFERENCE_IGNORE or, if they are classes, in REFERENCE_LEGEND.</source>
  <translation>Liste-os em REFERENCE_IGNORE ou, se forem classes, em REFERENCE_LEGEND.</translation></message>
<message><source>Loading…</source>
  <translation>Carregando…</translation></message>
<message><source>Longitude</source>
  <translation>Longitude</translation></message>
<message><source>Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles are shown with fewer pixels, so small features may not show.</source>
  <translation>Examine estes primeiro: a falha pode ser do rótulo. As imagens são pixel a pixel. Tiles grandes são subamostrados, e feições pequenas podem não aparecer.</translation></message>
<message><source>Loss</source>
  <translation>Perda</translation></message>
<message><source>Loss is a change from a target class to any other class between one date and the next. The annual rate of a period is the sum of these losses divided by its length in years.</source>
  <translation>A perda é a mudança de uma classe-alvo para qualquer outra classe entre uma data e a seguinte. A taxa anual de um período é a soma dessas perdas dividida pela sua duração em anos.</translation></message>
<message><source>Low</source>
  <translation>Baixa</translation></message>
<message><source>Lower limit</source>
  <translation>Limite inferior</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>Menor F1 da varredura</translation></message>
<message><source>MAP is also given as imagery, so the interpreters would see what it says. Take it out of IMAGERY and CLOUDS.</source>
  <translation>MAP também foi dado como imagem, então os intérpretes veriam o que ele diz. Retire-o de IMAGERY e CLOUDS.</translation></message>
<message><source>MAPS agree better with the labels in the opposite order of time. Check that each map has the right year in its name.</source>
  <translation>MAPS concorda melhor com os rótulos na ordem cronológica inversa. Verifique se cada mapa tem o ano certo no nome.</translation></message>
<message><source>MAPS cannot be matched to the dates of the labels. It needs a class at each date, and either a year of the labels in each map's name, or one map for every date, in the order of time. The maps are: {maps}.</source>
  <translation>Não é possível associar MAPS às datas dos rótulos. É preciso uma classe em cada data e um ano dos rótulos no nome de cada mapa, ou um mapa para cada data, em ordem cronológica. Os mapas são: {maps}.</translation></message>
<message><source>MARGIN and TARGET_SE both set the precision. Give only one of them.</source>
  <translation>MARGIN e TARGET_SE definem ambos a precisão. Informe apenas um.</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>MARGIN deve ser uma porcentagem acima de 0 e até 100, como 10.</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK ou IGNORE corta os estratos, por isso a área de estudo é tratada como uma sub-região: seu tamanho também é estimado pela amostra.</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Main findings</source>
  <translation>Principais resultados</translation></message>
<message><source>Majority</source>
  <translation>Maioria</translation></message>
<message><source>Make reference form</source>
  <translation>Criar formulário de referência</translation></message>
<message><source>Manual</source>
  <translation>Manual</translation></message>
<message><source>Map</source>
  <translation>Mapa</translation></message>
<message><source>Map accuracy and area estimates</source>
  <translation>Acurácia do mapa e estimativas de área</translation></message>
<message><source>Map against reference</source>
  <translation>Mapa × referência</translation></message>
<message><source>Map and reference agree</source>
  <translation>Mapa e referência concordam</translation></message>
<message><source>Map and reference disagree</source>
  <translation>Mapa e referência discordam</translation></message>
<message><source>Map class</source>
  <translation>Classe do mapa</translation></message>
<message><source>Map class (instead of a map)</source>
  <translation>Classe do mapa (em vez de um mapa)</translation></message>
<message><source>Map class (rows)</source>
  <translation>Classe do mapa (linhas)</translation></message>
<message><source>Map classes</source>
  <translation>Classes do mapa</translation></message>
<message><source>Map equals reference</source>
  <translation>Mapa igual à referência</translation></message>
<message><source>Map in rows, reference in columns</source>
  <translation>Mapa nas linhas, referência nas colunas</translation></message>
<message><source>Map of a quantity, to cut into ranges</source>
  <translation>Mapa de uma quantidade, para dividir em faixas</translation></message>
<message><source>Map or strata</source>
  <translation>Mapa ou estratos</translation></message>
<message><source>Map that the sample was drawn from</source>
  <translation>Mapa do qual a amostra foi sorteada</translation></message>
<message><source>Map value to ignore</source>
  <translation>Valor do mapa a ignorar</translation></message>
<message><source>Map values to leave out</source>
  <translation>Valores do mapa a excluir</translation></message>
<message><source>MapAssay labelling</source>
  <translation>Rotulagem do MapAssay</translation></message>
<message><source>MapAssay manual</source>
  <translation>Manual do MapAssay</translation></message>
<message><source>Mapped</source>
  <translation>Mapeada</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>Área mapeada × estimada</translation></message>
<message><source>Mapped against reference area</source>
  <translation>Área mapeada × de referência</translation></message>
<message><source>Mapped area</source>
  <translation>Área mapeada</translation></message>
<message><source>Mapped area ({unit})</source>
  <translation>Área mapeada ({unit})</translation></message>
<message><source>Mapped area by class</source>
  <translation>Área mapeada por classe</translation></message>
<message><source>Mapped class areas</source>
  <translation>Áreas mapeadas das classes</translation></message>
<message><source>Mapped value</source>
  <translation>Valor mapeado</translation></message>
<message><source>Mapped value (instead of a map)</source>
  <translation>Valor mapeado (em vez de um mapa)</translation></message>
<message><source>Mapped, {unit}</source>
  <translation>No mapa, {unit}</translation></message>
<message><source>Mapped: {area}</source>
  <translation>No mapa: {area}</translation></message>
<message><source>Maps</source>
  <translation>Mapas</translation></message>
<message><source>Maps of the dates</source>
  <translation>Mapas das datas</translation></message>
<message><source>Margin</source>
  <translation>Margem</translation></message>
<message><source>Margin (%)</source>
  <translation>Margem de erro (%)</translation></message>
<message><source>Margin (%), instead of a size</source>
  <translation>Margem (%), em vez de um tamanho</translation></message>
<message><source>Margin and sample size</source>
  <translation>Margem de erro e tamanho da amostra</translation></message>
<message><source>Margin cut by about</source>
  <translation>Redução aprox. da margem</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>Margem da acurácia global (± pontos)</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>Margem da área da classe-alvo (± %)</translation></message>
<message><source>Margin to expect (%)</source>
  <translation>Margem esperada (%)</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>Margem, % da estimativa</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>As margens de erro e os intervalos pressupõem uma amostra aleatória simples de conglomerados.</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>As margens de erro e os intervalos pressupõem uma amostra aleatória simples, e são estreitos demais quando as unidades estão agrupadas, como em polígonos de treinamento.</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>As margens de erro são z vezes o erro padrão, com {level} de confiança. Valem se os pressupostos valerem, e variam de amostra para amostra. Para uma classe rara, o intervalo limitado da estimativa será mais largo.</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>Margens esperadas para as acurácias (± pontos percentuais)</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>Margens esperadas para as áreas (± % da área da classe)</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>Só importa quando os estratos são dados como contagens de unidades, caso em que sua área vem da amostra.</translation></message>
<message><source>Maximum probability</source>
  <translation>Probabilidade máxima</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>Probabilidade máxima e confiança</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>Probabilidade máxima, para estratos de confiança</translation></message>
<message><source>Mean</source>
  <translation>Média</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>Medida F1 média (macro)</translation></message>
<message><source>Mean absolute error (MAE)</source>
  <translation>Erro absoluto médio (MAE)</translation></message>
<message><source>Mean and total</source>
  <translation>Média e total</translation></message>
<message><source>Mean confidence</source>
  <translation>Confiança média</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>Confiança média (%)</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>A confiança média é {confidence} e a acurácia é {accuracy}. Confiança menos acurácia dá {gap} (intervalo de {level}: {limits}).</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>Confiança média menos acurácia</translation></message>
<message><source>Mean error (map minus reference)</source>
  <translation>Erro médio (mapa menos referência)</translation></message>
<message><source>Mean maximum probability</source>
  <translation>Probabilidade máxima média</translation></message>
<message><source>Mean of a period</source>
  <translation>Média de um período</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>Média dos tiles: todo tile tem o mesmo peso</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>Acurácia do produtor média</translation></message>
<message><source>Mean squared error</source>
  <translation>Erro quadrático médio</translation></message>
<message><source>Mean squared error, second map minus first</source>
  <translation>Erro quadrático médio, segundo mapa menos primeiro</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>Acurácia do usuário média</translation></message>
<message><source>Mean, from the labels alone</source>
  <translation>Média, só com os rótulos</translation></message>
<message><source>Mean, with the help of the map</source>
  <translation>Média, com a ajuda do mapa</translation></message>
<message><source>Mean, with the help of the map if possible</source>
  <translation>Média, com a ajuda do mapa se possível</translation></message>
<message><source>Meaning</source>
  <translation>Significado</translation></message>
<message><source>Means and errors were weighted by the area that each unit stands for.</source>
  <translation>As médias e os erros foram ponderados pela área que cada unidade representa.</translation></message>
<message><source>Means are over the classes for which the measure is defined.</source>
  <translation>As médias são das classes para as quais a medida está definida.</translation></message>
<message><source>Measure</source>
  <translation>Medida</translation></message>
<message><source>Medium</source>
  <translation>Média</translation></message>
<message><source>Merge labels</source>
  <translation>Mesclar rótulos</translation></message>
<message><source>Merged labels</source>
  <translation>Rótulos mesclados</translation></message>
<message><source>Merged sample</source>
  <translation>Amostra mesclada</translation></message>
<message><source>Method</source>
  <translation>Método</translation></message>
<message><source>Methods</source>
  <translation>Métodos</translation></message>
<message><source>Mha</source>
  <translation>Mha</translation></message>
<message><source>Middle {level} of replicates</source>
  <translation>{level} centrais das réplicas</translation></message>
<message><source>Millions of hectares</source>
  <translation>Milhões de hectares</translation></message>
<message><source>More sampling would narrow the margin of {name} most in the stratum “{stratum}”.</source>
  <translation>Mais amostragem reduziria mais a margem de {name} no estrato “{stratum}”.</translation></message>
<message><source>More than the pilot has</source>
  <translation>Além das da amostra-piloto</translation></message>
<message><source>More units</source>
  <translation>Unidades a mais</translation></message>
<message><source>More where errors are expected</source>
  <translation>Mais onde se esperam erros</translation></message>
<message><source>Most likely class</source>
  <translation>Classe mais provável</translation></message>
<message><source>Most probable class</source>
  <translation>Classe mais provável</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>Classe mais provável por zona de confiança</translation></message>
<message><source>Most readings agree</source>
  <translation>A maioria das leituras concorda</translation></message>
<message><source>Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were chosen by hand, set DESIGN to none. If they were drawn at random, name their column in CLUSTER_FIELD.</source>
  <translation>A maioria das unidades forma blocos compactos de pixels vizinhos, como dados de treinamento. Se os blocos foram escolhidos à mão, defina DESIGN como none. Se foram sorteados, indique sua coluna em CLUSTER_FIELD.</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>A maioria das unidades de '{table}' fica fora de '{name}', mas dentro se x e y forem trocados: latitude e longitude parecem invertidas. X deve ser a longitude ou a coordenada leste.</translation></message>
<message><source>Name</source>
  <translation>Nome</translation></message>
<message><source>Name in the map</source>
  <translation>Nome no mapa</translation></message>
<message><source>Name in the reference</source>
  <translation>Nome na referência</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>Dá nome às classes e, se não houver outros estratos conhecidos, fornece os estratos. A classe avaliada é sempre a mais provável.</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>Nomes separados por vírgulas. Cada um recebe uma cópia cega na pasta de cópias.</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>Estreita os intervalos quando a amostra abrange boa parte do estrato. Exige os tamanhos dos estratos em pixels.</translation></message>
<message><source>Needed only if the raster has several bands and its layer is not styled on one of them.</source>
  <translation>Só é necessária se o raster tiver várias bandas e o estilo da camada não usar apenas uma delas.</translation></message>
<message><source>Needed only if the tiles have several bands.</source>
  <translation>Só é necessária se os blocos tiverem várias bandas.</translation></message>
<message><source>Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>Necessária, a menos que o nome da coluna indique a unidade, como area_km2. Para uma unidade fora da lista, escolha pixels: você obtém proporções, mas não hectares.</translation></message>
<message><source>Negative</source>
  <translation>Negativo</translation></message>
<message><source>Negative in both</source>
  <translation>Negativo em ambos</translation></message>
<message><source>Negative values of the label</source>
  <translation>Valores negativos do rótulo</translation></message>
<message><source>Negative values of the prediction</source>
  <translation>Valores negativos da predição</translation></message>
<message><source>Neither</source>
  <translation>Nenhum dos dois</translation></message>
<message><source>Net change</source>
  <translation>Mudança líquida</translation></message>
<message><source>Net change in {period}</source>
  <translation>Mudança líquida em {period}</translation></message>
<message><source>Net change in {period}, {unit}</source>
  <translation>Mudança líquida em {period}, {unit}</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as “Earlier sample to top up” (EXTEND).</source>
  <translation>Em seguida, execute “Sortear amostra” com a tabela deste plano em “Plano” (PLAN) e a amostra-piloto em “Amostra anterior a ampliar” (EXTEND).</translation></message>
<message><source>Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first.</source>
  <translation>Em seguida, execute “Sortear amostra” com a tabela deste plano em “Plano” (PLAN). Antes, você pode editar a coluna units.</translation></message>
<message><source>Next: {step}</source>
  <translation>Próximo: {step}</translation></message>
<message><source>Neyman</source>
  <translation>Neyman</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>Não se espera nenhuma área para {classes}, por isso nenhuma amostra atinge uma margem de erro relativa a ela. Escolha outras classes em TARGET_CLASSES ou preveja uma proporção acima de 0 em algum estrato.</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>Nenhuma cópia cega foi criada, pois INTERPRETERS não indica ninguém.</translation></message>
<message><source>No change</source>
  <translation>Sem mudança</translation></message>
<message><source>No change (framed)</source>
  <translation>Sem mudança (emoldurado)</translation></message>
<message><source>No class in the second map</source>
  <translation>Sem classe no segundo mapa</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>Nenhuma máscara de nuvens tem este nome.</translation></message>
<message><source>No data</source>
  <translation>Sem dados</translation></message>
<message><source>No data in a band that may have had some probability</source>
  <translation>Sem dados em uma banda que podia ter parte da probabilidade</translation></message>
<message><source>No data or ignored on both sides</source>
  <translation>Sem dados ou ignorado nos dois lados</translation></message>
<message><source>No design and no stratum sizes were given.</source>
  <translation>Não foram informados delineamento nem tamanhos de estratos.</translation></message>
<message><source>No difference</source>
  <translation>Sem diferença</translation></message>
<message><source>No estimate</source>
  <translation>Sem estimativa</translation></message>
<message><source>No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.</source>
  <translation>Nenhuma acurácia esperada foi informada, por isso supõe-se {accuracy:.0f}% de acerto em cada classe, ou mais se ela cobrir a maior parte do mapa. Para um plano adequado ao seu mapa, informe EXPECTED_ACCURACY ou PILOT.</translation></message>
<message><source>No file in SECOND_PREDICTIONS pairs by name with a tile of the first model. Files: {files}. Tiles: {tiles}. If the names have an unusual ending, give it in SECOND_SUFFIX.</source>
  <translation>Nenhum arquivo de SECOND_PREDICTIONS corresponde pelo nome a um tile do primeiro modelo. Arquivos: {files}. Tiles: {tiles}. Se os nomes têm um sufixo incomum, informe-o em SECOND_SUFFIX.</translation></message>
<message><source>No finite population correction was applied.</source>
  <translation>Não foi aplicada correção para população finita.</translation></message>
<message><source>No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are {ids}. Check the file and ID_FIELD.</source>
  <translation>Nenhum id da coluna '{column}' de '{name}' pertence a uma unidade. Ela tem {found}; as unidades são {ids}. Verifique o arquivo e ID_FIELD.</translation></message>
<message><source>No label</source>
  <translation>Sem rótulo</translation></message>
<message><source>No label has this name.</source>
  <translation>Nenhum rótulo tem este nome.</translation></message>
<message><source>No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check LABEL_FIELD, or give a LEGEND with these names.</source>
  <translation>Nenhum rótulo de '{name}' corresponde a uma classe: {labels}. As classes são: {classes}. Verifique LABEL_FIELD ou informe LEGEND com esses nomes.</translation></message>
<message><source>No label: nodata or ignored</source>
  <translation>Sem rótulo: sem dados ou ignorados</translation></message>
<message><source>No labelled polygon holds the centre of a valid pixel. {first} {second} Check that they show the same place, the CRS of both, and REFERENCE_FIELD.</source>
  <translation>Nenhum polígono rotulado contém o centro de um pixel válido. {first} {second} Verifique se mostram o mesmo lugar, e confira o SRC de ambos e REFERENCE_FIELD.</translation></message>
<message><source>No labelled unit fell in {strata}, so the sample was not post-stratified. The plain estimates cover the whole map, but are less precise.</source>
  <translation>Nenhuma unidade rotulada caiu em {strata}, por isso a amostra não foi pós-estratificada. As estimativas simples abrangem o mapa inteiro, mas são menos precisas.</translation></message>
<message><source>No location</source>
  <translation>Sem localização</translation></message>
<message><source>No map class at the unit</source>
  <translation>Sem classe do mapa na unidade</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>Não foram informadas classes do mapa, por isso este relatório traz áreas, mas não acurácia.</translation></message>
<message><source>No more units of this kind.</source>
  <translation>Não há mais unidades deste tipo.</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>Nenhum par de tiles pôde ser avaliado. {cause}</translation></message>
<message><source>No picture here.</source>
  <translation>Não há imagem aqui.</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>Nenhum pixel tem estas classes de PRIORITY: {codes}.</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>Nenhum pixel do mapa está longe o bastante dos dados de treinamento. Reduza TRAINING_DISTANCE.</translation></message>
<message><source>No pixel was left out.</source>
  <translation>Nenhum pixel foi excluído.</translation></message>
<message><source>No place is counted as several independent units.</source>
  <translation>Nenhum local é contado como várias unidades independentes.</translation></message>
<message><source>No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>Nenhum nó da malha caiu no mapa. Aumente SIZE ou defina DESIGN como simple.</translation></message>
<message><source>No prediction</source>
  <translation>Sem predição</translation></message>
<message><source>No prediction has this name.</source>
  <translation>Nenhuma predição tem este nome.</translation></message>
<message><source>No prediction pairs with exactly one label by name. Predictions: {predictions}. Labels: {labels}. Give what follows the shared part of the names as PREDICTION_SUFFIX and LABEL_SUFFIX. Subfolders are not searched.</source>
  <translation>Nenhuma predição forma par, pelo nome, com exatamente um rótulo. Predições: {predictions}. Rótulos: {labels}. Informe em PREDICTION_SUFFIX e LABEL_SUFFIX o que vem após a parte comum dos nomes. As subpastas não são examinadas.</translation></message>
<message><source>No probabilities at the unit</source>
  <translation>Sem probabilidades na unidade</translation></message>
<message><source>No probability, or 0</source>
  <translation>Sem probabilidade, ou 0</translation></message>
<message><source>No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named polygons, that they overlap the map, and the CRS of both.</source>
  <translation>Nenhuma região de '{regions}' cobre um centro de pixel de '{name}'. Verifique se há polígonos com nome e se eles se sobrepõem ao mapa, e confira o SRC de ambos.</translation></message>
<message><source>No row of LABELS has an id. Check the files and ID_FIELD.</source>
  <translation>Nenhuma linha de LABELS tem id. Verifique os arquivos e ID_FIELD.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If strata are small enough to label whole, turn FPC on here and in the estimate.</source>
  <translation>Nenhuma amostra atinge esta meta: a maior possível, de {size:,} unidades, dá uma margem de erro de {margin:.3g}%. Peça menos precisão ou tire as classes mais raras de TARGET_CLASSES. Se houver estratos pequenos o bastante para serem rotulados por inteiro, ative FPC aqui e na estimativa.</translation></message>
<message><source>No sample can meet this target: the largest possible, of {size:,} units, gives a margin of {margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES.</source>
  <translation>Nenhuma amostra atinge esta meta: a maior possível, de {size:,} unidades, dá uma margem de erro de {margin:.3g}%. Informe uma MARGIN mais ampla, em porcentagem, ou tire as classes mais raras de TARGET_CLASSES.</translation></message>
<message><source>No sample reaches the target with this allocation.</source>
  <translation>Nenhuma amostra atinge a meta com esta alocação.</translation></message>
<message><source>No stratum</source>
  <translation>Sem estrato</translation></message>
<message><source>No stratum sizes were given, so the figures describe the sample, not the whole map.</source>
  <translation>Os tamanhos dos estratos não foram informados, por isso os resultados descrevem a amostra, não o mapa inteiro.</translation></message>
<message><source>No tile has a pixel that is valid in both prediction and label. Check their nodata, IGNORE, LABEL_IGNORE and the cloud masks.</source>
  <translation>Nenhum tile tem pixel válido tanto na predição quanto no rótulo. Verifique seus valores sem dados, IGNORE, LABEL_IGNORE e as máscaras de nuvens.</translation></message>
<message><source>No tile has a wrong pixel.</source>
  <translation>Nenhum tile tem pixel errado.</translation></message>
<message><source>No unit is drawn in or near it. The area left out is reported, here and in the estimate.</source>
  <translation>Nenhuma unidade é sorteada dentro ou perto deles. A área excluída é informada, aqui e na estimativa.</translation></message>
<message><source>No unit lies in a polygon of '{name}'. Check the CRS of both.</source>
  <translation>Nenhuma unidade fica em um polígono de '{name}'. Verifique o SRC de ambos.</translation></message>
<message><source>No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that the units lie on the map.</source>
  <translation>Nenhuma unidade de '{table}' pode ser usada: {reasons}. Preencha a coluna '{column}' e verifique se as unidades ficam sobre o mapa.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.</source>
  <translation>Nenhuma unidade de '{table}' fica sobre '{name}'. Verifique o SRC de ambos; para uma tabela, defina SAMPLE_CRS.</translation></message>
<message><source>No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its own CRS.</source>
  <translation>Nenhuma unidade de '{table}' fica sobre '{name}'. Verifique o SRC de ambos; carregue uma tabela como camada de pontos em seu próprio SRC.</translation></message>
<message><source>No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and YEAR_FIELD.</source>
  <translation>Nenhuma unidade das classes-alvo tem ano na coluna '{column}'. Verifique TARGET_CLASSES e YEAR_FIELD.</translation></message>
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>Nenhuma unidade usada fica nos dados de treinamento ou a até {distance:,g} m deles.</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>Nenhuma unidade foi lida duas vezes, por isso não é possível medir a concordância.</translation></message>
<message><source>No units were taken out of the sample, except from the end of its shuffled order.</source>
  <translation>Nenhuma unidade foi retirada da amostra, exceto do fim de sua ordem aleatória.</translation></message>
<message><source>No unlabelled unit passes the layer's filter.</source>
  <translation>Nenhuma unidade sem rótulo passa pelo filtro da camada.</translation></message>
<message><source>Noisy labels</source>
  <translation>Rótulos ruidosos</translation></message>
<message><source>Not labelled</source>
  <translation>Não rotulada</translation></message>
<message><source>Not read</source>
  <translation>Não lida</translation></message>
<message><source>Not saved: the form is read-only, or another program has locked it. Make it writable or close that program, then try again.</source>
  <translation>Não foi salvo: o formulário é somente leitura ou foi bloqueado por outro programa. Permita a gravação ou feche esse programa e tente de novo.</translation></message>
<message><source>Not saved: the layer is being edited. Save or discard those edits, then try again.</source>
  <translation>Não foi salvo: a camada está em edição. Salve ou descarte essas edições e tente de novo.</translation></message>
<message><source>Not saved: the unit cannot be read from the file. Remove the layer and add it again.</source>
  <translation>Não foi salvo: não é possível ler a unidade no arquivo. Remova a camada e adicione-a de novo.</translation></message>
<message><source>Not shown, for lack of a location: {count:,}.</source>
  <translation>Não exibidos, por falta de localização: {count:,}.</translation></message>
<message><source>Not valid</source>
  <translation>Não válido</translation></message>
<message><source>Notes</source>
  <translation>Observações</translation></message>
<message><source>Nothing in the sample points to other strata than those that were used.</source>
  <translation>Nada na amostra indica outros estratos além dos usados.</translation></message>
<message><source>Number of sites</source>
  <translation>Número de locais</translation></message>
<message><source>Number of strata</source>
  <translation>Número de estratos</translation></message>
<message><source>Numbers agree if they differ by no more than {tolerance:g}, and the unit then gets their mean. Otherwise it is in conflict. To change this limit, set TOLERANCE.</source>
  <translation>Os números concordam se não diferem em mais de {tolerance:g}, e a unidade recebe então a sua média. Caso contrário, fica em conflito. Para mudar este limite, defina TOLERANCE.</translation></message>
<message><source>Numbers that differ by no more than this give their mean. Left empty, it is a fifth of the range between the answers' quartiles. Set it to merge plain tables as numbers.</source>
  <translation>Os números que não diferem em mais do que este valor dão a sua média. Se ficar vazio, é um quinto da amplitude entre os quartis das respostas. Defina-o para mesclar tabelas simples como números.</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>OUTPUT_CEO exige graus, mas a amostra não tem SRC. Defina SAMPLE_CRS.</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>OVERLAP deve ser uma porcentagem, de 0 a 100.</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>De mesma largura, de 0 a 1. Com menos faixas, os intervalos são mais estreitos.</translation></message>
<message><source>Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly lower one in {lower}. The difference is not clear in {unclear}.</source>
  <translation>Das configurações do ARLA, o segundo modelo tem F1 claramente maior em {higher} e claramente menor em {lower}. A diferença não é clara em {unclear}.</translation></message>
<message><source>Off the map</source>
  <translation>Fora do mapa</translation></message>
<message><source>Omission</source>
  <translation>Omissão</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>Em uma grade em graus ou Web Mercator, supõe-se que uma amostra de outra ferramenta deu a mesma probabilidade a cada pixel, e ela é ponderada pela área da célula. Ative se ela deu a mesma probabilidade a cada hectare.</translation></message>
<message><source>On a map value to ignore</source>
  <translation>Em um valor do mapa a ignorar</translation></message>
<message><source>On a regular grid</source>
  <translation>Em uma grade regular</translation></message>
<message><source>On average the map is too high.</source>
  <translation>Em média o mapa superestima.</translation></message>
<message><source>On average the map is too low.</source>
  <translation>Em média o mapa subestima.</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>Um único arquivo HTML, que dispensa conexão e fica bom impresso.</translation></message>
<message><source>One XLSX file with a sheet for each table, headed in words.</source>
  <translation>Um arquivo XLSX com uma planilha por tabela e cabeçalhos por extenso.</translation></message>
<message><source>One class against the rest</source>
  <translation>Uma classe contra as demais</translation></message>
<message><source>One common slope is safe. A separate one for each stratum needs many units in each.</source>
  <translation>Uma inclinação comum é segura. Uma para cada estrato exige muitas unidades em cada um.</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>Uma mesclagem aceita no máximo {files:,} arquivos, com {rows:,} linhas no total.</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>É exibido um ponto a cada {step:,} de cada tipo.</translation></message>
<message><source>One raster per tile. Subfolders and sidecar files are skipped.</source>
  <translation>Um raster por tile. Subpastas e arquivos auxiliares são ignorados.</translation></message>
<message><source>One row per bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>Uma linha por faixa, com sua proporção da área, a confiança média, a acurácia e a diferença entre elas.</translation></message>
<message><source>One row per class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>Uma linha por classe, com sua área no mapa e na referência e suas acurácias.</translation></message>
<message><source>One row per class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>Uma linha por classe, com sua área mapeada e estimada e suas acurácias, cada uma com seus limites.</translation></message>
<message><source>One row per class: stratum, name, pixels, area_ha and share.</source>
  <translation>Uma linha por classe: stratum, name, pixels, area_ha e share.</translation></message>
<message><source>One row per setting, with the pixel scores and the baselines.</source>
  <translation>Uma linha por configuração, com as métricas por pixel e as linhas de base.</translation></message>
<message><source>One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>Uma linha por configuração: métricas conjuntas com seus limites, médias dos tiles (_tmean) e tiles com métrica indefinida (_undef).</translation></message>
<message><source>One row per stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>Uma linha por estrato: stratum, name, pixels, area_ha, share e map_class.</translation></message>
<message><source>One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>Uma linha por tile: suas métricas por pixel e as obtidas em SHOW_SIZE e SHOW_SENSITIVITY (arla_).</translation></message>
<message><source>One row per unit, with its label in the column reference. The column decision says how the label was reached.</source>
  <translation>Uma linha por unidade, com o rótulo em reference e, em decision, como se chegou a ele.</translation></message>
<message><source>One slope for all strata</source>
  <translation>Uma inclinação para todos os estratos</translation></message>
<message><source>One unit could also greatly change the area of these classes: {classes}.</source>
  <translation>Uma só unidade também poderia distorcer muito estas classes: {classes}.</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>Um valor, ou um por estrato na ordem dos códigos ou das linhas da tabela, como 70,60,90,95. Proporções ou porcentagens. Se não for definida: a coluna da tabela; senão, cerca de 80, ou 50 para simple_random.</translation></message>
<message><source>Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>Só é possível ampliar uma amostra estratificada, distribuída ou simples de “Sortear amostra”, e '{name}' não é uma delas. Sorteie uma nova amostra.</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>Só um dos rasters é georreferenciado. Eles têm o mesmo tamanho e foram alinhados pixel a pixel.</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>Restam só unidades puladas: {count:,}</translation></message>
<message><source>Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.</source>
  <translation>Só são oferecidas as classes que ocorrem na amostra. Para ter todas, informe MAP ou LEGEND.</translation></message>
<message><source>Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it were not used. If a class is among them, move it next to the others.</source>
  <translation>Só o primeiro bloco de contagens de '{table}' foi lido. '{label}' (linha {row}) e o que vem depois não foram usados. Se houver ali uma classe, mova-a para junto das outras.</translation></message>
<message><source>Only the first is right</source>
  <translation>Só o primeiro acerta</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aqui aparecem só os primeiros {shown:,} de {total:,} itens. A saída JSON traz todos.</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is not a class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>Só o mapa tem estas classes, por isso todos os seus pixels contam como erros: {classes}. Se alguma não for uma classe, liste-a em IGNORE. Se tiver outro nome na referência, dê-lhe um grupo em LEGEND.</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is not a class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>Só a referência tem estas classes, por isso todos os seus pixels contam como erros: {classes}. Se alguma não for uma classe, como nuvem, liste-a em REFERENCE_IGNORE. Se tiver outro nome no mapa, dê-lhe um grupo em REFERENCE_LEGEND.</translation></message>
<message><source>Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up {share:.3g}% of it, and would all count as errors. {remedy}</source>
  <translation>Só a referência tem estes códigos, que costumam significar sem dados ou sem resposta: {codes}. Eles são {share:.3g}% dela e todos contariam como erros. {remedy}</translation></message>
<message><source>Only the second is right</source>
  <translation>Só o segundo acerta</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>Foram usadas só as feições selecionadas ou filtradas de '{name}'. Se for uma amostra, os resultados só estão corretos se essas feições formarem todo o delineamento.</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aqui aparecem só os {shown:,} maiores itens de {total:,}. A saída JSON traz todos.</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>São exibidos só os {shown:,} estratos, de {total:,}, que mais contribuem.</translation></message>
<message><source>Only units with no label</source>
  <translation>Apenas unidades sem rótulo</translation></message>
<message><source>Open an example</source>
  <translation>Abrir um exemplo</translation></message>
<message><source>Or reference polygons</source>
  <translation>Ou polígonos de referência</translation></message>
<message><source>Other class</source>
  <translation>Outra classe</translation></message>
<message><source>Other classes</source>
  <translation>Outras classes</translation></message>
<message><source>Other measures</source>
  <translation>Outras medidas</translation></message>
<message><source>Other strata</source>
  <translation>Outros estratos</translation></message>
<message><source>Outside the mask</source>
  <translation>Fora da máscara</translation></message>
<message><source>Over the whole map</source>
  <translation>Em todo o mapa</translation></message>
<message><source>Overall accuracy</source>
  <translation>Acurácia global</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>Acurácia global (%)</translation></message>
<message><source>Overall accuracy, at {level} confidence</source>
  <translation>Acurácia global, com {level} de confiança</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>Acurácia global, ponderada por área</translation></message>
<message><source>Overall accuracy: {accuracy}.</source>
  <translation>Acurácia global: {accuracy}.</translation></message>
<message><source>PERIODS has '{text}', which is not a period. Give the first and the last year of each, with commas between the periods.</source>
  <translation>PERIODS contém '{text}', que não é um período. Informe o primeiro e o último ano de cada um, com vírgulas entre os períodos.</translation></message>
<message><source>PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at one of those, as in {example}.</source>
  <translation>PERIODS contém o ano {year}, mas os rótulos são de {years}. Cada período deve começar e terminar em um deles, como em {example}.</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so all their pixels are taken: {strata}.</source>
  <translation>PLAN pede mais unidades do que o número de pixels destes estratos, por isso ficam restritos a ele: {strata}.</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>PLAN não pede nenhuma unidade. Preencha sua coluna units.</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN não dá unidades a estes estratos do mapa: {strata}. Adicione-os ao plano ou exclua-os da população com IGNORE.</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>PLAN indica o estrato '{name}', que não existe no mapa ou aparece duas vezes no plano. Os estratos do mapa são: {strata}.</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN exige {units:,} unidades, mais que SIZE. Deixe SIZE vazio ou edite o plano.</translation></message>
<message><source>POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
  <translation>POSITIVE não inverte um THRESHOLD. Deixe POSITIVE vazio e, se os valores baixos forem os positivos, defina THRESHOLD_DIRECTION como below.</translation></message>
<message><source>PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.</source>
  <translation>PRIORITY contém '{item}'. Informe códigos de classe, como 3,2 ou 3:10,2:25.</translation></message>
<message><source>PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.</source>
  <translation>PRIORITY é para várias classes. Defina MODE como multiclass ou deixe PRIORITY vazio.</translation></message>
<message><source>Pairs</source>
  <translation>Pares</translation></message>
<message><source>Pairs most often in doubt</source>
  <translation>Pares mais frequentes em dúvida</translation></message>
<message><source>Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, but may overstate the agreement between people.</source>
  <translation>Pares de leituras de um mesmo intérprete, em arquivos diferentes: {count:,}. Eles contam, mas podem superestimar a concordância entre pessoas.</translation></message>
<message><source>Pairs of readings, by class</source>
  <translation>Pares de leituras, por classe</translation></message>
<message><source>Pairs of readings, by interpreter</source>
  <translation>Pares de leituras, por intérprete</translation></message>
<message><source>Passed</source>
  <translation>Aprovada</translation></message>
<message><source>Patches</source>
  <translation>Manchas</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>As manchas são ordenadas pela dúvida: área vezes (1 menos a confiança média). Cada local é um centro de pixel bem no interior de sua mancha.</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>Manchas com menos de {area:,g} ha foram excluídas: {count:,}.</translation></message>
<message><source>Per cent of each target class's area. With no target class, points of overall accuracy.</source>
  <translation>Porcentagem da área de cada classe-alvo. Sem classe-alvo, pontos de acurácia global.</translation></message>
<message><source>Per cent of the sample</source>
  <translation>Porcentagem da amostra</translation></message>
<message><source>Per cent of the total</source>
  <translation>Porcentagem do total</translation></message>
<message><source>Perfect calibration</source>
  <translation>Calibração perfeita</translation></message>
<message><source>Period</source>
  <translation>Período</translation></message>
<message><source>Periods to compare</source>
  <translation>Períodos a comparar</translation></message>
<message><source>Photo</source>
  <translation>Foto</translation></message>
<message><source>Pilot</source>
  <translation>Piloto</translation></message>
<message><source>Pilot: labels to leave out</source>
  <translation>Amostra-piloto: rótulos a excluir</translation></message>
<message><source>Pilot: reference label</source>
  <translation>Amostra-piloto: rótulo de referência</translation></message>
<message><source>Pixel by pixel</source>
  <translation>Pixel a pixel</translation></message>
<message><source>Pixel by pixel and pooled, with the {level:g}% interval of second minus first:</source>
  <translation>Pixel a pixel e em conjunto, com o intervalo de {level:g}% do segundo menos o primeiro:</translation></message>
<message><source>Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.</source>
  <translation>Pixel a pixel, o modelo {verb} para {subject}: sua área difere da do rótulo em no máximo {share:.0%}.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.</source>
  <translation>Pixel a pixel, o modelo {verb} {subject}: marca {share} a menos que o rótulo.</translation></message>
<message><source>Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.</source>
  <translation>Pixel a pixel, o modelo {verb} {subject}: marca {share} a mais que o rótulo.</translation></message>
<message><source>Pixels</source>
  <translation>Pixels</translation></message>
<message><source>Pixels compared</source>
  <translation>Pixels comparados</translation></message>
<message><source>Pixels counted</source>
  <translation>Pixels contados</translation></message>
<message><source>Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.</source>
  <translation>Pixels examinados: {count:,}, com probabilidades em uma escala de 0 a {top}.</translation></message>
<message><source>Pixels in more than one region: {count:,}. Each was given to the region that comes first in the layer.</source>
  <translation>Pixels em mais de uma região: {count:,}. Cada um foi atribuído à região que vem primeiro na camada.</translation></message>
<message><source>Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Os pixels dentro ou perto dos dados de treinamento ({area:,.2f} ha, {share:.3g}% do mapa) foram excluídos da amostra. As estimativas não os abrangem.</translation></message>
<message><source>Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The estimates do not cover them.</source>
  <translation>Os pixels dentro ou perto dos dados de treinamento ({share:.3g}% do mapa) foram excluídos da amostra. As estimativas não os abrangem.</translation></message>
<message><source>Pixels in the reference</source>
  <translation>Pixels na referência</translation></message>
<message><source>Pixels left out</source>
  <translation>Pixels excluídos</translation></message>
<message><source>Pixels left out because a band has no data there and might have changed the result: {count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of 0 to 255.</source>
  <translation>Pixels excluídos porque uma banda está sem dados neles e poderia ter mudado o resultado: {count:,}. Verifique se o valor sem dados não é também uma probabilidade, como 255 em uma escala de 0 a 255.</translation></message>
<message><source>Pixels left out because they lie in polygons of different classes: {count:,}. Correct the overlaps to have them compared.</source>
  <translation>Pixels excluídos por estarem em polígonos de classes diferentes: {count:,}. Corrija as sobreposições para que sejam comparados.</translation></message>
<message><source>Pixels left out, by reason</source>
  <translation>Pixels excluídos, por motivo</translation></message>
<message><source>Pixels scored</source>
  <translation>Pixels avaliados</translation></message>
<message><source>Pixels scored and left out</source>
  <translation>Pixels avaliados e excluídos</translation></message>
<message><source>Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the reference.</source>
  <translation>Os pixels válidos em apenas um dos lados são excluídos: {mapped:,} no mapa e {reference:,} na referência.</translation></message>
<message><source>Pixels valid in the map only</source>
  <translation>Pixels válidos só no mapa</translation></message>
<message><source>Pixels valid in the reference only</source>
  <translation>Pixels válidos só na referência</translation></message>
<message><source>Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they are, with no rescaling.</source>
  <translation>Pixels cujas probabilidades não somam 1: {count:,}. Seus valores foram usados como estão, sem reescalonamento.</translation></message>
<message><source>Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will not cover them.</source>
  <translation>Pixels com classe em uma só data: {count:,}. Eles não estão em nenhum estrato, por isso as estimativas não os abrangerão.</translation></message>
<message><source>Pixels with a tie for first place, which went to the earlier band: {count:,}.</source>
  <translation>Pixels com empate no primeiro lugar, decidido a favor da banda anterior: {count:,}.</translation></message>
<message><source>Pixels with no data in some bands, which were read as 0: {count:,}.</source>
  <translation>Pixels sem dados em algumas bandas, que foram lidas como 0: {count:,}.</translation></message>
<message><source>Pixels with no prediction that are positive in the label: {count:,}.</source>
  <translation>Pixels sem predição que são positivos no rótulo: {count:,}.</translation></message>
<message><source>Plan (instead of a size)</source>
  <translation>Plano (em vez de um tamanho)</translation></message>
<message><source>Plan for</source>
  <translation>Planejar para</translation></message>
<message><source>Plan sample</source>
  <translation>Planejar amostra</translation></message>
<message><source>Plot {plot} of '{table}' has several sample points, but a unit has one label. Set ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to one row.</source>
  <translation>A parcela {plot} de '{table}' tem vários pontos amostrais, mas uma unidade tem um só rótulo. Defina em ID_FIELD uma coluna que identifique cada ponto, como sampleid, ou reduza cada parcela a uma linha.</translation></message>
<message><source>Plots flagged with no answer: read as “cannot interpret”</source>
  <translation>Parcelas sinalizadas e sem resposta: lidas como “não interpretável”</translation></message>
<message><source>Plots for Collect Earth Online</source>
  <translation>Parcelas para o Collect Earth Online</translation></message>
<message><source>Points by rank, with the area, mean confidence and class of their patches.</source>
  <translation>Pontos por posição, com a área, a confiança média e a classe de suas manchas.</translation></message>
<message><source>Points far from their unit: set aside</source>
  <translation>Pontos distantes de sua unidade: descartados</translation></message>
<message><source>Points from Draw sample or from elsewhere, or a table with coordinates. Labels are kept.</source>
  <translation>Pontos de “Sortear amostra” ou de outra origem, ou uma tabela com coordenadas. Os rótulos são mantidos.</translation></message>
<message><source>Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a random one. Put each back at its drawn_x and drawn_y, and label that place.</source>
  <translation>Pontos que não estão mais onde foram sorteados: {count:,} (linhas {rows}). Um ponto movido não é aleatório. Devolva cada um a seu drawn_x e drawn_y, e rotule esse local.</translation></message>
<message><source>Points that lie on another class than the one that they were drawn in, though the map is the same: {count:,}. They have been moved, and a moved point is not a random one. Restore their places.</source>
  <translation>Pontos que estão em outra classe que não a do sorteio, embora o mapa seja o mesmo: {count:,}. Eles foram movidos, e um ponto movido não é aleatório. Restaure suas posições.</translation></message>
<message><source>Points, or a table with one row per unit. A sample from MapAssay brings its own design.</source>
  <translation>Pontos, ou uma tabela com uma linha por unidade amostral. Uma amostra de MapAssay traz seu próprio delineamento.</translation></message>
<message><source>Polygons</source>
  <translation>Polígonos</translation></message>
<message><source>Polygons by which each class is split. Pixels outside all polygons get strata of their own.</source>
  <translation>Polígonos pelos quais cada classe é dividida. Pixels fora de todos formam estratos próprios.</translation></message>
<message><source>Polygons left out because they have no label: {count:,}.</source>
  <translation>Polígonos excluídos por não terem rótulo: {count:,}.</translation></message>
<message><source>Polygons left out because they hold no pixel centre of the map: {count:,}.</source>
  <translation>Polígonos excluídos por não conterem nenhum centro de pixel do mapa: {count:,}.</translation></message>
<message><source>Polygons of the same name are one region. If empty, the column called name is used, or each polygon is a region.</source>
  <translation>Polígonos de mesmo nome formam uma região. Se vazio, usa-se a coluna chamada name, ou cada polígono é uma região.</translation></message>
<message><source>Polygons that limit the study area. A pixel counts if its centre is inside.</source>
  <translation>Polígonos que delimitam a área de estudo. Um pixel conta se seu centro estiver dentro.</translation></message>
<message><source>Pontius and Millones (2011) advise against kappa: it compares the map with a random one, which nobody would use, and it hides whether the errors are of quantity or of allocation.</source>
  <translation>Pontius and Millones (2011) desaconselham o kappa: ele compara o mapa com um mapa aleatório, que ninguém usaria, e esconde se os erros são de quantidade ou de alocação.</translation></message>
<message><source>Pooled and per tile</source>
  <translation>Em conjunto e por tile</translation></message>
<message><source>Pooled: every pixel counts the same</source>
  <translation>Em conjunto: todo pixel tem o mesmo peso</translation></message>
<message><source>Positive</source>
  <translation>Positivo</translation></message>
<message><source>Positive in both</source>
  <translation>Positivo em ambos</translation></message>
<message><source>Positive value of the label</source>
  <translation>Valor positivo do rótulo</translation></message>
<message><source>Positive value of the prediction</source>
  <translation>Valor positivo da predição</translation></message>
<message><source>Precision</source>
  <translation>Precisão</translation></message>
<message><source>Precision, pixel by pixel</source>
  <translation>Precisão, pixel a pixel</translation></message>
<message><source>Precision, recall, F1 and IoU are means over the classes for which they are defined.</source>
  <translation>Precisão, revocação, F1 e IoU são médias das classes para as quais estão definidos.</translation></message>
<message><source>Predicted only</source>
  <translation>Só predito</translation></message>
<message><source>Prediction</source>
  <translation>Predição</translation></message>
<message><source>Prediction and label were each aggregated over their own valid pixels. Each pixel then took the class of its subpatch, and scores count the pixels that are valid in both.</source>
  <translation>A predição e o rótulo foram agregados, cada um, sobre seus próprios pixels válidos. As classes resultantes voltaram aos pixels, e as métricas contam os pixels válidos em ambos.</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>Valores da predição a excluir</translation></message>
<message><source>Prepare the sample for labelling.</source>
  <translation>Prepare a amostra para a rotulagem.</translation></message>
<message><source>Priority classes</source>
  <translation>Classes prioritárias</translation></message>
<message><source>Priority, then majority</source>
  <translation>Prioridade, depois maioria</translation></message>
<message><source>Probabilities as one raster per class</source>
  <translation>Probabilidades como um raster por classe</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>As probabilidades podem ir de 0 a 1, 100, 255 ou 10000. Uma banda chamada label, como no Dynamic World, é excluída, assim como os pixels com 0 em todas as bandas.</translation></message>
<message><source>Probability layers</source>
  <translation>Camadas de probabilidade</translation></message>
<message><source>Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the map, the more it counts.</source>
  <translation>Camadas de probabilidade ou outros mapas do mesmo tema, em qualquer grade. Cada um conta na medida em que concorda com o mapa.</translation></message>
<message><source>Producer's</source>
  <translation>Produtor</translation></message>
<message><source>Producer's accuracy</source>
  <translation>Acurácia do produtor</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>Acurácia do produtor (%)</translation></message>
<message><source>Producer's accuracy, %</source>
  <translation>Acurácia do produtor, %</translation></message>
<message><source>Progress</source>
  <translation>Progresso</translation></message>
<message><source>Proportional</source>
  <translation>Proporcional</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>O QGIS não consegue exibir um GeoPackage cujo caminho contém um código como %20. Para ver '{path}', primeiro renomeie o arquivo ou sua pasta.</translation></message>
<message><source>Quantity</source>
  <translation>Quantidade</translation></message>
<message><source>Question</source>
  <translation>Pergunta</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>REFERENCE_IGNORE lista '{word}', que não é um número nem um nome da legenda da referência. Informe códigos separados por vírgulas, como 0,255.</translation></message>
<message><source>RMSE of the map</source>
  <translation>RMSE do mapa</translation></message>
<message><source>Raise SIZE to keep it.</source>
  <translation>Aumente SIZE para mantê-lo.</translation></message>
<message><source>Random seed</source>
  <translation>Semente aleatória</translation></message>
<message><source>Rank</source>
  <translation>Posição</translation></message>
<message><source>Ranked by the area that they affect</source>
  <translation>Ordenadas pela área que afetam</translation></message>
<message><source>Ranked by their share of the sample</source>
  <translation>Ordenadas pela proporção da amostra</translation></message>
<message><source>Ranked by their share of the total</source>
  <translation>Ordenadas pela proporção do total</translation></message>
<message><source>Ranks the largest and least certain patches as places for a field visit or more training data.</source>
  <translation>Ordena as manchas maiores e mais incertas como locais para visita de campo ou para mais dados de treinamento.</translation></message>
<message><source>Rare classes, such as forest loss. The areas that the map missed usually lie near those that it found.</source>
  <translation>Classes raras, como perda de floresta. O que o mapa omitiu delas costuma estar por perto.</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>Rasters que diferem em SRC, tamanho de célula ou extensão são comparados na grade da referência, por vizinho mais próximo. Polígonos são sobrepostos à grade do mapa. Pixels válidos em apenas um dos lados são contados e excluídos.</translation></message>
<message><source>Rate ({unit} a year)</source>
  <translation>Taxa ({unit} por ano)</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>Acurácia bruta: unidades que concordam</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>As acurácias bruta e ponderada diferem porque as unidades representam áreas desiguais, e só a ponderada descreve o mapa.</translation></message>
<message><source>Read once</source>
  <translation>Lida uma vez</translation></message>
<message><source>Read the warnings below before you use these figures.</source>
  <translation>Leia os avisos abaixo antes de usar estes números.</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>A leitura de rasters exige o GDAL. Instale o pacote gdal (conda) ou python3-gdal (Linux) e reinicie o Python.</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>Leitura no arquivo anterior</translation></message>
<message><source>Reading in the later file</source>
  <translation>Leitura no arquivo posterior</translation></message>
<message><source>Readings</source>
  <translation>Leituras</translation></message>
<message><source>Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.</source>
  <translation>As leituras que diferiam em no máximo {tolerance:g} foram consideradas concordantes, e usou-se a sua média.</translation></message>
<message><source>Reason</source>
  <translation>Motivo</translation></message>
<message><source>Recall</source>
  <translation>Revocação</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>Revocação, pixel a pixel</translation></message>
<message><source>Recode one raster, or use binary mode with POSITIVE and LABEL_POSITIVE.</source>
  <translation>Recodifique um dos rasters, ou use o modo binário com POSITIVE e LABEL_POSITIVE.</translation></message>
<message><source>Record of this run</source>
  <translation>Registro desta execução</translation></message>
<message><source>Reference</source>
  <translation>Referência</translation></message>
<message><source>Reference class</source>
  <translation>Classe de referência</translation></message>
<message><source>Reference class (columns)</source>
  <translation>Classe de referência (colunas)</translation></message>
<message><source>Reference class to ignore</source>
  <translation>Classe de referência a ignorar</translation></message>
<message><source>Reference classes to leave out</source>
  <translation>Classes de referência a excluir</translation></message>
<message><source>Reference collection</source>
  <translation>Coleta de referência</translation></message>
<message><source>Reference label</source>
  <translation>Rótulo de referência</translation></message>
<message><source>Reference labels were fractions, and a unit counted towards each class by the share that it held.</source>
  <translation>Os rótulos de referência eram frações, e cada unidade contribuiu para cada classe com a proporção que continha dela.</translation></message>
<message><source>Reference raster</source>
  <translation>Raster de referência</translation></message>
<message><source>Reference value</source>
  <translation>Valor de referência</translation></message>
<message><source>References</source>
  <translation>Referências</translation></message>
<message><source>Region name column</source>
  <translation>Coluna do nome da região</translation></message>
<message><source>Regions</source>
  <translation>Regiões</translation></message>
<message><source>Reliability</source>
  <translation>Confiabilidade</translation></message>
<message><source>Reliability by bin</source>
  <translation>Confiabilidade por faixa</translation></message>
<message><source>Reliability diagram</source>
  <translation>Diagrama de confiabilidade</translation></message>
<message><source>Remove this view</source>
  <translation>Remover esta vista</translation></message>
<message><source>Repeat</source>
  <translation>Repetição</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>Repetições: só a primeira leitura conta</translation></message>
<message><source>Report</source>
  <translation>Relatório</translation></message>
<message><source>Resampling ignores that the sample was spread, so its standard errors are usually larger.</source>
  <translation>A reamostragem ignora que a amostra foi espalhada, por isso seus erros-padrão costumam ser maiores.</translation></message>
<message><source>Resampling tiles gives intervals for these events only. Resampling events gives wider intervals that also apply to new events, but it needs many events.</source>
  <translation>Tiles dão intervalos para estes eventos. Eventos dão intervalos mais largos, válidos para novos eventos, e precisam ser muitos.</translation></message>
<message><source>Result</source>
  <translation>Resultado</translation></message>
<message><source>Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix.</source>
  <translation>Cópias devolvidas, tabelas CSV ou Excel e exportações do Collect Earth Online, em qualquer combinação.</translation></message>
<message><source>Revisit (Enter)</source>
  <translation>Rever (Enter)</translation></message>
<message><source>Right</source>
  <translation>Certa</translation></message>
<message><source>Right and wrong units</source>
  <translation>Unidades certas e erradas</translation></message>
<message><source>Right: {count:,}</source>
  <translation>Certas: {count:,}</translation></message>
<message><source>Root mean squared error (RMSE)</source>
  <translation>Raiz do erro quadrático médio (RMSE)</translation></message>
<message><source>Rough: under {least} units</source>
  <translation>Aproximado: menos de {least} unidades</translation></message>
<message><source>Row</source>
  <translation>Linha</translation></message>
<message><source>Rows</source>
  <translation>Linhas</translation></message>
<message><source>Rows are the map and columns are the reference. Off the diagonal, a row shows what the map wrongly put into a class (commission), and a column shows what it missed (omission).</source>
  <translation>As linhas são o mapa e as colunas, a referência. Fora da diagonal, a linha mostra o que o mapa incluiu erroneamente em uma classe (comissão), e a coluna, o que ele deixou de incluir (omissão).</translation></message>
<message><source>Rows of '{name}' that QGIS could not load, and that were not used: {count:,}. Check their coordinates in the file.</source>
  <translation>Linhas de '{name}' que o QGIS não conseguiu carregar e não foram usadas: {count:,}. Verifique suas coordenadas no arquivo.</translation></message>
<message><source>Rows set aside because no unit has their id: {count:,} ({ids}).</source>
  <translation>Linhas descartadas porque o id não é de nenhuma unidade: {count:,} ({ids}).</translation></message>
<message><source>Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add them to LEGEND.</source>
  <translation>Linhas descartadas porque o rótulo não corresponde a nenhuma classe: {count:,} ({labels}). Corrija os rótulos ou adicione-os a LEGEND.</translation></message>
<message><source>Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points back and check their labels.</source>
  <translation>Linhas descartadas porque o ponto fica longe da unidade: {count:,} ({ids}). Devolva os pontos ao lugar e verifique seus rótulos.</translation></message>
<message><source>Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the first of each counts.</source>
  <translation>Linhas que repetem uma leitura: {count:,}, das quais {differing:,} com outro rótulo. Só a primeira de cada conta.</translation></message>
<message><source>Rule</source>
  <translation>Regra</translation></message>
<message><source>Run and versions</source>
  <translation>Execução e versões</translation></message>
<message><source>SCALE is '{text}'. Give auto, or a number above 0 such as 1000.</source>
  <translation>SCALE é '{text}'. Informe auto ou um número maior que 0, como 1000.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. Clear SIZE to let MARGIN set the size.</source>
  <translation>SIZE é pequeno demais para MARGIN. Espere uma margem de erro de {margin:.3g}%, quando a meta é {target:.3g}%. Deixe SIZE vazio para que MARGIN defina o tamanho.</translation></message>
<message><source>SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. {remedy}</source>
  <translation>SIZE é pequeno demais para MARGIN. Espere uma margem de {margin:.3g}%, quando a meta é {target:.3g}%. {remedy}</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE é {size:,}, mas são necessárias pelo menos {fewest:,} unidades: todo estrato precisa de uma, e as da amostra-piloto contam em SIZE. Aumente SIZE.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE é {size:,}, mas cada um dos {fewest:,} estratos precisa de uma unidade. Aumente SIZE, exclua valores com IGNORE ou defina DESIGN como simple.</translation></message>
<message><source>SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with the group column of LEGEND.</source>
  <translation>SIZE é {size:,}, mas cada um dos {fewest:,} estratos precisa de uma unidade. Aumente SIZE ou junte classes com a coluna group de LEGEND.</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>SKIP_STRATA não deixa nenhuma unidade rotulada. Liste menos estratos.</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES e BLOCK_PIXELS aceitam números inteiros a partir de 1, como 4,8,16.</translation></message>
<message><source>Safe for rare classes</source>
  <translation>Seguro para classes raras</translation></message>
<message><source>Sample</source>
  <translation>Amostra</translation></message>
<message><source>Sample design</source>
  <translation>Delineamento amostral</translation></message>
<message><source>Sample plan</source>
  <translation>Plano amostral</translation></message>
<message><source>Sample size</source>
  <translation>Tamanho da amostra</translation></message>
<message><source>Sample units</source>
  <translation>Unidades amostrais</translation></message>
<message><source>Sample units left out of these figures: {count:,}.</source>
  <translation>Unidades amostrais excluídas destes resultados: {count:,}.</translation></message>
<message><source>Sample units used</source>
  <translation>Unidades amostrais usadas</translation></message>
<message><source>Sampling</source>
  <translation>Amostragem</translation></message>
<message><source>Saved unit {unit}: {name}</source>
  <translation>Unidade {unit} salva: {name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>Poupa unidades quando a amostra abrange boa parte de um estrato. Ative-a também na estimativa.</translation></message>
<message><source>Say what is really at each place.</source>
  <translation>Diga o que realmente há em cada local.</translation></message>
<message><source>Say which way round the matrix is: set ROWS to map if each row is a class of the map, or to reference if each row is a reference class. Both are common, and a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Indique a orientação da matriz: defina ROWS como map se cada linha é uma classe do mapa, ou como reference se cada linha é uma classe de referência. As duas formas são comuns, e um palpite errado trocaria a acurácia do usuário pela do produtor.</translation></message>
<message><source>Score against a noisy label (ARLA)</source>
  <translation>Avaliar com rótulo ruidoso (ARLA)</translation></message>
<message><source>Score tiles against noisy labels (ARLA)</source>
  <translation>Avaliar tiles com rótulos ruidosos (ARLA)</translation></message>
<message><source>Scored: valid in both</source>
  <translation>Avaliados: válidos em ambos</translation></message>
<message><source>Scores</source>
  <translation>Métricas</translation></message>
<message><source>Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions.</source>
  <translation>Avalia uma pasta de tiles preditos em relação a uma pasta de rótulos ruidosos, em várias resoluções.</translation></message>
<message><source>Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of resolutions.</source>
  <translation>Avalia uma predição em relação a um rótulo ruidoso ou parcialmente encoberto por nuvens, em várias resoluções.</translation></message>
<message><source>Scores against a noisy label</source>
  <translation>Métricas em relação a um rótulo ruidoso</translation></message>
<message><source>Scores against resolution</source>
  <translation>Métricas em função da resolução</translation></message>
<message><source>Scores by class</source>
  <translation>Métricas por classe</translation></message>
<message><source>Scores by method</source>
  <translation>Métricas por método</translation></message>
<message><source>Scores by tile</source>
  <translation>Métricas por tile</translation></message>
<message><source>Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</source>
  <translation>As métricas seguem o método Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv 2607.11214).</translation></message>
<message><source>Scores pooled within each event</source>
  <translation>Métricas conjuntas de cada evento</translation></message>
<message><source>Scoring</source>
  <translation>Pontuação</translation></message>
<message><source>Second choice</source>
  <translation>Segunda opção</translation></message>
<message><source>Second label</source>
  <translation>Segundo rótulo</translation></message>
<message><source>Second labels</source>
  <translation>Segundos rótulos</translation></message>
<message><source>Second map</source>
  <translation>Segundo mapa</translation></message>
<message><source>Second map's column (instead of a map)</source>
  <translation>Coluna do segundo mapa (em vez de um mapa)</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>Acurácia global do segundo mapa menos a do primeiro</translation></message>
<message><source>Second minus first</source>
  <translation>Segundo menos primeiro</translation></message>
<message><source>Second model</source>
  <translation>Segundo modelo</translation></message>
<message><source>Second model: {problem}</source>
  <translation>Segundo modelo: {problem}</translation></message>
<message><source>Second most probable class</source>
  <translation>Segunda classe mais provável</translation></message>
<message><source>Seed</source>
  <translation>Semente</translation></message>
<message><source>Seed of the sample</source>
  <translation>Semente da amostra</translation></message>
<message><source>Seed used</source>
  <translation>Semente usada</translation></message>
<message><source>Seed: {seed}</source>
  <translation>Semente: {seed}</translation></message>
<message><source>Selected date</source>
  <translation>Data selecionada</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>Sensibilidades (%)</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>Sensibilidade a detalhar (%)</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>Sensibilidade de {sensitivity:g}%</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>Defina em LABEL_FIELD a pergunta a mesclar, ou palavras que só ela contém. '{table}' tem estas: {questions}.</translation></message>
<message><source>Several classes</source>
  <translation>Várias classes</translation></message>
<message><source>Share (%)</source>
  <translation>Proporção (%)</translation></message>
<message><source>Share of all doubt (%)</source>
  <translation>Proporção da dúvida total (%)</translation></message>
<message><source>Share of the area (%)</source>
  <translation>Proporção da área (%)</translation></message>
<message><source>Share of the area kept (%)</source>
  <translation>Área mantida (%)</translation></message>
<message><source>Share of the area that is ambiguous</source>
  <translation>Proporção da área que é ambígua</translation></message>
<message><source>Share of the area that is confident</source>
  <translation>Proporção da área que é confiante</translation></message>
<message><source>Share of the area, in per cent</source>
  <translation>Proporção da área, em porcentagem</translation></message>
<message><source>Share of the units (%)</source>
  <translation>Proporção das unidades (%)</translation></message>
<message><source>Share of the units kept (%)</source>
  <translation>Unidades mantidas (%)</translation></message>
<message><source>Sheet</source>
  <translation>Planilha</translation></message>
<message><source>Shift</source>
  <translation>Deslocamento</translation></message>
<message><source>Show or hide</source>
  <translation>Mostrar ou ocultar</translation></message>
<message><source>Shows where a classifier is sure and where it is not, from its class probabilities.</source>
  <translation>Mostra onde um classificador está seguro e onde não está, a partir de suas probabilidades de classe.</translation></message>
<message><source>Side</source>
  <translation>Lado</translation></message>
<message><source>Side of a patch (pixels)</source>
  <translation>Lado do patch (pixels)</translation></message>
<message><source>Side of a subpatch, in pixels</source>
  <translation>Lado do subpatch, em pixels</translation></message>
<message><source>Side of the threshold that is positive</source>
  <translation>Lado positivo do limiar</translation></message>
<message><source>Simple random</source>
  <translation>Aleatória simples</translation></message>
<message><source>Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their labels, but hardly anywhere else. A map that was corrected at these points looks far better than it is. Give the map as it was, or draw a new sample for the corrected one.</source>
  <translation>Desde o sorteio, o mapa mudou em {count:,} pontos da amostra, quase sempre para seus rótulos, mas quase nada em outros locais. Um mapa corrigido nesses pontos parece muito melhor do que é. Informe o mapa original, ou sorteie uma nova amostra para o corrigido.</translation></message>
<message><source>Single tiles</source>
  <translation>Blocos individuais</translation></message>
<message><source>Sites</source>
  <translation>Locais</translation></message>
<message><source>Sites by rank</source>
  <translation>Locais por posição</translation></message>
<message><source>Sites found</source>
  <translation>Locais encontrados</translation></message>
<message><source>Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise THRESHOLD or relax those two.</source>
  <translation>Locais encontrados: {found:,} de {count:,} solicitados. Manchas incertas: {patches:,}. Menores que MIN_AREA_HA: {small:,}. A até SPACING de um local: {near:,}. Para mais locais, aumente THRESHOLD ou reduza esses dois.</translation></message>
<message><source>Sites to review</source>
  <translation>Locais a revisar</translation></message>
<message><source>Sites: {sites:,}. Uncertain patches: {count:,}.</source>
  <translation>Locais: {sites:,}. Manchas incertas: {count:,}.</translation></message>
<message><source>Size</source>
  <translation>Tamanho</translation></message>
<message><source>Size and sensitivity describe the model under different conditions. They are not for tuning: report the whole range beside the pixel scores. An error that fades at coarser sizes is local, such as a shifted edge or a gap in the label. One that stays is large.</source>
  <translation>Tamanho e sensibilidade descrevem o modelo em condições diferentes. Não servem para ajuste: relate toda a faixa ao lado das métricas por pixel. Um erro que desaparece em tamanhos maiores é local, como uma borda deslocada ou uma lacuna no rótulo. Um que permanece é grande.</translation></message>
<message><source>Size of each stratum</source>
  <translation>Tamanho de cada estrato</translation></message>
<message><source>Size to show in detail</source>
  <translation>Tamanho a detalhar</translation></message>
<message><source>Sizes and sensitivities describe the model under different conditions. Report the scores of all settings, and do not pick the best.</source>
  <translation>Tamanhos e sensibilidades descrevem o modelo em condições diferentes. Relate toda a varredura, sem escolher o melhor resultado.</translation></message>
<message><source>Skew-corrected {level} interval</source>
  <translation>Intervalo de {level} corrigido pela assimetria</translation></message>
<message><source>Skip (Enter)</source>
  <translation>Pular (Enter)</translation></message>
<message><source>Slopes of the regression</source>
  <translation>Inclinações da regressão</translation></message>
<message><source>Small patches may not show at this size. The output “Agreement” has every pixel.</source>
  <translation>Manchas pequenas podem não aparecer neste tamanho. A saída “Concordância” traz todos os pixels.</translation></message>
<message><source>Smaller patches get no site.</source>
  <translation>Manchas menores não recebem local.</translation></message>
<message><source>Smallest patch (ha)</source>
  <translation>Menor mancha (ha)</translation></message>
<message><source>Soft label (sigma {size})</source>
  <translation>Rótulo suavizado (sigma {size})</translation></message>
<message><source>Soft-label baseline: sigma (pixels)</source>
  <translation>Linha de base com rótulo suavizado: sigma (pixels)</translation></message>
<message><source>Some strata were merged after the draw, which left {count:,}.</source>
  <translation>Alguns estratos foram unidos após o sorteio, restando {count:,}.</translation></message>
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>Alguns pixels incertos ficam fora da Terra, por isso não é possível medir SPACING. Verifique o SRC e o valor sem dados do raster, ou defina SPACING como 0.</translation></message>
<message><source>Some units have no label at these dates: {dates}. They are left out only of the figures that need those dates, which assume that they are like the other units of their stratum.</source>
  <translation>Algumas unidades não têm rótulo nestas datas: {dates}. Elas só ficam fora dos valores que precisam dessas datas, os quais pressupõem que elas são como as outras unidades do seu estrato.</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>Algumas unidades ficam fora da Terra. Verifique o SRC da amostra ou defina SAMPLE_CRS.</translation></message>
<message><source>Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no period, so the annual rates are too low. Add their years if you can.</source>
  <translation>Algumas unidades das classes-alvo não têm ano ({count:,}). A sua área é mostrada, mas não está em nenhum período, então as taxas anuais ficam baixas demais. Acrescente os anos, se puder.</translation></message>
<message><source>Some units stay in conflict ({count:,}), because the files have only one reading of them, and it may be one that the earlier merge already saw. Give all the files as LABELS, or give a ruling as ADJUDICATED.</source>
  <translation>Algumas unidades continuam em conflito ({count:,}), porque os arquivos têm só uma leitura delas, e pode ser uma que a mesclagem anterior já viu. Informe todos os arquivos como LABELS, ou informe uma decisão como ADJUDICATED.</translation></message>
<message><source>Space</source>
  <translation>Espaço</translation></message>
<message><source>Split by how likely these classes are</source>
  <translation>Dividir conforme a probabilidade destas classes</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>Divide as classes de um mapa em estratos que separam os lugares onde os erros são prováveis, para obter a mesma precisão com menos rótulos.</translation></message>
<message><source>Spread evenly within each stratum</source>
  <translation>Espalhados por igual em cada estrato</translation></message>
<message><source>Spread sites across classes</source>
  <translation>Distribuir os locais entre as classes</translation></message>
<message><source>Square kilometres</source>
  <translation>Quilômetros quadrados</translation></message>
<message><source>Square metres</source>
  <translation>Metros quadrados</translation></message>
<message><source>Stable forest</source>
  <translation>Floresta estável</translation></message>
<message><source>Stable non-forest</source>
  <translation>Não floresta estável</translation></message>
<message><source>Standard error</source>
  <translation>Erro padrão</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>Erro padrão da acurácia global</translation></message>
<message><source>Standard error of that difference</source>
  <translation>Erro padrão dessa diferença</translation></message>
<message><source>Standard error of that mean</source>
  <translation>Erro padrão dessa média</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>Erro padrão da acurácia global</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>Os erros padrão pressupõem uma amostra aleatória simples de conglomerados.</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>Os erros padrão pressupõem uma amostra aleatória simples.</translation></message>
<message><source>Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} confidence are {z:.2f} times the standard error.</source>
  <translation>Os erros padrão das razões foram obtidos por linearização de Taylor, e as margens de erro com {level} de confiança são {z:.2f} vezes o erro padrão.</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>Os erros padrão foram verificados com o bootstrap reescalonado de Rao and Wu (1988), que reamostrou as unidades de seleção dentro dos estratos, quando existentes (réplicas: {replicates:,}; semente: {seed}).</translation></message>
<message><source>Start here. Draws a sample that needs few labels, from the map alone.</source>
  <translation>Comece aqui. Sorteia uma amostra que precisa de poucos rótulos, só a partir do mapa.</translation></message>
<message><source>Start panel</source>
  <translation>Painel inicial</translation></message>
<message><source>Statistics</source>
  <translation>Estatística</translation></message>
<message><source>Strata</source>
  <translation>Estratos</translation></message>
<message><source>Strata for sampling</source>
  <translation>Estratos para amostragem</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They need labels but add little precision. To avoid them, split fewer classes or use fewer options.</source>
  <translation>Estratos com menos de {least} pixels: {count:,}. Eles consomem rótulos, mas acrescentam pouco; para evitá-los, divida menos classes ou use menos opções.</translation></message>
<message><source>Strata raster</source>
  <translation>Raster de estratos</translation></message>
<message><source>Strata table</source>
  <translation>Tabela de estratos</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>Tabela de estratos (em vez de um mapa)</translation></message>
<message><source>Strata table: pixel size (m)</source>
  <translation>Tabela de estratos: tamanho do pixel (m)</translation></message>
<message><source>Strata table: size column</source>
  <translation>Tabela de estratos: coluna do tamanho</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>Tabela de estratos: coluna do estrato</translation></message>
<message><source>Strata table: what unit are the sizes in?</source>
  <translation>Tabela de estratos: em que unidade estão os tamanhos?</translation></message>
<message><source>Strata to leave out</source>
  <translation>Estratos a excluir</translation></message>
<message><source>Strata to merge</source>
  <translation>Estratos a mesclar</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>Estratos excluídos: {strata}. As estimativas não abrangem sua parte da área, de {share:.3g}%.</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>Estratos mesclados: {name}. As estimativas pressupõem que o mapa tem a mesma acurácia neles.</translation></message>
<message><source>Strata with neighbouring scores are joined until there are no more than this.</source>
  <translation>Estratos com pontuações vizinhas são unidos até não passar deste número.</translation></message>
<message><source>Stratum</source>
  <translation>Estrato</translation></message>
<message><source>Study area</source>
  <translation>Área de estudo</translation></message>
<message><source>Subpatches per side</source>
  <translation>Subpatches por lado</translation></message>
<message><source>Subregion</source>
  <translation>Sub-região</translation></message>
<message><source>Subregion polygons</source>
  <translation>Polígonos das sub-regiões</translation></message>
<message><source>Subregion polygons: name</source>
  <translation>Polígonos das sub-regiões: nome</translation></message>
<message><source>Subregions</source>
  <translation>Sub-regiões</translation></message>
<message><source>Subregions ({count:,}) were treated as domains of the same design: units outside a subregion counted as zero, so its variances allow for the chance number of units within it.</source>
  <translation>As sub-regiões ({count:,}) foram tratadas como domínios do mesmo delineamento: as unidades fora de uma sub-região contaram como zero, de modo que suas variâncias levam em conta o número aleatório de unidades dentro dela.</translation></message>
<message><source>Subregions as polygons, instead of a column. With the map, their areas are counted.</source>
  <translation>Sub-regiões como polígonos, em vez de uma coluna. Com o mapa, suas áreas são contadas.</translation></message>
<message><source>Subregions by accuracy</source>
  <translation>Sub-regiões por acurácia</translation></message>
<message><source>Subregions overlap. Units in several, each counted in the first only: {count:,}.</source>
  <translation>As sub-regiões se sobrepõem. Unidades em mais de uma, contadas só na primeira: {count:,}.</translation></message>
<message><source>Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of {all_classes:,}. The JSON output has them all.</source>
  <translation>Sub-regiões exibidas: as {shown:,} maiores de {total:,}. Classes exibidas: as {classes:,} maiores de {all_classes:,}. A saída JSON traz todas.</translation></message>
<message><source>Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata.</source>
  <translation>Como 3,8,9,10 para as classes de cena do Sentinel-2. Por padrão, todos menos 0 e o valor sem dados.</translation></message>
<message><source>Such as _unet, before the extension. Only files that have it are used. The usual endings need not be given.</source>
  <translation>Como _unet, antes da extensão. Só os arquivos que o têm são usados. Não é preciso informar os sufixos usuais.</translation></message>
<message><source>Such as tree cover, height or biomass. With it, no map of classes is needed.</source>
  <translation>Como cobertura arbórea, altura ou biomassa. Com ele, não é preciso um mapa de classes.</translation></message>
<message><source>Summary</source>
  <translation>Resumo</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>TARGET_CLASS é '{name}', mas as classes do mapa são: {classes}.</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.</source>
  <translation>TARGET_CLASSES indica '{name}', que não é uma classe do mapa. As classes são: {classes}.</translation></message>
<message><source>TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.</source>
  <translation>TARGET_SE deve ser uma proporção acima de 0 e abaixo de 0.5, como 0.01 para um ponto percentual.</translation></message>
<message><source>THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.</source>
  <translation>THRESHOLD gera duas classes. Defina MODE como binary ou deixe THRESHOLD vazio.</translation></message>
<message><source>THRESHOLD must be above 0 and at most 1, or per cent up to 100.</source>
  <translation>THRESHOLD deve ser maior que 0 e no máximo 1, ou uma porcentagem até 100.</translation></message>
<message><source>TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies elsewhere.</source>
  <translation>TRAINING não toca nenhum pixel da área de estudo. Verifique seu SRC ou deixe-o vazio se os dados ficarem em outro lugar.</translation></message>
<message><source>Target</source>
  <translation>Meta</translation></message>
<message><source>Target classes</source>
  <translation>Classes-alvo</translation></message>
<message><source>Tests whether a classifier is right as often as its probabilities say, on a labelled sample weighted by its design.</source>
  <translation>Testa se um classificador acerta com a frequência que suas probabilidades indicam, em uma amostra rotulada e ponderada pelo delineamento.</translation></message>
<message><source>That changes with scale, from fine to coarse:</source>
  <translation>Isso muda com a escala, da mais fina à mais grosseira:</translation></message>
<message><source>That does not change with scale: it holds throughout the sweep.</source>
  <translation>Isso não muda com a escala: vale em toda a varredura.</translation></message>
<message><source>The ARLA setting is an example and not a best one. The table of scores and the JSON file have every setting.</source>
  <translation>A configuração do ARLA é um exemplo, não a melhor. A tabela de métricas e o arquivo JSON trazem todas as configurações.</translation></message>
<message><source>The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 (always certain and right) to 2 (always certain and wrong). Use it to compare classifiers on the same sample.</source>
  <translation>O escore de Brier, {score} ({limits}), avalia as probabilidades de todas as classes, de 0 (sempre tem certeza e acerta) a 2 (sempre tem certeza e erra). Use-o para comparar classificadores na mesma amostra.</translation></message>
<message><source>The CRS '{crs}' is not known. Give a code such as EPSG:4326.</source>
  <translation>O SRC '{crs}' é desconhecido. Informe um código como EPSG:4326.</translation></message>
<message><source>The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery in a file of its own.</source>
  <translation>O GeoPackage já tem uma tabela '{table}' que não é deste formulário. Salve um formulário com imagens em um arquivo próprio.</translation></message>
<message><source>The JSON output has all pairs.</source>
  <translation>A saída JSON traz todos os pares.</translation></message>
<message><source>The accuracies side by side</source>
  <translation>As acurácias lado a lado</translation></message>
<message><source>The aim is to know overall accuracy to within {margin}, at {level} confidence.</source>
  <translation>O objetivo é conhecer a acurácia global com margem de erro de até {margin}, com {level} de confiança.</translation></message>
<message><source>The aim is to know the area of {classes} to within {margin}, at {level} confidence.</source>
  <translation>O objetivo é conhecer a área de {classes} com margem de erro de até {margin}, com {level} de confiança.</translation></message>
<message><source>The aim is to spread a sample of {size:,} over the strata.</source>
  <translation>O objetivo é distribuir entre os estratos uma amostra de tamanho {size:,}.</translation></message>
<message><source>The amounts match, but the places are wrong.</source>
  <translation>As quantidades coincidem, mas os lugares estão errados.</translation></message>
<message><source>The analysis was done with MapAssay {version}.</source>
  <translation>A análise foi feita com o MapAssay {version}.</translation></message>
<message><source>The analysis was done with MapAssay.</source>
  <translation>A análise foi feita com o MapAssay.</translation></message>
<message><source>The area assessed was {area}, measured in the map's projection ({crs}).</source>
  <translation>A área avaliada foi de {area}, medida na projeção do mapa ({crs}).</translation></message>
<message><source>The area assessed was {area}.</source>
  <translation>A área avaliada foi de {area}.</translation></message>
<message><source>The areas and all other figures of this report come from the first label.</source>
  <translation>As áreas e todos os outros resultados deste relatório vêm do primeiro rótulo.</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>As áreas são as dos pixels válidos tanto no mapa quanto na referência.</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>As áreas são as das classes de referência.</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>As áreas diferem mais em {name}: o mapa mostra {mapped} e a referência, {reference}.</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>As bandas de '{name}' somam {certain:g} em alguns lugares, mas não em {share:.0%} dos pixels. Pode ser um mosaico de escalas diferentes ou incluir uma banda de rótulo. Se a soma das probabilidades não precisa fechar, defina SCALE.</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities on another scale, or need not add up, set SCALE to the value for 100% probability.</source>
  <translation>As bandas de '{name}' somam em geral entre {low:.5g} e {high:.5g}, e não 1, 100, 255 ou 10000. Podem ser logits ou votos, incluir uma banda de rótulos ou não ter uma classe. Se forem probabilidades em outra escala, ou não precisarem somar o total, defina SCALE como o valor que significa certeza.</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>As bandas a usar, como 1,2,3. Por padrão, todas, exceto a que se chamar label.</translation></message>
<message><source>The best use of a number of units</source>
  <translation>O melhor uso de um número de unidades</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>O bootstrap tem só {count} tiles ou eventos para sortear, por isso seus intervalos tendem a ser estreitos demais.</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and do not estimate true accuracy or area.</source>
  <translation>A linha de base com buffer exclui os pixels próximos de outra classe do rótulo. O rótulo suavizado desfoca as classes do rótulo com uma gaussiana e soma contagens fuzzy. Ambas são formas próprias do MapAssay e podem diferir das do artigo. Todas as métricas medem a concordância com o rótulo e não estimam a acurácia nem a área reais.</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>O buffer não contém nenhum pixel. Verifique BUFFER_CLASSES, BUFFER_INTO e BUFFER_PIXELS.</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>O buffer exclui {share} dos pixels avaliados.</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>O erro de calibração tem o intervalo usual, com o limite inferior reduzido pelo erro esperado do ruído. O veredito se baseia no intervalo da diferença global. Ele só cita uma zona ou classe se o intervalo dela excluir 0 após a correção pelo número de zonas ou classes (Bonferroni).</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>As células do mapa e da referência coincidem, mas as extensões diferem; por isso, foram comparados onde se sobrepõem, sem reamostragem.</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>Os gráficos mostram algumas das sensibilidades. A tabela de configurações traz todas.</translation></message>
<message><source>The check for {name} failed, and was overruled.</source>
  <translation>Uma verificação ({name}) falhou e foi ignorada.</translation></message>
<message><source>The check {check} failed, and was overruled with ACCEPT. {evidence}</source>
  <translation>A verificação {check} falhou e foi ignorada com ACCEPT. {evidence}</translation></message>
<message><source>The check {check} failed. {evidence} If you are sure that the figures would be right anyway, set ACCEPT to {check}. The report will then say so.</source>
  <translation>A verificação {check} falhou. {evidence} Se tiver certeza de que os números estariam certos mesmo assim, informe {check} em ACCEPT. O relatório dirá isso.</translation></message>
<message><source>The chips are too large for a form (units: {units:,}; dates: {dates:,}; bands: {bands}; pixels per side: {side}). Lower CHIP_PIXELS, or give fewer dates or bands.</source>
  <translation>Os recortes são grandes demais para um formulário (unidades: {units:,}; datas: {dates:,}; bandas: {bands}; pixels por lado: {side}). Reduza CHIP_PIXELS, ou forneça menos datas ou bandas.</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>Os códigos de classe são grandes demais para um GeoTIFF. Recodifique-os ou deixe as saídas raster vazias.</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>As classes se revezam, cada uma com sua melhor mancha restante.</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>As classes tomadas como corretas, em qualquer SRC e em qualquer grade.</translation></message>
<message><source>The classes that lead the report. Give codes or names, with commas between them.</source>
  <translation>As classes que abrem o relatório. Informe códigos ou nomes separados por vírgulas.</translation></message>
<message><source>The classes whose area matters most. Give * to serve all classes: they are then split by how mixed the map is round each pixel.</source>
  <translation>As classes cuja área mais importa. Informe * para atender a todas: elas são então divididas conforme a mistura do mapa ao redor de cada pixel.</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>O classificador está mal calibrado em parte de sua faixa de valores, embora não haja diferença na média.</translation></message>
<message><source>The classifier is most often unsure between {first} and {second}.</source>
  <translation>O classificador hesita com mais frequência entre {first} e {second}.</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>O classificador é superconfiante em uma faixa e subconfiante em outra.</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>O classificador é superconfiante: acerta menos do que diz.</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>O classificador é subconfiante: acerta mais do que diz.</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>A probabilidade que o classificador deu à classe escolhida. 0 conta como sem dados.</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with no probability get strata of their own.</source>
  <translation>A probabilidade que o classificador deu à classe escolhida. Pixels sem ela formam estratos próprios.</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>O conglomerado '{name}' tem unidades em vários estratos. Informe o estrato em que cada conglomerado foi sorteado (STRATUM_FIELD), com ids de conglomerado que não se repitam entre estratos, ou defina DESIGN como simple.</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>O código da classe que fica em segundo lugar.</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>O código da classe com a maior probabilidade.</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>Os códigos em CLASSES são grandes demais para um raster. Use no máximo nove dígitos.</translation></message>
<message><source>The codes of the legend's groups</source>
  <translation>Os códigos dos grupos da legenda</translation></message>
<message><source>The codes seem to be swapped or shifted. Most of each of these map classes is one other class in the reference: {pairs}. {remedy}</source>
  <translation>Os códigos parecem trocados ou deslocados. A maior parte de cada uma destas classes do mapa é outra classe na referência: {pairs}. {remedy}</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>A coluna '{column}' tem mais de {limit:,} valores diferentes. Em REFERENCE_FIELD, escolha a coluna com as classes.</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>A coluna '{column}' tem texto longo demais para '{path}'. Use a extensão .gpkg ou .csv.</translation></message>
<message><source>The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>A coluna '{column}' contém classes, como {labels}, e não números. Para classes, use Estimar acurácia e área (estimate).</translation></message>
<message><source>The column '{column}' holds measured numbers, not classes. Use Estimate a quantity (estimatequantity).</source>
  <translation>A coluna '{column}' contém números medidos, não classes. Use Estimar uma quantidade (estimatequantity).</translation></message>
<message><source>The column '{column}' holds shares, but change needs classes.</source>
  <translation>A coluna '{column}' contém proporções, mas a mudança precisa de classes.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>A coluna '{column}' contém proporções, não classes. Escolha uma coluna de classes em REFERENCE_FIELD.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS. If they are another quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>A coluna '{column}' contém proporções, não classes. Informe em TARGET_CLASS a classe de que são proporções. Se forem outra quantidade, use Estimar uma quantidade (estimatequantity).</translation></message>
<message><source>The column '{column}' holds values that are not years: {values}. Write each year with four digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.</source>
  <translation>A coluna '{column}' contém valores que não são anos: {values}. Escreva cada ano com quatro dígitos. Se um valor significa ano desconhecido, liste-o em REFERENCE_IGNORE.</translation></message>
<message><source>The column '{column}' looks as if it holds the strata of the draw, but it differs from the strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as STRATA.</source>
  <translation>A coluna '{column}' parece conter os estratos do sorteio, mas difere dos estratos em uso em {count:,} de {units:,} unidades. Se a amostra foi sorteada por ela, indique-a em STRATUM_FIELD e informe seus tamanhos em STRATA_TABLE, ou informe o raster desses estratos como STRATA.</translation></message>
<message><source>The column '{column}' looks like sampling weights, but the units would be weighted without it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.</source>
  <translation>A coluna '{column}' parece conter pesos amostrais, mas as unidades seriam ponderadas sem ela. Se contém os hectares que cada unidade representa, escolha-a como WEIGHT_FIELD.</translation></message>
<message><source>The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. Restore the word that it had, which is one of these: {kinds}.</source>
  <translation>A coluna design de '{table}' contém '{kind}', por isso não se sabe como a amostra foi sorteada. Restaure a palavra original, que é uma destas: {kinds}.</translation></message>
<message><source>The column expected_share describes one class, but TARGET_CLASSES has several. Name one, or remove the column and give expected accuracies or a PILOT.</source>
  <translation>A coluna expected_share descreve uma classe, mas TARGET_CLASSES tem várias. Indique só uma, ou remova a coluna e informe acurácias esperadas ou PILOT.</translation></message>
<message><source>The column that names each unit's subregion. Each gets its own figures, and their areas add up.</source>
  <translation>A coluna que indica a sub-região de cada unidade. Cada uma tem seus próprios resultados, e suas áreas somam o total.</translation></message>
<message><source>The column that names the polygons. Those with the same name are one subregion.</source>
  <translation>A coluna com o nome dos polígonos. Os de mesmo nome formam uma sub-região.</translation></message>
<message><source>The column that names the strata, if it is not called stratum.</source>
  <translation>A coluna que identifica os estratos, se não se chamar stratum.</translation></message>
<message><source>The column that names the units. A file without it is joined by unit_id, or else by plotid.</source>
  <translation>A coluna que identifica as unidades. Um arquivo sem ela é unido por unit_id ou, na falta dela, por plotid.</translation></message>
<message><source>The column with a second choice of class, for accuracy by either label. A column called second_ref is found automatically.</source>
  <translation>A coluna com uma segunda opção de classe, para a acurácia por qualquer dos rótulos. Uma coluna chamada second_ref é encontrada automaticamente.</translation></message>
<message><source>The column with each unit's class or value in a second map.</source>
  <translation>A coluna com a classe ou o valor de cada unidade em um segundo mapa.</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found automatically.</source>
  <translation>A coluna com a classe mapeada de cada unidade. Uma coluna chamada map ou map_class é encontrada automaticamente.</translation></message>
<message><source>The column with each unit's mapped value. A column called map is found automatically.</source>
  <translation>A coluna com o valor mapeado de cada unidade. Uma coluna chamada map é encontrada automaticamente.</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>A coluna com o estrato de cada unidade. Por padrão, a coluna chamada stratum; senão, a classe do mapa.</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>A coluna com os tamanhos, se não se chamar pixels nem area_ha.</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>A coluna com a classe verdadeira, como código ou nome. As unidades em que está vazia são contadas e excluídas.</translation></message>
<message><source>The column with the true number. Units where it is empty are counted and left out.</source>
  <translation>A coluna com o número verdadeiro. As unidades em que está vazia são contadas e excluídas.</translation></message>
<message><source>The column with the year in which each unit changed. A column called year is found automatically.</source>
  <translation>A coluna com o ano em que cada unidade mudou. Uma coluna chamada year é encontrada automaticamente.</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>As colunas stratum e pixels ou area_ha. Opcionais: expected_users_accuracy; expected_share, a parte de cada estrato que realmente é da classe-alvo; e map_class, quando os estratos subdividem as classes do mapa.</translation></message>
<message><source>The columns, each with its year in its name. Columns such as ref_2015 are found automatically.</source>
  <translation>As colunas, cada uma com o ano no nome. Colunas como ref_2015 são encontradas automaticamente.</translation></message>
<message><source>The conflicts have no imagery, which only a GeoPackage can hold. To see it, save OUTPUT_CONFLICTS as a .gpkg file.</source>
  <translation>Os conflitos não têm imagens, que só um GeoPackage pode guardar. Para vê-las, salve OUTPUT_CONFLICTS como arquivo .gpkg.</translation></message>
<message><source>The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>Os sistemas de coordenadas diferem, por isso o mapa foi lido na grade da referência, por vizinho mais próximo: cada pixel da referência foi comparado com o pixel do mapa sob seu centro.</translation></message>
<message><source>The data that the map was trained on. Units in or near it are flagged and counted.</source>
  <translation>Os dados com que o mapa foi treinado. Unidades dentro ou perto deles são sinalizadas e contadas.</translation></message>
<message><source>The design fields disagree between units, as if samples were mixed. Use one sample at a time.</source>
  <translation>Os campos do delineamento divergem entre as unidades, como se houvesse amostras misturadas. Use uma amostra por vez.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE.</source>
  <translation>Os campos do delineamento de '{table}' estão vazios. Restaure-os, ou exclua-os e informe MAP ou STRATA_TABLE.</translation></message>
<message><source>The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.</source>
  <translation>Os campos do delineamento de '{table}' estão vazios. Restaure-os ou informe STRATA ou STRATA_TABLE.</translation></message>
<message><source>The dot is this plan. Halving a margin takes about four times the units.</source>
  <translation>O ponto é este plano. Reduzir a margem de erro à metade exige cerca de quatro vezes o número de unidades.</translation></message>
<message><source>The earlier sample is not a spread one, so the new units follow its design and are not spread either.</source>
  <translation>A amostra anterior não é distribuída, por isso as novas unidades seguem o seu desenho e também não o são.</translation></message>
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>A borda não contém nenhum pixel. Verifique EDGE_CLASSES e EDGE_PIXELS.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>A matriz de erros foi expressa em proporções de área (Olofsson et al. 2014), e as áreas das classes e as acurácias global, do usuário e do produtor foram estimadas como razões de totais estimados, o que estende a tais unidades os estimadores de Stehman (2014).</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>A matriz de erros foi expressa em proporções de área (Olofsson et al. 2014), e as áreas das classes e as acurácias global, do usuário e do produtor foram estimadas com os estimadores de Stehman (2014), que admitem estratos diferentes das classes do mapa.</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>A matriz de erros foi expressa em proporções de área, e dela foram estimadas as áreas das classes e as acurácias global, do usuário e do produtor, com os estimadores estratificados de Olofsson et al. (2014), na forma geral de Stehman (2014).</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>Os erros supostos deixam estas classes com mais do dobro da área que o mapa mostra: {classes}. Se não for o caso, a amostra é pequena demais. Verifique o que se espera dos estratos grandes ou use PILOT.</translation></message>
<message><source>The errors to expect come from the strata's scores. They are a guess that suits maps whose errors lie mostly near the edges of classes.</source>
  <translation>Os erros esperados vêm das pontuações dos estratos. São um palpite adequado a mapas cujos erros ficam sobretudo perto das bordas das classes.</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>As estimativas não abrangem estes estratos, que foram excluídos: {names}.</translation></message>
<message><source>The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as years with no event. Check that the interpreters looked at them.</source>
  <translation>Os eventos da amostra estão em {seen}, mas PERIODS vai além. Os outros anos contam como anos sem evento. Verifique se os intérpretes os examinaram.</translation></message>
<message><source>The example cannot be saved in '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Não é possível salvar o exemplo em '{folder}'. Verifique se você pode gravar lá. ({cause})</translation></message>
<message><source>The example is in '{folder}'. Now click step 1.</source>
  <translation>O exemplo está em '{folder}'. Agora clique na etapa 1.</translation></message>
<message><source>The expected accuracies are those given in EXPECTED_ACCURACY.</source>
  <translation>As acurácias esperadas são as informadas em EXPECTED_ACCURACY.</translation></message>
<message><source>The expected accuracies come from the column expected_users_accuracy.</source>
  <translation>As acurácias esperadas vêm da coluna expected_users_accuracy.</translation></message>
<message><source>The expected calibration error, {error} ({limits}), is the mean size of the gap over the bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about {noise} on this sample, so compare it with that and not with 0.</source>
  <translation>O erro de calibração esperado, {error} ({limits}), é a magnitude média da diferença nas faixas abaixo. O ruído amostral o infla: um classificador perfeitamente calibrado teria cerca de {noise} nesta amostra; compare-o com esse valor, e não com 0.</translation></message>
<message><source>The exports word their question differently: {questions}. Check that it is the same one.</source>
  <translation>As exportações redigem a pergunta de formas diferentes: {questions}. Verifique se é a mesma.</translation></message>
<message><source>The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover the study area, they do not stand for the whole map, and polygons that trained it will flatter it.</source>
  <translation>Os resultados descrevem só o terreno dentro dos polígonos de referência ({count:,}). A menos que cubram a área de estudo, eles não representam o mapa inteiro, e polígonos usados no treinamento o farão parecer melhor do que é.</translation></message>
<message><source>The figures describe the area that has probabilities.</source>
  <translation>Os resultados descrevem a área que tem probabilidades.</translation></message>
<message><source>The figures describe the ground that the reference covers, and have no margins. If your reference is a sample, use Estimate accuracy and area.</source>
  <translation>Os resultados descrevem o terreno coberto pela referência e não têm margens de erro. Se sua referência é uma amostra, use “Estimar acurácia e área”.</translation></message>
<message><source>The figures describe these units alone, not the map.</source>
  <translation>Os resultados descrevem só estas unidades, não o mapa.</translation></message>
<message><source>The finite population correction is applied. Turn FPC on in the estimate too.</source>
  <translation>A correção para população finita é aplicada. Ative FPC também na estimativa.</translation></message>
<message><source>The finite population correction was applied.</source>
  <translation>Foi aplicada a correção para população finita.</translation></message>
<message><source>The first choice weighs each stratum's share of the variance against the units that it already has. The second also allows that a large stratum may hide a class that its few units missed. Where the two differ, add units to both.</source>
  <translation>A primeira opção compara a parcela da variância de cada estrato com as unidades que ele já tem. A segunda considera também que um estrato grande pode esconder uma classe que suas poucas unidades não encontraram. Se diferirem, acrescente unidades a ambos.</translation></message>
<message><source>The first map has the smaller errors.</source>
  <translation>O primeiro mapa tem erros menores.</translation></message>
<message><source>The first map is more accurate than the second.</source>
  <translation>O primeiro mapa é mais acurado que o segundo.</translation></message>
<message><source>The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them lacks is left out for both. The other sections describe the first model.</source>
  <translation>O primeiro modelo é '{first}' e o segundo é '{second}'. Um tile ou pixel que falta em um deles é excluído de ambos. As outras seções descrevem o primeiro modelo.</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>Aqui aparecem os primeiros {shown:,} de {total:,}. A camada e a saída JSON trazem todos.</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>São exibidos os primeiros {shown} de {count:,}. O arquivo JSON traz todos.</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>Não é possível ler a pasta '{path}'. Verifique o caminho. ({cause})</translation></message>
<message><source>The form asks for a number.</source>
  <translation>O formulário pede um número.</translation></message>
<message><source>The form needs the field '{field}' for its answers, but '{name}' has other values in it. Rename that field.</source>
  <translation>O formulário precisa do campo '{field}' para as respostas, mas '{name}' tem outros valores nele. Renomeie esse campo.</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>O formulário oferece as classes pelo nome e oculta o que o mapa diz. Seu estilo mostra o contorno de cada pixel e se ele está concluído. Depois de rotulado, informe-o em “Estimar acurácia e área”.</translation></message>
<message><source>The form to label</source>
  <translation>O formulário a rotular</translation></message>
<message><source>The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no minimum per stratum.</source>
  <translation>A fórmula de Olofsson et al. (2014) dá {size:,} unidades: n = (Σ W S / erro-padrão)², com S² = U (1 − U) para um estrato de peso W e acurácia U. Ela supõe a alocação de Neyman e nenhum mínimo.</translation></message>
<message><source>The gap is confidence minus accuracy: above 0 is over-confident.</source>
  <translation>A diferença é a confiança menos a acurácia: acima de 0, o classificador é superconfiante.</translation></message>
<message><source>The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference pixel was compared with the map pixel under its centre.</source>
  <translation>As grades diferem, por isso o mapa foi lido na grade da referência, por vizinho mais próximo: cada pixel da referência foi comparado com o pixel do mapa sob seu centro.</translation></message>
<message><source>The grids differ, so the prediction was read on the label's grid by nearest neighbour.</source>
  <translation>As grades diferem, por isso a predição foi lida na grade do rótulo, por vizinho mais próximo.</translation></message>
<message><source>The groups of LEGEND were not applied: each band stays a class of its own.</source>
  <translation>Os grupos de LEGEND não foram aplicados: cada banda continua sendo uma classe à parte.</translation></message>
<message><source>The highest probability minus the second highest, from 0 to 1.</source>
  <translation>A maior probabilidade menos a segunda maior, de 0 a 1.</translation></message>
<message><source>The highest probability of each pixel, from 0 to 1.</source>
  <translation>A maior probabilidade de cada pixel, de 0 a 1.</translation></message>
<message><source>The imagery in '{name}' cannot be read. Copy the file again, or make a new form. ({cause})</source>
  <translation>Não é possível ler as imagens de '{name}'. Copie o arquivo de novo, ou crie um novo formulário. ({cause})</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}), and Krippendorff's alpha was {alpha}.</source>
  <translation>As leituras iniciais concordaram em {share} das unidades lidas mais de uma vez (n = {units:,}), e o alfa de Krippendorff foi de {alpha}.</translation></message>
<message><source>The initial readings agreed on {share} of the units that were read more than once (n = {units:,}).</source>
  <translation>As leituras iniciais concordaram em {share} das unidades lidas mais de uma vez (n = {units:,}).</translation></message>
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>As cópias dos intérpretes precisam de uma pasta. Defina OUTPUT_FOLDER.</translation></message>
<message><source>The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
  <translation>O intervalo contém 0, mas também diferenças de mais de {gap:g} pontos. Rotule mais unidades para estreitá-lo.</translation></message>
<message><source>The interval includes 0. That does not show that the maps are equally good: they may differ by any amount within it.</source>
  <translation>O intervalo inclui 0. Isso não prova que os mapas sejam igualmente bons: eles podem diferir em qualquer valor dentro dele.</translation></message>
<message><source>The interval rules out an average gap of over {gap:g} points.</source>
  <translation>O intervalo descarta uma diferença média de mais de {gap:g} pontos.</translation></message>
<message><source>The intervals cover sampling error only, and take those labels as correct.</source>
  <translation>Os intervalos abrangem só o erro amostral e tomam esses rótulos como corretos.</translation></message>
<message><source>The label '{label}' is the name of several classes: {codes}. Give them different names in LEGEND, or the same group.</source>
  <translation>O rótulo '{label}' é o nome de várias classes: {codes}. Dê a elas nomes diferentes em LEGEND, ou o mesmo grupo.</translation></message>
<message><source>The label '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.</source>
  <translation>O rótulo '{name}' parece contínuo: tem frações ou mais de {most} valores, como {value:.6g}. Informe um raster de códigos de classe ou liste o valor em LABEL_IGNORE.</translation></message>
<message><source>The label at the same setting.</source>
  <translation>O rótulo na mesma configuração.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names in place of codes.</source>
  <translation>O rótulo {label} é um código do mapa e também, em LEGEND, o código de outro grupo. Dê nomes aos grupos, em vez de códigos.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the groups names instead of codes, or a legend of the groups alone.</source>
  <translation>O rótulo {label} é um código do mapa e também, em LEGEND, o código de outro grupo. Dê aos grupos nomes em vez de códigos, ou informe uma legenda só dos grupos.</translation></message>
<message><source>The label {label} is both a code of the map and, in LEGEND, the code of another group. Set REFERENCE_CODES to map or groups, to say which the labels use.</source>
  <translation>O rótulo {label} é um código do mapa e também, em LEGEND, o código de outro grupo. Defina REFERENCE_CODES como map ou groups, para indicar qual dos dois os rótulos usam.</translation></message>
<message><source>The label's values {values} were all taken as negative. If one means cloud or no data, list it in LABEL_IGNORE.</source>
  <translation>Os valores {values} do rótulo foram todos considerados negativos. Se algum indicar nuvem ou falta de dados, liste-o em LABEL_IGNORE.</translation></message>
<message><source>The labelled units are spread over the whole area.</source>
  <translation>As unidades rotuladas estão distribuídas por toda a área.</translation></message>
<message><source>The largest distance between pixel centres. The default is 1. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de pixel, inclusive; se vazio, 1. Uma lista como 1,3 gera anéis.</translation></message>
<message><source>The largest distance between pixel centres. The default is 2. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de pixel, inclusive; se vazio, 2. Uma lista como 1,3 gera anéis.</translation></message>
<message><source>The largest net change in {period} was that of {name}: {change}.</source>
  <translation>A maior mudança líquida em {period} foi a de {name}: {change}.</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>A camada '{name}' tem edições não salvas, e uma saída substituiria seu arquivo. Salve-as e escolha outro arquivo.</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>A camada '{name}' está danificada ou incompleta. Copie-a de novo ou restaure-a. ({cause})</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>O nível de todos os intervalos, em porcentagem.</translation></message>
<message><source>The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. For a quantity, give values in its unit, or leave this empty to have them chosen.</source>
  <translation>Onde as zonas de confiança se encontram, em proporções ou por cento; 0.5,0.8 se vazio. Para uma quantidade, valores na sua unidade; escolhidos automaticamente se vazio.</translation></message>
<message><source>The limits of a difference join those of its two parts (Zou and Donner 2008).</source>
  <translation>Os limites de uma diferença combinam os das suas duas partes (Zou and Donner 2008).</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>As listas têm tamanhos diferentes: {lengths}. Informe um valor por unidade.</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>O mapa '{name}' mudou durante a leitura. Execute de novo.</translation></message>
<message><source>The map '{name}' covers {mapped:,.0f} ha, but the sample stands for {total:,.0f} ha. So its mapped areas cannot be compared with the estimates. Check MASK and IGNORE.</source>
  <translation>O mapa '{name}' cobre {mapped:,.0f} ha, mas a amostra representa {total:,.0f} ha. Assim, as áreas mapeadas não podem ser comparadas com as estimativas. Verifique MASK e IGNORE.</translation></message>
<message><source>The map '{name}' has classes that no unit is labelled as: {classes}. If they mean no data, list them in IGNORE.</source>
  <translation>O mapa '{name}' tem classes com as quais nenhuma unidade foi rotulada: {classes}. Se significam sem dados, liste-as em IGNORE.</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>O mapa '{name}' tem mais de {limit:,} valores diferentes, por isso parece contínuo. Reclassifique-o primeiro. Para avaliar um mapa de uma quantidade, use Estimar uma quantidade (estimatequantity).</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>O mapa '{name}' não tem SRC, e considerou-se que está no da referência.</translation></message>
<message><source>The map '{name}' has no CRS, so its area is unknown and it may not sharpen the estimate. Assign its CRS.</source>
  <translation>O mapa '{name}' não tem SRC, por isso sua área é desconhecida e ele pode não melhorar a estimativa. Atribua o SRC dele.</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>O mapa '{name}' não tem SRC, por isso há pixels e proporções, mas não hectares. Atribua seu SRC.</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>Não resta pixel a contar no mapa '{name}': todos estão sem dados, ignorados ou fora da máscara. Verifique seu valor sem dados, IGNORE e MASK.</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).</source>
  <translation>O mapa '{name}' tem valores como {value:.6g}, por isso parece contínuo ou reamostrado. Informe um mapa de códigos de classe inteiros, reamostrado só por vizinho mais próximo, ou liste o valor em IGNORE. Para avaliar um mapa de uma quantidade, use Estimar uma quantidade (estimatequantity).</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>O mapa concorda com a referência em {share} das unidades amostrais.</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>Estima-se que o mapa concorde com a referência em {share} da área.</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>O mapa concorda com a referência em {share} da área comparada.</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>O mapa concorda com a referência em {share} do total da matriz.</translation></message>
<message><source>The map also makes the mean and the total more precise, so that fewer labels give the same margin.</source>
  <translation>O mapa também refina a média e o total, de modo que menos rótulos dão a mesma margem.</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>O mapa e a referência concordam em tudo.</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>O mapa e a referência têm, juntos, mais de {limit:,} classes, que é o limite. Mescle algumas com a coluna group das legendas.</translation></message>
<message><source>The map and the reference hold a few whole numbers and mostly agree exactly, so they look like class codes. For classes, use Estimate accuracy and area (estimate).</source>
  <translation>O mapa e a referência contêm poucos números inteiros e quase sempre coincidem exatamente, por isso parecem códigos de classe. Para classes, use Estimar acurácia e área (estimate).</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>O mapa e a referência têm a mesma grade, por isso nada foi reamostrado.</translation></message>
<message><source>The map and the reference use the same codes for their classes.</source>
  <translation>O mapa e a referência usam os mesmos códigos para suas classes.</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>O mapa como um todo, em porcentagem</translation></message>
<message><source>The map covers the sampled area, and was not corrected at the sample's points.</source>
  <translation>O mapa cobre a área amostrada e não foi corrigido nos pontos da amostra.</translation></message>
<message><source>The map had {side:,.5g} m pixels.</source>
  <translation>O mapa tinha pixels de {side:,.5g} m.</translation></message>
<message><source>The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures would be applied to land that it does not show. Give the part that it covers as MASK, or give the whole map.</source>
  <translation>O mapa não tem classe em cerca de {share:.0%} da área amostrada ({count:,} unidades), e seus números seriam estendidos a um terreno que ele não mostra. Informe como MASK a parte que ele cobre, ou informe o mapa inteiro.</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>O mapa não tem sistema de coordenadas, por isso a área de seus pixels é desconhecida.</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>Mapa sem dados ou sem cobertura</translation></message>
<message><source>The map has no pixel of {names}, so no class was split by its score.</source>
  <translation>O mapa não tem nenhum pixel de {names}, por isso nenhuma classe foi dividida pela pontuação.</translation></message>
<message><source>The map has only one class, so no margin can be forecast for its area. If the rest of the study area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.</source>
  <translation>O mapa tem uma só classe, por isso não é possível prever uma margem de erro para a sua área. Se o resto da área de estudo for nodata, dê-lhe uma classe própria. Caso contrário, deixe TARGET_CLASSES vazio.</translation></message>
<message><source>The map has too much or too little of a class.</source>
  <translation>O mapa tem excesso ou falta de uma classe.</translation></message>
<message><source>The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.</source>
  <translation>O mapa é vazio demais para uma amostra sistemática deste tamanho. Recorte-o ou defina DESIGN como simple.</translation></message>
<message><source>The map only</source>
  <translation>Só o mapa</translation></message>
<message><source>The map overstates {name}: it shows {mapped}, above the interval of {limits}.</source>
  <translation>O mapa superestima {name}: mostra {mapped}, acima do intervalo de {limits}.</translation></message>
<message><source>The map shows</source>
  <translation>O mapa mostra</translation></message>
<message><source>The map to assess, in the unit of the reference values.</source>
  <translation>O mapa a avaliar, na unidade dos valores de referência.</translation></message>
<message><source>The map to assess. Its class is read at each unit.</source>
  <translation>O mapa a avaliar. Sua classe é lida em cada unidade.</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>O mapa subestima {name}: mostra {mapped}, abaixo do intervalo de {limits}.</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>O mapa foi comparado com rótulos de referência (n = {units:,}) que não se sabe se formam uma amostra probabilística.</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>O mapa foi comparado com a referência “{name}” em todos os pixels válidos em ambos ({pixels:,}).</translation></message>
<message><source>The map was not used to make the estimate more precise. That needs at least 2 labelled units or clusters in each stratum, and 3 in all.</source>
  <translation>O mapa não foi usado para refinar a estimativa. Isso exige pelo menos 2 unidades ou conglomerados rotulados em cada estrato, e 3 no total.</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>As classes do mapa são os estratos, e seus tamanhos vêm de uma tabela.</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>As classes do mapa servem de estratos, e seus tamanhos foram contados nele. Isso vale para uma amostra estratificada por essas classes e para uma aleatória simples ou sistemática (pós-estratificação).</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>As classes do mapa se revezam, para que as raras também recebam locais.</translation></message>
<message><source>The map's codes</source>
  <translation>Os códigos do mapa</translation></message>
<message><source>The map's mean is {known:.4g}, but its values at the units point to {seen:.4g}, so the map was not used to make the estimate more precise. Check that both come from the same map and the same area, and check the sample's design.</source>
  <translation>A média do mapa é {known:.4g}, mas seus valores nas unidades apontam para {seen:.4g}, por isso o mapa não foi usado para refinar a estimativa. Verifique se ambos vêm do mesmo mapa e da mesma área, e confira o desenho da amostra.</translation></message>
<message><source>The map's mean over the sampled area is not known, so the map could not make the estimate more precise. Give a MAP that covers just the sample's strata, or a column map_mean in STRATA_TABLE.</source>
  <translation>A média do mapa na área amostrada não é conhecida, por isso o mapa não pôde refinar a estimativa. Informe um MAP que cubra exatamente os estratos da amostra, ou uma coluna map_mean em STRATA_TABLE.</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>Os tamanhos das classes do próprio mapa são desconhecidos, por isso não são exibidos.</translation></message>
<message><source>The map's own mean is {mean}.</source>
  <translation>A média do próprio mapa é {mean}.</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>A área mapeada também fica fora do intervalo para: {names}.</translation></message>
<message><source>The maps '{earlier}' and '{later}' use different codes for the same classes. Reclassify one, so that all MAPS use the codes of the labels.</source>
  <translation>Os mapas '{earlier}' e '{later}' usam códigos diferentes para as mesmas classes. Reclassifique um, para que todos os MAPS usem os códigos dos rótulos.</translation></message>
<message><source>The maps against the sample</source>
  <translation>Os mapas diante da amostra</translation></message>
<message><source>The margin is a forecast</source>
  <translation>A margem é uma previsão</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>A margem de erro é a usual, com {level} de confiança: {z:.2f} vezes o erro padrão.</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>A máscara não cobre nenhum centro de pixel de '{name}'. Verifique se ela tem polígonos e se eles se sobrepõem ao mapa, e confira o SRC de ambos.</translation></message>
<message><source>The minimums of the strata add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>A soma dos mínimos ultrapassa o limite de {limit:,} unidades. Reduza MIN_PER_STRATUM.</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>O modelo {verb} {subject}, que o rótulo não contém.</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>Os modelos estão na caixa de ferramentas de processamento, em Modelos e depois MapAssay.</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Não é possível copiar os modelos para '{folder}'. Verifique se você tem permissão de gravação ali. ({cause})</translation></message>
<message><source>The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. Leave STRATA_SIZE_UNIT empty, or rename the column.</source>
  <translation>O nome da coluna '{column}' de '{table}' indica {unit}, mas STRATA_SIZE_UNIT indica {given}. Deixe STRATA_SIZE_UNIT vazio ou renomeie a coluna.</translation></message>
<message><source>The names of these columns do not give each its own year: {columns}. Rename them, as in ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.</source>
  <translation>Os nomes destas colunas não dão a cada uma o seu próprio ano: {columns}. Renomeie-as, como em ref_2015. Se nenhum nome tem ano, você pode listar em PERIODS os períodos entre as colunas.</translation></message>
<message><source>The next section has the other classes.</source>
  <translation>As outras classes estão na próxima seção.</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It is added to the sizes that are scored. By default the middle one.</source>
  <translation>O número de subpatches, ou o tamanho do bloco, para as imagens, os rasters e as tabelas de uma configuração. É incluído na varredura. Por padrão, o do meio.</translation></message>
<message><source>The number of units that you can label. If you set neither this nor a margin, it is 500.</source>
  <translation>As unidades que você pode rotular. Se nem isto nem uma margem for definido: 500.</translation></message>
<message><source>The numbers are quantities, and not codes for classes or for no answer.</source>
  <translation>Os números são quantidades, e não códigos de classe ou de falta de resposta.</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>A saída “Unidades certas e erradas” traz todas.</translation></message>
<message><source>The overall accuracy is {first} by the first label, and {either} if the map counts as right where it has either label.</source>
  <translation>A acurácia global é {first} pelo primeiro rótulo, e {either} se o mapa conta como correto onde tem qualquer dos rótulos.</translation></message>
<message><source>The periods {earlier} and {later} both hold the events of {year}. With a year of event, a period includes its first and its last year. Start the later period one year later.</source>
  <translation>Os períodos {earlier} e {later} contêm ambos os eventos de {year}. Com ano do evento, um período inclui o primeiro e o último ano. Comece o período posterior um ano depois.</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>A amostra-piloto '{name}' não traz o tamanho de todos os estratos. Informe em MAP o mapa de que foi sorteada, ou informe STRATA_TABLE.</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>A amostra-piloto traz seu próprio delineamento, por isso os tamanhos de STRATA_TABLE não foram usados.</translation></message>
<message><source>The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To plan with it anyway, set ACCEPT to {check}.</source>
  <translation>A amostra piloto falhou na verificação {check}. Estimar acurácia e área diria o seguinte: {evidence} Para planejar com ela mesmo assim, informe {check} em ACCEPT.</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>A amostra-piloto não tem uma coluna chamada map, por isso a classe do mapa de cada unidade foi obtida de seu estrato.</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>A amostra-piloto é suficiente. Execute “Estimar acurácia e área” com ela.</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>A amostra-piloto não foi sorteada dos estratos de MAP, por isso não pode ser ampliada neles. Omita MAP para planejar com os estratos da própria amostra-piloto, ou sorteie uma a partir destes.</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>A coluna da amostra-piloto com a classe verdadeira, como código ou nome.</translation></message>
<message><source>The pilot's label is the change from {first} to {last}.</source>
  <translation>O rótulo da amostra piloto é a mudança de {first} para {last}.</translation></message>
<message><source>The plan</source>
  <translation>O plano</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all of them.</source>
  <translation>O plano pede {size:,} unidades, mas há só {pixels:,} pixels. Ele foi restringido a esse total: inclui todos eles.</translation></message>
<message><source>The plan has the formula's size, or more if its allocation and the minimum per stratum need more to meet the target.</source>
  <translation>O plano tem o tamanho da fórmula, ou mais se a sua alocação e o seu mínimo exigirem para atingir a meta.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was met: half the interval is {reached:.2f}.</source>
  <translation>A margem planejada de {planned:.2f} pontos percentuais para a acurácia global foi atingida: metade do intervalo é {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half the interval is {reached:.2f}.</source>
  <translation>A margem planejada de {planned:.2f} pontos percentuais para a acurácia global não foi atingida: metade do intervalo é {reached:.2f}.</translation></message>
<message><source>The planned margin of {planned} was met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>A margem planejada de {planned} foi atingida para {name}: metade do intervalo é {reached} da estimativa.</translation></message>
<message><source>The planned margin of {planned} was not met for {name}: half the interval is {reached} of the estimate.</source>
  <translation>A margem planejada de {planned} não foi atingida para {name}: metade do intervalo é {reached} da estimativa.</translation></message>
<message><source>The points are pixel centres in shuffled order. Each carries its stratum and that stratum's size, so the sample alone is enough for Estimate accuracy and area. Fill in its field reference with a class code or name, and do not move or delete points.</source>
  <translation>Os pontos são centros de pixel em ordem embaralhada. Cada um traz seu estrato e o tamanho dele, de modo que a amostra basta para “Estimar acurácia e área”. Preencha o campo reference com um código ou nome de classe, e não mova nem apague pontos.</translation></message>
<message><source>The points of '{name}' could not be compared with the units' because one of them has no CRS. Check that the file belongs to this sample.</source>
  <translation>Os pontos de '{name}' não puderam ser comparados com os das unidades porque um dos lados não tem SRC. Verifique se o arquivo pertence a esta amostra.</translation></message>
<message><source>The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.</source>
  <translation>Os pontos vão de {west} a {east}, da esquerda para a direita, e de {south} a {north}, de baixo para cima.</translation></message>
<message><source>The points to label. A file that already holds labels is never overwritten.</source>
  <translation>Os pontos a rotular. Um arquivo que já contém rótulos nunca é sobrescrito.</translation></message>
<message><source>The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a sample of points instead.</source>
  <translation>Os polígonos de '{table}' contêm mais de {limit:,} pixels, que é o limite. Em vez disso, sorteie uma amostra de pontos.</translation></message>
<message><source>The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its centre.</source>
  <translation>Os polígonos foram sobrepostos à grade do mapa: cada pixel recebeu a classe do polígono que contém seu centro.</translation></message>
<message><source>The polygons' labels are names ({labels}), but the map's classes have none. Give a LEGEND with the code and name of each class.</source>
  <translation>Os rótulos dos polígonos são nomes ({labels}), mas as classes do mapa não têm nome. Informe LEGEND com o código e o nome de cada classe.</translation></message>
<message><source>The prediction '{name}' looks continuous: it has fractions or more than {most} values, such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. Otherwise give a raster of class codes.</source>
  <translation>A predição '{name}' parece contínua: tem frações ou mais de {most} valores, como {value:.6g}. No modo binário, defina THRESHOLD, como 0.5 para probabilidades. Caso contrário, informe um raster de códigos de classe.</translation></message>
<message><source>The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 negative.</source>
  <translation>A predição em SHOW_SIZE e SHOW_SENSITIVITY. No modo binário, 1 é positivo e 0 é negativo.</translation></message>
<message><source>The prediction's values {values} were all taken as negative. If one means no data, list it in IGNORE.</source>
  <translation>Os valores {values} da predição foram todos considerados negativos. Se algum indicar falta de dados, liste-o em IGNORE.</translation></message>
<message><source>The probability p is that of '{name}', whose values were read {scale}.</source>
  <translation>A probabilidade p é a de '{name}', cujos valores foram lidos {scale}.</translation></message>
<message><source>The probability was read on the map's grid by nearest neighbour.</source>
  <translation>A probabilidade foi lida na grade do mapa, por vizinho mais próximo.</translation></message>
<message><source>The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})</source>
  <translation>Não é possível abrir o raster '{name}'. Verifique o caminho ou exporte-o como GeoTIFF. ({cause})</translation></message>
<message><source>The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: copy or export it again. ({cause})</source>
  <translation>Não é possível ler o raster '{name}' perto da linha {row:,}. Ele pode estar danificado ou incompleto: copie-o ou exporte-o de novo. ({cause})</translation></message>
<message><source>The raster '{name}' has no band {band}. Choose one from 1 to {count}.</source>
  <translation>O raster '{name}' não tem a banda {band}. Escolha uma de 1 a {count}.</translation></message>
<message><source>The raster '{name}' holds complex numbers. Give a map of classes.</source>
  <translation>O raster '{name}' contém números complexos. Informe um mapa de classes.</translation></message>
<message><source>The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})</source>
  <translation>O raster '{name}' está danificado ou incompleto. Copie-o ou exporte-o de novo. ({cause})</translation></message>
<message><source>The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.</source>
  <translation>As coordenadas do raster não condizem com seu SRC, {crs}: ficam fora da Terra. Atribua o SRC correto.</translation></message>
<message><source>The rasters have more than {most} classes. Check that both hold class codes, or merge classes first.</source>
  <translation>Os rasters têm mais de {most} classes. Verifique se ambos contêm códigos de classe, ou mescle classes antes.</translation></message>
<message><source>The rasters have no valid pixel in common. {first} {second} Check that they show the same place, and the CRS and nodata of both.</source>
  <translation>Os rasters não têm nenhum pixel válido em comum. {first} {second} Verifique se mostram o mesmo lugar, e confira o SRC e o valor sem dados de ambos.</translation></message>
<message><source>The reference column holds this class's share, as a fraction or per cent. The rest are merged.</source>
  <translation>A coluna de referência contém a proporção desta classe, em fração ou porcentagem. As demais são mescladas.</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Os dados de referência foram uma amostra aleatória simples (n = {units:,}), pós-estratificada {by} (H = {strata:,}).</translation></message>
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória simples (n = {units:,}).</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória simples de conglomerados (n = {units:,} unidades).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}), com as classes do mapa como estratos (H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) differed from the map classes.</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}). Seus estratos (H = {strata:,}) diferiam das classes do mapa.</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada de conglomerados (n = {units:,} unidades, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were a systematic sample (n = {units:,}), post-stratified {by} (H = {strata:,}).</source>
  <translation>Os dados de referência foram uma amostra sistemática (n = {units:,}), pós-estratificada {by} (H = {strata:,}).</translation></message>
<message><source>The reference has no data</source>
  <translation>Referência sem dados</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>A referência é um conjunto de polígonos</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are not a probability sample.</source>
  <translation>A referência consiste em polígonos ({polygons:,}) que contêm {pixels:,} pixels. Polígonos escolhidos à mão, como os de treinamento, não são uma amostra probabilística.</translation></message>
<message><source>The reference only</source>
  <translation>Só a referência</translation></message>
<message><source>The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. Check that both are in the same unit. For a map of classes, use Estimate accuracy and area (estimate).</source>
  <translation>A referência vai de {low:.4g} a {high:.4g}, mas o mapa de {map_low:.4g} a {map_high:.4g}. Verifique se ambos estão na mesma unidade. Para um mapa de classes, use Estimar acurácia e área (estimate).</translation></message>
<message><source>The reference says</source>
  <translation>A referência diz</translation></message>
<message><source>The regression estimator used the map's known mean, with a least-squares slope in each stratum.</source>
  <translation>O estimador de regressão usou a média conhecida do mapa, com uma inclinação de mínimos quadrados em cada estrato.</translation></message>
<message><source>The regression estimator used the map's known mean, with one slope for all strata and g-weights in its variance.</source>
  <translation>O estimador de regressão usou a média conhecida do mapa, com uma inclinação para todos os estratos e pesos g na sua variância.</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>As linhas e as colunas de '{table}' não têm classe em comum. As linhas são: {rows}. As colunas são: {columns}. Use os mesmos rótulos em ambas ou informe em LEGEND uma legenda que associe códigos e nomes.</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>As linhas de '{table}' foram lidas como o mapa.</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>As linhas de '{table}' foram lidas como a referência.</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>As mesmas classes em uma data posterior. Cada mudança entre os dois se torna uma classe.</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>O mesmo para os rótulos, como _QC.</translation></message>
<message><source>The same for the second model. With it, both models can be in one folder.</source>
  <translation>O mesmo para o segundo modelo. Assim, os dois modelos podem ficar em uma só pasta.</translation></message>
<message><source>The same in each stratum</source>
  <translation>O mesmo em cada estrato</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>A mesma semente dá o mesmo resultado. Se não houver, uma é escolhida, registrada no log e guardada nas saídas.</translation></message>
<message><source>The same units were labelled for each of these years: {years}. Transitions compare the labels of two dates.</source>
  <translation>As mesmas unidades foram rotuladas para cada um destes anos: {years}. As transições comparam os rótulos de duas datas.</translation></message>
<message><source>The same, for a simple random sample</source>
  <translation>O mesmo, para uma amostra aleatória simples</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>A amostra não permite distinguir os dois mapas.</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>A amostra não permite dizer se o classificador é superconfiante ou subconfiante.</translation></message>
<message><source>The sample cannot tell whether the rate rose or fell.</source>
  <translation>A amostra não permite dizer se a taxa subiu ou caiu.</translation></message>
<message><source>The sample cannot tell which of the two maps has the smaller errors.</source>
  <translation>A amostra não permite dizer qual dos dois mapas tem erros menores.</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>A amostra traz seu próprio delineamento, por isso os estratos informados não foram usados. Para usá-los, defina DESIGN como stratified.</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>A amostra não tem SRC, por isso não se alinhará às imagens. Defina SAMPLE_CRS.</translation></message>
<message><source>The sample has used that seed, so the new units have seed {seed}.</source>
  <translation>A amostra já usou essa semente, por isso as novas unidades têm a semente {seed}.</translation></message>
<message><source>The sample is analysed as a simple random sample, with no strata.</source>
  <translation>A amostra é analisada como aleatória simples, sem estratos.</translation></message>
<message><source>The sample is analysed as a stratified random sample.</source>
  <translation>A amostra é analisada como aleatória estratificada.</translation></message>
<message><source>The sample is analysed as an equal-probability sample, stratified after the draw.</source>
  <translation>A amostra é analisada como equiprovável, estratificada após o sorteio.</translation></message>
<message><source>The sample is analysed with no design, so no unit stands for more than itself.</source>
  <translation>A amostra é analisada sem delineamento, de modo que cada unidade representa só a si mesma.</translation></message>
<message><source>The sample is not known to be a probability sample, so it cannot stand for the whole map and no areas are estimated.</source>
  <translation>Não se sabe se a amostra é probabilística; por isso, ela não pode representar o mapa inteiro e nenhuma área é estimada.</translation></message>
<message><source>The sample passed automatic checks for {names}.</source>
  <translation>A amostra passou por verificações automáticas de {names}.</translation></message>
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>A amostra não mostra nenhum erro. O mapa ainda pode ter erros que ela não detectou.</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>A amostra não mostra falha de calibração, nem na média nem em qualquer zona de confiança.</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all of them.</source>
  <translation>O tamanho da amostra é {size:,}, mas o mapa tem só {pixels:,} pixels. A amostra fica restrita a eles.</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>A amostra que foi distribuída. A saída mantém todas as suas unidades e campos, e os rótulos que ela já contém têm um voto. Sem ela, as unidades são as dos arquivos de rótulos.</translation></message>
<message><source>The sample units were pixels, with a mean area of {area}.</source>
  <translation>As unidades amostrais foram pixels, com área média de {area}.</translation></message>
<message><source>The sample units were {side:,.5g} m pixels.</source>
  <translation>As unidades amostrais foram pixels de {side:,.5g} m.</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>A amostra foi declarada aleatória simples.</translation></message>
<message><source>The sample was drawn in a part of this map. The figures describe that part, and not the other {share:.0%}.</source>
  <translation>A amostra foi sorteada em parte deste mapa. Os números descrevem essa parte, e não os outros {share:.0%}.</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>A amostra foi reamostrada para verificar as fórmulas (réplicas: {count:,}).</translation></message>
<message><source>The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert curve, the order was cut into parts of equal area, and one pixel was drawn at random from each part (Stevens and Olsen 2004; Lister and Scott 2009).</source>
  <translation>A amostra foi espacialmente balanceada. Os pixels de cada estrato foram ordenados ao longo de uma curva de Hilbert, a ordem foi dividida em partes de mesma área e um pixel foi sorteado de cada parte (Stevens and Olsen 2004; Lister and Scott 2009).</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>A amostra com a classe mapeada e a de referência de cada unidade, com um estilo que permite visitar cada erro.</translation></message>
<message><source>The score also drew on other layers ({count} in all), each weighted by its agreement with the map.</source>
  <translation>A pontuação usou também outras camadas ({count} no total), cada uma ponderada pela sua concordância com o mapa.</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>Os pixels avaliados do rótulo são todos positivos ou todos negativos. Verifique LABEL_POSITIVE e se o valor sem dados do rótulo não é uma de suas classes.</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>Os pixels avaliados da predição são todos positivos ou todos negativos. Verifique POSITIVE ou THRESHOLD e se o valor sem dados da predição não é uma de suas classes.</translation></message>
<message><source>The second map has the smaller errors.</source>
  <translation>O segundo mapa tem erros menores.</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>O segundo mapa é mais acurado que o primeiro.</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>O segundo mapa, “{name}”, tem acurácia global de {second}, contra {first} do primeiro.</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>O segundo menos o primeiro dá {difference}.</translation></message>
<message><source>The second model has no prediction of this name.</source>
  <translation>O segundo modelo não tem predição com este nome.</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>O segundo painel põe cada classe na escala de sua própria estimativa, para que as pequenas também sejam legíveis.</translation></message>
<message><source>The sensitivity is the share of a square that a class must cover to count there.</source>
  <translation>A sensibilidade é a parte de um quadrado que uma classe deve cobrir para contar nele.</translation></message>
<message><source>The server stopped sending '{name}' near row {row:,}. Check the connection and try again, or download the file. ({cause})</source>
  <translation>O servidor parou de enviar '{name}' perto da linha {row:,}. Verifique a conexão e tente de novo, ou baixe o arquivo. ({cause})</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>A proporção das unidades que vai para dois intérpretes, para medir a concordância entre eles.</translation></message>
<message><source>The side of a pixel in metres, such as 30. It turns pixel counts into hectares.</source>
  <translation>O lado de um pixel em metros, como 30. Converte contagens de pixels em hectares.</translation></message>
<message><source>The side of the picture round each unit, in pixels of the finest imagery.</source>
  <translation>O lado da imagem em volta de cada unidade, em pixels da imagem mais fina.</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>A banda única é a probabilidade da primeira classe, e o restante é a da segunda. Um 0 conta como certeza da segunda classe, a menos que seja declarado como valor sem dados.</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>Os locais não são uma amostra probabilística, por isso seus rótulos não fornecem a acurácia nem as áreas do mapa. Para isso, use “Sortear amostra”.</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, the minimum per stratum and the strata's sizes.</source>
  <translation>O tamanho é o menor que atinge a meta com esta alocação, este mínimo e os tamanhos dos estratos.</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>O tamanho de cada estrato: as colunas stratum e pixels ou area_ha. “Áreas das classes” gera uma tabela assim.</translation></message>
<message><source>The size was given.</source>
  <translation>O tamanho foi informado.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>Os tamanhos em STRATA_TABLE não são os das classes do mapa, e a amostra-piloto não diz em que estrato está cada unidade. Adicione a ela uma coluna chamada stratum ou omita STRATA_TABLE.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>Os tamanhos em STRATA_TABLE não são os das classes do mapa, e a amostra não diz em que estrato está cada unidade. Informe STRATUM_FIELD ou STRATA. Se os estratos forem as classes do mapa, defina DESIGN como stratified.</translation></message>
<message><source>The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not hectares. Multiply each by the total area. If the whole area really is one hectare, give the sizes in square metres, in a column called area_m2.</source>
  <translation>Os tamanhos da coluna '{column}' de '{table}' somam 1, por isso parecem proporções e não hectares. Multiplique cada um pela área total. Se a área total for mesmo de um hectare, informe os tamanhos em metros quadrados, em uma coluna chamada area_m2.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>Os estratos somam {table:,.6g} ha, mas o mapa cobre {map:,.6g} ha. Verifique STRATA_SIZE_UNIT ou omita MAP ou STRATA_TABLE.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>Os estratos somam {table:,.6g} ha, mas o mapa cobre {map:,.6g} ha. Verifique STRATA_SIZE_UNIT. Se ambos estiverem certos, defina DESIGN como stratified.</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>Os estratos e seus tamanhos vêm de uma tabela.</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>Os estratos e seus tamanhos foram registrados na amostra no momento do sorteio.</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design sample, MAP is the strata raster that it wrote.</source>
  <translation>Os estratos não são aqueles de que '{name}' foi sorteada: as contagens de pixels diferem. Informe os mesmos MAP, IGNORE, MASK, TRAINING e TRAINING_DISTANCE daquele sorteio. Para uma amostra de “Delinear amostra”, MAP é o raster de estratos que foi gerado.</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>Os estratos são as classes de '{name}', e seus tamanhos foram contados nesse raster.</translation></message>
<message><source>The strata followed ranges of a mapped quantity, with breaks at {breaks}.</source>
  <translation>Os estratos seguiram faixas de uma grandeza mapeada, com cortes em {breaks}.</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>Os estratos do sorteio, se não forem as classes do mapa.</translation></message>
<message><source>The strata subdivided the classes of the map from which the sample was drawn.</source>
  <translation>Os estratos subdividiram as classes do mapa do qual a amostra foi sorteada.</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>A tabela de estratos com a coluna units e, com uma amostra-piloto, também more_units.</translation></message>
<message><source>The strata table with the column units.</source>
  <translation>A tabela de estratos com a coluna units.</translation></message>
<message><source>The strata were based on the changes of class between the maps of two dates.</source>
  <translation>Os estratos se basearam nas mudanças de classe entre os mapas de duas datas.</translation></message>
<message><source>The strata were made by dividing the map's classes, and were {names}.</source>
  <translation>Os estratos foram formados dividindo as classes do mapa, e foram {names}.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. A larger sample lowers this risk.</source>
  <translation>O estrato '{stratum}' é tão pouco amostrado que uma unidade de '{name}' encontrada nele aumentaria em {jump:,.0f}% a área dessa classe. Uma amostra maior reduz esse risco.</translation></message>
<message><source>The stratum '{stratum}' has so few units that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>O estrato '{stratum}' é tão pouco amostrado que uma unidade de '{name}' encontrada nele aumentaria em {jump:,.0f}% a área dessa classe. Dê-lhe mais unidades ou separe um buffer em torno da classe com “Criar estratos”.</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>Os polígonos das sub-regiões com sua acurácia e suas áreas. Gerada só se forem informados polígonos.</translation></message>
<message><source>The subregions</source>
  <translation>As sub-regiões</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>Não é possível ler a tabela '{name}'. Verifique o caminho ou salve-a de novo. ({cause})</translation></message>
<message><source>The table of transitions and the JSON output give the interval of every cell.</source>
  <translation>A tabela de transições e a saída JSON dão o intervalo de cada célula.</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as “Plan” (PLAN).</source>
  <translation>A coluna units da tabela é o total de cada estrato. Edite-a se quiser e informe a tabela como “Plano” (PLAN) em “Sortear amostra”.</translation></message>
<message><source>The tables and the JSON output have every period.</source>
  <translation>As tabelas e a saída JSON contêm todos os períodos.</translation></message>
<message><source>The target class's share of each stratum comes from the column expected_share.</source>
  <translation>A proporção da classe-alvo em cada estrato vem da coluna expected_share.</translation></message>
<message><source>The target fixed_size needs SIZE: the units that you can label in all.</source>
  <translation>A meta fixed_size exige SIZE: o total de unidades que você pode rotular.</translation></message>
<message><source>The threshold was applied to one of three bands that are called red, green and blue. That is right for a band of scores, but not for a colour picture.</source>
  <translation>O limiar foi aplicado a uma de três bandas chamadas vermelha, verde e azul. Isso é correto para uma banda de pontuações, mas não para uma imagem colorida.</translation></message>
<message><source>The tied units as a form that shows the competing readings, and nothing of the map.</source>
  <translation>As unidades empatadas, em um formulário que mostra as leituras concorrentes e nada do mapa.</translation></message>
<message><source>The tiles differ in size, and so do their subpatches. Sizes in pixels are those of the first tile. BLOCK_PIXELS gives all tiles the same.</source>
  <translation>Os tiles têm tamanhos diferentes, assim como seus subpatches. Os tamanhos em pixels são os do primeiro tile. BLOCK_PIXELS dá os mesmos a todos os tiles.</translation></message>
<message><source>The tiles' names show no events to resample. Give EVENT_PATTERN, or set BOOTSTRAP_UNIT to tiles.</source>
  <translation>Os nomes dos tiles não indicam eventos a reamostrar. Informe EVENT_PATTERN ou defina BOOTSTRAP_UNIT como tiles.</translation></message>
<message><source>The total area in hectares is not known, so only shares are given.</source>
  <translation>A área total em hectares é desconhecida, por isso são dadas só proporções.</translation></message>
<message><source>The total is quantity plus allocation, and allocation is exchange plus shift.</source>
  <translation>O total é quantidade mais alocação, e a alocação é troca mais deslocamento.</translation></message>
<message><source>The total is the mean times the area in hectares ({area}). So for tonnes a hectare it is in tonnes, and for a fraction of cover it is in hectares. For per cent of cover, divide it by 100.</source>
  <translation>O total é a média vezes a área em hectares ({area}). Assim, para toneladas por hectare está em toneladas, e para uma fração de cobertura, em hectares. Para porcentagem de cobertura, divida-o por 100.</translation></message>
<message><source>The total is the mean times the number of pixels or blocks ({count}), so it is in the unit of the values.</source>
  <translation>O total é a média vezes o número de pixels ou blocos ({count}), por isso está na unidade dos valores.</translation></message>
<message><source>The total number of units, which is never exceeded. The default is 500, or more if that is too few to give each stratum its minimum.</source>
  <translation>Total de unidades amostrais; nunca é ultrapassado. Se não for definido: 500, ou mais se o mínimo dos estratos exigir.</translation></message>
<message><source>The two maps as a whole, in per cent</source>
  <translation>Os dois mapas como um todo, em porcentagem</translation></message>
<message><source>The two maps by class</source>
  <translation>Os dois mapas por classe</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>As duas classes mais prováveis, em qualquer ordem, dos pixels que não são confiantes.</translation></message>
<message><source>The two sides seem to have different codes or spellings for the same class, which counts as an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}</source>
  <translation>Os dois lados parecem ter códigos ou grafias diferentes para a mesma classe, o que conta como erro. Só o mapa tem: {map_only}. Só a referência tem: {reference_only}. {remedy}</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>O valor-p bilateral da diferença é {value}. Ele se baseia na aproximação normal; se discordar do intervalo, siga o intervalo.</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>Os pixels incertos de '{name}' têm média {mean:.2f}, o que é baixo para a maior das probabilidades de classe. Se o raster contém a probabilidade de uma só classe, os locais estão errados: gere antes a probabilidade máxima a partir dele.</translation></message>
<message><source>The unit's KML file could not be opened. Install Google Earth Pro, and check that the form has a CRS.</source>
  <translation>Não foi possível abrir o arquivo KML da unidade. Instale o Google Earth Pro e verifique se o formulário tem um SRC.</translation></message>
<message><source>The units are no probability sample, so the figures describe them alone.</source>
  <translation>As unidades não são uma amostra probabilística, por isso os resultados descrevem apenas elas.</translation></message>
<message><source>The units are still where they were drawn.</source>
  <translation>As unidades continuam onde foram sorteadas.</translation></message>
<message><source>The units lay on a regular grid with a random start, and were analysed as if drawn at random.</source>
  <translation>As unidades estavam em uma malha regular com início aleatório e foram analisadas como se tivessem sido sorteadas aleatoriamente.</translation></message>
<message><source>The units of every stratum lie in just one subregion, so each stratum was taken to lie within that subregion.</source>
  <translation>As unidades de cada estrato estão em uma só sub-região, por isso se supôs que cada estrato está dentro dela.</translation></message>
<message><source>The units of every stratum showed just one map class, so each stratum was taken to lie within that class.</source>
  <translation>As unidades de cada estrato mostraram uma só classe do mapa, por isso se supôs que cada estrato está dentro dessa classe.</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>Declarou-se que as unidades não são uma amostra probabilística.</translation></message>
<message><source>The units were labelled by {who}.</source>
  <translation>As unidades foram rotuladas por {who}.</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>As unidades não foram ponderadas. Se forem uma amostra probabilística, informe em MAP ou STRATA o raster de que foi sorteada, ou defina DESIGN como simple.</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>As unidades foram tomadas em conglomerados de um estágio ({clusters:,} no total), por isso as variâncias foram calculadas entre conglomerados, e não entre unidades.</translation></message>
<message><source>The units were taken in two stages, so variances were computed between the totals of the clusters ({clusters:,} in all).</source>
  <translation>As unidades foram sorteadas em dois estágios, por isso as variâncias foram calculadas entre os totais dos conglomerados ({clusters:,} ao todo).</translation></message>
<message><source>The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.</source>
  <translation>As unidades foram ponderadas só por WEIGHT_FIELD. Nenhum outro tamanho ou área foi usado.</translation></message>
<message><source>The usual design would give a margin of {margin} with as many units. It takes the map's classes as strata, and shares the units by area, with at least {floor} in each stratum where that fits.</source>
  <translation>O delineamento usual daria uma margem de {margin} com as mesmas unidades. Ele toma as classes do mapa como estratos e reparte as unidades por área, com um mínimo de {floor} quando cabe.</translation></message>
<message><source>The value 0 looks like fill: it lies round the edge of '{name}', which declares no nodata. It is counted as a class, with {share:.3g}% of the pixels. If it is background, set {parameter} to 0.</source>
  <translation>O valor 0 parece preenchimento: está ao redor da borda de '{name}', que não declara valor sem dados. Ele é contado como uma classe, com {share:.3g}% dos pixels. Se for fundo, defina {parameter} como 0.</translation></message>
<message><source>The value {value:g} looks like a code for no answer. If it is one, list it in REFERENCE_IGNORE for labels, or in IGNORE for the map.</source>
  <translation>O valor {value:g} parece um código de falta de resposta. Se for, liste-o em REFERENCE_IGNORE para os rótulos, ou em IGNORE para o mapa.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the range of the band.</source>
  <translation>O valor {value:g} indica certeza, segundo a amplitude da banda.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the scale tag.</source>
  <translation>O valor {value:g} indica certeza, segundo o metadado de escala.</translation></message>
<message><source>The value {value:g} means 100% probability, according to the sum of the bands.</source>
  <translation>O valor {value:g} indica certeza, segundo a soma das bandas.</translation></message>
<message><source>The value {value:g} means 100% probability, as given in SCALE.</source>
  <translation>O valor {value:g} indica certeza, conforme informado em SCALE.</translation></message>
<message><source>The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, declare it in the layer's properties, and build the strata again.</source>
  <translation>O valor {value:g} de QUANTITY parece ser o valor sem dados, mas foi contado. Se for, declare-o nas propriedades da camada e construa os estratos de novo.</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>O valor {value} é contado como classe, mas parece ser o valor sem dados. Se for, liste-o em IGNORE.</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>Os valores de '{name}' vão de {low:.4g} a {high:.4g} e parecem logits ou escores, não probabilidades. Aplique softmax antes de exportar. Se o menor for valor de preenchimento, declare-o como valor sem dados.</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value for 100% probability as {parameter}.</source>
  <translation>Os valores de '{name}' vão de {low:.6g} a {high:.6g}, e não parecem probabilidades em uma escala de 0 a {scales}. Se um deles for valor de preenchimento, declare-o como valor sem dados; caso contrário, informe em {parameter} o valor que indica certeza.</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>A classe mais fraca é {name}: ela é mapeada, mas nunca ocorre na referência.</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>A classe mais fraca é {name}: a referência a contém, mas ela nunca é mapeada.</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>A classe mais fraca, pela medida F1, é {name}: {users} do que é mapeado como essa classe está certo (acurácia do usuário), e o mapa encontra {producers} do que realmente pertence a ela (acurácia do produtor).</translation></message>
<message><source>The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or a relative weight.</source>
  <translation>Os pesos em '{column}' somam {total:,.6g}. Se essa não for a área amostrada em hectares, as áreas e os totais estão errados. Informe os hectares que cada unidade representa, e não uma probabilidade ou um peso relativo.</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>A margem de erro (±) é o valor usual em relatórios oficiais. O intervalo limitado fica dentro da faixa possível e leva em conta erros que a amostra pode não ter detectado, por isso é o guia mais seguro para classes raras.</translation></message>
<message><source>Their intervals overlap, so the order may be chance.</source>
  <translation>Seus intervalos se sobrepõem, por isso a ordem pode ser casual.</translation></message>
<message><source>Their limits are bounded intervals.</source>
  <translation>Seus limites são os de intervalos limitados.</translation></message>
<message><source>Their limits are the estimate ± the margin, cut to the possible range.</source>
  <translation>Seus limites são a estimativa ± a margem de erro, truncados à faixa possível.</translation></message>
<message><source>Their pixels near another class become a stratum. Give * for all classes.</source>
  <translation>Seus pixels próximos de outra classe formam um estrato. Informe * para todas as classes.</translation></message>
<message><source>Their units and their area are left out, and the estimates do not cover them.</source>
  <translation>Suas unidades e sua área são excluídas, e as estimativas não os abrangem.</translation></message>
<message><source>Theme: {name}</source>
  <translation>Tema: {name}</translation></message>
<message><source>There are few or no labelled units in {gap}, so the figures would not be valid there. If the sample was drawn in a part of the map, give that part as MASK. If the points were chosen by hand, set DESIGN to none.</source>
  <translation>Há poucas unidades rotuladas ou nenhuma em {gap}, e os números não valeriam ali. Se a amostra foi sorteada em parte do mapa, informe essa parte como MASK. Se os pontos foram escolhidos à mão, defina DESIGN como none.</translation></message>
<message><source>There are more than {limit:,} bands. Give a band for each class.</source>
  <translation>Há mais de {limit:,} bandas. Informe uma banda por classe.</translation></message>
<message><source>There are more than {limit:,} classes. Check LABEL_FIELD.</source>
  <translation>Há mais de {limit:,} classes. Verifique LABEL_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.</source>
  <translation>Há mais de {limit:,} classes. Verifique REFERENCE_FIELD e MAP_FIELD.</translation></message>
<message><source>There are more than {limit:,} classes. Check REFERENCE_FIELD.</source>
  <translation>Há mais de {limit:,} classes. Verifique REFERENCE_FIELD.</translation></message>
<message><source>There are no intervals: they need replicates, and at least two tiles or events.</source>
  <translation>Não há intervalos: eles exigem réplicas e pelo menos dois tiles ou eventos.</translation></message>
<message><source>There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise THRESHOLD.</source>
  <translation>Não há locais, pois nenhum pixel tem probabilidade acima de 0 e abaixo de {threshold:g}. Aumente THRESHOLD.</translation></message>
<message><source>There are no strata to plan for. Give MAP, STRATA_TABLE or PILOT.</source>
  <translation>Não há estratos para planejar. Informe MAP, STRATA_TABLE ou PILOT.</translation></message>
<message><source>There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.</source>
  <translation>Não há unidades suficientes para que cada intérprete receba uma. Indique menos intérpretes ou aumente OVERLAP.</translation></message>
<message><source>There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Há {count:,} estratos, e não {most:,}, porque um estrato nunca mistura classes nem regiões. Para ter menos, mescle classes com a coluna group de LEGEND ou use menos opções.</translation></message>
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Há {count:,} estratos. Com {each} unidades em cada um, são {units:,} a rotular. Para ter menos, mescle classes com a coluna group de LEGEND ou use menos opções.</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>Há {count:,} sub-regiões, e com este número de classes o limite é {limit:,}. Verifique a coluna que as identifica ou use sub-regiões maiores.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>Não há unidade rotulada nestes estratos: {strata}. Rotule unidades neles ou planeje sem PILOT.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. {hint} Otherwise label units there, or merge each with a similar stratum: set MERGE_STRATA to {key}+{other}, for example. To leave a stratum's area out, list it in SKIP_STRATA.</source>
  <translation>Não há unidade rotulada nestes estratos: {strata}. {hint} Caso contrário, rotule unidades neles ou mescle cada um com um estrato semelhante: por exemplo, digite {key}+{other} em MERGE_STRATA. Para excluir a área de um estrato, informe-o em SKIP_STRATA.</translation></message>
<message><source>There is no map class, so only areas were estimated. For accuracies, give MAP or MAP_FIELD.</source>
  <translation>Não há classe do mapa, por isso só as áreas foram estimadas. Para acurácias, informe MAP ou MAP_FIELD.</translation></message>
<message><source>There is no stratum '{name}' to merge or leave out. The strata are: {strata}.</source>
  <translation>Não há estrato '{name}' para mesclar ou excluir. Os estratos são: {strata}.</translation></message>
<message><source>These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label it and run Estimate accuracy and area. The table made here serves as a strata table.</source>
  <translation>São áreas mapeadas, enviesadas pelos erros do mapa. Para obter áreas a relatar, sorteie uma amostra, rotule-a e execute “Estimar acurácia e área”. A tabela gerada aqui serve de tabela de estratos.</translation></message>
<message><source>These are the areas that the map shows. Every map has errors, so they are biased: to report areas with a margin of error, draw a sample, label it and estimate them from that.</source>
  <translation>Estas são as áreas que o mapa mostra. Todo mapa tem erros, por isso elas são enviesadas: para relatar áreas com margem de erro, sorteie uma amostra, rotule-a e estime-as a partir dela.</translation></message>
<message><source>These are the first units with each main confusion, by their id or else their row number.</source>
  <translation>Estas são as primeiras unidades de cada confusão principal, pelo id ou, na falta dele, pelo número da linha.</translation></message>
<message><source>These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).</source>
  <translation>Estas quebras seguem a regra da raiz da frequência acumulada (Dalenius e Hodges 1959).</translation></message>
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>Estas classes não estão em LEGEND: {classes}.</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a typing mistake or is not a class, correct the file.</source>
  <translation>Estas classes estão em um só eixo da matriz, por isso nenhuma de suas unidades conta como certa: {classes}. Se alguma for engano ou nem for uma classe, corrija o arquivo.</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>Estas classes ficam inteiramente perto dos dados de treinamento e não podem ser avaliadas: {names}.</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>Estas classes do mapa da amostra não estão em LEGEND e não podem ser escolhidas: {names}.</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>Estes códigos ocorrem só na predição ou só no rótulo e foram avaliados como classes: {codes}. Se algum indicar nuvem ou falta de dados, liste-o em IGNORE ou LABEL_IGNORE.</translation></message>
<message><source>These codes of the map are not in LEGEND, and are counted as classes: {codes}. Add them to LEGEND, or list them in IGNORE.</source>
  <translation>Estes códigos do mapa não estão em LEGEND e são contados como classes: {codes}. Adicione-os a LEGEND ou liste-os em IGNORE.</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Estes códigos foram tratados como uma só classe, embora seus nomes difiram: {codes}. Se não forem a mesma, dê-lhes grupos diferentes em LEGEND e REFERENCE_LEGEND.</translation></message>
<message><source>These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.</source>
  <translation>Estas colunas não têm rótulos: {columns}. Rotule-as ou escolha as outras em DATE_FIELDS.</translation></message>
<message><source>These dates, classes and subregions would give {count:,} areas of change, and the limit is {limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.</source>
  <translation>Estas datas, classes e sub-regiões dariam {count:,} áreas de mudança, e o limite é {limit:,}. Use menos datas ou sub-regiões, ou agrupe as classes em LEGEND.</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>Estes resultados descrevem a matriz tal como informada</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>Estes resultados descrevem só a amostra</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>Estes resultados mostram o quanto o classificador está seguro, não com que frequência acerta. Para saber isso, rotule uma amostra aleatória; as zonas de confiança são bons estratos para ela.</translation></message>
<message><source>These labels are not classes of the map or of the legend: {labels}. If one means that there is no answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it is a typing mistake, correct it.</source>
  <translation>Estes rótulos não são classes do mapa nem da legenda: {labels}. Se um deles significa que não há resposta, inclua-o em REFERENCE_IGNORE. Se é uma classe que falta no mapa, adicione-a a LEGEND. Se é um engano, corrija-o.</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>Estes rótulos não correspondem à classe de nenhuma banda: {labels}. As bandas foram lidas como as classes {classes}. Informe o código de cada banda em CLASSES, na ordem das bandas. Se os rótulos forem nomes, ou classes que o classificador não tem, informe LEGEND com todas as classes; se indicarem falta de resposta, liste-os em REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>Estes rótulos não correspondem a nenhuma classe: {labels}. As classes do mapa são: {classes}. Corrija os rótulos, adicione-os a LEGEND ou liste-os em REFERENCE_IGNORE.</translation></message>
<message><source>These labels match none of the form's classes, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>Estes rótulos não correspondem a nenhuma classe oferecida e foram mantidos como estão: {labels}. Corrija-os ou adicione-os a LEGEND.</translation></message>
<message><source>These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check their band and nodata, and that higher values mean a likelier target class.</source>
  <translation>Estas camadas de EVIDENCE concordam muito pouco com o mapa e não foram usadas: {names}. Verifique a banda e o valor sem dados, e se valores maiores indicam uma classe-alvo mais provável.</translation></message>
<message><source>These layers were used: {names}.</source>
  <translation>Foram usadas estas camadas: {names}.</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. {remedy}</source>
  <translation>Estas classes do mapa de '{table}' têm unidades, mas não têm tamanho: {unknown}. Os estratos são: {strata}. {remedy}</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>Estas opções geram mais de {limit:,} estratos, e cada um precisaria de unidades amostrais próprias. Use menos regiões, quebras ou distâncias, ou mescle classes com a coluna group de LEGEND.</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan assumes that you will label those that have no label yet.</source>
  <translation>Estas unidades da amostra-piloto nada dizem sobre os erros: {reasons}. Elas ficam na amostra, e o plano pressupõe que as ainda sem rótulo serão rotuladas.</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>Estes rasters estão em uma grade diferente da do primeiro e foram lidos por vizinho mais próximo: {names}.</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>Estas regiões não contêm pixel do mapa e não têm estrato: {names}.</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>Estas linhas de '{name}' não têm localização utilizável, por isso ninguém poderia rotulá-las: {rows}. Restaure suas posições ou verifique o SRC.</translation></message>
<message><source>These rows or columns of the matrix look like totals or accuracies of the others: {labels}. If they are classes, add them to LEGEND. If they are not, delete them.</source>
  <translation>Estas linhas ou colunas da matriz parecem totais ou acurácias das demais: {labels}. Se forem classes, adicione-as a LEGEND. Se não forem, exclua-as.</translation></message>
<message><source>These second labels are not classes of the map, so they never agree with it: {labels}.</source>
  <translation>Estes segundos rótulos não são classes do mapa, por isso nunca concordam com ele: {labels}.</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>Estes estratos já têm mais unidades do que PLAN pede, e as mantêm: {strata}.</translation></message>
<message><source>These strata are so small that every pixel is a unit: {strata}.</source>
  <translation>Estes estratos são tão pequenos que cada pixel é uma unidade: {strata}.</translation></message>
<message><source>These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>Estes estratos recebem menos de {few} unidades, pouco para uma acurácia confiável: {strata}. Aumente MIN_PER_STRATUM se os resultados de cada um forem importantes.</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>Estes estratos não têm área e não estão no plano: {strata}.</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>Estes estratos têm uma unidade cada, pouco para estimar sua variância: {strata}. Dê-lhes mais.</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>Estes estratos têm só uma unidade ou um conglomerado rotulado, o que não permite estimar sua variância: {strata}. Os erros padrão supõem neles a maior variância possível. Rotule mais unidades.</translation></message>
<message><source>These subregions have too few labelled units, so they have no figures: {names}.</source>
  <translation>Estas sub-regiões têm poucas unidades rotuladas, por isso não têm resultados: {names}.</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a typing mistake.</source>
  <translation>Estes totais de '{table}' não conferem com as células: {totals}. Foram usadas as células. Verifique se há algum engano nelas.</translation></message>
<message><source>These units are not a probability sample, so there is no verdict on the classifier.</source>
  <translation>Estas unidades não são uma amostra probabilística, por isso não há veredito sobre o classificador.</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>Estes valores são contados como classes, mas parecem ser valores sem dados: {values}. Se forem, liste-os em IGNORE e REFERENCE_IGNORE.</translation></message>
<message><source>They include those whose readings remained in conflict ({count:,}).</source>
  <translation>Entre elas estão aquelas cujas leituras permaneceram em conflito ({count:,}).</translation></message>
<message><source>They were divided into rings at {limits} px.</source>
  <translation>Eles foram divididos em anéis a {limits} px.</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>Este algoritmo precisa do SciPy, que falta neste QGIS. Instale o pacote python3-scipy (OSGeo4W, Linux) ou scipy (pip, conda).</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>Este delineamento não tem estratos, por isso só o total de PLAN foi usado.</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>Este formulário perdeu sua lista de classes. Remova a camada e adicione o arquivo de novo.</translation></message>
<message><source>This form has no unit {unit}.</source>
  <translation>Este formulário não tem a unidade {unit}.</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>Este formulário é temporário: seus rótulos serão perdidos quando o QGIS fechar. Crie o formulário de novo, com um arquivo como saída.</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta é uma amostra aleatória simples de pixels. Os estratos servem só para pós-estratificar as estimativas.</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>Esta é uma amostra aleatória estratificada de pixels, sorteada sem reposição.</translation></message>
<message><source>This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut into parts of equal area along a Hilbert curve, and one pixel was drawn from each part.</source>
  <translation>Esta é uma amostra aleatória estratificada de pixels, distribuída de modo uniforme em cada estrato. Cada estrato foi dividido em partes de igual área ao longo de uma curva de Hilbert, e um pixel foi sorteado de cada parte.</translation></message>
<message><source>This is a systematic sample on a regular grid with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta é uma amostra sistemática em malha regular com início aleatório. Os estratos servem só para pós-estratificar as estimativas.</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>Este plano exige {size:,} unidades, acima do limite de {limit:,}. Peça menos precisão ou um SIZE menor.</translation></message>
<message><source>This project has no reference form. Add yours, or make one in MapAssay's start panel.</source>
  <translation>Este projeto não tem formulário de referência. Adicione o seu, ou crie um no painel inicial do MapAssay.</translation></message>
<message><source>This review is not blind. If you correct only the labels that differ from the map, the map will seem more accurate than it is.</source>
  <translation>Esta revisão não é cega. Se você corrigir apenas os rótulos que diferem do mapa, o mapa parecerá mais acurado do que é.</translation></message>
<message><source>This run reads several text files: {names}. Which of them are {encoding}? Name each in ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.</source>
  <translation>Esta execução lê vários arquivos de texto: {names}. Quais estão em {encoding}? Indique cada um em ENCODING, como em {first}:{encoding}, ou escreva *:{encoding} para todos.</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>Esta amostra foi sorteada por estratos; dar o mesmo peso a suas unidades produziria áreas erradas. Defina DESIGN como auto.</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are shown with fewer pixels, so small features may not show.</source>
  <translation>Esta configuração é um exemplo, não a melhor. SHOW_SIZE e SHOW_SENSITIVITY escolhem outra. Rasters grandes são subamostrados, e feições pequenas podem não aparecer.</translation></message>
<message><source>This summary is of the first model. The next section compares the two.</source>
  <translation>Este resumo é do primeiro modelo. A próxima seção compara os dois.</translation></message>
<message><source>This unit changed</source>
  <translation>Esta unidade mudou</translation></message>
<message><source>This unit has no place on the map. Skip it, or press X.</source>
  <translation>Esta unidade não tem posição no mapa. Pule-a ou pressione X.</translation></message>
<message><source>Thousands of hectares</source>
  <translation>Milhares de hectares</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>Três ou mais classes deslocam umas às outras.</translation></message>
<message><source>Three rows for each period and class.</source>
  <translation>Três linhas por período e classe.</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>Três formas de repartir as mesmas {size:,} unidades; a do plano está em negrito. A proporcional segue as áreas dos estratos. A igual favorece a acurácia do usuário das classes raras. A de Neyman põe as unidades onde mais reduzem a margem de erro da meta.</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>Limiar para predição contínua</translation></message>
<message><source>Tile</source>
  <translation>Tile</translation></message>
<message><source>Tiles</source>
  <translation>Tiles</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that also apply to new events, set BOOTSTRAP_UNIT to events.</source>
  <translation>Tiles de um mesmo evento tendem a se parecer. Para intervalos válidos para novos eventos, defina BOOTSTRAP_UNIT como events.</translation></message>
<message><source>Tiles scored</source>
  <translation>Tiles avaliados</translation></message>
<message><source>Tiles scored against noisy labels</source>
  <translation>Tiles avaliados com rótulos ruidosos</translation></message>
<message><source>Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named as a mean of tiles.</source>
  <translation>Tiles avaliados: {count:,}. As métricas são calculadas sobre o conjunto dos pixels de todos os tiles, salvo quando indicadas como média dos tiles.</translation></message>
<message><source>Tiles with no pixel that is valid in both prediction and label: {count:,} ({names}).</source>
  <translation>Tiles sem nenhum pixel válido tanto na predição quanto no rótulo: {count:,} ({names}).</translation></message>
<message><source>Tiles with the most wrong pixels after aggregation</source>
  <translation>Tiles com mais pixels errados após a agregação</translation></message>
<message><source>Title of the report</source>
  <translation>Título do relatório</translation></message>
<message><source>To compare with the sample. Each needs its year in its name, or else give all in the order of time.</source>
  <translation>Para comparar com a amostra. Cada um precisa do ano no nome; senão, informe todos em ordem cronológica.</translation></message>
<message><source>To have its area counted, give REGIONS and the map that the sample was drawn from.</source>
  <translation>Para que sua área seja contada, informe REGIONS e o mapa do qual a amostra foi sorteada.</translation></message>
<message><source>To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>Para mantê-lo, planeje um SIZE maior com a meta fixed_size.</translation></message>
<message><source>To label</source>
  <translation>A rotular</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>Para atingi-la, planeje {size:,} unidades com a meta fixed_size.</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>À direita de 0, o segundo mapa é melhor; à esquerda, o primeiro.</translation></message>
<message><source>Tolerance for numbers</source>
  <translation>Tolerância para números</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>Poucas réplicas, ou estratos com pouquíssimas unidades, podem causar uma diferença assim.</translation></message>
<message><source>Total</source>
  <translation>Total</translation></message>
<message><source>Total area (ha)</source>
  <translation>Área total (ha)</translation></message>
<message><source>Total, from the labels alone</source>
  <translation>Total, só com os rótulos</translation></message>
<message><source>Total, with the help of the map</source>
  <translation>Total, com a ajuda do mapa</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>Os totais incluem as classes não exibidas.</translation></message>
<message><source>Training data</source>
  <translation>Dados de treinamento</translation></message>
<message><source>Transitions</source>
  <translation>Transições</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>Transforma uma amostra em um GeoPackage pronto para rotular, no QGIS, no QField ou no Mergin Maps.</translation></message>
<message><source>Tutorial</source>
  <translation>Tutorial</translation></message>
<message><source>Two classes swap places.</source>
  <translation>Duas classes trocam de lugar.</translation></message>
<message><source>Two maps compared</source>
  <translation>Comparação de dois mapas</translation></message>
<message><source>Two models compared</source>
  <translation>Comparação de dois modelos</translation></message>
<message><source>Type, then press Enter.</source>
  <translation>Digite e pressione Enter.</translation></message>
<message><source>Typical units to look at</source>
  <translation>Unidades típicas a examinar</translation></message>
<message><source>Uncertain area</source>
  <translation>Área incerta</translation></message>
<message><source>Uncertain area (ha)</source>
  <translation>Área incerta (ha)</translation></message>
<message><source>Uncertain below</source>
  <translation>Incerto abaixo de</translation></message>
<message><source>Uncertain patches</source>
  <translation>Manchas incertas</translation></message>
<message><source>Uncertain patches by class</source>
  <translation>Manchas incertas por classe</translation></message>
<message><source>Uncertain pixels</source>
  <translation>Pixels incertos</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} events.</source>
  <translation>Sob cada métrica está seu intervalo de {level:g}%, obtido de {replicates:,} amostras bootstrap dos {units:,} eventos.</translation></message>
<message><source>Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the {units:,} tiles.</source>
  <translation>Sob cada métrica está seu intervalo de {level:g}%, obtido de {replicates:,} amostras bootstrap dos {units:,} tiles.</translation></message>
<message><source>Undo (Ctrl+Z)</source>
  <translation>Desfazer (Ctrl+Z)</translation></message>
<message><source>Unit</source>
  <translation>Unidade</translation></message>
<message><source>Unit area</source>
  <translation>Área da unidade</translation></message>
<message><source>Unit of area</source>
  <translation>Unidade de área</translation></message>
<message><source>Unit of the unit area</source>
  <translation>Unidade de medida da área da unidade</translation></message>
<message><source>Unit {unit}</source>
  <translation>Unidade {unit}</translation></message>
<message><source>Unit {unit} has been changed outside this window since, so its label was kept.</source>
  <translation>A unidade {unit} foi alterada depois fora desta janela, por isso seu rótulo foi mantido.</translation></message>
<message><source>Units</source>
  <translation>Unidades</translation></message>
<message><source>Units after the merge</source>
  <translation>Unidades após a mesclagem</translation></message>
<message><source>Units by stratum</source>
  <translation>Unidades por estrato</translation></message>
<message><source>Units differed in area, and each was weighted by its own.</source>
  <translation>As unidades tinham áreas diferentes, e cada uma foi ponderada pela sua.</translation></message>
<message><source>Units drawn</source>
  <translation>Unidades sorteadas</translation></message>
<message><source>Units for {name}, in {file}: {units:,}</source>
  <translation>Unidades para {name}, em {file}: {units:,}</translation></message>
<message><source>Units handed out: {part:,} of {whole:,}</source>
  <translation>Unidades distribuídas: {part:,} de {whole:,}</translation></message>
<message><source>Units in all</source>
  <translation>Total de unidades</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>Unidades em conflito: {ids}.</translation></message>
<message><source>Units in the reference</source>
  <translation>Unidades na referência</translation></message>
<message><source>Units in these strata, from left to right: {counts}.</source>
  <translation>Unidades nestes estratos, da esquerda para a direita: {counts}.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it: {count:,} of {total:,}. A map tends to be right where it was trained, so the accuracy may be too high.</source>
  <translation>Unidades nos dados de treinamento ou a até {distance:,g} m deles: {count:,} de {total:,}. Um mapa tende a acertar onde foi treinado, por isso a acurácia pode estar superestimada.</translation></message>
<message><source>Units in training data or within {distance:,g} m of it ({count:,}) were kept in the estimates.</source>
  <translation>As unidades nos dados de treinamento ou a até {distance:,g} m deles ({count:,}) foram mantidas nas estimativas.</translation></message>
<message><source>Units in {name}: {units:,}</source>
  <translation>Unidades em {name}: {units:,}</translation></message>
<message><source>Units labelled twice (%)</source>
  <translation>Unidades rotuladas duas vezes (%)</translation></message>
<message><source>Units left in conflict</source>
  <translation>Unidades ainda em conflito</translation></message>
<message><source>Units left out</source>
  <translation>Unidades excluídas</translation></message>
<message><source>Units left out that belong to no stratum: {count:,}.</source>
  <translation>Unidades excluídas que não pertencem a nenhum estrato: {count:,}.</translation></message>
<message><source>Units left out, by reason</source>
  <translation>Unidades excluídas, por motivo</translation></message>
<message><source>Units left out, by stratum</source>
  <translation>Unidades excluídas, por estrato</translation></message>
<message><source>Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.</source>
  <translation>Unidades sem rótulo devido a conflito: {count:,}. Rotule OUTPUT_CONFLICTS e mescle de novo, informando-o em ADJUDICATED. São os casos difíceis, por isso excluí-los enviesa as estimativas.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.</source>
  <translation>Há unidades em estratos sem tamanho: {unknown}. Adicione-os a STRATA_TABLE ou corrija a amostra-piloto.</translation></message>
<message><source>Units lie in strata that have no size: {unknown}. Add them to the strata, or check STRATUM_FIELD.</source>
  <translation>Há unidades em estratos sem tamanho: {unknown}. Adicione-os aos estratos ou verifique STRATUM_FIELD.</translation></message>
<message><source>Units needed to reach the target</source>
  <translation>Unidades necessárias para atingir a meta</translation></message>
<message><source>Units of '{name}' are missing. Give the whole sample, with no filter or selection.</source>
  <translation>Faltam unidades de '{name}'. Informe a amostra inteira, sem filtro nem seleção.</translation></message>
<message><source>Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.</source>
  <translation>Unidades de várias classes têm ano: {classes}. Indique em TARGET_CLASSES as que devem ser contadas.</translation></message>
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>Unidades fora de MAP: {count:,}. Verifique se é o mapa desta amostra e confira o SRC.</translation></message>
<message><source>Units read more than once</source>
  <translation>Unidades lidas mais de uma vez</translation></message>
<message><source>Units still to draw</source>
  <translation>Unidades ainda a sortear</translation></message>
<message><source>Units that could not be used ({count:,}) are not counted in the sample size.</source>
  <translation>As unidades que não puderam ser usadas ({count:,}) não são contadas no tamanho da amostra.</translation></message>
<message><source>Units that differ from the map</source>
  <translation>Unidades que diferem do mapa</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>Unidades que ninguém rotulou: {count:,}.</translation></message>
<message><source>Units that the usual design would need</source>
  <translation>Unidades que o delineamento usual exigiria</translation></message>
<message><source>Units to hand out</source>
  <translation>Unidades a distribuir</translation></message>
<message><source>Units used</source>
  <translation>Unidades usadas</translation></message>
<message><source>Units were left out: {reasons}. The estimates assume that they are like the other units of their stratum.</source>
  <translation>Houve unidades excluídas: {reasons}. As estimativas pressupõem que elas são como as demais unidades de seu estrato.</translation></message>
<message><source>Units whose readings all agree</source>
  <translation>Unidades em que todas as leituras concordam</translation></message>
<message><source>Units with a class</source>
  <translation>Unidades com classe</translation></message>
<message><source>Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. The rows were shuffled. To get new ids too, rename the field unit_id and run this again.</source>
  <translation>Unidades com ids vizinhos tendem a ser do mesmo estrato, de modo que o id dá pistas do que o mapa diz. As linhas foram embaralhadas. Para obter também novos ids, renomeie o campo unit_id e execute de novo.</translation></message>
<message><source>Units with no class on this map ({count:,}) were left out of the tables that need it.</source>
  <translation>As unidades sem classe neste mapa ({count:,}) ficaram fora das tabelas que precisam dele.</translation></message>
<message><source>Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from other images.</source>
  <translation>Unidades sem imagem em nenhuma data: {count:,} ({ids}). Elas ficam no formulário; rotule-as com outras imagens.</translation></message>
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>As unidades sem probabilidades foram excluídas ({count:,}). Os resultados descrevem a área que tem probabilidades.</translation></message>
<message><source>Units: {units:,}</source>
  <translation>Unidades: {units:,}</translation></message>
<message><source>Units; a larger dot stands for more area</source>
  <translation>Unidades; um ponto maior representa mais área</translation></message>
<message><source>Unknown id</source>
  <translation>Id desconhecido</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>Ids desconhecidos: descartados</translation></message>
<message><source>Unlabelled units</source>
  <translation>Unidades sem rótulo</translation></message>
<message><source>Unlabelled units are concentrated in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>As unidades sem rótulo se concentram nestes estratos: {strata}. Se eram as difíceis de interpretar, as estimativas estão enviesadas. Rotule-as, se puder.</translation></message>
<message><source>Unsure units</source>
  <translation>Unidades duvidosas</translation></message>
<message><source>Upper limit</source>
  <translation>Limite superior</translation></message>
<message><source>Upright lines and bands: {interval}.</source>
  <translation>Linhas verticais e faixas: {interval}.</translation></message>
<message><source>Upright lines: {interval}.</source>
  <translation>Linhas verticais: {interval}.</translation></message>
<message><source>Use these sites for field visits or more training data. They are not a probability sample: they were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas.</source>
  <translation>Use estes locais para visitas de campo ou para mais dados de treinamento. Eles não são uma amostra probabilística: foram escolhidos por serem duvidosos, por isso seus rótulos não fornecem a acurácia nem as áreas do mapa.</translation></message>
<message><source>Used</source>
  <translation>Usada</translation></message>
<message><source>User's</source>
  <translation>Usuário</translation></message>
<message><source>User's accuracy</source>
  <translation>Acurácia do usuário</translation></message>
<message><source>User's accuracy (%)</source>
  <translation>Acurácia do usuário (%)</translation></message>
<message><source>User's accuracy (precision) is how much of what the map shows as a class really is that class. Producer's accuracy (recall) is how much of the real class the map finds.</source>
  <translation>A acurácia do usuário (precisão) é quanto do que o mapa mostra como uma classe realmente é dessa classe. A acurácia do produtor (revocação) é quanto da classe real o mapa encontra.</translation></message>
<message><source>User's accuracy, %</source>
  <translation>Acurácia do usuário, %</translation></message>
<message><source>Usual {level} interval</source>
  <translation>Intervalo usual de {level}</translation></message>
<message><source>Valid in</source>
  <translation>Válido em</translation></message>
<message><source>Valid in the map only</source>
  <translation>Válido só no mapa</translation></message>
<message><source>Valid in the reference only</source>
  <translation>Válido só na referência</translation></message>
<message><source>Value</source>
  <translation>Valor</translation></message>
<message><source>Value for 100% probability</source>
  <translation>Valor para probabilidade de 100%</translation></message>
<message><source>Value to ignore</source>
  <translation>Valor a ignorar</translation></message>
<message><source>Values besides nodata that mean no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>Valores, além do valor sem dados, que não são predição. Os pixels rotulados que têm um deles são contados e exibidos.</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>Valores da máscara de nuvens que ocultam o rótulo</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>Valores que indicam nuvem ou falta de dados, mas não foram declarados como valor sem dados, como -1.</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>Valores a excluir além do valor sem dados, como 0,255. O 0 é uma classe, a menos que esteja listado aqui ou seja o valor sem dados.</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>As variâncias são condicionais ao número de unidades que caíram em cada estrato.</translation></message>
<message><source>Variances are those of a stratified random sample, so they may overstate the uncertainty.</source>
  <translation>As variâncias são as de uma amostra aleatória estratificada, por isso podem exagerar a incerteza.</translation></message>
<message><source>Variances within strata came from the differences between neighbours along the curve (Wolter 2007).</source>
  <translation>As variâncias dentro dos estratos vieram das diferenças entre vizinhos ao longo da curva (Wolter 2007).</translation></message>
<message><source>Warnings</source>
  <translation>Avisos</translation></message>
<message><source>Water</source>
  <translation>Água</translation></message>
<message><source>Weight, in hectares</source>
  <translation>Peso, em hectares</translation></message>
<message><source>What are the rows? (you must choose)</source>
  <translation>O que são as linhas? (escolha obrigatória)</translation></message>
<message><source>What became of every row</source>
  <translation>O destino de cada linha</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>O que se obteria com mais ou menos unidades</translation></message>
<message><source>What should hold</source>
  <translation>O que deve valer</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>O que o bootstrap reamostra</translation></message>
<message><source>What this view shows</source>
  <translation>O que esta vista mostra</translation></message>
<message><source>What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.</source>
  <translation>Em que unidade está a coluna '{column}' de '{table}': hectares, quilômetros quadrados, metros quadrados, acres ou pixels? O nome dela não diz. Defina STRATA_SIZE_UNIT como ha, km2, m2, acres ou pixels. Com pixels, STRATA_PIXEL_SIZE dá hectares.</translation></message>
<message><source>What was left out</source>
  <translation>O que foi excluído</translation></message>
<message><source>Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Onde não é 0 nem sem dados, o rótulo não é válido.</translation></message>
<message><source>Where the errors lie</source>
  <translation>Onde estão os erros</translation></message>
<message><source>Where the legend's groups are codes too: whether labels are codes of the map or of the groups.</source>
  <translation>Quando os grupos da legenda também são códigos: se os rótulos são códigos do mapa ou dos grupos.</translation></message>
<message><source>Where the sites lie</source>
  <translation>Onde ficam os locais</translation></message>
<message><source>Where the uncertainty comes from</source>
  <translation>De onde vem a incerteza</translation></message>
<message><source>Where the units lie</source>
  <translation>Onde ficam as unidades</translation></message>
<message><source>Where they disagree</source>
  <translation>Onde discordam</translation></message>
<message><source>Where {count:,} more clusters would help most</source>
  <translation>Onde {count:,} conglomerados adicionais mais ajudariam</translation></message>
<message><source>Where {count:,} more units would help most</source>
  <translation>Onde {count:,} unidades adicionais mais ajudariam</translation></message>
<message><source>Whether each row is a class of the map or of the reference. There is no default, since a wrong guess would swap user's and producer's accuracy.</source>
  <translation>Se cada linha é uma classe do mapa ou da referência. Não há padrão, pois um palpite errado trocaria a acurácia do usuário pela do produtor.</translation></message>
<message><source>Whether the blind copies and the plot file get only the unlabelled units, or all.</source>
  <translation>Se as cópias cegas e o arquivo de parcelas recebem só as unidades sem rótulo, ou todas.</translation></message>
<message><source>Which units to go through (R)</source>
  <translation>Quais unidades percorrer (R)</translation></message>
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>O branco não é válido em nenhum dos lados ou está fora da máscara.</translation></message>
<message><source>Whole area</source>
  <translation>Área inteira</translation></message>
<message><source>Whole period, {unit}</source>
  <translation>Período inteiro, {unit}</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>Maior margem da área de uma classe-alvo (± %)</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a PLAN.</source>
  <translation>Com EXTEND, SIZE é o novo total. Informe mais que as {earlier:,} unidades existentes, ou informe PLAN.</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>Com LATER_MAP, {parameter} indica mudanças, e '{label}' não é uma. Escreva a classe anterior, &gt; e a classe posterior, como 1&gt;2, ou 1&gt;1 para ausência de mudança.</translation></message>
<message><source>With a class</source>
  <translation>Com classe</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>Com um mapa, cada mancha é de uma só classe, indicada no seu local.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>Com uma amostra de tamanho {size:,}, espere uma margem de erro de {margin} para a acurácia global.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>Com uma amostra de tamanho {size:,}, espere uma margem de erro de {margin} ou menos para a área de cada classe-alvo.</translation></message>
<message><source>With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at {level} confidence.</source>
  <translation>Com uma amostra de {size:,}, espere conhecer a área de {classes} com margem de cerca de {margin}, com {level} de confiança.</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>Com auto, vem do metadado de escala ou, na falta dele, da soma das bandas. Um número prevalece sobre ambos.</translation></message>
<message><source>With dates, they are like 2010-2015,2015-2020. With a year of event, both end years count, so they are like 2011-2015,2016-2020. The last period is compared with the first.</source>
  <translation>Com datas, são como 2010-2015,2015-2020. Com ano do evento, os dois anos extremos contam, então são como 2011-2015,2016-2020. O último período é comparado com o primeiro.</translation></message>
<message><source>With fewer than {enough:,} units, a sample can miss the few large values or errors that matter most. If the quantity is skewed, or the map sometimes misses it altogether, the intervals can then be too narrow.</source>
  <translation>Com menos de {enough:,} unidades, uma amostra pode não captar os poucos valores ou erros grandes que mais importam. Se a quantidade é assimétrica, ou o mapa às vezes a omite por completo, os intervalos podem ser estreitos demais.</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one per stratum in EXPECTED_ACCURACY.</source>
  <translation>Sem uma acurácia esperada para cada estrato, a alocação de Neyman equivale à proporcional. Informe uma por estrato em EXPECTED_ACCURACY.</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>Com várias classes, a sensibilidade só se aplica às classes de PRIORITY, por isso aqui não muda nada.</translation></message>
<message><source>With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.</source>
  <translation>Com este TARGET, MARGIN é a da acurácia global. Para uma margem nas áreas de TARGET_CLASSES, defina TARGET como class_area. Caso contrário, limpe TARGET_CLASSES.</translation></message>
<message><source>Within a class, strata with neighbouring scores are joined if they are small or too many.</source>
  <translation>Dentro de uma classe, estratos com pontuações vizinhas são unidos se forem pequenos ou numerosos demais.</translation></message>
<message><source>Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly near the edges of classes. A very good map may give a third of this margin. A map with whole patches wrong may give three times this margin, and save no labels. The estimates are unbiased in either case.</source>
  <translation>Sem rótulos, ninguém pode saber quanto o mapa erra. Estes números supõem que os erros ficam sobretudo perto das bordas das classes. Um mapa muito bom pode dar um terço desta margem. Um mapa com manchas inteiras erradas pode dar o triplo e não poupar rótulos. As estimativas são não viesadas em ambos os casos.</translation></message>
<message><source>Without the map, the same margin would need {times} times as many labels.</source>
  <translation>Sem o mapa, a mesma margem exigiria {times} vezes mais rótulos.</translation></message>
<message><source>Workbook</source>
  <translation>Pasta de trabalho</translation></message>
<message><source>Worst tiles</source>
  <translation>Piores tiles</translation></message>
<message><source>Wrong</source>
  <translation>Errada</translation></message>
<message><source>Wrong pixels</source>
  <translation>Pixels errados</translation></message>
<message><source>Wrong: {count:,}</source>
  <translation>Erradas: {count:,}</translation></message>
<message><source>X</source>
  <translation>X</translation></message>
<message><source>X or longitude</source>
  <translation>X ou longitude</translation></message>
<message><source>Y</source>
  <translation>Y</translation></message>
<message><source>Y or latitude</source>
  <translation>Y ou latitude</translation></message>
<message><source>Year</source>
  <translation>Ano</translation></message>
<message><source>Year of change</source>
  <translation>Ano da mudança</translation></message>
<message><source>Year of the event (instead of dates)</source>
  <translation>Ano do evento (em vez de datas)</translation></message>
<message><source>Years</source>
  <translation>Anos</translation></message>
<message><source>Years in which a change can fall</source>
  <translation>Anos em que uma mudança pode ocorrer</translation></message>
<message><source>Years to label</source>
  <translation>Anos a rotular</translation></message>
<message><source>Years with commas between them, such as 2015,2020. The form asks for the class in each.</source>
  <translation>Anos separados por vírgulas, como 2015,2020. O formulário pede a classe em cada um.</translation></message>
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>Suas versões destes modelos foram mantidas: {names}. Para obter as nossas, apague as suas da caixa de ferramentas e adicione os modelos de novo.</translation></message>
<message><source>Zone</source>
  <translation>Zona</translation></message>
<message><source>Zones and classes</source>
  <translation>Zonas e classes</translation></message>
<message><source>Zoom in</source>
  <translation>Aproximar</translation></message>
<message><source>Zoom out</source>
  <translation>Afastar</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>é necessário aqui um número maior ou igual a 0.</translation></message>
<message><source>a share cannot be above 100%. For other numbers, use Estimate a quantity (estimatequantity).</source>
  <translation>uma proporção não pode passar de 100%. Para outros números, use Estimar uma quantidade (estimatequantity).</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>uma proporção não pode ser menor que 0. Deixe a célula vazia se não houver resposta.</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>é necessária aqui uma proporção de 0 a 1 ou uma porcentagem de 0 a 100.</translation></message>
<message><source>a weight above 0 is needed here, also for a unit with no label.</source>
  <translation>aqui é preciso um peso maior que 0, também para uma unidade sem rótulo.</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>é necessário aqui um número inteiro de unidades.</translation></message>
<message><source>about {share:.0%} of the area</source>
  <translation>cerca de {share:.0%} da área</translation></message>
<message><source>about {share:.0%} of the stratum '{name}'</source>
  <translation>cerca de {share:.0%} do estrato '{name}'</translation></message>
<message><source>ac</source>
  <translation>ac</translation></message>
<message><source>acres</source>
  <translation>acres</translation></message>
<message><source>almost perfect</source>
  <translation>quase perfeita</translation></message>
<message><source>an area above 0 is needed here.</source>
  <translation>é necessária aqui uma área maior que 0.</translation></message>
<message><source>and {count:,} more</source>
  <translation>e mais {count:,}</translation></message>
<message><source>any class</source>
  <translation>qualquer classe</translation></message>
<message><source>any other class</source>
  <translation>qualquer outra classe</translation></message>
<message><source>as 0 to {top}</source>
  <translation>na escala de 0 a {top}</translation></message>
<message><source>as a map with the same codes</source>
  <translation>como um mapa com os mesmos códigos</translation></message>
<message><source>by map class</source>
  <translation>por classe do mapa</translation></message>
<message><source>by strata other than the map classes</source>
  <translation>por estratos diferentes das classes do mapa</translation></message>
<message><source>cannot interpret</source>
  <translation>não interpretável</translation></message>
<message><source>cells with no label</source>
  <translation>células sem rótulo</translation></message>
<message><source>changes to the map after the draw</source>
  <translation>alterações do mapa após o sorteio</translation></message>
<message><source>codes mistaken for quantities</source>
  <translation>códigos tomados por grandezas</translation></message>
<message><source>column '{label}'</source>
  <translation>coluna '{label}'</translation></message>
<message><source>deleted units</source>
  <translation>unidades excluídas</translation></message>
<message><source>duplicate locations</source>
  <translation>locais duplicados</translation></message>
<message><source>each year</source>
  <translation>cada ano</translation></message>
<message><source>edge {inner:g} to {outer:g} px</source>
  <translation>borda de {inner:g} a {outer:g} px</translation></message>
<message><source>edge {outer:g} px</source>
  <translation>borda de {outer:g} px</translation></message>
<message><source>every class</source>
  <translation>cada classe</translation></message>
<message><source>fair</source>
  <translation>razoável</translation></message>
<message><source>file {file}, row {row}</source>
  <translation>arquivo {file}, linha {row}</translation></message>
<message><source>from {low:.6g} (unlikely) to {high:.6g} (likely)</source>
  <translation>de {low:.6g} (improvável) a {high:.6g} (provável)</translation></message>
<message><source>gaps in spatial coverage</source>
  <translation>lacunas na cobertura espacial</translation></message>
<message><source>ha</source>
  <translation>ha</translation></message>
<message><source>hectares</source>
  <translation>hectares</translation></message>
<message><source>in no region</source>
  <translation>em nenhuma região</translation></message>
<message><source>interior</source>
  <translation>interior</translation></message>
<message><source>is about in balance</source>
  <translation>está quase em equilíbrio</translation></message>
<message><source>it has too few cells, so it is not clear which classes they belong to. Write 0 in the empty ones.</source>
  <translation>faltam células, por isso não se sabe a que classes pertencem. Escreva 0 nas vazias.</translation></message>
<message><source>kha</source>
  <translation>kha</translation></message>
<message><source>km²</source>
  <translation>km²</translation></message>
<message><source>map</source>
  <translation>mapa</translation></message>
<message><source>millions of hectares</source>
  <translation>milhões de hectares</translation></message>
<message><source>mismatched class codes</source>
  <translation>códigos de classe incompatíveis</translation></message>
<message><source>moderate</source>
  <translation>moderada</translation></message>
<message><source>moved points</source>
  <translation>pontos deslocados</translation></message>
<message><source>neither model is clearly better</source>
  <translation>nenhum modelo é claramente melhor</translation></message>
<message><source>no CRS</source>
  <translation>sem SRC</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>nenhum TIFF, PNG ou outro raster</translation></message>
<message><source>no probability</source>
  <translation>sem probabilidade</translation></message>
<message><source>no value</source>
  <translation>sem valor</translation></message>
<message><source>none</source>
  <translation>nenhuma</translation></message>
<message><source>one interpreter</source>
  <translation>um intérprete</translation></message>
<message><source>outside the buffer</source>
  <translation>fora do buffer</translation></message>
<message><source>over-predicts</source>
  <translation>superestima</translation></message>
<message><source>overall_accuracy: its margin or standard error, in a stratified sample. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy: sua margem ou erro-padrão, em uma amostra estratificada. simple_random: sua margem, pela fórmula de Cochran. class_area: uma margem para as áreas das classes. fixed_size: o melhor uso de um número de unidades.</translation></message>
<message><source>p {sign} {limit:g}</source>
  <translation>p {sign} {limit:g}</translation></message>
<message><source>poor</source>
  <translation>ruim</translation></message>
<message><source>reference</source>
  <translation>referência</translation></message>
<message><source>region {code}</source>
  <translation>região {code}</translation></message>
<message><source>row '{label}'</source>
  <translation>linha '{label}'</translation></message>
<message><source>score {low:g} to {high:g}</source>
  <translation>pontuação de {low:g} a {high:g}</translation></message>
<message><source>slight</source>
  <translation>fraca</translation></message>
<message><source>some of these classes have no row. Export the matrix again.</source>
  <translation>algumas destas classes não têm linha. Exporte a matriz novamente.</translation></message>
<message><source>square kilometres</source>
  <translation>quilômetros quadrados</translation></message>
<message><source>substantial</source>
  <translation>substancial</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count}: {size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>a célula está vazia. Preencha-a ou apague a linha.</translation></message>
<message><source>the change from {before} in {first} to {after} in {last} ({area})</source>
  <translation>a mudança de {before} em {first} para {after} em {last} ({area})</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>a classe '{label}' aparece duas vezes em um eixo. Deixe uma só matriz no arquivo, com cada classe uma única vez.</translation></message>
<message><source>the first model is better</source>
  <translation>o primeiro modelo é melhor</translation></message>
<message><source>the matrix seems to go on here. Join its parts into one block with no empty row, and delete any other table.</source>
  <translation>a matriz parece continuar aqui. Junte as partes em um bloco sem linhas vazias e exclua qualquer outra tabela.</translation></message>
<message><source>the name '{field}' is in use. Choose another.</source>
  <translation>o nome '{field}' já está em uso. Escolha outro.</translation></message>
<message><source>the positive class</source>
  <translation>a classe positiva</translation></message>
<message><source>the second model is better</source>
  <translation>o segundo modelo é melhor</translation></message>
<message><source>the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in FRACTION_FIELDS.</source>
  <translation>as proporções desta unidade somam {total:g}, não {whole}. Corrija-as ou liste todas as classes em FRACTION_FIELDS.</translation></message>
<message><source>the unit does not lie in this stratum of the map. Restore its place, or give the original map.</source>
  <translation>a unidade não fica neste estrato do mapa. Restaure sua posição ou informe o mapa original.</translation></message>
<message><source>the unit's cluster is needed here.</source>
  <translation>é necessário aqui o conglomerado da unidade.</translation></message>
<message><source>the whole matrix</source>
  <translation>a matriz inteira</translation></message>
<message><source>this differs from other units of its stratum. Use one sample at a time, with its design fields as drawn.</source>
  <translation>este valor difere do de outras unidades do estrato. Use uma amostra por vez, com os campos do delineamento como saíram do sorteio.</translation></message>
<message><source>this is a list with a map and a reference column, not a matrix. For one row per unit, use Estimate accuracy and area. Otherwise give a header with map, reference and count, then each pair of classes once, and delete all other rows.</source>
  <translation>isto é uma lista com uma coluna de mapa e uma de referência, não uma matriz. Para uma linha por unidade, use Estimar acurácia e área. Caso contrário, dê um cabeçalho com map, reference e count, depois cada par de classes uma vez, e apague todas as outras linhas.</translation></message>
<message><source>this is a share. Give each stratum's area or its pixel count.</source>
  <translation>isto é uma proporção. Informe a área de cada estrato ou seu número de pixels.</translation></message>
<message><source>this number has no class in its row or above it. Label the row and the column, or put quotes round numbers that hold the separator.</source>
  <translation>este número não tem classe na sua linha ou acima dele. Rotule a linha e a coluna, ou ponha entre aspas os números que contêm o separador.</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>esta linha e a primeira coluna podem ser códigos de classe ou contagens. Dê rótulos à matriz, com uma palavra como 'classe' na célula do canto.</translation></message>
<message><source>thousands of hectares</source>
  <translation>milhares de hectares</translation></message>
<message><source>undeclared strata</source>
  <translation>estratos não declarados</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>indefinidos: {count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>subestima</translation></message>
<message><source>unknown labels</source>
  <translation>rótulos desconhecidos</translation></message>
<message><source>unnamed</source>
  <translation>sem nome</translation></message>
<message><source>with its scale tag</source>
  <translation>com seu metadado de escala</translation></message>
<message><source>within {outer:g} px of {names}</source>
  <translation>a até {outer:g} px de {names}</translation></message>
<message><source>{area:,.0f} m²</source>
  <translation>{area:,.0f} m²</translation></message>
<message><source>{area:,.7g} m²</source>
  <translation>{area:,.7g} m²</translation></message>
<message><source>{area} a year</source>
  <translation>{area} por ano</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{code} (pixels: {count:,})</source>
  <translation>{code} (pixels: {count:,})</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{count:,} interpreters</source>
  <translation>{count:,} intérpretes</translation></message>
<message><source>{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name the plot's column in CLUSTER_FIELD.</source>
  <translation>{count:,} das {units:,} unidades repetem o local ou o id de outra, e as margens seriam estreitas demais. Mantenha uma linha por unidade, ou use Mesclar rótulos. Se as linhas são partes de uma parcela, indique a coluna da parcela em CLUSTER_FIELD.</translation></message>
<message><source>{date}, cloudy</source>
  <translation>{date}, nublado</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>Rotuladas: {done:,} de {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{first} and {last}</source>
  <translation>{first} e {last}</translation></message>
<message><source>{first} or {last}</source>
  <translation>{first} ou {last}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>de {inner:g} a {outer:g} px de {names}</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval}: {limits}.</translation></message>
<message><source>{level} interval</source>
  <translation>Intervalo de {level}</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>{lower} a {upper}</translation></message>
<message><source>{low} to {high}, depending on the question</source>
  <translation>{low} a {high}, conforme a pergunta</translation></message>
<message><source>{names} in all years ({area})</source>
  <translation>{names} em todos os anos ({area})</translation></message>
<message><source>{names} together ({area})</source>
  <translation>{names} em conjunto ({area})</translation></message>
<message><source>{name} (adjudication)</source>
  <translation>{name} (arbitragem)</translation></message>
<message><source>{name} (stable)</source>
  <translation>{name} (estável)</translation></message>
<message><source>{name} ({gaps:,} of {units:,})</source>
  <translation>{name} ({gaps:,} de {units:,})</translation></message>
<message><source>{name} cannot be opened as a layer or table: {value}</source>
  <translation>Não é possível abrir {name} como camada ou tabela: {value}</translation></message>
<message><source>{name} has no geometries. Give a vector layer.</source>
  <translation>{name} não tem geometrias. Informe uma camada vetorial.</translation></message>
<message><source>{name} is '{text}'. Give numbers with commas between them, such as 1,2,5.</source>
  <translation>{name} é '{text}'. Informe números separados por vírgulas, como 1,2,5.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers, each only once.</source>
  <translation>{name} é '{text}'. Informe números inteiros, sem repetir.</translation></message>
<message><source>{name} is '{text}'. Give whole numbers.</source>
  <translation>{name} é '{text}'. Informe números inteiros.</translation></message>
<message><source>{name} is '{text}'. Put % after every number or after none, and write decimals with a point, as in 0.5%,1%.</source>
  <translation>{name} é '{text}'. Ponha % depois de todos os números ou de nenhum, e escreva os decimais com ponto, como em 0.5%,1%.</translation></message>
<message><source>{name} is a layer or table, so end it in .gpkg, .csv or .geojson. For the figures as JSON, give this file as OUTPUT_JSON.</source>
  <translation>{name} é uma camada ou tabela, então termine o nome em .gpkg, .csv ou .geojson. Para os números em JSON, informe este arquivo como OUTPUT_JSON.</translation></message>
<message><source>{name} is about the classes of a map. Give MAP, or leave it out.</source>
  <translation>{name} refere-se às classes de um mapa. Informe MAP ou não use essa opção.</translation></message>
<message><source>{name} is temporary: QGIS deletes it on closing, with any labels in it. Before you start labelling, run this again and choose where to save it.</source>
  <translation>A saída {name} é temporária: o QGIS a apaga ao fechar, com os rótulos que tiver. Antes de começar a rotular, execute de novo e escolha onde salvá-la.</translation></message>
<message><source>{name} is written as a GeoTIFF. Give a file name that ends in .tif, not '{file}'.</source>
  <translation>{name} é gravado como GeoTIFF. Informe um nome de arquivo terminado em .tif, não '{file}'.</translation></message>
<message><source>{name} merges the classes of one side only, so no pixel could agree. Give the same groups in {other}. If both sides use the same codes, give the same table twice.</source>
  <translation>{name} agrupa as classes de apenas um lado, então nenhum pixel poderia concordar. Informe os mesmos grupos em {other}. Se os dois lados usam os mesmos códigos, informe a mesma tabela duas vezes.</translation></message>
<message><source>{name} must be a GeoPackage, as nothing else keeps a form. Give a file name that ends in .gpkg.</source>
  <translation>{name} deve ser um GeoPackage, pois nenhum outro formato guarda um formulário. Informe um nome de arquivo terminado em .gpkg.</translation></message>
<message><source>{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} distances, such as 1,3.</source>
  <translation>{name} deve ser de 1 a {limit} pixels, não metros. Para anéis, liste até {rings} distâncias, como 1,3.</translation></message>
<message><source>{name} must be shares from 0 to 1, or per cent from 0 to 100.</source>
  <translation>{name} deve conter proporções de 0 a 1 ou porcentagens de 0 a 100.</translation></message>
<message><source>{name} needs {needed}. Give that too, or leave {name} empty.</source>
  <translation>{name} exige {needed}. Informe isso também ou deixe {name} vazio.</translation></message>
<message><source>{name} was not used. It applies only where TARGET is one of: {targets}.</source>
  <translation>{name} não foi usado. Só se aplica quando TARGET é um destes: {targets}.</translation></message>
<message><source>{name} would overwrite '{path}', which is also {other} or shares its side files. Choose another name.</source>
  <translation>{name} sobrescreveria '{path}', que também é {other} ou compartilha seus arquivos auxiliares. Escolha outro nome.</translation></message>
<message><source>{name}: not found in the reference sample.</source>
  <translation>{name}: não encontrada na amostra de referência.</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} pontos percentuais</translation></message>
<message><source>{number}%</source>
  <translation>{number}%</translation></message>
<message><source>{parameter} has '{name}', but the classes are: {classes}.</source>
  <translation>{parameter} contém '{name}', mas as classes são: {classes}.</translation></message>
<message><source>{parameter} names '{label}', which is not a class of the map. Give codes or names from: {classes}.</source>
  <translation>{parameter} indica '{label}', que não é uma classe do mapa. Informe códigos ou nomes dentre: {classes}.</translation></message>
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
  <translation>{rows} {design} Não lidos como classes: {labels}.</translation></message>
<message><source>{score} (%)</source>
  <translation>{score} (%)</translation></message>
<message><source>{score} against resolution</source>
  <translation>{score} em função da resolução</translation></message>
<message><source>{score}, pixel by pixel</source>
  <translation>{score}, pixel a pixel</translation></message>
<message><source>{score}: {verdict}. The difference is {difference} ({lower} to {upper}).</source>
  <translation>{score}: {verdict}. A diferença é de {difference} ({lower} a {upper}).</translation></message>
<message><source>{sensitivity}: from {first} ({fine}) to {last} ({coarse}).</source>
  <translation>{sensitivity}: de {first} ({fine}) a {last} ({coarse}).</translation></message>
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity}: o modelo {steps}.</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>{start:.3g} a {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject}: {title}</translation></message>
<message><source>{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that sheet to the front.</source>
  <translation>{text} Só uma planilha da pasta de trabalho foi lida. Se a tabela estiver em outra ({sheets}), mova essa planilha para o início.</translation></message>
<message><source>{topic}: {label}</source>
  <translation>{topic}: {label}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>{verb} a partir de {pixels} px</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what} ({text}, mas as células somam {sum:,.12g})</translation></message>
<message><source>{what} was higher in {last} than in {first}.</source>
  <translation>{what}: foi maior em {last} do que em {first}.</translation></message>
<message><source>{what} was lower in {last} than in {first}.</source>
  <translation>{what}: foi menor em {last} do que em {first}.</translation></message>
<message><source>{what}, at {level} confidence</source>
  <translation>{what}, com {level} de confiança</translation></message>
<message><source>{what}, {unit} a year</source>
  <translation>{what}, {unit} por ano</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{label}” ({name})</source>
  <translation>“{label}” ({name})</translation></message>
<message><source>“{name}”</source>
  <translation>“{name}”</translation></message>
<message><source>† A few units carry this figure, so the margin understates its uncertainty.</source>
  <translation>† Poucas unidades sustentam este resultado, por isso a margem subestima sua incerteza.</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† O intervalo limitado vai bem além de estimativa ± margem. O resultado depende de poucas unidades, ou de erros que a amostra pode não ter detectado, por isso a margem de erro subestima sua incerteza.</translation></message>
<message><source>† {interval}. The usual ± margin would mislead here, because the figure rests on few units or the sample may have missed some cases.</source>
  <translation>† {interval}. A margem ± usual seria enganosa aqui, porque o número se baseia em poucas unidades ou a amostra pode não ter encontrado alguns casos.</translation></message>
</context></TS>

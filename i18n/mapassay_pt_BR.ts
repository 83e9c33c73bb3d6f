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
<message><source>'{key}' is also in row {row}. Keep one of the two.</source>
  <translation>'{key}' também está na linha {row}. Mantenha só uma das duas.</translation></message>
<message><source>'{label}' ({count:,})</source>
  <translation>'{label}' ({count:,})</translation></message>
<message><source>'{label}' stands outside the matrix in '{table}', and was not used. If it is a class, move it next to the others.</source>
  <translation>'{label}' está fora da matriz em '{table}' e não foi usado. Se for uma classe, mova-a para junto das outras.</translation></message>
<message><source>'{name}' ({share:.3g}% of the area)</source>
  <translation>'{name}' ({share:.3g}% da área)</translation></message>
<message><source>'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than {limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}</source>
  <translation>'{name}' pertence a outra amostra: {far:,} de seus {rows:,} pontos ficam a mais de {limit:,.0f} m da unidade de mesmo id, como {ids}. {remedy}</translation></message>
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
<message><source>'{name}' has several bands. PROBABILITY is one band with the highest probability of each pixel: make that raster first, or choose the band as PROBABILITY_BAND.</source>
  <translation>'{name}' tem várias bandas. PROBABILITY é uma só banda com a maior probabilidade de cada pixel: gere antes esse raster ou escolha a banda em PROBABILITY_BAND.</translation></message>
<message><source>'{name}' has {count:,} features, but only {rows:,} could be read. Copy it again, or restore it. If the others were deleted on purpose, export it to a new file.</source>
  <translation>'{name}' tem {count:,} feições, mas só foi possível ler {rows:,}. Copie o arquivo de novo ou restaure-o. Se as demais foram excluídas de propósito, exporte-o para um novo arquivo.</translation></message>
<message><source>'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. Without georeferencing in both, they must have the same size.</source>
  <translation>'{name}' tem {width} × {height} pixels e '{label}' tem {label_width} × {label_height}. Se não forem ambos georreferenciados, devem ter o mesmo tamanho.</translation></message>
<message><source>'{name}' holds several rasters. Choose one of them: {parts}.</source>
  <translation>'{name}' contém vários rasters. Escolha um deles: {parts}.</translation></message>
<message><source>'{name}' holds the value {value:.6g}, which is no probability on a scale of 0 to {certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.</source>
  <translation>'{name}' contém o valor {value:.6g}, que não é uma probabilidade em uma escala de 0 a {certain:g}. Se for valor de preenchimento, declare-o como valor sem dados; se estiver em uma banda de rótulo, deixe-a fora de BANDS; se os valores forem logits, aplique softmax antes. Caso contrário, verifique SCALE.</translation></message>
<message><source>'{name}' is a web or virtual layer, whose pixel values cannot be counted. Export the classes as a GeoTIFF first.</source>
  <translation>'{name}' é uma camada web ou virtual, cujos valores de pixel não podem ser contados. Exporte antes as classes como GeoTIFF.</translation></message>
<message><source>'{name}' is empty. Check that it is the right file and sheet.</source>
  <translation>'{name}' está vazio. Verifique se o arquivo e a planilha são os corretos.</translation></message>
<message><source>'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS or in ADJUDICATED.</source>
  <translation>'{name}' foi informado duas vezes e concordaria consigo mesmo. Informe cada arquivo uma só vez, em LABELS ou em ADJUDICATED.</translation></message>
<message><source>'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as in {name}:cp1252. Others are cp1251, gbk and utf-16.</source>
  <translation>'{name}' não é texto em {encoding}. Salve-o como CSV UTF-8 ou informe em ENCODING sua codificação, como em {name}:cp1252. Outras são cp1251, gbk e utf-16.</translation></message>
<message><source>'{name}' is the output of an earlier merge, and has one vote. If the files that went into it are given too, their labels count twice: give it as SAMPLE instead.</source>
  <translation>'{name}' é a saída de uma mesclagem anterior e tem um voto. Se os arquivos que a originaram também forem informados, seus rótulos contam em dobro: nesse caso, informe-a em SAMPLE.</translation></message>
<message><source>'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.</source>
  <translation>'{name}' parece uma imagem colorida, não um mapa de classes. Informe o raster de códigos de classe que a originou; ao exportar do QGIS, escolha dados brutos, e não imagem renderizada. Se a banda {band} contém mesmo códigos de classe, salve-a sozinha com “Reorganizar bandas” ou gdal_translate -b {band}.</translation></message>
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
<message><source>'{path}' was changed while the output was being written, and that change would be lost. Run this again.</source>
  <translation>'{path}' foi alterado durante a gravação da saída, e essa alteração seria perdida. Execute o algoritmo novamente.</translation></message>
<message><source>'{table}' gives no stratum a size. Fill in pixels or area_ha.</source>
  <translation>'{table}' não dá o tamanho de nenhum estrato. Preencha pixels ou area_ha.</translation></message>
<message><source>'{table}' has no column '{name}'. Its columns are: {found}. {remedy}</source>
  <translation>'{table}' não tem a coluna '{name}'. Suas colunas são: {found}. {remedy}</translation></message>
<message><source>'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: {columns:,}). Name the classes along the first row and down the first column.</source>
  <translation>'{table}' não tem rótulos, e seus números não formam um quadrado (linhas: {rows:,}; colunas: {columns:,}). Indique as classes na primeira linha e na primeira coluna.</translation></message>
<message><source>'{table}' has no labels, so its classes were numbered 1 to {count}, in the same order on both axes.</source>
  <translation>'{table}' não tem rótulos, por isso suas classes foram numeradas de 1 a {count}, na mesma ordem nos dois eixos.</translation></message>
<message><source>'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon and lat, or x and y.</source>
  <translation>'{table}' não tem localizações, exigidas por MAP. Informe uma camada de pontos ou uma tabela com as colunas lon e lat, ou x e y.</translation></message>
<message><source>'{table}' has no locations, which {parameter} needs. Give a point layer, or name the coordinate columns in X_FIELD and Y_FIELD.</source>
  <translation>'{table}' não tem localizações, exigidas por {parameter}. Informe uma camada de pontos ou indique as colunas de coordenadas em X_FIELD e Y_FIELD.</translation></message>
<message><source>'{table}' has no unit in these strata: {strata}. Label units there, add each one's size to a similar stratum, or delete it from STRATA_TABLE to leave its area out.</source>
  <translation>'{table}' não tem unidade nestes estratos: {strata}. Rotule unidades neles, some o tamanho de cada um a um estrato semelhante, ou apague-o de STRATA_TABLE para excluir sua área.</translation></message>
<message><source>'{table}' has no units. Check its filter and selection.</source>
  <translation>'{table}' não tem unidades. Verifique o filtro e a seleção.</translation></message>
<message><source>'{table}' has several columns called '{name}'. Rename all but one.</source>
  <translation>'{table}' tem várias colunas chamadas '{name}'. Renomeie todas, menos uma.</translation></message>
<message><source>'{table}' holds no error matrix. Give the classes along the first row and down the first column, with commas, semicolons or tabs between the cells.</source>
  <translation>'{table}' não contém uma matriz de erros. Coloque as classes na primeira linha e na primeira coluna, com vírgula, ponto e vírgula ou tabulação entre as células.</translation></message>
<message><source>'{table}' holds shares, per cent or areas, not whole counts. Areas and their intervals need the number of sample units in each cell. Give the counts, or leave STRATA_TABLE out.</source>
  <translation>'{table}' contém proporções, porcentagens ou áreas, não contagens inteiras. As áreas e seus intervalos exigem o número de unidades amostrais de cada célula. Informe as contagens ou omita STRATA_TABLE.</translation></message>
<message><source>'{table}' lists more than {limit:,} classes, which is the limit.</source>
  <translation>'{table}' lista mais de {limit:,} classes, que é o limite.</translation></message>
<message><source>'{table}' lists more than {limit:,} strata, which is the limit.</source>
  <translation>'{table}' lista mais de {limit:,} estratos, que é o limite.</translation></message>
<message><source>'{table}' lists no class. Add a row for each.</source>
  <translation>'{table}' não lista nenhuma classe. Adicione uma linha para cada uma.</translation></message>
<message><source>'{table}', row {row}, column '{column}': {problem}</source>
  <translation>'{table}', linha {row}, coluna '{column}': {problem}</translation></message>
<message><source>'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes round any text or number that holds the separator.</source>
  <translation>'{table}', linha {row}: o número de campos é {found}, mas o cabeçalho tem {width}. Coloque entre aspas todo texto ou número que contenha o separador.</translation></message>
<message><source>'{table}', row {row}: {problem}</source>
  <translation>'{table}', linha {row}: {problem}</translation></message>
<message><source>'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.</source>
  <translation>'{text}' pode ser {point:g} ou {comma:g}. Escreva-o sem separador de milhar ou acrescente uma casa decimal.</translation></message>
<message><source>'{text}' has a decimal comma, but other rows have points. Use one of them.</source>
  <translation>'{text}' tem vírgula decimal, mas outras linhas têm ponto. Use só um dos dois.</translation></message>
<message><source>'{text}' has letters that could not be read. Set the encoding in the layer's properties, or save the file as UTF-8.</source>
  <translation>'{text}' tem letras que não puderam ser lidas. Defina a codificação nas propriedades da camada ou salve o arquivo em UTF-8.</translation></message>
<message><source>'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and columns that are not classes.</source>
  <translation>'{text}' não tem sinal de porcentagem, mas outras células têm. Use uma só unidade de medida e apague as linhas e colunas que não são classes.</translation></message>
<message><source>'{text}' is negative. A cell must be 0 or more.</source>
  <translation>'{text}' é negativo. Cada célula deve ser 0 ou mais.</translation></message>
<message><source>'{text}' is not a colour. Write it like #1b7837 or 27,120,55.</source>
  <translation>'{text}' não é uma cor. Escreva no formato #1b7837 ou 27,120,55.</translation></message>
<message><source>'{text}' is not a number. Give the number alone.</source>
  <translation>'{text}' não é um número. Informe só o número.</translation></message>
<message><source>'{text}' is too large for a count or an area.</source>
  <translation>'{text}' é grande demais para uma contagem ou uma área.</translation></message>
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
<message><source>A CSV, TSV, TXT, XLSX or ODS file with the classes along the top and down the side. Of a workbook, the first sheet is read. Intervals and areas need whole counts.</source>
  <translation>Um arquivo CSV, TSV, TXT, XLSX ou ODS com as classes no topo e na lateral. De uma pasta de trabalho, lê-se a primeira planilha. Intervalos e áreas exigem contagens inteiras.</translation></message>
<message><source>A GeoPackage of all units, with their design hidden. Save it in a folder that you keep.</source>
  <translation>Um GeoPackage com todas as unidades, com o delineamento oculto. Salve-o em uma pasta permanente.</translation></message>
<message><source>A GeoTIFF with a name and a colour for each stratum.</source>
  <translation>Um GeoTIFF com um nome e uma cor para cada estrato.</translation></message>
<message><source>A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only.</source>
  <translation>Um GeoTIFF: 1 concordam, 2 discordam, 3 válido só no mapa, 4 só na referência.</translation></message>
<message><source>A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and its intervals can be too narrow for rare classes. Report the figures of the other sections.</source>
  <translation>O bootstrap só reutiliza as unidades disponíveis; por isso, não enxerga erros que a amostra não detectou, e seus intervalos podem ser estreitos demais para classes raras. Relate os resultados das outras seções.</translation></message>
<message><source>A class at neither date</source>
  <translation>Sem classe nas duas datas</translation></message>
<message><source>A class at the earlier date only</source>
  <translation>Com classe só na data anterior</translation></message>
<message><source>A class at the later date only</source>
  <translation>Com classe só na data posterior</translation></message>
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
<message><source>A first sample from Draw sample, with its labels. No stratum gets fewer units than it has.</source>
  <translation>Uma primeira amostra de “Sortear amostra”, com seus rótulos. Nenhum estrato fica com menos unidades do que já tem.</translation></message>
<message><source>A flawless map would reach the outer ring on every spoke.</source>
  <translation>Um mapa perfeito alcançaria o anel externo em todos os eixos.</translation></message>
<message><source>A floor of {asked:,} units a stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. Raise SIZE to keep it.</source>
  <translation>Um mínimo de {asked:,} unidades por estrato não cabe em uma amostra de tamanho {size:,}, por isso foi reduzido para {floor:,}. Aumente SIZE para mantê-lo.</translation></message>
<message><source>A floor of {asked:,} units a stratum does not fit in a sample of {size:,}, so it was lowered to {floor:,}. To keep it, plan a larger SIZE with the target fixed_size.</source>
  <translation>Um mínimo de {asked:,} unidades por estrato não cabe em uma amostra de tamanho {size:,}, por isso foi reduzido para {floor:,}. Para mantê-lo, planeje um SIZE maior com a meta fixed_size.</translation></message>
<message><source>A form needs one point a unit, which '{name}' does not have. Run Centroids or Multipart to singleparts first.</source>
  <translation>Um formulário exige um ponto por unidade, o que '{name}' não tem. Execute antes “Centroides” ou “Multipartes para partes simples”.</translation></message>
<message><source>A gap in a line is an undefined accuracy.</source>
  <translation>Uma lacuna na linha indica acurácia indefinida.</translation></message>
<message><source>A mask for each tile. Where it is neither 0 nor nodata, the label is not valid.</source>
  <translation>Uma máscara por tile. Onde ela não é 0 nem sem dados, o rótulo não é válido.</translation></message>
<message><source>A patch is a connected group of pixels whose highest probability is below the threshold and, with a map, that are of one class. Patches are ranked by area times (1 minus mean confidence), and each gets a point deep inside it.</source>
  <translation>Uma mancha é um grupo conexo de pixels cuja maior probabilidade fica abaixo do limiar e que, com um mapa, são de uma só classe. As manchas são ordenadas por área vezes (1 menos a confiança média), e cada uma recebe um ponto bem no seu interior.</translation></message>
<message><source>A patch is made of pixels that share a side and whose highest probability is below {limit:g}.</source>
  <translation>Uma mancha é formada por pixels que compartilham um lado e cuja maior probabilidade fica abaixo de {limit:g}.</translation></message>
<message><source>A patch was passed over if its point lay within {metres:,.7g} m of a site.</source>
  <translation>Uma mancha foi ignorada se seu ponto ficava a até {metres:,.7g} m de um local.</translation></message>
<message><source>A pixel in both the buffer and the edge belongs to the buffer.</source>
  <translation>Um pixel que está no buffer e na borda pertence ao buffer.</translation></message>
<message><source>A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION turns that round. A band's scale and offset are applied first, as in QGIS.</source>
  <translation>Um pixel é positivo deste valor para cima, como 0.5 para probabilidades. THRESHOLD_DIRECTION inverte o sentido. A escala e o deslocamento da banda são aplicados antes, como no QGIS.</translation></message>
<message><source>A pixel takes the class of the polygon that holds its centre. Where polygons of different classes overlap, it is left out.</source>
  <translation>O pixel recebe a classe do polígono que contém seu centro. Onde polígonos de classes diferentes se sobrepõem, ele é excluído.</translation></message>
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
<message><source>A raster a tile. Subfolders and sidecar files are passed over.</source>
  <translation>Um raster por tile. Subpastas e arquivos auxiliares são ignorados.</translation></message>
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
<message><source>A regular lattice cannot hit a size exactly. It has {units:,} units, of the {size:,} allowed.</source>
  <translation>Uma malha regular não atinge um tamanho exato. Ela tem {units:,} unidades, das {size:,} permitidas.</translation></message>
<message><source>A row a bin, with its share of the area, mean confidence, accuracy and their gap.</source>
  <translation>Uma linha por faixa, com sua proporção da área, a confiança média, a acurácia e a diferença entre elas.</translation></message>
<message><source>A row a class, with its area in the map and in the reference, and its accuracies.</source>
  <translation>Uma linha por classe, com sua área no mapa e na referência e suas acurácias.</translation></message>
<message><source>A row a class, with its mapped and estimated area and its accuracies, each with its limits.</source>
  <translation>Uma linha por classe, com sua área mapeada e estimada e suas acurácias, cada uma com seus limites.</translation></message>
<message><source>A row a class: stratum, name, pixels, area_ha and share.</source>
  <translation>Uma linha por classe: stratum, name, pixels, area_ha e share.</translation></message>
<message><source>A row a setting, with the pixel scores and the baselines.</source>
  <translation>Uma linha por configuração, com as métricas por pixel e as linhas de base.</translation></message>
<message><source>A row a setting: pooled scores with their limits, means of tiles (_tmean) and tiles with an undefined score (_undef).</source>
  <translation>Uma linha por configuração: métricas conjuntas com seus limites, médias dos tiles (_tmean) e tiles com métrica indefinida (_undef).</translation></message>
<message><source>A row a stratum: stratum, name, pixels, area_ha, share and map_class.</source>
  <translation>Uma linha por estrato: stratum, name, pixels, area_ha, share e map_class.</translation></message>
<message><source>A row a tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_).</source>
  <translation>Uma linha por tile: suas métricas por pixel e as obtidas em SHOW_SIZE e SHOW_SENSITIVITY (arla_).</translation></message>
<message><source>A row a unit, with its label in reference, and in decision how it was reached.</source>
  <translation>Uma linha por unidade, com o rótulo em reference e, em decision, como se chegou a ele.</translation></message>
<message><source>A row adds up to 100.</source>
  <translation>Cada linha soma 100.</translation></message>
<message><source>A row for each pair of map class and reference class, in pixels, hectares and shares.</source>
  <translation>Uma linha para cada par de classe do mapa e classe de referência, em pixels, hectares e proporções.</translation></message>
<message><source>A row for each pair of map class and reference class, in units and as a share of the area.</source>
  <translation>Uma linha para cada par de classe do mapa e classe de referência, em unidades e em proporção da área.</translation></message>
<message><source>A row for each subregion and class. Made only if there are subregions.</source>
  <translation>Uma linha para cada sub-região e classe. Gerada só se houver sub-regiões.</translation></message>
<message><source>A sample from Draw sample needs nothing more. For points from another tool, add the map. For a plain table, name its map class column and add a strata table.</source>
  <translation>Uma amostra de “Sortear amostra” não precisa de mais nada. Para pontos de outra ferramenta, adicione o mapa. Para uma tabela simples, indique a coluna da classe do mapa e adicione uma tabela de estratos.</translation></message>
<message><source>A sample from Draw sample needs only the probabilities. For another, add the map or strata that it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes.</source>
  <translation>Uma amostra de “Sortear amostra” só precisa das probabilidades. Para outra, adicione o mapa ou os estratos de que foi sorteada. Se as bandas não forem as classes 1, 2, 3 e assim por diante, informe seus códigos de classe.</translation></message>
<message><source>A sample of {size:,} is above the limit of {limit:,} units.</source>
  <translation>Uma amostra de tamanho {size:,} ultrapassa o limite de {limit:,} unidades.</translation></message>
<message><source>A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.</source>
  <translation>Um segundo mapa exige um primeiro, com uma classe em cada unidade. Informe MAP ou MAP_FIELD.</translation></message>
<message><source>A second map was assessed on the same units, and the difference in overall accuracy was estimated from the paired differences.</source>
  <translation>Um segundo mapa foi avaliado nas mesmas unidades, e a diferença de acurácia global foi estimada a partir das diferenças pareadas.</translation></message>
<message><source>A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny one such as 0.000001.</source>
  <translation>A sensibilidade é dada em porcentagem, acima de 0 e no máximo 100. Para 'qualquer pixel', informe um valor ínfimo, como 0.000001.</translation></message>
<message><source>A share or per cent. With two classes the highest probability is never below 0.5, so it must be above that.</source>
  <translation>Proporção ou porcentagem. Com duas classes, a maior probabilidade nunca é inferior a 0.5, então o valor deve ser maior que isso.</translation></message>
<message><source>A single band has no sum to show its scale. From its range, {top} was taken to mean certainty. If that is wrong, set SCALE.</source>
  <translation>Uma banda única não tem soma que revele sua escala. Pela amplitude dos valores, considerou-se que {top} indica certeza. Se isso estiver errado, defina SCALE.</translation></message>
<message><source>A single unit is called right or wrong by its largest reference class.</source>
  <translation>Cada unidade é considerada certa ou errada segundo sua maior classe de referência.</translation></message>
<message><source>A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or MAP.</source>
  <translation>Uma estimativa estratificada exige o tamanho de cada estrato. Informe STRATA_TABLE, STRATA ou MAP.</translation></message>
<message><source>A stratum in which no error was seen adds nothing to the variance above, yet can still gain: if it is large, it may hide much of a class that its few units missed. The cuts allow for this, so they are a guide for planning.</source>
  <translation>Um estrato em que não se observou erro nada acrescenta à variância acima, mas ainda pode se beneficiar: se for grande, pode esconder boa parte de uma classe que suas poucas unidades não detectaram. As reduções levam isso em conta e servem de guia para o planejamento.</translation></message>
<message><source>A stratum's errors are shared among the other classes in proportion to the area that each of them has wrong. A pilot would show where they really lie.</source>
  <translation>Os erros de um estrato são repartidos entre as outras classes em proporção à área errada de cada uma. Uma amostra-piloto mostraria onde eles realmente estão.</translation></message>
<message><source>A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are.</source>
  <translation>Um subpatch é positivo quando a porcentagem de positivos entre seus pixels válidos é pelo menos igual à sensibilidade.</translation></message>
<message><source>A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so 0.5 is half of one per cent. By default 5,10,25,50,75.</source>
  <translation>Um subpatch é positivo quando pelo menos esta proporção de seus pixels válidos é positiva. Sempre em porcentagem: 0.5 é meio por cento. Por padrão, 5,10,25,50,75.</translation></message>
<message><source>A subpatch takes its most frequent valid class, and the lowest code on a tie.</source>
  <translation>Um subpatch recebe sua classe válida mais frequente e, no empate, o menor código.</translation></message>
<message><source>A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.</source>
  <translation>Uma varredura aceita no máximo {sizes} tamanhos e {sensitivities} sensibilidades. Informe menos.</translation></message>
<message><source>A table with the columns code and name, and optionally color and group. Classes in the same group are merged. Without it, names and colours come from the map's style or attribute table.</source>
  <translation>Uma tabela com as colunas code e name e, opcionalmente, color e group. Classes do mesmo grupo são mescladas. Sem ela, nomes e cores vêm do estilo ou da tabela de atributos do mapa.</translation></message>
<message><source>A table with the columns code and name, and optionally color. Without it, classes take the names of the bands.</source>
  <translation>Uma tabela com as colunas code e name e, opcionalmente, color. Sem ela, as classes recebem os nomes das bandas.</translation></message>
<message><source>A table with the columns code and name, to match names to codes and to find invalid labels. Not needed if one of the files is a reference form, which knows its classes.</source>
  <translation>Uma tabela com as colunas code e name, para associar nomes a códigos e detectar rótulos inválidos. Dispensável se um dos arquivos for um formulário de referência, que já traz suas classes.</translation></message>
<message><source>A table with the columns stratum and units, such as Plan sample makes. Units are totals.</source>
  <translation>Uma tabela com as colunas stratum e units, como a gerada por “Planejar amostra”. As unidades são totais.</translation></message>
<message><source>A tile whose score is undefined, such as recall with no positive label, is counted but stays out of that mean.</source>
  <translation>Um tile com métrica indefinida, como a revocação sem rótulo positivo, é contado, mas fica fora dessa média.</translation></message>
<message><source>A unit's confidence is the probability of its most likely class, and the unit is right if that class is its reference label. Each figure is a ratio of two totals, weighted by the sample design (Stehman 2014).</source>
  <translation>A confiança de uma unidade é a probabilidade de sua classe mais provável, e a unidade está certa se essa classe for seu rótulo de referência. Cada resultado é uma razão entre dois totais, ponderados pelo delineamento amostral (Stehman 2014).</translation></message>
<message><source>A value is listed as both positive and negative. List it once.</source>
  <translation>Um valor está listado como positivo e como negativo. Liste-o uma só vez.</translation></message>
<message><source>A whole number for each band, such as 10,20,30. By default 1, 2, 3 and so on, or 0 to 8 for Dynamic World. A single band takes two codes: for p, then for 1 - p.</source>
  <translation>Um número inteiro por banda, como 10,20,30. Por padrão, 1, 2, 3 e assim por diante, ou 0 a 8 para o Dynamic World. Uma banda única leva dois códigos: o de p, depois o de 1 - p.</translation></message>
<message><source>ARLA ({size})</source>
  <translation>ARLA ({size})</translation></message>
<message><source>ARLA ({size}; sensitivity {sensitivity:g}%)</source>
  <translation>ARLA ({size}; sensibilidade de {sensitivity:g}%)</translation></message>
<message><source>ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.</source>
  <translation>O ARLA não mescla classes. Remova a coluna group da legenda ou recodifique os rasters antes.</translation></message>
<message><source>ARLA, whole sweep</source>
  <translation>ARLA, toda a varredura</translation></message>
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
<message><source>Accuracy {low:.0%} to {high:.0%}</source>
  <translation>Acurácia de {low:.0%} a {high:.0%}</translation></message>
<message><source>Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each subpatch one class before scoring. Small flaws of the label fade, while large errors of the model stay. The pixel scores and two baselines stand beside it.</source>
  <translation>O método Adaptive Resolution Label Aggregation divide os dois rasters em subpatches e dá a cada um uma única classe antes de avaliar. Pequenas falhas do rótulo desaparecem, e os grandes erros do modelo permanecem. As métricas por pixel e duas linhas de base aparecem ao lado.</translation></message>
<message><source>Add a reference form to the project. Make one with MapAssay in the Processing Toolbox.</source>
  <translation>Adicione um formulário de referência ao projeto. Crie um com o MapAssay, na caixa de ferramentas de processamento.</translation></message>
<message><source>Add how the reference labels were obtained: their source, its date and the labelling rules.</source>
  <translation>Acrescente como os rótulos de referência foram obtidos: a fonte, sua data e as regras de rotulagem.</translation></message>
<message><source>Add or rename one.</source>
  <translation>Adicione ou renomeie uma.</translation></message>
<message><source>Add the models to the toolbox</source>
  <translation>Adicionar os modelos à caixa de ferramentas</translation></message>
<message><source>Adjudicated</source>
  <translation>Arbitrada</translation></message>
<message><source>Adjudicated labels</source>
  <translation>Rótulos arbitrados</translation></message>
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
<message><source>Agreement in the sample, with {level} margin</source>
  <translation>Concordância na amostra, com margem de erro a {level} de confiança</translation></message>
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
<message><source>All measures come from the error matrix in shares of area, and take the reference as right.</source>
  <translation>Todas as medidas vêm da matriz de erros em proporções de área e tomam a referência como correta.</translation></message>
<message><source>All measures were computed directly from the error matrix, with no sampling errors.</source>
  <translation>Todas as medidas foram calculadas diretamente da matriz de erros, sem erros amostrais.</translation></message>
<message><source>All pixels of the label</source>
  <translation>Todos os pixels do rótulo</translation></message>
<message><source>All readings agree</source>
  <translation>Todas as leituras concordam</translation></message>
<message><source>All readings agree at {agreed:,} of the {compared:,} units that were read more than once.</source>
  <translation>Todas as leituras concordam em {agreed:,} de {compared:,} unidades lidas mais de uma vez.</translation></message>
<message><source>All strata</source>
  <translation>Todos os estratos</translation></message>
<message><source>All subregions</source>
  <translation>Todas as sub-regiões</translation></message>
<message><source>All subregions together</source>
  <translation>Todas as sub-regiões juntas</translation></message>
<message><source>All units</source>
  <translation>Todas as unidades</translation></message>
<message><source>All zones</source>
  <translation>Todas as zonas</translation></message>
<message><source>Allocation</source>
  <translation>Alocação</translation></message>
<message><source>Allocations compared</source>
  <translation>Comparação das alocações</translation></message>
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
<message><source>An empty cell is 0.</source>
  <translation>Uma célula vazia vale 0.</translation></message>
<message><source>Another map with the same classes, to compare on the same units.</source>
  <translation>Outro mapa com as mesmas classes, para comparar nas mesmas unidades.</translation></message>
<message><source>Any map</source>
  <translation>Qualquer mapa</translation></message>
<message><source>Any stratum can add to the variance of every area, and so to its margin. A large stratum with few units usually adds most, even to the areas of other classes.</source>
  <translation>Qualquer estrato pode aumentar a variância de todas as áreas e, portanto, suas margens de erro. Um estrato grande com poucas unidades costuma contribuir mais, até para as áreas de outras classes.</translation></message>
<message><source>Any stratum with a single unit was given the largest variance possible.</source>
  <translation>A todo estrato com uma única unidade foi atribuída a maior variância possível.</translation></message>
<message><source>Area (ha)</source>
  <translation>Área (ha)</translation></message>
<message><source>Area (million ha)</source>
  <translation>Área (milhões de ha)</translation></message>
<message><source>Area (thousand ha)</source>
  <translation>Área (mil ha)</translation></message>
<message><source>Area assessed</source>
  <translation>Área avaliada</translation></message>
<message><source>Area by class</source>
  <translation>Área por classe</translation></message>
<message><source>Area by confidence zone</source>
  <translation>Área por zona de confiança</translation></message>
<message><source>Area by subregion and class, in hectares</source>
  <translation>Área por sub-região e classe, em hectares</translation></message>
<message><source>Area estimates</source>
  <translation>Estimativas de área</translation></message>
<message><source>Area in hectares</source>
  <translation>Área em hectares</translation></message>
<message><source>Area of the class</source>
  <translation>Área da classe</translation></message>
<message><source>Area of {name}: {value:,.2f} ± {margin:,.2f} ha</source>
  <translation>Área de {name}: {value:,.2f} ± {margin:,.2f} ha</translation></message>
<message><source>Areas</source>
  <translation>Áreas</translation></message>
<message><source>Areas and accuracies</source>
  <translation>Áreas e acurácias</translation></message>
<message><source>Areas by the reference</source>
  <translation>Áreas segundo a referência</translation></message>
<message><source>As such margins can be too narrow for rare classes, confidence limits are MapAssay's bounded intervals. They are the software's own construction, from the effective sample size of Korn and Graubard (1998) and the one extra unit of Fay and Feuer (1997); the evidence for their coverage comes from simulation.</source>
  <translation>Como essas margens podem ser estreitas demais para classes raras, os limites de confiança são os intervalos limitados do MapAssay. São uma construção própria do programa, a partir do tamanho efetivo da amostra de Korn and Graubard (1998) e da unidade adicional de Fay and Feuer (1997); a evidência de sua cobertura vem de simulação.</translation></message>
<message><source>As the map's legend table, which applies to the map alone. A class is joined to the map's class with the same name or group. A group can also be a code of the map.</source>
  <translation>Como a tabela de legenda do mapa, que vale só para o mapa. Cada classe é associada à classe do mapa de mesmo nome ou grupo. Um grupo também pode ser um código do mapa.</translation></message>
<message><source>Assess an error matrix</source>
  <translation>Avaliar matriz de erros</translation></message>
<message><source>Assumptions and method</source>
  <translation>Pressupostos e método</translation></message>
<message><source>At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive in both, 5 no prediction. With several classes, 1 agrees and 2 differs.</source>
  <translation>Na mesma configuração: 1 negativo em ambos, 2 só predito, 3 só rotulado, 4 positivo em ambos, 5 sem predição. Com várias classes, 1 concorda e 2 difere.</translation></message>
<message><source>At {count:,} of {units:,} units the most likely class is not the map's class. If the map was made from these probabilities, check the codes in CLASSES and their order.</source>
  <translation>Em {count:,} de {units:,} unidades, a classe mais provável não é a classe do mapa. Se o mapa foi feito a partir destas probabilidades, verifique os códigos em CLASSES e sua ordem.</translation></message>
<message><source>Auto uses the sample's own design, else the strata given, else the map's classes. Simple weights all units alike. None is for units that are no probability sample, and gives no areas.</source>
  <translation>A opção auto usa o delineamento da própria amostra; senão, os estratos informados; senão, as classes do mapa. A opção simple dá o mesmo peso a todas as unidades. A opção none é para unidades que não são uma amostra probabilística, e não fornece áreas.</translation></message>
<message><source>BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.</source>
  <translation>BANDS escolhe entre as bandas de PROBABILITIES. Com LAYERS, deixe-o vazio.</translation></message>
<message><source>BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.</source>
  <translation>BLOCK_PIXELS substitui SUBPATCHES e PATCH_PIXELS. Use uma forma ou a outra.</translation></message>
<message><source>BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.</source>
  <translation>BREAKS deve ter no máximo {limit} probabilidades acima de 0 e abaixo de 1, como 0.5,0.8.</translation></message>
<message><source>BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, or leave it empty for all.</source>
  <translation>BUFFER_INTO não indica nenhuma classe do mapa além das de BUFFER_CLASSES. Indique as classes ao redor delas ou deixe-o vazio para usar todas.</translation></message>
<message><source>BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in pixels, not metres.</source>
  <translation>BUFFER_PIXELS pode ser no máximo {buffer} e SOFT_SIGMA, no máximo {sigma}. Ambos são em pixels, não em metros.</translation></message>
<message><source>Back (Backspace)</source>
  <translation>Voltar (Backspace)</translation></message>
<message><source>Band</source>
  <translation>Banda</translation></message>
<message><source>Band of the label</source>
  <translation>Banda do rótulo</translation></message>
<message><source>Band of the labels</source>
  <translation>Banda dos rótulos</translation></message>
<message><source>Band of the later map</source>
  <translation>Banda do mapa posterior</translation></message>
<message><source>Band of the prediction</source>
  <translation>Banda da predição</translation></message>
<message><source>Band of the predictions</source>
  <translation>Banda das predições</translation></message>
<message><source>Band of the probability</source>
  <translation>Banda da probabilidade</translation></message>
<message><source>Band of the reference</source>
  <translation>Banda da referência</translation></message>
<message><source>Band {band} is a label or alpha band, and was left out.</source>
  <translation>A banda {band} é de rótulo ou alfa e foi excluída.</translation></message>
<message><source>Band {band} of '{name}' looks like a label band: it holds whole numbers, and the other bands add up to certainty without it. Leave it out of BANDS or LAYERS.</source>
  <translation>A banda {band} de '{name}' parece ser de rótulo: contém números inteiros, e a soma das outras bandas já atinge a certeza sem ela. Deixe-a fora de BANDS ou LAYERS.</translation></message>
<message><source>Bands with probabilities</source>
  <translation>Bandas com probabilidades</translation></message>
<message><source>Before and after</source>
  <translation>Antes e depois</translation></message>
<message><source>Below the diagonal the classifier is over-confident, and above it under-confident. Among many bins, one may miss the diagonal by chance.</source>
  <translation>Abaixo da diagonal, o classificador é superconfiante; acima, subconfiante. Entre muitas faixas, alguma pode se afastar da diagonal por acaso.</translation></message>
<message><source>Besides its positive value ({positive}), the label holds {values}, and one of these may mean cloud or no data. List those to leave out in LABEL_IGNORE, or all that are negative in LABEL_NEGATIVE, and check LABEL_POSITIVE.</source>
  <translation>Além do valor positivo ({positive}), o rótulo contém {values}, e um desses valores pode indicar nuvem ou falta de dados. Liste em LABEL_IGNORE os valores a excluir, ou em LABEL_NEGATIVE todos os negativos, e verifique LABEL_POSITIVE.</translation></message>
<message><source>Besides its positive value ({positive}), the prediction holds {values}, and one of these may mean no data. List those to leave out in IGNORE, or all that are negative in NEGATIVE, and check POSITIVE. If it is continuous, set THRESHOLD.</source>
  <translation>Além do valor positivo ({positive}), a predição contém {values}, e um desses valores pode indicar falta de dados. Liste em IGNORE os valores a excluir, ou em NEGATIVE todos os negativos, e verifique POSITIVE. Se ela for contínua, defina THRESHOLD.</translation></message>
<message><source>Best</source>
  <translation>Melhor</translation></message>
<message><source>Between pixel centres, inclusive; 1 if empty. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de pixel, inclusive; se vazio, 1. Uma lista como 1,3 gera anéis.</translation></message>
<message><source>Between pixel centres, inclusive; 2 if empty. A list such as 1,3 gives rings.</source>
  <translation>Entre centros de pixel, inclusive; se vazio, 2. Uma lista como 1,3 gera anéis.</translation></message>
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
<message><source>By default the first.</source>
  <translation>Por padrão, a primeira.</translation></message>
<message><source>By interpreter</source>
  <translation>Por intérprete</translation></message>
<message><source>By most likely class</source>
  <translation>Por classe mais provável</translation></message>
<message><source>By stratum</source>
  <translation>Por estrato</translation></message>
<message><source>By threshold</source>
  <translation>Por limiar</translation></message>
<message><source>By zone of confidence</source>
  <translation>Por zona de confiança</translation></message>
<message><source>CLASSES needs {count:,} codes, one for each class in the order of the bands, but has {given:,}. A single band stands for two classes.</source>
  <translation>CLASSES precisa de {count:,} códigos, um por classe na ordem das bandas, mas tem {given:,}. Uma banda única representa duas classes.</translation></message>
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
<message><source>Check calibration</source>
  <translation>Verificar calibração</translation></message>
<message><source>Choose below where low values are positive, as for water in radar backscatter.</source>
  <translation>Escolha below quando os valores baixos são positivos, como a água no retroespalhamento de radar.</translation></message>
<message><source>Choose how to build the strata: give LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map itself to Draw sample.</source>
  <translation>Escolha como criar os estratos: informe LATER_MAP, BUFFER_CLASSES, EDGE_CLASSES, PROBABILITY ou REGIONS. Para usar as classes do mapa como estão, informe o próprio mapa em “Sortear amostra”.</translation></message>
<message><source>Choose one as {parameter}.</source>
  <translation>Escolha uma em {parameter}.</translation></message>
<message><source>Choose one or more: the changes between two dates, a buffer round rare classes, the edges of classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its map.</source>
  <translation>Escolha um ou mais critérios: as mudanças entre duas datas, um buffer em torno de classes raras, as bordas das classes, zonas de confiança ou regiões. Depois, informe o raster de estratos como mapa em “Sortear amostra”.</translation></message>
<message><source>Class</source>
  <translation>Classe</translation></message>
<message><source>Class accuracy</source>
  <translation>Acurácia das classes</translation></message>
<message><source>Class areas</source>
  <translation>Áreas das classes</translation></message>
<message><source>Class areas and overall, user's and producer's accuracy were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum.</source>
  <translation>As áreas das classes e as acurácias global, do usuário e do produtor foram estimadas a partir dos rótulos de referência (Olofsson et al. 2014), com os estimadores de Stehman (2014) para um único estrato.</translation></message>
<message><source>Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of Stehman (2014).</source>
  <translation>As áreas das classes foram estimadas a partir dos rótulos de referência (Olofsson et al. 2014), com os estimadores de Stehman (2014).</translation></message>
<message><source>Class codes</source>
  <translation>Códigos de classe</translation></message>
<message><source>Class codes, or continuous values with a threshold. It is read on the label's grid.</source>
  <translation>Códigos de classe, ou valores contínuos com um limiar. É lida na grade do rótulo.</translation></message>
<message><source>Class column of the polygons</source>
  <translation>Coluna de classe dos polígonos</translation></message>
<message><source>Class probabilities</source>
  <translation>Probabilidades das classes</translation></message>
<message><source>Class {code}</source>
  <translation>Classe {code}</translation></message>
<message><source>Classes</source>
  <translation>Classes</translation></message>
<message><source>Classes are joined by code, or by name or group where the legends give them. If the two sides use different codes, give each a legend table.</source>
  <translation>As classes são associadas por código, ou por nome ou grupo quando as legendas os informam. Se os dois lados usam códigos diferentes, informe uma tabela de legenda para cada um.</translation></message>
<message><source>Classes are split by the probability p in '{name}', whose values were read {scale}.</source>
  <translation>As classes são divididas pela probabilidade p de '{name}', cujos valores foram lidos {scale}.</translation></message>
<message><source>Classes are split by the region of '{name}' that holds each pixel's centre.</source>
  <translation>As classes são divididas pela região de '{name}' que contém o centro de cada pixel.</translation></message>
<message><source>Classes by size</source>
  <translation>Classes por tamanho</translation></message>
<message><source>Classes in doubt</source>
  <translation>Classes em dúvida</translation></message>
<message><source>Classes on offer: {names}</source>
  <translation>Classes oferecidas: {names}</translation></message>
<message><source>Classes were joined by their codes.</source>
  <translation>As classes foram associadas pelos códigos.</translation></message>
<message><source>Classes whose area matters</source>
  <translation>Classes cuja área importa</translation></message>
<message><source>Cloud mask</source>
  <translation>Máscara de nuvens</translation></message>
<message><source>Cluster</source>
  <translation>Conglomerado</translation></message>
<message><source>Clusters</source>
  <translation>Conglomerados</translation></message>
<message><source>Codes of the labels</source>
  <translation>Códigos dos rótulos</translation></message>
<message><source>Codes or names to leave out besides nodata, such as -1,Cloud.</source>
  <translation>Códigos ou nomes a excluir além do valor sem dados, como -1,Nuvem.</translation></message>
<message><source>Codes or names, such as 3,4. For class_area the default is every class. For fixed_size the default is to favour overall accuracy.</source>
  <translation>Códigos ou nomes, como 3,4. Para class_area, o padrão são todas as classes. Para fixed_size, o padrão é favorecer a acurácia global.</translation></message>
<message><source>Collect Earth Online needs whole numbers as ids, and unit_id holds others. Rename that field, and the units get new ids.</source>
  <translation>O Collect Earth Online exige números inteiros como ids, e unit_id contém outros valores. Renomeie esse campo, e as unidades receberão novos ids.</translation></message>
<message><source>Columns × rows</source>
  <translation>Colunas × linhas</translation></message>
<message><source>Command that repeats it</source>
  <translation>Comando para repeti-la</translation></message>
<message><source>Commission</source>
  <translation>Comissão</translation></message>
<message><source>Commission and omission are what user's and producer's accuracy lack of 100%, and are undefined where those are. Each error involves two classes, so the classes add up to twice the map's disagreement.</source>
  <translation>Comissão e omissão são o que falta às acurácias do usuário e do produtor para 100%, e são indefinidas quando estas o são. Cada erro envolve duas classes, por isso as classes somam o dobro da discordância do mapa.</translation></message>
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
<message><source>Conflicts</source>
  <translation>Conflitos</translation></message>
<message><source>Conflicts to settle</source>
  <translation>Conflitos a resolver</translation></message>
<message><source>Contents</source>
  <translation>Sumário</translation></message>
<message><source>Coordinates cannot be converted from {source} to {target}. Check the CRS of both layers.</source>
  <translation>Não é possível converter as coordenadas de {source} para {target}. Verifique o SRC das duas camadas.</translation></message>
<message><source>Could not be interpreted</source>
  <translation>Não pôde ser interpretada</translation></message>
<message><source>Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates correct for the errors that the sample found, and are the figures to report.</source>
  <translation>Contar os pixels de um mapa dá áreas enviesadas, porque seus erros não se compensam. As estimativas corrigem os erros que a amostra encontrou e são os valores a relatar.</translation></message>
<message><source>Counts the pixels of each class of a map and gives their true area in hectares, in any CRS.</source>
  <translation>Conta os pixels de cada classe de um mapa e fornece sua área real em hectares, em qualquer SRC.</translation></message>
<message><source>Cross-check of the accuracies, in per cent</source>
  <translation>Verificação das acurácias, em porcentagem</translation></message>
<message><source>Cross-check of the areas, in hectares</source>
  <translation>Verificação das áreas, em hectares</translation></message>
<message><source>Cross-check of the shares, in per cent</source>
  <translation>Verificação das proporções, em porcentagem</translation></message>
<message><source>Darker is more, on a scale for each. An empty cell is 0.</source>
  <translation>Mais escuro é mais, cada um em sua escala. Uma célula vazia vale 0.</translation></message>
<message><source>Date</source>
  <translation>Data</translation></message>
<message><source>Decision</source>
  <translation>Decisão</translation></message>
<message><source>Design</source>
  <translation>Delineamento</translation></message>
<message><source>Differ</source>
  <translation>Diferem</translation></message>
<message><source>Difference (percentage points)</source>
  <translation>Diferença (pontos percentuais)</translation></message>
<message><source>Difference from the estimate (%)</source>
  <translation>Diferença em relação à estimativa (%)</translation></message>
<message><source>Difference in overall accuracy</source>
  <translation>Diferença de acurácia global</translation></message>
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
<message><source>Draw sample can extend only its own stratified and simple samples. Top this pilot up with the tool that drew it, or draw a new sample with this plan's table as PLAN.</source>
  <translation>“Sortear amostra” só amplia suas próprias amostras estratificadas e simples. Amplie esta amostra-piloto com a ferramenta que a sorteou, ou sorteie uma nova amostra com a tabela deste plano em PLAN.</translation></message>
<message><source>Drawn elsewhere with chances in proportion to area</source>
  <translation>Sorteada em outra ferramenta com probabilidade proporcional à área</translation></message>
<message><source>Drawn, but not in the layer</source>
  <translation>Sorteada, mas ausente da camada</translation></message>
<message><source>Draws a probability sample of a map's pixels, to be labelled with what is really there.</source>
  <translation>Sorteia uma amostra probabilística dos pixels de um mapa, a ser rotulada com o que realmente existe no local.</translation></message>
<message><source>EVENT_PATTERN finds no event in these tile names: {names}. Change it so that it fits all.</source>
  <translation>EVENT_PATTERN não encontra evento nestes nomes de tile: {names}. Altere-o para que sirva a todos.</translation></message>
<message><source>EVENT_PATTERN is no regular expression. Give one such as ^([^_]+)_. ({cause})</source>
  <translation>EVENT_PATTERN não é uma expressão regular. Informe uma como ^([^_]+)_. ({cause})</translation></message>
<message><source>EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, or one for each in this order: {strata}.</source>
  <translation>EXPECTED_ACCURACY tem {given:,} valores, mas o número de estratos é {count:,}. Informe um só valor, ou um por estrato nesta ordem: {strata}.</translation></message>
<message><source>EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, in the order of their codes.</source>
  <translation>EXPECTED_ACCURACY tem {given} valores, mas o número de estratos do mapa é {count}. Informe um para cada, na ordem dos códigos.</translation></message>
<message><source>EXPECTED_ACCURACY was not used, because the pilot shows the errors.</source>
  <translation>EXPECTED_ACCURACY não foi usado, porque a amostra-piloto mostra os erros.</translation></message>
<message><source>Each class's share of a subregion, in per cent</source>
  <translation>Proporção de cada classe na sub-região, em porcentagem</translation></message>
<message><source>Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a GeoPackage, label it, and merge again with it as the adjudicated labels.</source>
  <translation>Cada arquivo tem um voto por unidade, e vence o rótulo mais votado. “Não interpretável” conta como uma classe na votação. Um empate fica sem rótulo e vai para os conflitos, um formulário: salve-o como GeoPackage, rotule-o e mescle de novo, informando-o como rótulos arbitrados.</translation></message>
<message><source>Each line starts at the pixel score, and is a mean over classes.</source>
  <translation>Cada linha começa na métrica por pixel e é uma média das classes.</translation></message>
<message><source>Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole subpatch positive.</source>
  <translation>Cada linha começa na métrica por pixel. Quanto menor a sensibilidade, menos pixels bastam para tornar positivo um subpatch inteiro.</translation></message>
<message><source>Each patch of {side:,} pixels a side was cut into s × s nearly equal subpatches.</source>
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
<message><source>Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend.</source>
  <translation>Cada unidade amostral é ponderada pela área que representa, como recomendam Olofsson et al. (2014).</translation></message>
<message><source>Each unit is weighted by the area that it stands for. All accuracies come from this matrix.</source>
  <translation>Cada unidade é ponderada pela área que representa. Todas as acurácias vêm desta matriz.</translation></message>
<message><source>Earlier sample to top up</source>
  <translation>Amostra anterior a ampliar</translation></message>
<message><source>Edge inside these classes</source>
  <translation>Borda dentro destas classes</translation></message>
<message><source>Edge width (pixels)</source>
  <translation>Largura da borda (pixels)</translation></message>
<message><source>Encoding of text tables</source>
  <translation>Codificação das tabelas de texto</translation></message>
<message><source>Ending of the labels' names</source>
  <translation>Sufixo dos nomes dos rótulos</translation></message>
<message><source>Ending of the predictions' names</source>
  <translation>Sufixo dos nomes das predições</translation></message>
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
<message><source>Error rates come from the pilot. An error that was not seen yet counts as up to half a unit, so that no stratum is starved. If such errors do not exist, the margin will be narrower.</source>
  <translation>As taxas de erro vêm da amostra-piloto. Um erro ainda não observado conta como até meia unidade, para que nenhum estrato fique subamostrado. Se tais erros não existirem, a margem de erro será menor.</translation></message>
<message><source>Errors</source>
  <translation>Erros</translation></message>
<message><source>Errors by class</source>
  <translation>Erros por classe</translation></message>
<message><source>Errors:</source>
  <translation>Erros:</translation></message>
<message><source>Estimate</source>
  <translation>Estimativa</translation></message>
<message><source>Estimate accuracy and area</source>
  <translation>Estimar acurácia e área</translation></message>
<message><source>Estimate ± margin</source>
  <translation>Estimativa ± margem</translation></message>
<message><source>Estimated area</source>
  <translation>Área estimada</translation></message>
<message><source>Estimated areas, with margins at {level} confidence</source>
  <translation>Áreas estimadas, com margens de erro a {level} de confiança</translation></message>
<message><source>Estimated share of the area, in per cent</source>
  <translation>Proporção estimada da área, em porcentagem</translation></message>
<message><source>Estimated shares of the area, with margins at {level} confidence</source>
  <translation>Proporções estimadas da área, com margens de erro a {level} de confiança</translation></message>
<message><source>Estimated size (ha)</source>
  <translation>Tamanho estimado (ha)</translation></message>
<message><source>Estimates a map's accuracy and the true area of each class from a labelled sample, with intervals.</source>
  <translation>Estima a acurácia de um mapa e a área real de cada classe a partir de uma amostra rotulada, com intervalos.</translation></message>
<message><source>Event</source>
  <translation>Evento</translation></message>
<message><source>Event in a tile's name</source>
  <translation>Evento no nome do tile</translation></message>
<message><source>Events</source>
  <translation>Eventos</translation></message>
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
<message><source>Every sample unit was used.</source>
  <translation>Todas as unidades amostrais foram usadas.</translation></message>
<message><source>Every setting</source>
  <translation>Todas as configurações</translation></message>
<message><source>Every stratum needs a labelled unit. Label more units or merge strata.</source>
  <translation>Todo estrato precisa de uma unidade rotulada. Rotule mais unidades ou mescle estratos.</translation></message>
<message><source>Every two readings of a unit are one pair, so a unit read three times gives three pairs.</source>
  <translation>Cada duas leituras de uma unidade formam um par; assim, uma unidade lida três vezes gera três pares.</translation></message>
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
<message><source>F1</source>
  <translation>F1</translation></message>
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
<message><source>FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige o tamanho de cada estrato em pixels, não menor que sua amostra. Adicione os pixels ou desative FPC.</translation></message>
<message><source>FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.</source>
  <translation>FPC exige o tamanho de cada estrato em pixels. Adicione os pixels ou desative FPC.</translation></message>
<message><source>FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.</source>
  <translation>FRACTION_FIELDS exige uma coluna por classe. Para a proporção de uma só classe, use TARGET_CLASS.</translation></message>
<message><source>Far away</source>
  <translation>Distante</translation></message>
<message><source>Feature {row} of '{name}' is several points, but a unit is one. Run Multipart to singleparts first.</source>
  <translation>A feição {row} de '{name}' tem vários pontos, mas uma unidade é um só. Execute antes “Multipartes para partes simples”.</translation></message>
<message><source>Fewest units in a stratum</source>
  <translation>Mínimo de unidades por estrato</translation></message>
<message><source>Figures by subregion</source>
  <translation>Resultados por sub-região</translation></message>
<message><source>File</source>
  <translation>Arquivo</translation></message>
<message><source>Files and rows</source>
  <translation>Arquivos e linhas</translation></message>
<message><source>Files not scored</source>
  <translation>Arquivos não avaliados</translation></message>
<message><source>Files read</source>
  <translation>Arquivos lidos</translation></message>
<message><source>Files that were not scored, because they are unmatched, ambiguous or unreadable: {count:,} ({files}).</source>
  <translation>Arquivos não avaliados, por estarem sem par ou serem ambíguos ou ilegíveis: {count:,} ({files}).</translation></message>
<message><source>Find sites to review</source>
  <translation>Encontrar locais a revisar</translation></message>
<message><source>Findings</source>
  <translation>Conclusões</translation></message>
<message><source>Finds how many units to label, and in which strata, to reach the precision that you need.</source>
  <translation>Calcula quantas unidades amostrais rotular, e em quais estratos, para atingir a precisão necessária.</translation></message>
<message><source>Finite population correction</source>
  <translation>Correção para população finita</translation></message>
<message><source>First map</source>
  <translation>Primeiro mapa</translation></message>
<message><source>First seen in</source>
  <translation>Primeira ocorrência</translation></message>
<message><source>Folder of blind copies</source>
  <translation>Pasta das cópias cegas</translation></message>
<message><source>Folder of cloud masks</source>
  <translation>Pasta das máscaras de nuvens</translation></message>
<message><source>Folder of labels</source>
  <translation>Pasta dos rótulos</translation></message>
<message><source>Folder of predictions</source>
  <translation>Pasta das predições</translation></message>
<message><source>For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or utf-16. If the files differ, name each, as in sample.csv:cp1252.</source>
  <translation>Para arquivos CSV que não são UTF-8: cp1252 (Europa Ocidental, Américas), cp1251, gbk ou utf-16. Se os arquivos diferirem, indique cada um, como em sample.csv:cp1252.</translation></message>
<message><source>For Neyman allocation: one for each stratum in the order of their codes, such as 70,60,90,95.</source>
  <translation>Para a alocação de Neyman: uma por estrato, na ordem dos códigos, como 70,60,90,95.</translation></message>
<message><source>For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is one patch.</source>
  <translation>Para SUBPATCHES: o tamanho dos patches do modelo, como 512. Por padrão, cada raster é um patch.</translation></message>
<message><source>For a simple random sample, run Draw sample with DESIGN=simple and SIZE={size}. For a stratified one of the same size, give it a plan's table as PLAN.</source>
  <translation>Para uma amostra aleatória simples, execute “Sortear amostra” com DESIGN=simple e SIZE={size}. Para uma estratificada do mesmo tamanho, informe a tabela de um plano em PLAN.</translation></message>
<message><source>For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between groups.</source>
  <translation>Para um estrato sem unidade rotulada: 3+4 trata os estratos 3 e 4 como um só. Separe os grupos por vírgulas.</translation></message>
<message><source>For a table. Usual names such as lat are found.</source>
  <translation>Para uma tabela. Nomes usuais, como lat, são reconhecidos.</translation></message>
<message><source>For a table. Usual names such as lon are found.</source>
  <translation>Para uma tabela. Nomes usuais, como lon, são reconhecidos.</translation></message>
<message><source>For a team, name the interpreters. Each gets a blind copy with a share of the units, and Merge labels joins the copies again. A file that holds any answer is never overwritten.</source>
  <translation>Para uma equipe, indique os intérpretes. Cada um recebe uma cópia cega com parte das unidades, e “Mesclar rótulos” reúne as cópias. Um arquivo que contém alguma resposta nunca é sobrescrito.</translation></message>
<message><source>For class_area, per cent of each class's area. For simple_random, percentage points of accuracy. If it is not set: 5.</source>
  <translation>Para class_area, porcentagem da área de cada classe. Para simple_random, pontos percentuais de acurácia. Se não for definida: 5.</translation></message>
<message><source>For fixed_size: the units in all, a pilot's included.</source>
  <translation>Para fixed_size: o total de unidades, incluídas as da amostra-piloto.</translation></message>
<message><source>For its size, the least certain area is that of {name}. More sampling would narrow it most in the stratum “{stratum}”.</source>
  <translation>Em relação ao seu tamanho, a área mais incerta é a de {name}. Amostrar mais no estrato “{stratum}” é o que mais reduziria essa incerteza.</translation></message>
<message><source>For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points.</source>
  <translation>Para overall_accuracy, em proporção: 0.01 dá uma margem de erro de cerca de 2 pontos percentuais.</translation></message>
<message><source>For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.</source>
  <translation>Nos resultados principais, os erros padrão do bootstrap diferem dos das fórmulas em até {gap}.</translation></message>
<message><source>For units drawn in clusters, such as the pixels of a plot: the column that names the cluster.</source>
  <translation>Para unidades sorteadas em conglomerados, como os pixels de uma parcela: a coluna que identifica o conglomerado.</translation></message>
<message><source>For units of unequal area that had equal chances of being drawn: the column with that area.</source>
  <translation>Para unidades de áreas desiguais que tiveram a mesma probabilidade de sorteio: a coluna com essa área.</translation></message>
<message><source>Form</source>
  <translation>Formulário</translation></message>
<message><source>Formula</source>
  <translation>Fórmula</translation></message>
<message><source>Fractional labels: a column a class</source>
  <translation>Rótulos fracionários: uma coluna por classe</translation></message>
<message><source>Fractional labels: one target class</source>
  <translation>Rótulos fracionários: uma classe-alvo</translation></message>
<message><source>From the map</source>
  <translation>Pelo mapa</translation></message>
<message><source>From the sample</source>
  <translation>Pela amostra</translation></message>
<message><source>Gap (points)</source>
  <translation>Diferença (pontos)</translation></message>
<message><source>Gets NAME.gpkg for each interpreter, with ids and places but no design or earlier labels.</source>
  <translation>Recebe um NOME.gpkg por intérprete, com ids e localizações, mas sem delineamento nem rótulos anteriores.</translation></message>
<message><source>Give a file for the strata raster as OUTPUT.</source>
  <translation>Informe em OUTPUT um arquivo para o raster de estratos.</translation></message>
<message><source>Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot sample: the plan then learns the errors from it and says how many more units each stratum needs.</source>
  <translation>Informe um mapa ou uma tabela de estratos, e as acurácias esperadas. Ou informe uma amostra-piloto rotulada: o plano obtém dela os erros e diz de quantas unidades a mais cada estrato precisa.</translation></message>
<message><source>Give classes as codes or names, with commas between them, or * for all. With a later map, give changes: 1&gt;2, Forest&gt;Crops, or Forest&gt;* for every change from forest.</source>
  <translation>Informe as classes por código ou nome, separadas por vírgulas, ou * para todas. Com um mapa posterior, informe mudanças: 1&gt;2, Floresta&gt;Lavoura, ou Floresta&gt;* para toda mudança a partir de floresta.</translation></message>
<message><source>Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for each class.</source>
  <translation>Informe PROBABILITIES, um raster com uma banda por classe, ou então LAYERS, um raster por classe.</translation></message>
<message><source>Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.</source>
  <translation>Informe uma única referência: um raster em REFERENCE ou polígonos em REFERENCE_POLYGONS.</translation></message>
<message><source>Give the MAP that the pilot was drawn from, or add that column.</source>
  <translation>Informe em MAP o mapa do qual a amostra-piloto foi sorteada ou adicione essa coluna.</translation></message>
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
<message><source>Gives the pixels' exact outlines and, unless there is a legend table, the classes on offer. Without either, the classes are the sample's own.</source>
  <translation>Fornece os contornos exatos dos pixels e, se não houver tabela de legenda, as classes oferecidas. Sem nenhum dos dois, as classes são as da própria amostra.</translation></message>
<message><source>Goes with SHOW_SIZE. By default the middle one.</source>
  <translation>Acompanha SHOW_SIZE. Por padrão, a do meio.</translation></message>
<message><source>Grids</source>
  <translation>Grades</translation></message>
<message><source>Hectares</source>
  <translation>Hectares</translation></message>
<message><source>High</source>
  <translation>Alta</translation></message>
<message><source>Highest F1 of the sweep</source>
  <translation>Maior F1 da varredura</translation></message>
<message><source>Histogram of confidence</source>
  <translation>Histograma da confiança</translation></message>
<message><source>Holds codes or class names. If empty, the column called reference.</source>
  <translation>Contém códigos ou nomes de classe. Se vazio, a coluna chamada reference.</translation></message>
<message><source>How classes were joined</source>
  <translation>Como as classes foram associadas</translation></message>
<message><source>How far round the training data counts as part of it, in metres whatever the CRS.</source>
  <translation>Até que distância o entorno dos dados de treinamento conta como parte deles, em metros, seja qual for o SRC.</translation></message>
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
<message><source>If the sample was stratified by map class, add a strata table with each class's size. Without one, the figures describe the sample, not the whole map.</source>
  <translation>Se a amostra foi estratificada por classe do mapa, adicione uma tabela de estratos com o tamanho de cada classe. Sem ela, os resultados descrevem a amostra, não o mapa inteiro.</translation></message>
<message><source>If this is a simple random or systematic sample, set DESIGN to simple.</source>
  <translation>Se esta for uma amostra aleatória simples ou sistemática, defina DESIGN como simple.</translation></message>
<message><source>Image date</source>
  <translation>Data da imagem</translation></message>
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
<message><source>In metres on the ground, whatever the CRS. A patch too near a better site is passed over.</source>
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
<message><source>In place of SUBPATCHES: the sides of square blocks. For one scene the default is 4,8,16,32,64,128.</source>
  <translation>No lugar de SUBPATCHES: os lados de blocos quadrados. Para uma cena, o padrão é 4,8,16,32,64,128.</translation></message>
<message><source>In polygons of different classes</source>
  <translation>Em polígonos de classes diferentes</translation></message>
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
<message><source>In the zone “{zone}” it is over-confident by {gap}.</source>
  <translation>Na zona “{zone}”, ele é superconfiante em {gap}.</translation></message>
<message><source>In the zone “{zone}” it is under-confident by {gap}.</source>
  <translation>Na zona “{zone}”, ele é subconfiante em {gap}.</translation></message>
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
<message><source>It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: {new:,}.</source>
  <translation>Ela amplia uma amostra anterior, cujas unidades ({earlier:,}) mantêm seus ids e rótulos. Novas unidades: {new:,}.</translation></message>
<message><source>It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst tiles. Report the whole sweep, and do not pick the best setting.</source>
  <translation>Fornece métricas conjuntas e médias dos tiles, métricas por evento, intervalos bootstrap e os piores tiles. Relate toda a varredura, sem escolher a melhor configuração.</translation></message>
<message><source>It is not clear how these files pair: {files}.</source>
  <translation>Não está claro como parear estes arquivos: {files}.</translation></message>
<message><source>It may be the same folder, if the endings of the names tell the two apart.</source>
  <translation>Pode ser a mesma pasta, se os sufixos dos nomes distinguirem os dois.</translation></message>
<message><source>It writes the highest probability of each pixel and, on request, its class, the runner-up, the margin between the two, the entropy and three confidence zones. The first band wins a tie.</source>
  <translation>Grava a maior probabilidade de cada pixel e, se solicitado, sua classe, a segunda colocada, a margem entre as duas, a entropia e três zonas de confiança. No empate, vence a primeira banda.</translation></message>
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
<message><source>Kind</source>
  <translation>Tipo</translation></message>
<message><source>Kinds of disagreement</source>
  <translation>Tipos de discordância</translation></message>
<message><source>Krippendorff's alpha</source>
  <translation>Alfa de Krippendorff</translation></message>
<message><source>Krippendorff's alpha is 1 when all readings agree and 0 when they agree as often as chance would have it. These figures come before adjudication and describe the units compared: they are not weighted by area. Interpreters who agree can still both be wrong.</source>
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
<message><source>Labelling panel</source>
  <translation>Painel de rotulagem</translation></message>
<message><source>Labels</source>
  <translation>Rótulos</translation></message>
<message><source>Labels that match no class: set aside</source>
  <translation>Rótulos sem classe correspondente: descartados</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. The plan makes up for their units.</source>
  <translation>Rótulos que indicam falta de resposta, como nuvem ou -1. O plano compensa essas unidades.</translation></message>
<message><source>Labels that mean no answer, such as cloud or -1. Their units are counted and left out.</source>
  <translation>Rótulos que indicam falta de resposta, como nuvem ou -1. Suas unidades são contadas e excluídas.</translation></message>
<message><source>Labels that override all votes, such as the labelled conflicts of earlier merges.</source>
  <translation>Rótulos que prevalecem sobre todos os votos, como os conflitos rotulados de mesclagens anteriores.</translation></message>
<message><source>Labels to leave out</source>
  <translation>Rótulos a excluir</translation></message>
<message><source>Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA.</source>
  <translation>Em entradas grandes, as linhas de base mais lentas só são calculadas a pedido: defina BUFFER_PIXELS e SOFT_SIGMA.</translation></message>
<message><source>Later map, for change strata</source>
  <translation>Mapa posterior, para estratos de mudança</translation></message>
<message><source>Latitude</source>
  <translation>Latitude</translation></message>
<message><source>Layer</source>
  <translation>Camada</translation></message>
<message><source>Least distance between sites (m)</source>
  <translation>Distância mínima entre locais (m)</translation></message>
<message><source>Leave it out, or check its CRS and ID_FIELD.</source>
  <translation>Deixe-o de fora ou verifique seu SRC e ID_FIELD.</translation></message>
<message><source>Leaves out pixels within this distance of another class of the label. By default 2, but inputs above 4 million pixels get it only if it is set.</source>
  <translation>Exclui os pixels a até esta distância de outra classe do rótulo. Por padrão, 2, mas em entradas com mais de 4 milhões de pixels só é calculada se for definida.</translation></message>
<message><source>Left out</source>
  <translation>Excluída</translation></message>
<message><source>Legend table</source>
  <translation>Tabela de legenda</translation></message>
<message><source>Legend table of the reference</source>
  <translation>Tabela de legenda da referência</translation></message>
<message><source>Limits</source>
  <translation>Limites</translation></message>
<message><source>Longitude</source>
  <translation>Longitude</translation></message>
<message><source>Look at these first: the fault may be the label's. The algorithm for one scene draws a tile's errors.</source>
  <translation>Examine estes primeiro: a falha pode ser do rótulo. O algoritmo para uma cena desenha os erros de um tile.</translation></message>
<message><source>Low</source>
  <translation>Baixa</translation></message>
<message><source>Lowered, with a warning, if it does not fit in a size that you or a formula set. A smaller stratum is taken whole.</source>
  <translation>É reduzido, com um aviso, se não couber no tamanho definido por você ou por uma fórmula. Um estrato menor é incluído por inteiro.</translation></message>
<message><source>Lowered, with a warning, if it does not fit in the sample size. A smaller stratum is taken whole.</source>
  <translation>É reduzido, com um aviso, se não couber no tamanho da amostra. Um estrato menor é incluído por inteiro.</translation></message>
<message><source>Lowest F1 of the sweep</source>
  <translation>Menor F1 da varredura</translation></message>
<message><source>MARGIN must be per cent above 0 and up to 100, such as 10.</source>
  <translation>MARGIN deve ser uma porcentagem acima de 0 e até 100, como 10.</translation></message>
<message><source>MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its size is estimated from the sample too.</source>
  <translation>MASK ou IGNORE corta os estratos, por isso a área de estudo é tratada como uma sub-região: seu tamanho também é estimado pela amostra.</translation></message>
<message><source>MCC</source>
  <translation>MCC</translation></message>
<message><source>Majority</source>
  <translation>Maioria</translation></message>
<message><source>Make reference form</source>
  <translation>Criar formulário de referência</translation></message>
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
<message><source>Map or strata</source>
  <translation>Mapa ou estratos</translation></message>
<message><source>Map value to ignore</source>
  <translation>Valor do mapa a ignorar</translation></message>
<message><source>Map values to leave out</source>
  <translation>Valores do mapa a excluir</translation></message>
<message><source>MapAssay labelling</source>
  <translation>Rotulagem do MapAssay</translation></message>
<message><source>Mapped</source>
  <translation>Mapeada</translation></message>
<message><source>Mapped against estimated area</source>
  <translation>Área mapeada × estimada</translation></message>
<message><source>Mapped against reference area</source>
  <translation>Área mapeada × de referência</translation></message>
<message><source>Mapped area</source>
  <translation>Área mapeada</translation></message>
<message><source>Mapped area by class</source>
  <translation>Área mapeada por classe</translation></message>
<message><source>Mapped class areas</source>
  <translation>Áreas mapeadas das classes</translation></message>
<message><source>Margin</source>
  <translation>Margem</translation></message>
<message><source>Margin (%)</source>
  <translation>Margem de erro (%)</translation></message>
<message><source>Margin and sample size</source>
  <translation>Margem de erro e tamanho da amostra</translation></message>
<message><source>Margin cut by about</source>
  <translation>Redução aprox. da margem</translation></message>
<message><source>Margin of overall accuracy (± points)</source>
  <translation>Margem da acurácia global (± pontos)</translation></message>
<message><source>Margin of the target class's area (± %)</source>
  <translation>Margem da área da classe-alvo (± %)</translation></message>
<message><source>Margin, % of estimate</source>
  <translation>Margem, % da estimativa</translation></message>
<message><source>Margins and intervals assume a simple random sample of clusters.</source>
  <translation>As margens de erro e os intervalos pressupõem uma amostra aleatória simples de conglomerados.</translation></message>
<message><source>Margins and intervals assume a simple random sample, and are too narrow where units lie together, as in training polygons.</source>
  <translation>As margens de erro e os intervalos pressupõem uma amostra aleatória simples, e são estreitos demais quando as unidades estão agrupadas, como em polígonos de treinamento.</translation></message>
<message><source>Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and vary from sample to sample. For a rare class the estimate's bounded limits will be wider.</source>
  <translation>As margens de erro são z vezes o erro padrão, com {level} de confiança. Valem se os pressupostos valerem, e variam de amostra para amostra. Para uma classe rara, o intervalo limitado da estimativa será mais largo.</translation></message>
<message><source>Margins of error at {level} confidence are {z:.2f} times the standard error, which for ratios was found by first-order approximation.</source>
  <translation>As margens de erro a {level} de confiança são {z:.2f} vezes o erro padrão, que, para razões, foi obtido por aproximação de primeira ordem.</translation></message>
<message><source>Margins to expect for accuracies (± percentage points)</source>
  <translation>Margens esperadas para as acurácias (± pontos percentuais)</translation></message>
<message><source>Margins to expect for areas (± % of the class's area)</source>
  <translation>Margens esperadas para as áreas (± % da área da classe)</translation></message>
<message><source>Masking the pixels below a threshold of confidence trades area for accuracy. A threshold picked because it looks best here will do a little worse on a new sample.</source>
  <translation>Mascarar os pixels abaixo de um limiar de confiança troca área por acurácia. Um limiar escolhido por parecer o melhor aqui terá desempenho um pouco pior em uma nova amostra.</translation></message>
<message><source>Matters only where the strata are given as counts of units, so that the sample tells their area.</source>
  <translation>Só importa quando os estratos são dados como contagens de unidades, caso em que sua área vem da amostra.</translation></message>
<message><source>Maximum probability</source>
  <translation>Probabilidade máxima</translation></message>
<message><source>Maximum probability and confidence</source>
  <translation>Probabilidade máxima e confiança</translation></message>
<message><source>Maximum probability, for confidence strata</source>
  <translation>Probabilidade máxima, para estratos de confiança</translation></message>
<message><source>Mean F1 score (macro)</source>
  <translation>Medida F1 média (macro)</translation></message>
<message><source>Mean confidence</source>
  <translation>Confiança média</translation></message>
<message><source>Mean confidence (%)</source>
  <translation>Confiança média (%)</translation></message>
<message><source>Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} ({level} interval: {limits}).</source>
  <translation>A confiança média é {confidence} e a acurácia é {accuracy}. Confiança menos acurácia dá {gap} (intervalo de {level}: {limits}).</translation></message>
<message><source>Mean confidence minus accuracy</source>
  <translation>Confiança média menos acurácia</translation></message>
<message><source>Mean maximum probability</source>
  <translation>Probabilidade máxima média</translation></message>
<message><source>Mean of tiles: every tile counts the same</source>
  <translation>Média dos tiles: todo tile tem o mesmo peso</translation></message>
<message><source>Mean producer's accuracy</source>
  <translation>Acurácia do produtor média</translation></message>
<message><source>Mean user's accuracy</source>
  <translation>Acurácia do usuário média</translation></message>
<message><source>Meaning</source>
  <translation>Significado</translation></message>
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
<message><source>Middle {level} of replicates</source>
  <translation>{level} centrais das réplicas</translation></message>
<message><source>More than the pilot has</source>
  <translation>Além das da amostra-piloto</translation></message>
<message><source>More units</source>
  <translation>Unidades a mais</translation></message>
<message><source>Most likely class</source>
  <translation>Classe mais provável</translation></message>
<message><source>Most probable class</source>
  <translation>Classe mais provável</translation></message>
<message><source>Most probable class by confidence zone</source>
  <translation>Classe mais provável por zona de confiança</translation></message>
<message><source>Most readings agree</source>
  <translation>A maioria das leituras concorda</translation></message>
<message><source>Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude and longitude look swapped. X must be the longitude or easting.</source>
  <translation>A maioria das unidades de '{table}' fica fora de '{name}', mas dentro se x e y forem trocados: latitude e longitude parecem invertidas. X deve ser a longitude ou a coordenada leste.</translation></message>
<message><source>Name</source>
  <translation>Nome</translation></message>
<message><source>Names the classes and, if no other strata are known, gives the strata. The class that is judged is always the most likely one.</source>
  <translation>Dá nome às classes e, se não houver outros estratos conhecidos, fornece os estratos. A classe avaliada é sempre a mais provável.</translation></message>
<message><source>Names with commas between them. Each gets a blind copy in the folder of copies.</source>
  <translation>Nomes separados por vírgulas. Cada um recebe uma cópia cega na pasta de cópias.</translation></message>
<message><source>Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in pixels.</source>
  <translation>Estreita os intervalos quando a amostra abrange boa parte do estrato. Exige os tamanhos dos estratos em pixels.</translation></message>
<message><source>Needed only if that raster has several bands.</source>
  <translation>Necessária só se esse raster tiver várias bandas.</translation></message>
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
<message><source>Next best</source>
  <translation>Segundo melhor</translation></message>
<message><source>Next, run Draw sample with this plan's table as PLAN and the pilot as EXTEND.</source>
  <translation>Em seguida, execute “Sortear amostra” com a tabela deste plano em PLAN e a amostra-piloto em EXTEND.</translation></message>
<message><source>Next, run Draw sample with this plan's table as PLAN. You can edit its column units first.</source>
  <translation>Em seguida, execute “Sortear amostra” com a tabela deste plano em PLAN. Antes, você pode editar a coluna units.</translation></message>
<message><source>Neyman</source>
  <translation>Neyman</translation></message>
<message><source>No area is expected for {classes}, so no sample can meet a margin relative to it. Choose other TARGET_CLASSES, or expect a share above 0 in some stratum.</source>
  <translation>Não se espera nenhuma área para {classes}, por isso nenhuma amostra atinge uma margem de erro relativa a ela. Escolha outras classes em TARGET_CLASSES ou preveja uma proporção acima de 0 em algum estrato.</translation></message>
<message><source>No blind copies were made, as INTERPRETERS names nobody.</source>
  <translation>Nenhuma cópia cega foi criada, pois INTERPRETERS não indica ninguém.</translation></message>
<message><source>No class in the second map</source>
  <translation>Sem classe no segundo mapa</translation></message>
<message><source>No cloud mask has this name.</source>
  <translation>Nenhuma máscara de nuvens tem este nome.</translation></message>
<message><source>No data</source>
  <translation>Sem dados</translation></message>
<message><source>No data in a band that may have had a share</source>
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
<message><source>No labelled unit, and so no figures: {names}.</source>
  <translation>Sem unidade rotulada e, portanto, sem resultados: {names}.</translation></message>
<message><source>No location</source>
  <translation>Sem localização</translation></message>
<message><source>No map class at the unit</source>
  <translation>Sem classe do mapa na unidade</translation></message>
<message><source>No map classes were given, so this report has areas but no accuracy.</source>
  <translation>Não foram informadas classes do mapa, por isso este relatório traz áreas, mas não acurácia.</translation></message>
<message><source>No node of the lattice fell on the map. Raise SIZE, or set DESIGN to simple.</source>
  <translation>Nenhum nó da malha caiu no mapa. Aumente SIZE ou defina DESIGN como simple.</translation></message>
<message><source>No pair of tiles could be scored. {cause}</source>
  <translation>Nenhum par de tiles pôde ser avaliado. {cause}</translation></message>
<message><source>No pixel has these PRIORITY classes: {codes}.</source>
  <translation>Nenhum pixel tem estas classes de PRIORITY: {codes}.</translation></message>
<message><source>No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.</source>
  <translation>Nenhum pixel do mapa está longe o bastante dos dados de treinamento. Reduza TRAINING_DISTANCE.</translation></message>
<message><source>No pixel was left out.</source>
  <translation>Nenhum pixel foi excluído.</translation></message>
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
<message><source>No unit used lies in training data or within {distance:,g} m of it.</source>
  <translation>Nenhuma unidade usada fica nos dados de treinamento ou a até {distance:,g} m deles.</translation></message>
<message><source>No unit was read twice, so agreement cannot be measured.</source>
  <translation>Nenhuma unidade foi lida duas vezes, por isso não é possível medir a concordância.</translation></message>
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
<message><source>Number of sites</source>
  <translation>Número de locais</translation></message>
<message><source>Number of strata</source>
  <translation>Número de estratos</translation></message>
<message><source>OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS.</source>
  <translation>OUTPUT_CEO exige graus, mas a amostra não tem SRC. Defina SAMPLE_CRS.</translation></message>
<message><source>OVERLAP must be per cent, from 0 to 100.</source>
  <translation>OVERLAP deve ser uma porcentagem, de 0 a 100.</translation></message>
<message><source>Of equal width, from 0 to 1. Fewer bins have narrower intervals.</source>
  <translation>De mesma largura, de 0 a 1. Com menos faixas, os intervalos são mais estreitos.</translation></message>
<message><source>Off the map</source>
  <translation>Fora do mapa</translation></message>
<message><source>Omission</source>
  <translation>Omissão</translation></message>
<message><source>On a grid in degrees or Web Mercator, a sample from another tool is taken to give each pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare the same chance.</source>
  <translation>Em uma grade em graus ou Web Mercator, supõe-se que uma amostra de outra ferramenta deu a mesma probabilidade a cada pixel, e ela é ponderada pela área da célula. Ative se ela deu a mesma probabilidade a cada hectare.</translation></message>
<message><source>On a map value to ignore</source>
  <translation>Em um valor do mapa a ignorar</translation></message>
<message><source>One HTML file that needs no connection and prints well.</source>
  <translation>Um único arquivo HTML, que dispensa conexão e fica bom impresso.</translation></message>
<message><source>One merge takes at most {files:,} files with {rows:,} rows in all.</source>
  <translation>Uma mesclagem aceita no máximo {files:,} arquivos, com {rows:,} linhas no total.</translation></message>
<message><source>One point in every {step:,} of each kind is shown.</source>
  <translation>É exibido um ponto a cada {step:,} de cada tipo.</translation></message>
<message><source>One unit could swamp these classes too: {classes}.</source>
  <translation>Uma só unidade também poderia distorcer muito estas classes: {classes}.</translation></message>
<message><source>One value, or one for each stratum in the order of their codes or of the table's rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's column, else about 80, or 50 for simple_random.</source>
  <translation>Um valor, ou um por estrato na ordem dos códigos ou das linhas da tabela, como 70,60,90,95. Proporções ou porcentagens. Se não for definida: a coluna da tabela; senão, cerca de 80, ou 50 para simple_random.</translation></message>
<message><source>Only a stratified or simple sample from Draw sample can be extended, and '{name}' is not one. Draw a new sample instead.</source>
  <translation>Só é possível ampliar uma amostra estratificada ou simples de “Sortear amostra”, e '{name}' não é uma delas. Sorteie uma nova amostra.</translation></message>
<message><source>Only one raster is georeferenced. They have the same size and were matched pixel by pixel.</source>
  <translation>Só um dos rasters é georreferenciado. Eles têm o mesmo tamanho e foram alinhados pixel a pixel.</translation></message>
<message><source>Only skipped units are left: {count:,}</source>
  <translation>Restam só unidades puladas: {count:,}</translation></message>
<message><source>Only the classes that occur in the sample are on offer. For all of them, give MAP or LEGEND.</source>
  <translation>Só são oferecidas as classes que ocorrem na amostra. Para ter todas, informe MAP ou LEGEND.</translation></message>
<message><source>Only the first is right</source>
  <translation>Só o primeiro acerta</translation></message>
<message><source>Only the first {shown:,} of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aqui aparecem só os primeiros {shown:,} de {total:,} itens. A saída JSON traz todos.</translation></message>
<message><source>Only the map has these classes, so all their pixels count as errors: {classes}. If one is no class, list it in IGNORE. If the reference calls it something else, give it a group in LEGEND.</source>
  <translation>Só o mapa tem estas classes, por isso todos os seus pixels contam como erros: {classes}. Se alguma não for uma classe, liste-a em IGNORE. Se tiver outro nome na referência, dê-lhe um grupo em LEGEND.</translation></message>
<message><source>Only the reference has these classes, so all their pixels count as errors: {classes}. If one is no class, such as cloud, list it in REFERENCE_IGNORE. If the map calls it something else, give it a group in REFERENCE_LEGEND.</source>
  <translation>Só a referência tem estas classes, por isso todos os seus pixels contam como erros: {classes}. Se alguma não for uma classe, como nuvem, liste-a em REFERENCE_IGNORE. Se tiver outro nome no mapa, dê-lhe um grupo em REFERENCE_LEGEND.</translation></message>
<message><source>Only the second is right</source>
  <translation>Só o segundo acerta</translation></message>
<message><source>Only the selected or filtered features of '{name}' were used. If it is a sample, the figures are right only if those features are the whole design.</source>
  <translation>Foram usadas só as feições selecionadas ou filtradas de '{name}'. Se for uma amostra, os resultados só estão corretos se essas feições formarem todo o delineamento.</translation></message>
<message><source>Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.</source>
  <translation>Aqui aparecem só os {shown:,} maiores itens de {total:,}. A saída JSON traz todos.</translation></message>
<message><source>Only the {shown:,} strata of {total:,} that add most are shown.</source>
  <translation>São exibidos só os {shown:,} estratos, de {total:,}, que mais contribuem.</translation></message>
<message><source>Or reference polygons</source>
  <translation>Ou polígonos de referência</translation></message>
<message><source>Or: a raster for each class</source>
  <translation>Ou: um raster por classe</translation></message>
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
<message><source>Overall accuracy</source>
  <translation>Acurácia global</translation></message>
<message><source>Overall accuracy (%)</source>
  <translation>Acurácia global (%)</translation></message>
<message><source>Overall accuracy, weighted by area</source>
  <translation>Acurácia global, ponderada por área</translation></message>
<message><source>Overall accuracy, with {level} margin</source>
  <translation>Acurácia global, com margem de erro a {level} de confiança</translation></message>
<message><source>Overall accuracy: {value:.1%}</source>
  <translation>Acurácia global: {value:.1%}</translation></message>
<message><source>Overall accuracy: {value:.1%} ± {margin:.1%}</source>
  <translation>Acurácia global: {value:.1%} ± {margin:.1%}</translation></message>
<message><source>PLAN asks for more units than these strata have pixels, so they are capped: {strata}.</source>
  <translation>PLAN pede mais unidades do que o número de pixels destes estratos, por isso ficam restritos a ele: {strata}.</translation></message>
<message><source>PLAN asks for no units. Fill in its column units.</source>
  <translation>PLAN não pede nenhuma unidade. Preencha sua coluna units.</translation></message>
<message><source>PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them out of the population with IGNORE.</source>
  <translation>PLAN não dá unidades a estes estratos do mapa: {strata}. Adicione-os ao plano ou exclua-os da população com IGNORE.</translation></message>
<message><source>PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's strata are: {strata}.</source>
  <translation>PLAN indica o estrato '{name}', que não existe no mapa ou aparece duas vezes no plano. Os estratos do mapa são: {strata}.</translation></message>
<message><source>PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.</source>
  <translation>PLAN exige {units:,} unidades, mais que SIZE. Deixe SIZE vazio ou edite o plano.</translation></message>
<message><source>POSITIVE does not turn a THRESHOLD round. Clear POSITIVE and, if low values are positive, set THRESHOLD_DIRECTION to below.</source>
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
<message><source>Patches</source>
  <translation>Manchas</translation></message>
<message><source>Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel centre deep inside its patch.</source>
  <translation>As manchas são ordenadas pela dúvida: área vezes (1 menos a confiança média). Cada local é um centro de pixel bem no interior de sua mancha.</translation></message>
<message><source>Patches under {area:,g} ha were left out: {count:,}.</source>
  <translation>Manchas com menos de {area:,g} ha foram excluídas: {count:,}.</translation></message>
<message><source>Per cent of the sample</source>
  <translation>Porcentagem da amostra</translation></message>
<message><source>Per cent of the total</source>
  <translation>Porcentagem do total</translation></message>
<message><source>Perfect calibration</source>
  <translation>Calibração perfeita</translation></message>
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
<message><source>Points, or a table with a row a unit. A sample from Draw sample brings its own design.</source>
  <translation>Pontos, ou uma tabela com uma linha por unidade amostral. Uma amostra de “Sortear amostra” traz seu próprio delineamento.</translation></message>
<message><source>Polygons</source>
  <translation>Polígonos</translation></message>
<message><source>Polygons by which each class is split. Pixels in none get strata of their own.</source>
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
<message><source>Prediction and label were each aggregated over their own valid pixels. The verdicts went back to the pixels, and scores count the pixels that are valid in both.</source>
  <translation>A predição e o rótulo foram agregados, cada um, sobre seus próprios pixels válidos. As classes resultantes voltaram aos pixels, e as métricas contam os pixels válidos em ambos.</translation></message>
<message><source>Prediction values to leave out</source>
  <translation>Valores da predição a excluir</translation></message>
<message><source>Priority classes</source>
  <translation>Classes prioritárias</translation></message>
<message><source>Priority, then majority</source>
  <translation>Prioridade, depois maioria</translation></message>
<message><source>Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, is left out, and so are pixels that are 0 in every band.</source>
  <translation>As probabilidades podem ir de 0 a 1, 100, 255 ou 10000. Uma banda chamada label, como no Dynamic World, é excluída, assim como os pixels com 0 em todas as bandas.</translation></message>
<message><source>Probability breaks</source>
  <translation>Quebras de probabilidade</translation></message>
<message><source>Probability layers</source>
  <translation>Camadas de probabilidade</translation></message>
<message><source>Producer's</source>
  <translation>Produtor</translation></message>
<message><source>Producer's accuracy</source>
  <translation>Acurácia do produtor</translation></message>
<message><source>Producer's accuracy (%)</source>
  <translation>Acurácia do produtor (%)</translation></message>
<message><source>Progress</source>
  <translation>Progresso</translation></message>
<message><source>Proportional</source>
  <translation>Proporcional</translation></message>
<message><source>QGIS cannot show a GeoPackage that has a code such as %20 in its path. To see '{path}', first rename it or its folder.</source>
  <translation>O QGIS não consegue exibir um GeoPackage cujo caminho contém um código como %20. Para ver '{path}', primeiro renomeie o arquivo ou sua pasta.</translation></message>
<message><source>Quantity</source>
  <translation>Quantidade</translation></message>
<message><source>REFERENCE_IGNORE lists '{word}', which is neither a number nor a name in the reference's legend. Give codes with commas between them, such as 0,255.</source>
  <translation>REFERENCE_IGNORE lista '{word}', que não é um número nem um nome da legenda da referência. Informe códigos separados por vírgulas, como 0,255.</translation></message>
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
<message><source>Rare classes, such as forest loss. What the map missed of them mostly lies close by.</source>
  <translation>Classes raras, como perda de floresta. O que o mapa omitiu delas costuma estar por perto.</translation></message>
<message><source>Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are counted and left out.</source>
  <translation>Rasters que diferem em SRC, tamanho de célula ou extensão são comparados na grade da referência, por vizinho mais próximo. Polígonos são sobrepostos à grade do mapa. Pixels válidos em apenas um dos lados são contados e excluídos.</translation></message>
<message><source>Raw accuracy: units that agree</source>
  <translation>Acurácia bruta: unidades que concordam</translation></message>
<message><source>Raw and weighted accuracy differ because units stand for unequal areas, and only the weighted one describes the map.</source>
  <translation>As acurácias bruta e ponderada diferem porque as unidades representam áreas desiguais, e só a ponderada descreve o mapa.</translation></message>
<message><source>Read once</source>
  <translation>Lida uma vez</translation></message>
<message><source>Reading a raster needs GDAL. Install the package gdal (conda) or python3-gdal (Linux), then restart Python.</source>
  <translation>A leitura de rasters exige o GDAL. Instale o pacote gdal (conda) ou python3-gdal (Linux) e reinicie o Python.</translation></message>
<message><source>Reading in the earlier file</source>
  <translation>Leitura no arquivo anterior</translation></message>
<message><source>Reading in the later file</source>
  <translation>Leitura no arquivo posterior</translation></message>
<message><source>Readings</source>
  <translation>Leituras</translation></message>
<message><source>Reason</source>
  <translation>Motivo</translation></message>
<message><source>Recall</source>
  <translation>Revocação</translation></message>
<message><source>Recall, pixel by pixel</source>
  <translation>Revocação, pixel a pixel</translation></message>
<message><source>Record of this run</source>
  <translation>Registro desta execução</translation></message>
<message><source>Reference</source>
  <translation>Referência</translation></message>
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
<message><source>Repeat</source>
  <translation>Repetição</translation></message>
<message><source>Repeats: only the first reading counts</source>
  <translation>Repetições: só a primeira leitura conta</translation></message>
<message><source>Report</source>
  <translation>Relatório</translation></message>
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
<message><source>Rows set aside because their id is no unit's: {count:,} ({ids}).</source>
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
<message><source>Runner-up class</source>
  <translation>Segunda classe mais provável</translation></message>
<message><source>SEPAL's map_area can be pixels or hectares. Say which in STRATA_SIZE_UNIT.</source>
  <translation>O map_area do SEPAL pode estar em pixels ou hectares. Indique qual em STRATA_SIZE_UNIT.</translation></message>
<message><source>SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a pilot's units count towards SIZE. Raise SIZE.</source>
  <translation>SIZE é {size:,}, mas são necessárias pelo menos {fewest:,} unidades: todo estrato precisa de uma, e as da amostra-piloto contam em SIZE. Aumente SIZE.</translation></message>
<message><source>SIZE is {size:,}, but each of the {count:,} strata needs a unit. Raise SIZE, leave values out with IGNORE, or set DESIGN to simple.</source>
  <translation>SIZE é {size:,}, mas cada um dos {count:,} estratos precisa de uma unidade. Aumente SIZE, exclua valores com IGNORE ou defina DESIGN como simple.</translation></message>
<message><source>SKIP_STRATA leaves no labelled unit. List fewer strata.</source>
  <translation>SKIP_STRATA não deixa nenhuma unidade rotulada. Liste menos estratos.</translation></message>
<message><source>SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.</source>
  <translation>SUBPATCHES e BLOCK_PIXELS aceitam números inteiros a partir de 1, como 4,8,16.</translation></message>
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
<message><source>Saved unit {unit}: {name}</source>
  <translation>Unidade {unit} salva: {name}</translation></message>
<message><source>Saves units where the sample holds much of a stratum. Turn it on in the estimate too.</source>
  <translation>Poupa unidades quando a amostra abrange boa parte de um estrato. Ative-a também na estimativa.</translation></message>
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
<message><source>Second choice</source>
  <translation>Segunda opção</translation></message>
<message><source>Second map</source>
  <translation>Segundo mapa</translation></message>
<message><source>Second map class (instead of a map)</source>
  <translation>Classe do segundo mapa (em vez de um mapa)</translation></message>
<message><source>Second map's overall accuracy minus the first's</source>
  <translation>Acurácia global do segundo mapa menos a do primeiro</translation></message>
<message><source>Second minus first</source>
  <translation>Segundo menos primeiro</translation></message>
<message><source>Seed</source>
  <translation>Semente</translation></message>
<message><source>Seed of the sample</source>
  <translation>Semente da amostra</translation></message>
<message><source>Seed used</source>
  <translation>Semente usada</translation></message>
<message><source>Seed: {seed}</source>
  <translation>Semente: {seed}</translation></message>
<message><source>Sensitivities (%)</source>
  <translation>Sensibilidades (%)</translation></message>
<message><source>Sensitivity to show in detail (%)</source>
  <translation>Sensibilidade a detalhar (%)</translation></message>
<message><source>Sensitivity {sensitivity:g}%</source>
  <translation>Sensibilidade de {sensitivity:g}%</translation></message>
<message><source>Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has these: {questions}.</source>
  <translation>Defina em LABEL_FIELD a pergunta a mesclar, ou palavras que só ela contém. '{table}' tem estas: {questions}.</translation></message>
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
<message><source>Shift</source>
  <translation>Deslocamento</translation></message>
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
<message><source>Sizes and sensitivities describe the model under different conditions. Report the whole sweep, and do not pick the best.</source>
  <translation>Tamanhos e sensibilidades descrevem o modelo em condições diferentes. Relate toda a varredura, sem escolher o melhor resultado.</translation></message>
<message><source>Skip (Enter)</source>
  <translation>Pular (Enter)</translation></message>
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
<message><source>Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the raster's CRS and nodata, or set SPACING to 0.</source>
  <translation>Alguns pixels incertos ficam fora da Terra, por isso não é possível medir SPACING. Verifique o SRC e o valor sem dados do raster, ou defina SPACING como 0.</translation></message>
<message><source>Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS.</source>
  <translation>Algumas unidades ficam fora da Terra. Verifique o SRC da amostra ou defina SAMPLE_CRS.</translation></message>
<message><source>Splits a map's classes into strata that set apart the places where errors are likely, so that fewer labels give the same precision.</source>
  <translation>Divide as classes de um mapa em estratos que separam os lugares onde os erros são prováveis, para obter a mesma precisão com menos rótulos.</translation></message>
<message><source>Spread sites across classes</source>
  <translation>Distribuir os locais entre as classes</translation></message>
<message><source>Standard error</source>
  <translation>Erro padrão</translation></message>
<message><source>Standard error of overall accuracy</source>
  <translation>Erro padrão da acurácia global</translation></message>
<message><source>Standard error of the overall accuracy</source>
  <translation>Erro padrão da acurácia global</translation></message>
<message><source>Standard errors assume a simple random sample of clusters.</source>
  <translation>Os erros padrão pressupõem uma amostra aleatória simples de conglomerados.</translation></message>
<message><source>Standard errors assume a simple random sample.</source>
  <translation>Os erros padrão pressupõem uma amostra aleatória simples.</translation></message>
<message><source>Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).</source>
  <translation>Os erros padrão foram verificados com o bootstrap reescalonado de Rao and Wu (1988), que reamostrou as unidades de seleção dentro dos estratos, quando existentes (réplicas: {replicates:,}; semente: {seed}).</translation></message>
<message><source>Strata</source>
  <translation>Estratos</translation></message>
<message><source>Strata for sampling</source>
  <translation>Estratos para amostragem</translation></message>
<message><source>Strata of under {least} pixels: {count:,}. They take labels but add little; to avoid them, split fewer classes or use fewer options.</source>
  <translation>Estratos com menos de {least} pixels: {count:,}. Eles consomem rótulos, mas acrescentam pouco; para evitá-los, divida menos classes ou use menos opções.</translation></message>
<message><source>Strata raster</source>
  <translation>Raster de estratos</translation></message>
<message><source>Strata table</source>
  <translation>Tabela de estratos</translation></message>
<message><source>Strata table (instead of a map)</source>
  <translation>Tabela de estratos (em vez de um mapa)</translation></message>
<message><source>Strata table: size column</source>
  <translation>Tabela de estratos: coluna do tamanho</translation></message>
<message><source>Strata table: stratum column</source>
  <translation>Tabela de estratos: coluna do estrato</translation></message>
<message><source>Strata table: unit of the size column</source>
  <translation>Tabela de estratos: unidade de medida do tamanho</translation></message>
<message><source>Strata to leave out</source>
  <translation>Estratos a excluir</translation></message>
<message><source>Strata to merge</source>
  <translation>Estratos a mesclar</translation></message>
<message><source>Strata were left out: {strata}. The estimates do not cover their {share:.3g}% of the area.</source>
  <translation>Estratos excluídos: {strata}. As estimativas não abrangem sua parte da área, de {share:.3g}%.</translation></message>
<message><source>Strata were merged: {name}. The estimates assume that the map is equally accurate in them.</source>
  <translation>Estratos mesclados: {name}. As estimativas pressupõem que o mapa tem a mesma acurácia neles.</translation></message>
<message><source>Stratified samples each class apart, so rare ones get enough units. Simple ignores the classes. Systematic is a regular lattice with a random start.</source>
  <translation>A opção stratified amostra cada classe à parte, para que as raras tenham unidades suficientes. A opção simple ignora as classes. A opção systematic é uma malha regular com início aleatório.</translation></message>
<message><source>Stratum</source>
  <translation>Estrato</translation></message>
<message><source>Study area</source>
  <translation>Área de estudo</translation></message>
<message><source>Subpatches a side</source>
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
<message><source>Subregions as polygons, instead of a column.</source>
  <translation>Sub-regiões como polígonos, em vez de uma coluna.</translation></message>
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
<message><source>Summary</source>
  <translation>Resumo</translation></message>
<message><source>TARGET_CLASS is '{name}', but the map's classes are: {classes}.</source>
  <translation>TARGET_CLASS é '{name}', mas as classes do mapa são: {classes}.</translation></message>
<message><source>TARGET_CLASSES names '{name}', which is no class of the map. The classes are: {classes}.</source>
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
<message><source>The area assessed was {area}.</source>
  <translation>A área avaliada foi de {area}.</translation></message>
<message><source>The areas are those of the pixels that are valid in both the map and the reference.</source>
  <translation>As áreas são as dos pixels válidos tanto no mapa quanto na referência.</translation></message>
<message><source>The areas are those of the reference classes.</source>
  <translation>As áreas são as das classes de referência.</translation></message>
<message><source>The areas differ most for {name}: the map shows {mapped} and the reference {reference}.</source>
  <translation>As áreas diferem mais em {name}: o mapa mostra {mapped} e a referência, {reference}.</translation></message>
<message><source>The band of the map that holds the classes.</source>
  <translation>A banda do mapa que contém as classes.</translation></message>
<message><source>The band that holds the later classes; the first if empty.</source>
  <translation>A banda que contém as classes posteriores; se vazio, a primeira.</translation></message>
<message><source>The band that holds the reference classes; the first if empty.</source>
  <translation>A banda que contém as classes de referência; se vazio, a primeira.</translation></message>
<message><source>The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the pixels. It may be a mosaic of different scales, or include a label band. If the probabilities need not add up, set SCALE.</source>
  <translation>As bandas de '{name}' somam {certain:g} em alguns lugares, mas não em {share:.0%} dos pixels. Pode ser um mosaico de escalas diferentes ou incluir uma banda de rótulo. Se a soma das probabilidades não precisa fechar, defina SCALE.</translation></message>
<message><source>The bands of '{name}' mostly add up to between {low:.5g} and {high:.5g}, and not to 1, 100, 255 or 10000. They may be logits or votes, include a label band, or lack a class. If they are probabilities that need not add up, such as a median over time, set SCALE.</source>
  <translation>As bandas de '{name}' somam, em geral, entre {low:.5g} e {high:.5g}, e não 1, 100, 255 ou 10000. Podem ser logits ou votos, incluir uma banda de rótulo ou estar sem uma classe. Se forem probabilidades cuja soma não precisa fechar, como uma mediana temporal, defina SCALE.</translation></message>
<message><source>The bands to use, such as 1,2,3. By default all, except one that is named label.</source>
  <translation>As bandas a usar, como 1,2,3. Por padrão, todas, exceto a que se chamar label.</translation></message>
<message><source>The bootstrap has only {count} tiles or events to draw from, so its intervals are likely to be too narrow.</source>
  <translation>O bootstrap tem só {count} tiles ou eventos para sortear, por isso seus intervalos tendem a ser estreitos demais.</translation></message>
<message><source>The buffer baseline leaves out pixels near another class of the label. The soft label blurs the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms and may differ from the paper's. All scores measure agreement with the label, and are no estimate of true accuracy or area.</source>
  <translation>A linha de base com buffer exclui os pixels próximos de outra classe do rótulo. O rótulo suavizado desfoca as classes do rótulo com uma gaussiana e soma contagens fuzzy. Ambas são formas próprias do MapAssay e podem diferir das do artigo. Todas as métricas medem a concordância com o rótulo e não estimam a acurácia nem a área reais.</translation></message>
<message><source>The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.</source>
  <translation>O buffer não contém nenhum pixel. Verifique BUFFER_CLASSES, BUFFER_INTO e BUFFER_PIXELS.</translation></message>
<message><source>The buffer is the pixels of {into} within {distance:g} px of {names}.</source>
  <translation>O buffer é formado pelos pixels de {into} a até {distance:g} px de {names}.</translation></message>
<message><source>The buffer leaves out {share} of the scored pixels.</source>
  <translation>O buffer exclui {share} dos pixels avaliados.</translation></message>
<message><source>The calibration error has the usual interval, with its lower limit lowered by the error expected from noise. The verdict rests on the interval of the overall gap. It names a zone or class only if its interval excludes 0 after allowing for their number (Bonferroni).</source>
  <translation>O erro de calibração tem o intervalo usual, com o limite inferior reduzido pelo erro esperado do ruído. O veredito se baseia no intervalo da diferença global. Ele só cita uma zona ou classe se o intervalo dela excluir 0 após a correção pelo número de zonas ou classes (Bonferroni).</translation></message>
<message><source>The cells of the map and the reference coincide but their extents differ, so they were compared where they overlap, with no resampling.</source>
  <translation>As células do mapa e da referência coincidem, mas as extensões diferem; por isso, foram comparados onde se sobrepõem, sem reamostragem.</translation></message>
<message><source>The charts show some of the sensitivities. The table of settings has all.</source>
  <translation>Os gráficos mostram algumas das sensibilidades. A tabela de configurações traz todas.</translation></message>
<message><source>The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.</source>
  <translation>Os códigos de classe são grandes demais para um GeoTIFF. Recodifique-os ou deixe as saídas raster vazias.</translation></message>
<message><source>The classes are the changes from '{earlier}' to '{later}', where both have a class.</source>
  <translation>As classes são as mudanças de '{earlier}' para '{later}', onde ambos têm classe.</translation></message>
<message><source>The classes take turns, each with its best patch left.</source>
  <translation>As classes se revezam, cada uma com sua melhor mancha restante.</translation></message>
<message><source>The classes that are taken as right, in any CRS and on any grid.</source>
  <translation>As classes tomadas como corretas, em qualquer SRC e em qualquer grade.</translation></message>
<message><source>The classifier is miscalibrated in part of its range, though no gap shows on average.</source>
  <translation>O classificador está mal calibrado em parte de sua faixa de valores, embora não haja diferença na média.</translation></message>
<message><source>The classifier is over-confident in one range and under-confident in another.</source>
  <translation>O classificador é superconfiante em uma faixa e subconfiante em outra.</translation></message>
<message><source>The classifier is over-confident: it is right less often than it says.</source>
  <translation>O classificador é superconfiante: acerta menos do que diz.</translation></message>
<message><source>The classifier is under-confident: it is right more often than it says.</source>
  <translation>O classificador é subconfiante: acerta mais do que diz.</translation></message>
<message><source>The classifier most often wavers between {first} and {second}.</source>
  <translation>O classificador hesita com mais frequência entre {first} e {second}.</translation></message>
<message><source>The classifier's probability for the class that it chose. 0 counts as no data.</source>
  <translation>A probabilidade que o classificador deu à classe escolhida. 0 conta como sem dados.</translation></message>
<message><source>The classifier's probability for the class that it chose. Pixels with none get strata of their own.</source>
  <translation>A probabilidade que o classificador deu à classe escolhida. Pixels sem ela formam estratos próprios.</translation></message>
<message><source>The cluster '{name}' has units in several strata. Give the stratum in which each cluster was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN to simple.</source>
  <translation>O conglomerado '{name}' tem unidades em vários estratos. Informe o estrato em que cada conglomerado foi sorteado (STRATUM_FIELD), com ids de conglomerado que não se repitam entre estratos, ou defina DESIGN como simple.</translation></message>
<message><source>The code of the class that comes second.</source>
  <translation>O código da classe que fica em segundo lugar.</translation></message>
<message><source>The code of the class with the highest probability.</source>
  <translation>O código da classe com a maior probabilidade.</translation></message>
<message><source>The codes in CLASSES are too large for a raster. Give at most nine digits.</source>
  <translation>Os códigos em CLASSES são grandes demais para um raster. Use no máximo nove dígitos.</translation></message>
<message><source>The column '{column}' has more than {limit:,} different values. As REFERENCE_FIELD, choose the column with the classes.</source>
  <translation>A coluna '{column}' tem mais de {limit:,} valores diferentes. Em REFERENCE_FIELD, escolha a coluna com as classes.</translation></message>
<message><source>The column '{column}' has text that is too long for '{path}'. End it in .gpkg or .csv.</source>
  <translation>A coluna '{column}' tem texto longo demais para '{path}'. Use a extensão .gpkg ou .csv.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.</source>
  <translation>A coluna '{column}' contém proporções, não classes. Escolha uma coluna de classes em REFERENCE_FIELD.</translation></message>
<message><source>The column '{column}' holds shares, not classes. Name the class that they are shares of in TARGET_CLASS.</source>
  <translation>A coluna '{column}' contém proporções, não classes. Indique em TARGET_CLASS a classe a que elas se referem.</translation></message>
<message><source>The column '{column}' of '{table}' looks as if it is in {unit}, not hectares. Set STRATA_SIZE_UNIT, or rename the column.</source>
  <translation>A coluna '{column}' de '{table}' parece estar em {unit}, não em hectares. Defina STRATA_SIZE_UNIT ou renomeie a coluna.</translation></message>
<message><source>The column '{column}' shows strata that are not the map's classes, so the map cannot give their sizes. Give STRATA or STRATA_TABLE. To use the map's classes anyway, set DESIGN to stratified.</source>
  <translation>A coluna '{column}' mostra estratos que não são as classes do mapa, por isso o mapa não pode fornecer seus tamanhos. Informe STRATA ou STRATA_TABLE. Para usar as classes do mapa mesmo assim, defina DESIGN como stratified.</translation></message>
<message><source>The column '{column}' shows strata that are not the map's classes, so the map cannot give their sizes. Give STRATA_TABLE, or the raster of those strata as MAP.</source>
  <translation>A coluna '{column}' mostra estratos que não são as classes do mapa, por isso o mapa não pode fornecer seus tamanhos. Informe STRATA_TABLE ou o raster desses estratos em MAP.</translation></message>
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
<message><source>The column with each unit's class in a second map.</source>
  <translation>A coluna com a classe de cada unidade em um segundo mapa.</translation></message>
<message><source>The column with each unit's mapped class. A column called map or map_class is found by itself.</source>
  <translation>A coluna com a classe mapeada de cada unidade. Uma coluna chamada map ou map_class é encontrada automaticamente.</translation></message>
<message><source>The column with each unit's stratum. By default a column called stratum, else the map class.</source>
  <translation>A coluna com o estrato de cada unidade. Por padrão, a coluna chamada stratum; senão, a classe do mapa.</translation></message>
<message><source>The column with the labels. For a Collect Earth Online export with several questions, the question, or words that only it has.</source>
  <translation>A coluna com os rótulos. Para uma exportação do Collect Earth Online com várias perguntas, a pergunta, ou palavras que só ela contém.</translation></message>
<message><source>The column with the sizes, if it is not called pixels or area_ha.</source>
  <translation>A coluna com os tamanhos, se não se chamar pixels nem area_ha.</translation></message>
<message><source>The column with the true class, as a code or a name. Units where it is empty are counted and left out.</source>
  <translation>A coluna com a classe verdadeira, como código ou nome. As unidades em que está vazia são contadas e excluídas.</translation></message>
<message><source>The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; expected_share, the part of each stratum that really is the target class; and map_class, where strata subdivide the map's classes.</source>
  <translation>As colunas stratum e pixels ou area_ha. Opcionais: expected_users_accuracy; expected_share, a parte de cada estrato que realmente é da classe-alvo; e map_class, quando os estratos subdividem as classes do mapa.</translation></message>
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
<message><source>The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.</source>
  <translation>A borda não contém nenhum pixel. Verifique EDGE_CLASSES e EDGE_PIXELS.</translation></message>
<message><source>The edge is the pixels of {names} within {distance:g} px of another class.</source>
  <translation>A borda é formada pelos pixels de {names} a até {distance:g} px de outra classe.</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which extends the estimators of Stehman (2014) to such units.</source>
  <translation>A matriz de erros foi expressa em proporções de área (Olofsson et al. 2014), e as áreas das classes e as acurácias global, do usuário e do produtor foram estimadas como razões de totais estimados, o que estende a tais unidades os estimadores de Stehman (2014).</translation></message>
<message><source>The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas and overall, user's and producer's accuracy were estimated with the estimators of Stehman (2014), which allow strata to differ from the map classes.</source>
  <translation>A matriz de erros foi expressa em proporções de área (Olofsson et al. 2014), e as áreas das classes e as acurácias global, do usuário e do produtor foram estimadas com os estimadores de Stehman (2014), que admitem estratos diferentes das classes do mapa.</translation></message>
<message><source>The error matrix was expressed in proportions of area, and class areas and overall, user's and producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. (2014), in the general form of Stehman (2014).</source>
  <translation>A matriz de erros foi expressa em proporções de área, e dela foram estimadas as áreas das classes e as acurácias global, do usuário e do produtor, com os estimadores estratificados de Olofsson et al. (2014), na forma geral de Stehman (2014).</translation></message>
<message><source>The errors assumed make these classes over twice as large as the map shows: {classes}. If they are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.</source>
  <translation>Os erros supostos deixam estas classes com mais do dobro da área que o mapa mostra: {classes}. Se não for o caso, a amostra é pequena demais. Verifique o que se espera dos estratos grandes ou use PILOT.</translation></message>
<message><source>The estimates do not cover these strata, which were left out: {names}.</source>
  <translation>As estimativas não abrangem estes estratos, que foram excluídos: {names}.</translation></message>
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
<message><source>The first map is more accurate than the second.</source>
  <translation>O primeiro mapa é mais acurado que o segundo.</translation></message>
<message><source>The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.</source>
  <translation>Aqui aparecem os primeiros {shown:,} de {total:,}. A camada e a saída JSON trazem todos.</translation></message>
<message><source>The first {shown} of {count:,} are shown. The JSON file has all.</source>
  <translation>São exibidos os primeiros {shown} de {count:,}. O arquivo JSON traz todos.</translation></message>
<message><source>The floors add up to more than the limit of {limit:,} units. Lower MIN_PER_STRATUM.</source>
  <translation>A soma dos mínimos ultrapassa o limite de {limit:,} unidades. Reduza MIN_PER_STRATUM.</translation></message>
<message><source>The folder '{path}' cannot be read. Check the path. ({cause})</source>
  <translation>Não é possível ler a pasta '{path}'. Verifique o caminho. ({cause})</translation></message>
<message><source>The form offers the classes by name and hides what the map says. Its style shows each pixel's outline and whether it is done. Once it is labelled, give it to Estimate accuracy and area.</source>
  <translation>O formulário oferece as classes pelo nome e oculta o que o mapa diz. Seu estilo mostra o contorno de cada pixel e se ele está concluído. Depois de rotulado, informe-o em “Estimar acurácia e área”.</translation></message>
<message><source>The form to label</source>
  <translation>O formulário a rotular</translation></message>
<message><source>The formula gives a size of {size:,}. It was raised to {fewest:,}, because each stratum needs two units to show its variance.</source>
  <translation>A fórmula dá um tamanho de {size:,}. Ele foi elevado para {fewest:,}, porque cada estrato precisa de duas unidades para se estimar sua variância.</translation></message>
<message><source>The formula holds if you draw a simple random sample instead. {remedy}</source>
  <translation>A fórmula vale se, em vez disso, você sortear uma amostra aleatória simples. {remedy}</translation></message>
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
<message><source>The interpreters' copies need a folder. Set OUTPUT_FOLDER.</source>
  <translation>As cópias dos intérpretes precisam de uma pasta. Defina OUTPUT_FOLDER.</translation></message>
<message><source>The interval holds 0, but also gaps of over {gap:g} points. Label more units to narrow it.</source>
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
<message><source>The last row or column of '{table}' adds up the others, so it was read as totals.</source>
  <translation>A última linha ou coluna de '{table}' é a soma das outras, por isso foi lida como totais.</translation></message>
<message><source>The layer '{name}' has unsaved edits, and an output would replace its file. Save them, and choose another file.</source>
  <translation>A camada '{name}' tem edições não salvas, e uma saída substituiria seu arquivo. Salve-as e escolha outro arquivo.</translation></message>
<message><source>The layer '{name}' is damaged or incomplete. Copy it again, or restore it. ({cause})</source>
  <translation>A camada '{name}' está danificada ou incompleta. Copie-a de novo ou restaure-a. ({cause})</translation></message>
<message><source>The level of all intervals, in per cent.</source>
  <translation>O nível de todos os intervalos, em porcentagem.</translation></message>
<message><source>The lists differ in length: {lengths}. Give one value for each unit.</source>
  <translation>As listas têm tamanhos diferentes: {lengths}. Informe um valor por unidade.</translation></message>
<message><source>The map '{name}' changed while it was read. Run this again.</source>
  <translation>O mapa '{name}' mudou durante a leitura. Execute de novo.</translation></message>
<message><source>The map '{name}' has more than {limit:,} different values, so it looks continuous. Reclassify it first.</source>
  <translation>O mapa '{name}' tem mais de {limit:,} valores diferentes e parece contínuo. Reclassifique-o antes.</translation></message>
<message><source>The map '{name}' has no CRS, and was taken to be in the reference's.</source>
  <translation>O mapa '{name}' não tem SRC, e considerou-se que está no da referência.</translation></message>
<message><source>The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.</source>
  <translation>O mapa '{name}' não tem SRC, por isso há pixels e proporções, mas não hectares. Atribua seu SRC.</translation></message>
<message><source>The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. Check its nodata value, IGNORE and MASK.</source>
  <translation>Não resta pixel a contar no mapa '{name}': todos estão sem dados, ignorados ou fora da máscara. Verifique seu valor sem dados, IGNORE e MASK.</translation></message>
<message><source>The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. Give a map of whole class codes, resampled only by nearest neighbour, or list the value in IGNORE.</source>
  <translation>O mapa '{name}' tem valores como {value:.6g} e parece contínuo ou reamostrado. Informe um mapa de códigos de classe inteiros, reamostrado só por vizinho mais próximo, ou liste o valor em IGNORE.</translation></message>
<message><source>The map agrees with the reference at {share} of the sample units.</source>
  <translation>O mapa concorda com a referência em {share} das unidades amostrais.</translation></message>
<message><source>The map agrees with the reference on an estimated {share} of the area.</source>
  <translation>Estima-se que o mapa concorde com a referência em {share} da área.</translation></message>
<message><source>The map agrees with the reference on {share} of the area compared.</source>
  <translation>O mapa concorda com a referência em {share} da área comparada.</translation></message>
<message><source>The map agrees with the reference on {share} of the area.</source>
  <translation>O mapa concorda com a referência em {share} da área.</translation></message>
<message><source>The map agrees with the reference on {share} of the matrix's total.</source>
  <translation>O mapa concorda com a referência em {share} do total da matriz.</translation></message>
<message><source>The map and the reference agree throughout.</source>
  <translation>O mapa e a referência concordam em tudo.</translation></message>
<message><source>The map and the reference have more than {limit:,} classes between them, which is the limit. Merge some with the group column of the legends.</source>
  <translation>O mapa e a referência têm, juntos, mais de {limit:,} classes, que é o limite. Mescle algumas com a coluna group das legendas.</translation></message>
<message><source>The map and the reference share one grid, so nothing was resampled.</source>
  <translation>O mapa e a referência têm a mesma grade, por isso nada foi reamostrado.</translation></message>
<message><source>The map as a whole, in per cent</source>
  <translation>O mapa como um todo, em porcentagem</translation></message>
<message><source>The map has no coordinate system, so its pixels have no known area.</source>
  <translation>O mapa não tem sistema de coordenadas, por isso a área de seus pixels é desconhecida.</translation></message>
<message><source>The map has no data or does not reach</source>
  <translation>Mapa sem dados ou sem cobertura</translation></message>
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
<message><source>The map to assess, read at each unit. If no other strata are known, its classes are the strata.</source>
  <translation>O mapa a avaliar, lido em cada unidade. Se não houver outros estratos conhecidos, suas classes são os estratos.</translation></message>
<message><source>The map understates {name}: it shows {mapped}, below the interval of {limits}.</source>
  <translation>O mapa subestima {name}: mostra {mapped}, abaixo do intervalo de {limits}.</translation></message>
<message><source>The map was compared with reference labels (n = {units:,}) that are not known to form a probability sample.</source>
  <translation>O mapa foi comparado com rótulos de referência (n = {units:,}) que não se sabe se formam uma amostra probabilística.</translation></message>
<message><source>The map was compared with the reference “{name}” at every pixel that is valid in both ({pixels:,}).</source>
  <translation>O mapa foi comparado com a referência “{name}” em todos os pixels válidos em ambos ({pixels:,}).</translation></message>
<message><source>The map's classes are the strata, and their sizes come from a table.</source>
  <translation>As classes do mapa são os estratos, e seus tamanhos vêm de uma tabela.</translation></message>
<message><source>The map's classes serve as strata, and their sizes were counted from it. This holds for a sample stratified by these classes, and for a simple random or systematic one (post-stratification).</source>
  <translation>As classes do mapa servem de estratos, e seus tamanhos foram contados nele. Isso vale para uma amostra estratificada por essas classes e para uma aleatória simples ou sistemática (pós-estratificação).</translation></message>
<message><source>The map's classes take turns, so that rare ones get sites too.</source>
  <translation>As classes do mapa se revezam, para que as raras também recebam locais.</translation></message>
<message><source>The map's own class sizes are not known, so none is shown.</source>
  <translation>Os tamanhos das classes do próprio mapa são desconhecidos, por isso não são exibidos.</translation></message>
<message><source>The mapped area also lies outside the interval for: {names}.</source>
  <translation>A área mapeada também fica fora do intervalo para: {names}.</translation></message>
<message><source>The margin is the usual one at {level} confidence: {z:.2f} times the standard error.</source>
  <translation>A margem de erro é a usual, com {level} de confiança: {z:.2f} vezes o erro padrão.</translation></message>
<message><source>The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap the map, and the CRS of both.</source>
  <translation>A máscara não cobre nenhum centro de pixel de '{name}'. Verifique se ela tem polígonos e se eles se sobrepõem ao mapa, e confira o SRC de ambos.</translation></message>
<message><source>The model {verb} {subject}, which the label does not have.</source>
  <translation>O modelo {verb} {subject}, que o rótulo não contém.</translation></message>
<message><source>The models are in the Processing toolbox, under Models and then MapAssay.</source>
  <translation>Os modelos estão na caixa de ferramentas de processamento, em Modelos e depois MapAssay.</translation></message>
<message><source>The models cannot be copied to '{folder}'. Check that you may write there. ({cause})</source>
  <translation>Não é possível copiar os modelos para '{folder}'. Verifique se você tem permissão de gravação ali. ({cause})</translation></message>
<message><source>The number of subpatches, or the block size, for pictures, rasters and tables of one setting. It joins the sweep. By default the middle one.</source>
  <translation>O número de subpatches, ou o tamanho do bloco, para as imagens, os rasters e as tabelas de uma configuração. É incluído na varredura. Por padrão, o do meio.</translation></message>
<message><source>The output “Right and wrong units” has them all.</source>
  <translation>A saída “Unidades certas e erradas” traz todas.</translation></message>
<message><source>The pilot '{name}' does not tell the size of every stratum. Give the MAP that it was drawn from, or a STRATA_TABLE.</source>
  <translation>A amostra-piloto '{name}' não traz o tamanho de todos os estratos. Informe em MAP o mapa de que foi sorteada, ou informe STRATA_TABLE.</translation></message>
<message><source>The pilot carries its own design, so the sizes in STRATA_TABLE were not used.</source>
  <translation>A amostra-piloto traz seu próprio delineamento, por isso os tamanhos de STRATA_TABLE não foram usados.</translation></message>
<message><source>The pilot has no column called map, so each unit's stratum was taken to give its map class.</source>
  <translation>A amostra-piloto não tem uma coluna chamada map, por isso a classe do mapa de cada unidade foi obtida de seu estrato.</translation></message>
<message><source>The pilot is enough. Run Estimate accuracy and area on it.</source>
  <translation>A amostra-piloto é suficiente. Execute “Estimar acurácia e área” com ela.</translation></message>
<message><source>The pilot was not drawn from the strata in MAP, so it cannot be topped up there. Leave MAP out to plan for the pilot's own strata, or draw a pilot from these.</source>
  <translation>A amostra-piloto não foi sorteada dos estratos de MAP, por isso não pode ser ampliada neles. Omita MAP para planejar com os estratos da própria amostra-piloto, ou sorteie uma a partir destes.</translation></message>
<message><source>The pilot's column with the true class, as a code or a name.</source>
  <translation>A coluna da amostra-piloto com a classe verdadeira, como código ou nome.</translation></message>
<message><source>The plan</source>
  <translation>O plano</translation></message>
<message><source>The plan calls for {size:,} units, but there are only {pixels:,} pixels. It is capped: it holds them all.</source>
  <translation>O plano pede {size:,} unidades, mas há só {pixels:,} pixels. Ele foi restringido a esse total: inclui todos eles.</translation></message>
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
<message><source>The reference data were a simple random sample (n = {units:,}).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória simples (n = {units:,}).</translation></message>
<message><source>The reference data were a simple random sample of clusters (n = {units:,} units).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória simples de conglomerados (n = {units:,} unidades).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), whose strata (H = {strata:,}) were not taken to be the map classes.</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}), cujos estratos (H = {strata:,}) não foram considerados iguais às classes do mapa.</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}), with the map classes as strata (H = {strata:,}).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}), com as classes do mapa como estratos (H = {strata:,}).</translation></message>
<message><source>The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada (n = {units:,}, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were a stratified random sample of clusters (n = {units:,} units, H = {strata:,} strata).</source>
  <translation>Os dados de referência consistiram em uma amostra aleatória estratificada de conglomerados (n = {units:,} unidades, H = {strata:,} estratos).</translation></message>
<message><source>The reference data were an equal-probability sample (n = {units:,}), post-stratified by map class (H = {strata:,} strata).</source>
  <translation>Os dados de referência consistiram em uma amostra equiprovável (n = {units:,}), pós-estratificada por classe do mapa (H = {strata:,} estratos).</translation></message>
<message><source>The reference data were an equal-probability sample (n = {units:,}), post-stratified by strata other than the map classes (H = {strata:,}).</source>
  <translation>Os dados de referência consistiram em uma amostra equiprovável (n = {units:,}), pós-estratificada por estratos diferentes das classes do mapa (H = {strata:,}).</translation></message>
<message><source>The reference has no data</source>
  <translation>Referência sem dados</translation></message>
<message><source>The reference is a set of polygons</source>
  <translation>A referência é um conjunto de polígonos</translation></message>
<message><source>The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as for training, are no probability sample.</source>
  <translation>A referência consiste em polígonos ({polygons:,}) que contêm {pixels:,} pixels. Polígonos escolhidos à mão, como os de treinamento, não são uma amostra probabilística.</translation></message>
<message><source>The reference only</source>
  <translation>Só a referência</translation></message>
<message><source>The reference says</source>
  <translation>A referência diz</translation></message>
<message><source>The rows and columns of '{table}' have no class in common. The rows are: {rows}. The columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.</source>
  <translation>As linhas e as colunas de '{table}' não têm classe em comum. As linhas são: {rows}. As colunas são: {columns}. Use os mesmos rótulos em ambas ou informe em LEGEND uma legenda que associe códigos e nomes.</translation></message>
<message><source>The rows are the (you must choose)</source>
  <translation>As linhas representam (escolha obrigatória)</translation></message>
<message><source>The rows of '{table}' were read as the map.</source>
  <translation>As linhas de '{table}' foram lidas como o mapa.</translation></message>
<message><source>The rows of '{table}' were read as the reference.</source>
  <translation>As linhas de '{table}' foram lidas como a referência.</translation></message>
<message><source>The same classes at a later date. Each change between the two becomes a class.</source>
  <translation>As mesmas classes em uma data posterior. Cada mudança entre os dois se torna uma classe.</translation></message>
<message><source>The same for the labels, such as _QC.</source>
  <translation>O mesmo para os rótulos, como _QC.</translation></message>
<message><source>The same seed gives the same result. If there is none, one is chosen, logged and stored in the outputs.</source>
  <translation>A mesma semente dá o mesmo resultado. Se não houver, uma é escolhida, registrada no log e guardada nas saídas.</translation></message>
<message><source>The sample cannot tell the two maps apart.</source>
  <translation>A amostra não permite distinguir os dois mapas.</translation></message>
<message><source>The sample cannot tell whether the classifier is over- or under-confident.</source>
  <translation>A amostra não permite dizer se o classificador é superconfiante ou subconfiante.</translation></message>
<message><source>The sample carries its own design, so the strata given were not used. To use them instead, set DESIGN to stratified.</source>
  <translation>A amostra traz seu próprio delineamento, por isso os estratos informados não foram usados. Para usá-los, defina DESIGN como stratified.</translation></message>
<message><source>The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.</source>
  <translation>A amostra não tem SRC, por isso não se alinhará às imagens. Defina SAMPLE_CRS.</translation></message>
<message><source>The sample has strata but no sizes for them, so it was not weighted. Give STRATA_TABLE for areas.</source>
  <translation>A amostra tem estratos, mas não os tamanhos deles, por isso não foi ponderada. Informe STRATA_TABLE para obter áreas.</translation></message>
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
<message><source>The sample shows no error. The map may still have errors that the sample missed.</source>
  <translation>A amostra não mostra nenhum erro. O mapa ainda pode ter erros que ela não detectou.</translation></message>
<message><source>The sample shows no miscalibration, on average or in any zone of confidence.</source>
  <translation>A amostra não mostra falha de calibração, nem na média nem em qualquer zona de confiança.</translation></message>
<message><source>The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample is capped at them.</source>
  <translation>O tamanho da amostra é {size:,}, mas o mapa tem só {pixels:,} pixels. A amostra fica restrita a eles.</translation></message>
<message><source>The sample that was handed out. The output keeps all its units and fields, and labels already in it have a vote. Without it, the units are those of the label files.</source>
  <translation>A amostra que foi distribuída. A saída mantém todas as suas unidades e campos, e os rótulos que ela já contém têm um voto. Sem ela, as unidades são as dos arquivos de rótulos.</translation></message>
<message><source>The sample was declared to be a simple random one.</source>
  <translation>A amostra foi declarada aleatória simples.</translation></message>
<message><source>The sample was resampled as a check on the formulas (replicates: {count:,}).</source>
  <translation>A amostra foi reamostrada para verificar as fórmulas (réplicas: {count:,}).</translation></message>
<message><source>The sample with each unit's mapped and reference class, styled so that you can visit each error.</source>
  <translation>A amostra com a classe mapeada e a de referência de cada unidade, com um estilo que permite visitar cada erro.</translation></message>
<message><source>The scored pixels of the label are all positive or all negative. Check LABEL_POSITIVE, and that the label's nodata is not one of its classes.</source>
  <translation>Os pixels avaliados do rótulo são todos positivos ou todos negativos. Verifique LABEL_POSITIVE e se o valor sem dados do rótulo não é uma de suas classes.</translation></message>
<message><source>The scored pixels of the prediction are all positive or all negative. Check POSITIVE or THRESHOLD, and that the prediction's nodata is not one of its classes.</source>
  <translation>Os pixels avaliados da predição são todos positivos ou todos negativos. Verifique POSITIVE ou THRESHOLD e se o valor sem dados da predição não é uma de suas classes.</translation></message>
<message><source>The second map is more accurate than the first.</source>
  <translation>O segundo mapa é mais acurado que o primeiro.</translation></message>
<message><source>The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.</source>
  <translation>O segundo mapa, “{name}”, tem acurácia global de {second}, contra {first} do primeiro.</translation></message>
<message><source>The second minus the first is {difference}.</source>
  <translation>O segundo menos o primeiro dá {difference}.</translation></message>
<message><source>The second panel scales each class to its own estimate, so that small classes can be read too.</source>
  <translation>O segundo painel põe cada classe na escala de sua própria estimativa, para que as pequenas também sejam legíveis.</translation></message>
<message><source>The share of units that go to two interpreters, to measure how well they agree.</source>
  <translation>A proporção das unidades que vai para dois intérpretes, para medir a concordância entre eles.</translation></message>
<message><source>The single band is the probability of the first class, and the rest is that of the second. A 0 counts as certainty of the second class unless it is declared as nodata.</source>
  <translation>A banda única é a probabilidade da primeira classe, e o restante é a da segunda. Um 0 conta como certeza da segunda classe, a menos que seja declarado como valor sem dados.</translation></message>
<message><source>The sites are not a probability sample, so their labels cannot give the map's accuracy or areas. For those, use Draw sample.</source>
  <translation>Os locais não são uma amostra probabilística, por isso seus rótulos não fornecem a acurácia nem as áreas do mapa. Para isso, use “Sortear amostra”.</translation></message>
<message><source>The size is Cochran's, n = z² p (1 − p) / e², where p is EXPECTED_ACCURACY, or 50% if that is not given.</source>
  <translation>O tamanho é o de Cochran, n = z² p (1 − p) / e², em que p é EXPECTED_ACCURACY, ou 50% se não for informada.</translation></message>
<message><source>The size is that of Olofsson et al. (2014), n = (Σ W S / standard error)², with S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no floor.</source>
  <translation>O tamanho é o de Olofsson et al. (2014), n = (Σ W S / erro padrão)², com S² = U (1 − U) para um estrato de peso W e acurácia U. Pressupõe alocação de Neyman e nenhum mínimo.</translation></message>
<message><source>The size is the smallest that meets the target with this allocation, floor and the strata's sizes.</source>
  <translation>O tamanho é o menor que atinge a meta com esta alocação, este mínimo e os tamanhos dos estratos.</translation></message>
<message><source>The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a table.</source>
  <translation>O tamanho de cada estrato: as colunas stratum e pixels ou area_ha. “Áreas das classes” gera uma tabela assim.</translation></message>
<message><source>The size was given.</source>
  <translation>O tamanho foi informado.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.</source>
  <translation>Os tamanhos em STRATA_TABLE não são os das classes do mapa, e a amostra-piloto não diz em que estrato está cada unidade. Adicione a ela uma coluna chamada stratum ou omita STRATA_TABLE.</translation></message>
<message><source>The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's classes, set DESIGN to stratified.</source>
  <translation>Os tamanhos em STRATA_TABLE não são os das classes do mapa, e a amostra não diz em que estrato está cada unidade. Informe STRATUM_FIELD ou STRATA. Se os estratos forem as classes do mapa, defina DESIGN como stratified.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or leave out MAP or STRATA_TABLE.</source>
  <translation>Os estratos somam {table:,.6g} ha, mas o mapa cobre {map:,.6g} ha. Verifique STRATA_SIZE_UNIT ou omita MAP ou STRATA_TABLE.</translation></message>
<message><source>The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.</source>
  <translation>Os estratos somam {table:,.6g} ha, mas o mapa cobre {map:,.6g} ha. Verifique STRATA_SIZE_UNIT. Se ambos estiverem certos, defina DESIGN como stratified.</translation></message>
<message><source>The strata and their sizes come from a table.</source>
  <translation>Os estratos e seus tamanhos vêm de uma tabela.</translation></message>
<message><source>The strata and their sizes were recorded in the sample when it was drawn.</source>
  <translation>Os estratos e seus tamanhos foram registrados na amostra no momento do sorteio.</translation></message>
<message><source>The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then.</source>
  <translation>Os estratos não são aqueles de que '{name}' foi sorteada: as contagens de pixels diferem. Informe os mesmos MAP, IGNORE, MASK, TRAINING e TRAINING_DISTANCE daquele sorteio.</translation></message>
<message><source>The strata are the classes of '{name}', and their sizes were counted from it.</source>
  <translation>Os estratos são as classes de '{name}', e seus tamanhos foram contados nesse raster.</translation></message>
<message><source>The strata of the draw, if they are not the map's classes.</source>
  <translation>Os estratos do sorteio, se não forem as classes do mapa.</translation></message>
<message><source>The strata table with the column units, and with a pilot also more_units.</source>
  <translation>A tabela de estratos com a coluna units e, com uma amostra-piloto, também more_units.</translation></message>
<message><source>The stratum '{stratum}' is so thinly sampled that one unit of '{name}' found there would add {jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class with Build strata.</source>
  <translation>O estrato '{stratum}' é tão pouco amostrado que uma unidade de '{name}' encontrada nele aumentaria em {jump:,.0f}% a área dessa classe. Dê-lhe mais unidades ou separe um buffer em torno da classe com “Criar estratos”.</translation></message>
<message><source>The subregion polygons with their accuracy and areas. Made only if polygons are given.</source>
  <translation>Os polígonos das sub-regiões com sua acurácia e suas áreas. Gerada só se forem informados polígonos.</translation></message>
<message><source>The subregions</source>
  <translation>As sub-regiões</translation></message>
<message><source>The table '{name}' cannot be read. Check the path, or save it again. ({cause})</source>
  <translation>Não é possível ler a tabela '{name}'. Verifique o caminho ou salve-a de novo. ({cause})</translation></message>
<message><source>The table's column units is each stratum's total. Edit it if you like, and give it to Draw sample as PLAN.</source>
  <translation>A coluna units da tabela é o total de cada estrato. Edite-a se quiser e informe a tabela como PLAN em “Sortear amostra”.</translation></message>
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
<message><source>The two maps as a whole, in per cent</source>
  <translation>Os dois mapas como um todo, em porcentagem</translation></message>
<message><source>The two maps by class</source>
  <translation>Os dois mapas por classe</translation></message>
<message><source>The two most probable classes, in either order, of the pixels that are not confident.</source>
  <translation>As duas classes mais prováveis, em qualquer ordem, dos pixels que não são confiantes.</translation></message>
<message><source>The two sides may use different codes. Only the map has: {map_only}. Only the reference has: {reference_only}. All their pixels count as errors. If they mean the same, give them the same name or group in LEGEND and REFERENCE_LEGEND. If one is no class, list it in IGNORE or REFERENCE_IGNORE.</source>
  <translation>Os dois lados podem estar usando códigos diferentes. Só o mapa tem: {map_only}. Só a referência tem: {reference_only}. Todos os seus pixels contam como erros. Se significarem o mesmo, dê-lhes o mesmo nome ou grupo em LEGEND e REFERENCE_LEGEND. Se algum não for uma classe, liste-o em IGNORE ou REFERENCE_IGNORE.</translation></message>
<message><source>The two-sided p-value of the difference is {value}. It rests on the normal approximation, so where it disagrees with the interval, go by the interval.</source>
  <translation>O valor-p bilateral da diferença é {value}. Ele se baseia na aproximação normal; se discordar do intervalo, siga o intervalo.</translation></message>
<message><source>The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the class probabilities. If it holds the probability of one class, the sites are wrong: make the maximum probability from it first.</source>
  <translation>Os pixels incertos de '{name}' têm média {mean:.2f}, o que é baixo para a maior das probabilidades de classe. Se o raster contém a probabilidade de uma só classe, os locais estão errados: gere antes a probabilidade máxima a partir dele.</translation></message>
<message><source>The units lay on a regular lattice with a random start, and were analysed as if drawn at random.</source>
  <translation>As unidades estavam em uma malha regular com início aleatório e foram analisadas como se tivessem sido sorteadas aleatoriamente.</translation></message>
<message><source>The units were declared not to be a probability sample.</source>
  <translation>Declarou-se que as unidades não são uma amostra probabilística.</translation></message>
<message><source>The units were not weighted. If they are a probability sample, give the MAP or STRATA that it was drawn from, or set DESIGN to simple.</source>
  <translation>As unidades não foram ponderadas. Se forem uma amostra probabilística, informe em MAP ou STRATA o raster de que foi sorteada, ou defina DESIGN como simple.</translation></message>
<message><source>The units were taken in one-stage clusters ({clusters:,} in all), so variances were computed between clusters and not between units.</source>
  <translation>As unidades foram tomadas em conglomerados de um estágio ({clusters:,} no total), por isso as variâncias foram calculadas entre conglomerados, e não entre unidades.</translation></message>
<message><source>The value 0 fills the border of '{name}', which declares no nodata. It is counted as a class. If it is background, set IGNORE to 0.</source>
  <translation>O valor 0 preenche a borda de '{name}', que não declara valor sem dados. Ele é contado como classe. Se for fundo, defina IGNORE como 0.</translation></message>
<message><source>The value {value:g} means certainty, as given in SCALE.</source>
  <translation>O valor {value:g} indica certeza, conforme informado em SCALE.</translation></message>
<message><source>The value {value:g} means certainty, going by the range of the band.</source>
  <translation>O valor {value:g} indica certeza, segundo a amplitude da banda.</translation></message>
<message><source>The value {value:g} means certainty, going by the scale tag.</source>
  <translation>O valor {value:g} indica certeza, segundo o metadado de escala.</translation></message>
<message><source>The value {value:g} means certainty, going by the sum of the bands.</source>
  <translation>O valor {value:g} indica certeza, segundo a soma das bandas.</translation></message>
<message><source>The value {value} is counted as a class, but looks like nodata. If it is, list it in IGNORE.</source>
  <translation>O valor {value} é contado como classe, mas parece ser o valor sem dados. Se for, liste-o em IGNORE.</translation></message>
<message><source>The values of '{name}' run from {low:.4g} to {high:.4g}, so they look like logits or scores and not probabilities. Apply softmax before exporting. If the lowest is a fill value, declare it as nodata.</source>
  <translation>Os valores de '{name}' vão de {low:.4g} a {high:.4g} e parecem logits ou escores, não probabilidades. Aplique softmax antes de exportar. Se o menor for valor de preenchimento, declare-o como valor sem dados.</translation></message>
<message><source>The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value that means certainty as {parameter}.</source>
  <translation>Os valores de '{name}' vão de {low:.6g} a {high:.6g}, e não parecem probabilidades em uma escala de 0 a {scales}. Se um deles for valor de preenchimento, declare-o como valor sem dados; caso contrário, informe em {parameter} o valor que indica certeza.</translation></message>
<message><source>The weakest class is {name}: it is mapped, but the reference never has it.</source>
  <translation>A classe mais fraca é {name}: ela é mapeada, mas nunca ocorre na referência.</translation></message>
<message><source>The weakest class is {name}: the reference has it, but it is never mapped.</source>
  <translation>A classe mais fraca é {name}: a referência a contém, mas ela nunca é mapeada.</translation></message>
<message><source>The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).</source>
  <translation>A classe mais fraca, pela medida F1, é {name}: {users} do que é mapeado como essa classe está certo (acurácia do usuário), e o mapa encontra {producers} do que realmente pertence a ela (acurácia do produtor).</translation></message>
<message><source>The ± margin is the usual figure in official reporting. The bounded interval stays within the possible range and allows for errors that the sample may have missed, so it is the safer guide for rare classes.</source>
  <translation>A margem de erro (±) é o valor usual em relatórios oficiais. O intervalo limitado fica dentro da faixa possível e leva em conta erros que a amostra pode não ter detectado, por isso é o guia mais seguro para classes raras.</translation></message>
<message><source>The ± margin understates the uncertainty here.</source>
  <translation>Aqui, a margem de erro (±) subestima a incerteza.</translation></message>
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
<message><source>There are {count:,} strata. With {each} units in each, that is {units:,} to label. For fewer, merge classes with the group column of LEGEND, or use fewer options.</source>
  <translation>Há {count:,} estratos. Com {each} unidades em cada um, são {units:,} a rotular. Para ter menos, mescle classes com a coluna group de LEGEND ou use menos opções.</translation></message>
<message><source>There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check the column that names them, or use larger ones.</source>
  <translation>Há {count:,} sub-regiões, e com este número de classes o limite é {limit:,}. Verifique a coluna que as identifica ou use sub-regiões maiores.</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, merge each with a similar stratum (MERGE_STRATA={key}+{other}), or leave its area out (SKIP_STRATA={key}). {hint}</source>
  <translation>Não há unidade rotulada nestes estratos: {strata}. Rotule unidades neles, mescle cada um com um estrato semelhante (MERGE_STRATA={key}+{other}) ou exclua sua área (SKIP_STRATA={key}). {hint}</translation></message>
<message><source>There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.</source>
  <translation>Não há unidade rotulada nestes estratos: {strata}. Rotule unidades neles ou planeje sem PILOT.</translation></message>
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
<message><source>These classes are not in LEGEND: {classes}.</source>
  <translation>Estas classes não estão em LEGEND: {classes}.</translation></message>
<message><source>These classes are on one axis of the matrix only, so none of their units counts as right: {classes}. If one is a slip or no class at all, correct the file.</source>
  <translation>Estas classes estão em um só eixo da matriz, por isso nenhuma de suas unidades conta como certa: {classes}. Se alguma for engano ou nem for uma classe, corrija o arquivo.</translation></message>
<message><source>These classes lie wholly near training data, so they cannot be assessed: {names}.</source>
  <translation>Estas classes ficam inteiramente perto dos dados de treinamento e não podem ser avaliadas: {names}.</translation></message>
<message><source>These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.</source>
  <translation>Estas classes do mapa da amostra não estão em LEGEND e não podem ser escolhidas: {names}.</translation></message>
<message><source>These codes occur in only one of prediction and label, and were scored as classes: {codes}. If one means cloud or no data, list it in IGNORE or LABEL_IGNORE.</source>
  <translation>Estes códigos ocorrem só na predição ou só no rótulo e foram avaliados como classes: {codes}. Se algum indicar nuvem ou falta de dados, liste-o em IGNORE ou LABEL_IGNORE.</translation></message>
<message><source>These codes were taken as one class, though their names differ: {codes}. If they are not the same, give them different groups in LEGEND and REFERENCE_LEGEND.</source>
  <translation>Estes códigos foram tratados como uma só classe, embora seus nomes difiram: {codes}. Se não forem a mesma, dê-lhes grupos diferentes em LEGEND e REFERENCE_LEGEND.</translation></message>
<message><source>These figures describe the matrix as given</source>
  <translation>Estes resultados descrevem a matriz tal como informada</translation></message>
<message><source>These figures describe the sample only</source>
  <translation>Estes resultados descrevem só a amostra</translation></message>
<message><source>These figures show how sure the classifier is, not how often it is right. To learn that, label a random sample; the confidence zones make good strata for it.</source>
  <translation>Estes resultados mostram o quanto o classificador está seguro, não com que frequência acerta. Para saber isso, rotule uma amostra aleatória; as zonas de confiança são bons estratos para ela.</translation></message>
<message><source>These labels match no band's class: {labels}. The bands were read as the classes {classes}. Give each band's code in CLASSES, in the order of the bands. If the labels are names, or classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, list them in REFERENCE_IGNORE.</source>
  <translation>Estes rótulos não correspondem à classe de nenhuma banda: {labels}. As bandas foram lidas como as classes {classes}. Informe o código de cada banda em CLASSES, na ordem das bandas. Se os rótulos forem nomes, ou classes que o classificador não tem, informe LEGEND com todas as classes; se indicarem falta de resposta, liste-os em REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class of the map, and are treated as classes that it lacks: {labels}. If one is a slip, correct it; if it means no answer, list it in REFERENCE_IGNORE.</source>
  <translation>Estes rótulos não correspondem a nenhuma classe do mapa e são tratados como classes que faltam nele: {labels}. Se algum for engano, corrija-o; se indicar falta de resposta, liste-o em REFERENCE_IGNORE.</translation></message>
<message><source>These labels match no class on offer, and were kept as they are: {labels}. Correct them, or add them to LEGEND.</source>
  <translation>Estes rótulos não correspondem a nenhuma classe oferecida e foram mantidos como estão: {labels}. Corrija-os ou adicione-os a LEGEND.</translation></message>
<message><source>These labels match no class: {labels}. The map's classes are: {classes}. Correct the labels, add them to LEGEND, or list them in REFERENCE_IGNORE.</source>
  <translation>Estes rótulos não correspondem a nenhuma classe: {labels}. As classes do mapa são: {classes}. Corrija os rótulos, adicione-os a LEGEND ou liste-os em REFERENCE_IGNORE.</translation></message>
<message><source>These map classes of '{table}' have units but no size: {unknown}. The strata are: {strata}. Add the classes to STRATA_TABLE, and check ROWS.</source>
  <translation>Estas classes do mapa em '{table}' têm unidades, mas não têm tamanho: {unknown}. Os estratos são: {strata}. Adicione as classes a STRATA_TABLE e verifique ROWS.</translation></message>
<message><source>These options give more than {limit:,} strata, and each would need sample units of its own. Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.</source>
  <translation>Estas opções geram mais de {limit:,} estratos, e cada um precisaria de unidades amostrais próprias. Use menos regiões, quebras ou distâncias, ou mescle classes com a coluna group de LEGEND.</translation></message>
<message><source>These pilot units tell nothing of the errors: {reasons}. They stay in the sample, and the plan counts on those that have no label yet being labelled.</source>
  <translation>Estas unidades da amostra-piloto nada dizem sobre os erros: {reasons}. Elas ficam na amostra, e o plano pressupõe que as ainda sem rótulo serão rotuladas.</translation></message>
<message><source>These rasters are on another grid than the first, and were read by nearest neighbour: {names}.</source>
  <translation>Estes rasters estão em uma grade diferente da do primeiro e foram lidos por vizinho mais próximo: {names}.</translation></message>
<message><source>These regions hold no pixel of the map, and have no stratum: {names}.</source>
  <translation>Estas regiões não contêm pixel do mapa e não têm estrato: {names}.</translation></message>
<message><source>These rows of '{name}' have no usable location, so nobody could label them: {rows}. Restore their places, or check the CRS.</source>
  <translation>Estas linhas de '{name}' não têm localização utilizável, por isso ninguém poderia rotulá-las: {rows}. Restaure suas posições ou verifique o SRC.</translation></message>
<message><source>These strata already have more units than PLAN asks for, and keep them: {strata}.</source>
  <translation>Estes estratos já têm mais unidades do que PLAN pede, e as mantêm: {strata}.</translation></message>
<message><source>These strata are capped at their size: every pixel is a unit. {strata}.</source>
  <translation>Estes estratos foram restringidos ao próprio tamanho: cada pixel é uma unidade. {strata}.</translation></message>
<message><source>These strata get fewer than {few} units, too few for a firm accuracy: {strata}. Raise MIN_PER_STRATUM if their own figures matter.</source>
  <translation>Estes estratos recebem menos de {few} unidades, pouco para uma acurácia confiável: {strata}. Aumente MIN_PER_STRATUM se os resultados de cada um forem importantes.</translation></message>
<message><source>These strata have no area, and are not in the plan: {strata}.</source>
  <translation>Estes estratos não têm área e não estão no plano: {strata}.</translation></message>
<message><source>These strata have one unit each, too few to show their variance: {strata}. Give them more.</source>
  <translation>Estes estratos têm uma unidade cada, pouco para estimar sua variância: {strata}. Dê-lhes mais.</translation></message>
<message><source>These strata have only one labelled unit or cluster, which cannot show their variance: {strata}. Standard errors assume the largest variance possible there. Label more units.</source>
  <translation>Estes estratos têm só uma unidade ou um conglomerado rotulado, o que não permite estimar sua variância: {strata}. Os erros padrão supõem neles a maior variância possível. Rotule mais unidades.</translation></message>
<message><source>These subregions have under {least} labelled units, so their figures are rough or missing: {names}.</source>
  <translation>Estas sub-regiões têm menos de {least} unidades rotuladas, por isso seus resultados são imprecisos ou estão ausentes: {names}.</translation></message>
<message><source>These totals in '{table}' do not match their cells: {totals}. The cells were used. Check them for a slip.</source>
  <translation>Estes totais de '{table}' não conferem com as células: {totals}. Foram usadas as células. Verifique se há algum engano nelas.</translation></message>
<message><source>These units are no probability sample, so there is no verdict on the classifier.</source>
  <translation>Estas unidades não são uma amostra probabilística, por isso não há veredito sobre o classificador.</translation></message>
<message><source>These values are counted as classes, but look like nodata: {values}. If they are, list them in IGNORE and REFERENCE_IGNORE.</source>
  <translation>Estes valores são contados como classes, mas parecem ser valores sem dados: {values}. Se forem, liste-os em IGNORE e REFERENCE_IGNORE.</translation></message>
<message><source>This algorithm needs SciPy, which this QGIS lacks. Install the package python3-scipy (OSGeo4W, Linux) or scipy (pip, conda).</source>
  <translation>Este algoritmo precisa do SciPy, que falta neste QGIS. Instale o pacote python3-scipy (OSGeo4W, Linux) ou scipy (pip, conda).</translation></message>
<message><source>This design has no strata, so only the total of PLAN was used.</source>
  <translation>Este delineamento não tem estratos, por isso só o total de PLAN foi usado.</translation></message>
<message><source>This form has lost its list of classes. Remove the layer and add its file again.</source>
  <translation>Este formulário perdeu sua lista de classes. Remova a camada e adicione o arquivo de novo.</translation></message>
<message><source>This form is temporary: its labels will be lost when QGIS closes. Make the form again with a file as its output.</source>
  <translation>Este formulário é temporário: seus rótulos serão perdidos quando o QGIS fechar. Crie o formulário de novo, com um arquivo como saída.</translation></message>
<message><source>This is a simple random sample of pixels. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta é uma amostra aleatória simples de pixels. Os estratos servem só para pós-estratificar as estimativas.</translation></message>
<message><source>This is a stratified random sample of pixels, drawn without replacement.</source>
  <translation>Esta é uma amostra aleatória estratificada de pixels, sorteada sem reposição.</translation></message>
<message><source>This is a systematic sample on a regular lattice with a random start. The strata serve only to post-stratify the estimates.</source>
  <translation>Esta é uma amostra sistemática em malha regular com início aleatório. Os estratos servem só para pós-estratificar as estimativas.</translation></message>
<message><source>This map is not the one that the sample was drawn from, or it was edited or masked differently. Strata whose pixel count differs: {changed:,}. Units whose class is not their stratum: {differing:,}. The sample's own strata and areas were used.</source>
  <translation>Este mapa não é aquele de que a amostra foi sorteada, ou foi editado ou mascarado de outra forma. Estratos com contagem de pixels diferente: {changed:,}. Unidades cuja classe não é seu estrato: {differing:,}. Foram usados os estratos e as áreas da própria amostra.</translation></message>
<message><source>This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a smaller SIZE.</source>
  <translation>Este plano exige {size:,} unidades, acima do limite de {limit:,}. Peça menos precisão ou um SIZE menor.</translation></message>
<message><source>This sample was drawn by strata, so weighting its units alike would give wrong areas. Set DESIGN to auto.</source>
  <translation>Esta amostra foi sorteada por estratos; dar o mesmo peso a suas unidades produziria áreas erradas. Defina DESIGN como auto.</translation></message>
<message><source>This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose another. Large rasters are thinned, so small features may not show.</source>
  <translation>Esta configuração é um exemplo, não a melhor. SHOW_SIZE e SHOW_SENSITIVITY escolhem outra. Rasters grandes são subamostrados, e feições pequenas podem não aparecer.</translation></message>
<message><source>This unit has no place on the map. Skip it, or give the project the form's CRS.</source>
  <translation>Esta unidade não tem posição no mapa. Pule-a ou atribua ao projeto o SRC do formulário.</translation></message>
<message><source>Three or more classes displace each other.</source>
  <translation>Três ou mais classes deslocam umas às outras.</translation></message>
<message><source>Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units where they narrow the target's margin most.</source>
  <translation>Três formas de repartir as mesmas {size:,} unidades; a do plano está em negrito. A proporcional segue as áreas dos estratos. A igual favorece a acurácia do usuário das classes raras. A de Neyman põe as unidades onde mais reduzem a margem de erro da meta.</translation></message>
<message><source>Threshold for a continuous prediction</source>
  <translation>Limiar para predição contínua</translation></message>
<message><source>Tile</source>
  <translation>Tile</translation></message>
<message><source>Tiles</source>
  <translation>Tiles</translation></message>
<message><source>Tiles give intervals for these events. Events give wider ones that speak of new events, and need many.</source>
  <translation>Tiles dão intervalos para estes eventos. Eventos dão intervalos mais largos, válidos para novos eventos, e precisam ser muitos.</translation></message>
<message><source>Tiles of one event tend to be alike. For intervals that speak of new events, set BOOTSTRAP_UNIT to events.</source>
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
<message><source>To label</source>
  <translation>A rotular</translation></message>
<message><source>To reach it, plan {size:,} units with the target fixed_size.</source>
  <translation>Para atingi-la, planeje {size:,} unidades com a meta fixed_size.</translation></message>
<message><source>To the right of 0 the second map is better, and to the left the first.</source>
  <translation>À direita de 0, o segundo mapa é melhor; à esquerda, o primeiro.</translation></message>
<message><source>Too few replicates, or strata with very few units, can cause such a gap.</source>
  <translation>Poucas réplicas, ou estratos com pouquíssimas unidades, podem causar uma diferença assim.</translation></message>
<message><source>Total</source>
  <translation>Total</translation></message>
<message><source>Total area (ha)</source>
  <translation>Área total (ha)</translation></message>
<message><source>Totals include the classes that are not shown.</source>
  <translation>Os totais incluem as classes não exibidas.</translation></message>
<message><source>Training data</source>
  <translation>Dados de treinamento</translation></message>
<message><source>Turns a sample into a GeoPackage that is ready to label, in QGIS, QField or Mergin Maps.</source>
  <translation>Transforma uma amostra em um GeoPackage pronto para rotular, no QGIS, no QField ou no Mergin Maps.</translation></message>
<message><source>Two classes swap places.</source>
  <translation>Duas classes trocam de lugar.</translation></message>
<message><source>Two maps compared</source>
  <translation>Comparação de dois mapas</translation></message>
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
<message><source>Unit of the unit area</source>
  <translation>Unidade de medida da área da unidade</translation></message>
<message><source>Unit {unit}</source>
  <translation>Unidade {unit}</translation></message>
<message><source>Unit {unit} has been changed outside the panel since, so its label was kept.</source>
  <translation>A unidade {unit} foi alterada depois fora do painel, por isso seu rótulo foi mantido.</translation></message>
<message><source>Unit {unit}: {name}</source>
  <translation>Unidade {unit}: {name}</translation></message>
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
<message><source>Units in all</source>
  <translation>Total de unidades</translation></message>
<message><source>Units in all; never exceeded. If it is not set: 500, or more if the strata's minimum needs it.</source>
  <translation>Total de unidades amostrais; nunca é ultrapassado. Se não for definido: 500, ou mais se o mínimo dos estratos exigir.</translation></message>
<message><source>Units in conflict: {ids}.</source>
  <translation>Unidades em conflito: {ids}.</translation></message>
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
<message><source>Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.</source>
  <translation>Unidades fora de MAP: {count:,}. Verifique se é o mapa desta amostra e confira o SRC.</translation></message>
<message><source>Units read more than once</source>
  <translation>Unidades lidas mais de uma vez</translation></message>
<message><source>Units still to draw</source>
  <translation>Unidades ainda a sortear</translation></message>
<message><source>Units that could not be used ({count:,}) were left out of n.</source>
  <translation>As unidades que não puderam ser usadas ({count:,}) foram excluídas de n.</translation></message>
<message><source>Units that nobody has labelled: {count:,}.</source>
  <translation>Unidades que ninguém rotulou: {count:,}.</translation></message>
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
<message><source>Units with no probabilities were left out ({count:,}). The figures describe the area that has probabilities.</source>
  <translation>As unidades sem probabilidades foram excluídas ({count:,}). Os resultados descrevem a área que tem probabilidades.</translation></message>
<message><source>Units: {units:,}</source>
  <translation>Unidades: {units:,}</translation></message>
<message><source>Unknown id</source>
  <translation>Id desconhecido</translation></message>
<message><source>Unknown ids: set aside</source>
  <translation>Ids desconhecidos: descartados</translation></message>
<message><source>Unlabelled units cluster in these strata: {strata}. If they were the hard ones to judge, the estimates are biased. Label them if you can.</source>
  <translation>As unidades sem rótulo se concentram nestes estratos: {strata}. Se eram as difíceis de interpretar, as estimativas estão enviesadas. Rotule-as, se puder.</translation></message>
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
<message><source>Value that means certainty</source>
  <translation>Valor que indica certeza</translation></message>
<message><source>Value to ignore</source>
  <translation>Valor a ignorar</translation></message>
<message><source>Values besides nodata that are no prediction. Labelled pixels that have one are counted and shown.</source>
  <translation>Valores, além do valor sem dados, que não são predição. Os pixels rotulados que têm um deles são contados e exibidos.</translation></message>
<message><source>Values of the cloud mask that hide the label</source>
  <translation>Valores da máscara de nuvens que ocultam o rótulo</translation></message>
<message><source>Values that mean cloud or no data without being declared as nodata, such as -1.</source>
  <translation>Valores que indicam nuvem ou falta de dados, mas não foram declarados como valor sem dados, como -1.</translation></message>
<message><source>Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, 0 is a class.</source>
  <translation>Valores a excluir além do valor sem dados, como 0,255. O 0 é uma classe, a menos que esteja listado aqui ou seja o valor sem dados.</translation></message>
<message><source>Variances are conditional on the number of units that fell in each stratum.</source>
  <translation>As variâncias são condicionais ao número de unidades que caíram em cada estrato.</translation></message>
<message><source>Warnings</source>
  <translation>Avisos</translation></message>
<message><source>What became of every row</source>
  <translation>O destino de cada linha</translation></message>
<message><source>What more or fewer units would give</source>
  <translation>O que se obteria com mais ou menos unidades</translation></message>
<message><source>What the bootstrap resamples</source>
  <translation>O que o bootstrap reamostra</translation></message>
<message><source>What was left out</source>
  <translation>O que foi excluído</translation></message>
<message><source>Where confidence zones meet, as shares or per cent; 0.5,0.8 if empty. The strata's names say on which side a value exactly at a break falls.</source>
  <translation>Os limites entre as zonas de confiança, em proporção ou porcentagem; se vazio, 0.5,0.8. Os nomes dos estratos indicam de que lado fica um valor exatamente igual à quebra.</translation></message>
<message><source>Where its first band is neither 0 nor nodata, the label is not valid.</source>
  <translation>Onde sua primeira banda não é 0 nem sem dados, o rótulo não é válido.</translation></message>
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
<message><source>White is valid on neither side, or outside the mask.</source>
  <translation>O branco não é válido em nenhum dos lados ou está fora da máscara.</translation></message>
<message><source>Widest margin of a target class's area (± %)</source>
  <translation>Maior margem da área de uma classe-alvo (± %)</translation></message>
<message><source>With EXTEND, SIZE is the new total. Give more than the {earlier:,} units there are, or a PLAN.</source>
  <translation>Com EXTEND, SIZE é o novo total. Informe mais que as {earlier:,} unidades existentes, ou informe PLAN.</translation></message>
<message><source>With LATER_MAP, {parameter} names changes, and '{label}' is none. Write the earlier class, &gt; and the later class, such as 1&gt;2, or 1&gt;1 for no change.</source>
  <translation>Com LATER_MAP, {parameter} indica mudanças, e '{label}' não é uma. Escreva a classe anterior, &gt; e a classe posterior, como 1&gt;2, ou 1&gt;1 para ausência de mudança.</translation></message>
<message><source>With a class</source>
  <translation>Com classe</translation></message>
<message><source>With a map, each patch is of one class, which its site names.</source>
  <translation>Com um mapa, cada mancha é de uma só classe, indicada no seu local.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} for overall accuracy.</source>
  <translation>Com uma amostra de tamanho {size:,}, espere uma margem de erro de {margin} para a acurácia global.</translation></message>
<message><source>With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.</source>
  <translation>Com uma amostra de tamanho {size:,}, espere uma margem de erro de {margin} ou menos para a área de cada classe-alvo.</translation></message>
<message><source>With auto it comes from the scale tag, or else from the sum of the bands. A number overrides both.</source>
  <translation>Com auto, vem do metadado de escala ou, na falta dele, da soma das bandas. Um número prevalece sobre ambos.</translation></message>
<message><source>With no expected accuracy for each stratum, Neyman allocation is the same as proportional. Give one a stratum in EXPECTED_ACCURACY.</source>
  <translation>Sem uma acurácia esperada para cada estrato, a alocação de Neyman equivale à proporcional. Informe uma por estrato em EXPECTED_ACCURACY.</translation></message>
<message><source>With pixels, or any unit that is not listed, choose pixels: you get shares but no hectares.</source>
  <translation>Para pixels ou qualquer unidade de medida não listada, escolha pixels: você obtém proporções, mas não hectares.</translation></message>
<message><source>With several classes, the sensitivity applies only to PRIORITY classes, so here it changes nothing.</source>
  <translation>Com várias classes, a sensibilidade só se aplica às classes de PRIORITY, por isso aqui não muda nada.</translation></message>
<message><source>With this allocation and floor, the formula's size falls short. Expect a standard error of {se:.3g} for overall accuracy, a margin of {margin:.3g} percentage points where the target is {target:.3g}. {remedy}</source>
  <translation>Com esta alocação e este mínimo, o tamanho dado pela fórmula é insuficiente. Espere um erro padrão de {se:.3g} para a acurácia global, uma margem de erro de {margin:.3g} pontos percentuais, quando a meta é {target:.3g}. {remedy}</translation></message>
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
<message><source>Your own versions of these models were kept: {names}. To get ours, delete yours from the toolbox and add the models again.</source>
  <translation>Suas versões destes modelos foram mantidas: {names}. Para obter as nossas, apague as suas da caixa de ferramentas e adicione os modelos de novo.</translation></message>
<message><source>Zone</source>
  <translation>Zona</translation></message>
<message><source>Zones and classes</source>
  <translation>Zonas e classes</translation></message>
<message><source>a number of 0 or more is needed here.</source>
  <translation>é necessário aqui um número maior ou igual a 0.</translation></message>
<message><source>a share cannot be above 100%.</source>
  <translation>uma proporção não pode passar de 100%.</translation></message>
<message><source>a share cannot be below 0. Leave the cell empty if there is no answer.</source>
  <translation>uma proporção não pode ser menor que 0. Deixe a célula vazia se não houver resposta.</translation></message>
<message><source>a share from 0 to 1, or per cent from 0 to 100, is needed here.</source>
  <translation>é necessária aqui uma proporção de 0 a 1 ou uma porcentagem de 0 a 100.</translation></message>
<message><source>a whole number of units is needed here.</source>
  <translation>é necessário aqui um número inteiro de unidades.</translation></message>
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
<message><source>cannot interpret</source>
  <translation>não interpretável</translation></message>
<message><source>column '{label}'</source>
  <translation>coluna '{label}'</translation></message>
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
<message><source>in no region</source>
  <translation>em nenhuma região</translation></message>
<message><source>interior</source>
  <translation>interior</translation></message>
<message><source>is about in balance</source>
  <translation>está quase em equilíbrio</translation></message>
<message><source>it has numbers but no class. Label the row or delete it.</source>
  <translation>há números, mas nenhuma classe. Rotule a linha ou apague-a.</translation></message>
<message><source>it has too few cells, so their classes are in doubt. Write 0 in the empty ones.</source>
  <translation>faltam células, por isso não se sabe a que classes pertencem. Escreva 0 nas vazias.</translation></message>
<message><source>map</source>
  <translation>mapa</translation></message>
<message><source>moderate</source>
  <translation>moderada</translation></message>
<message><source>no CRS</source>
  <translation>sem SRC</translation></message>
<message><source>no TIFF, PNG or other raster</source>
  <translation>nenhum TIFF, PNG ou outro raster</translation></message>
<message><source>no probability</source>
  <translation>sem probabilidade</translation></message>
<message><source>none</source>
  <translation>nenhuma</translation></message>
<message><source>outside the buffer</source>
  <translation>fora do buffer</translation></message>
<message><source>over-predicts</source>
  <translation>superestima</translation></message>
<message><source>overall_accuracy: its standard error, by Olofsson's formula. simple_random: its margin, by Cochran's formula. class_area: a margin on the areas of classes. fixed_size: the best use of a number of units.</source>
  <translation>overall_accuracy: o erro padrão da acurácia global, pela fórmula de Olofsson. simple_random: sua margem de erro, pela fórmula de Cochran. class_area: uma margem de erro para as áreas das classes. fixed_size: o melhor uso de um dado número de unidades.</translation></message>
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
<message><source>slight</source>
  <translation>fraca</translation></message>
<message><source>substantial</source>
  <translation>substancial</translation></message>
<message><source>s = {count}: {size}</source>
  <translation>s = {count}: {size}</translation></message>
<message><source>the cell is empty. Fill it in or delete the row.</source>
  <translation>a célula está vazia. Preencha-a ou apague a linha.</translation></message>
<message><source>the class '{label}' comes twice on one axis. Keep one matrix in the file, with each class once.</source>
  <translation>a classe '{label}' aparece duas vezes em um eixo. Deixe uma só matriz no arquivo, com cada classe uma única vez.</translation></message>
<message><source>the positive class</source>
  <translation>a classe positiva</translation></message>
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
<message><source>this is a list with a map and a reference column, not a matrix. For a row a unit, use Estimate accuracy and area. Otherwise put the classes along the top and down the side.</source>
  <translation>isto é uma lista com uma coluna de mapa e outra de referência, não uma matriz. Para uma linha por unidade, use “Estimar acurácia e área”. Caso contrário, coloque as classes no topo e na lateral.</translation></message>
<message><source>this is no whole count, but the other classes have only those. Delete rows and columns that are not classes.</source>
  <translation>isto não é uma contagem inteira, mas as outras classes só têm inteiros. Apague as linhas e colunas que não são classes.</translation></message>
<message><source>this number has no class above it. Label the column, or put quotes round numbers that hold the separator.</source>
  <translation>este número não tem classe acima dele. Rotule a coluna ou coloque entre aspas os números que contêm o separador.</translation></message>
<message><source>this row and the first column could be class codes or counts. Give the matrix labels, with a word such as 'class' in the corner cell.</source>
  <translation>esta linha e a primeira coluna podem ser códigos de classe ou contagens. Dê rótulos à matriz, com uma palavra como 'classe' na célula do canto.</translation></message>
<message><source>undefined: {count:,}</source>
  <translation>indefinidos: {count:,}</translation></message>
<message><source>under-predicts</source>
  <translation>subestima</translation></message>
<message><source>unit {unit:.0f} is listed twice, and would count twice. Keep one row a unit.</source>
  <translation>a unidade {unit:.0f} aparece duas vezes e contaria em dobro. Mantenha uma linha por unidade.</translation></message>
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
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{columns:,} × {rows:,}</source>
  <translation>{columns:,} × {rows:,}</translation></message>
<message><source>{done:,} of {total:,} labelled</source>
  <translation>Rotuladas: {done:,} de {total:,}</translation></message>
<message><source>{estimate} ± {margin}</source>
  <translation>{estimate} ± {margin}</translation></message>
<message><source>{inner:g} to {outer:g} px from {names}</source>
  <translation>de {inner:g} a {outer:g} px de {names}</translation></message>
<message><source>{interval}: {limits}.</source>
  <translation>{interval}: {limits}.</translation></message>
<message><source>{low:g} {first} p {second} {high:g}</source>
  <translation>{low:g} {first} p {second} {high:g}</translation></message>
<message><source>{lower} to {upper}</source>
  <translation>{lower} a {upper}</translation></message>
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
<message><source>{name}: {area} (±{relative} of the estimate).</source>
  <translation>{name}: {area} (±{relative} da estimativa).</translation></message>
<message><source>{name}: {area}.</source>
  <translation>{name}: {area}.</translation></message>
<message><source>{number} percentage points</source>
  <translation>{number} pontos percentuais</translation></message>
<message><source>{number}%</source>
  <translation>{number}%</translation></message>
<message><source>{number} ha</source>
  <translation>{number} ha</translation></message>
<message><source>{parameter} names '{label}', which is no class of the map. Give codes or names from: {classes}.</source>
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
<message><source>{sensitivity}: it {steps}.</source>
  <translation>{sensitivity}: o modelo {steps}.</translation></message>
<message><source>{start:.3g} to {end:.3g}</source>
  <translation>{start:.3g} a {end:.3g}</translation></message>
<message><source>{subject}: {title}</source>
  <translation>{subject}: {title}</translation></message>
<message><source>{verb} from {pixels} px</source>
  <translation>{verb} a partir de {pixels} px</translation></message>
<message><source>{what} ({text}, but the cells give {sum:,.12g})</source>
  <translation>{what} ({text}, mas as células somam {sum:,.12g})</translation></message>
<message><source>{width:.6g} × {height:.6g}</source>
  <translation>{width:.6g} × {height:.6g}</translation></message>
<message><source>“{name}”</source>
  <translation>“{name}”</translation></message>
<message><source>† The bounded interval reaches well beyond estimate ± margin. The figure rests on few units, or on errors that the sample may have missed, so the margin understates its uncertainty.</source>
  <translation>† O intervalo limitado vai bem além de estimativa ± margem. O resultado depende de poucas unidades, ou de erros que a amostra pode não ter detectado, por isso a margem de erro subestima sua incerteza.</translation></message>
</context></TS>
